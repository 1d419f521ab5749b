"""Large words across the stage, for a big moment and for the outcome."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QLinearGradient, QPainter

from fernstern.views.drawing.art.cache import stamp
from fernstern.views.drawing.ink import CENTRE, width_of, write
from fernstern.views.kit import theme
from fernstern.views.table.fight.stage.frame import Banner
from fernstern.views.table.lettering import fitting_size

LINE = 36
"""The size of the words under the title."""
_STEPS, _FADING = 8, 80


def _clearest(box: QRectF, stage: QRectF, taken: Sequence[QRectF]) -> QRectF:
    """The box at the height where it hides least, and of those the highest."""
    top, way = stage.top() + 14, stage.height() - box.height() - 30
    places = [box.translated(0, top + way * step / _STEPS - box.top()) for step in range(_STEPS + 1)]

    def hidden(place: QRectF) -> float:
        parts = map(place.adjusted(_FADING, 0, -_FADING, 0).intersected, taken)
        return sum(part.width() * part.height() for part in parts)

    return min(places, key=hidden)


def paint_banner(
    painter: QPainter, banner: Banner, stage: QRectF, taken: Sequence[QRectF], largest: int = 68
) -> None:
    """It keeps off what is `taken`, as far as it can."""
    if banner.share <= 0:
        return
    size = fitting_size(banner.title, stage.width() - 80, (largest, 56, 44, 34))
    wide = max(width_of(banner.title, size, bold=True), width_of(banner.line, LINE)) + 520
    box = QRectF(0, 0, min(wide, stage.width()), size * 1.4 + 52 * bool(banner.line))
    box.moveCenter(stage.center())
    box = _clearest(box, stage, taken)

    def paint(inner: QPainter) -> None:
        ground, edge = (QLinearGradient(0, 0, box.width(), 0) for _ in range(2))
        for place, strength in ((0, 0), (0.18, 1), (0.82, 1), (1, 0)):
            ground.setColorAt(place, theme.faded("#05070f", 0.92 * strength))
            edge.setColorAt(place, theme.faded(banner.colour, strength))
        inner.fillRect(QRectF(0, 0, box.width(), box.height()), ground)
        for top in (0, box.height() - 3):
            inner.fillRect(QRectF(0, top, box.width(), 3), edge)
        write(
            inner,
            QRectF(20, 0, box.width() - 40, size * 1.4),
            banner.title,
            banner.colour,
            size,
            bold=True,
            align=CENTRE,
        )
        write(
            inner, QRectF(20, size * 1.25, box.width() - 40, 48), banner.line, theme.TEXT, LINE, align=CENTRE
        )

    painter.setOpacity(banner.share)
    stamp(painter, ("banner", banner[:3], size), box, paint)
    painter.setOpacity(1)
