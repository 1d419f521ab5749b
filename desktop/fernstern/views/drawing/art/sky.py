"""The far background: nebulae and stars."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from fernstern.views.drawing.art.glows import paint_glow
from fernstern.views.drawing.art.pixels import chance_for, coordinates, image_of, noise, rgb, step
from fernstern.views.kit import theme

VOID = "#05070f"
_TINTS = (
    ("#6a35c2", "#1f6fb8"),
    ("#1b8f9c", "#4636b8"),
    ("#b2347a", "#3a45b5"),
    ("#b8552e", "#6a2d9e"),
    ("#2759c4", "#18998a"),
)
_STAR_COLOURS = ("#ffffff", "#cfe0ff", "#a9c6ff", "#fff1d6", "#ffd2a1", "#ffb3a0")
_NEBULA_PIXELS = 720


def tints_for(name: str) -> tuple[str, str]:
    return _TINTS[chance_for(f"tints {name}").randint(len(_TINTS))]


def nebula(name: str, size: QSize, density: float = 0.35, tints: Sequence[str] = ()) -> QImage:
    """Glowing gas with lanes of dust. A `density` of 1 is the inside of a nebula."""
    chance, (x, y) = chance_for(f"nebula {name}"), coordinates(size.width(), size.height())
    x, y = x * 0.3, y * 0.3
    x, y = x + 0.022 * noise(x, y, chance, 0.45), y + 0.022 * noise(x, y, chance, 0.45)
    colour, edge = np.zeros((*x.shape, 3), np.float32), 0.55 - 2 * density
    for tint in tints or tints_for(name):
        gas = step(edge - 0.5, edge + 3.3, noise(x, y, chance))[..., None]
        colour += gas * rgb(tint) * 0.62 + gas**4 * 0.13
    dust = step(0.1, 1.7, noise(x * 1.7, y * 1.7, chance, 0.95))[..., None]
    # The shoulder keeps the brightest gas dark enough to read on.
    return image_of(rgb(VOID) + 0.52 * (1 - np.exp(-1.9 * colour * (1 - 0.8 * dust))))


def paint_stars(painter: QPainter, room: QRectF, name: str) -> None:
    chance, unit = chance_for(f"stars {name}"), min(room.width(), room.height()) / 1080
    painter.setPen(Qt.PenStyle.NoPen)
    for across, down, luck, kind in chance.rand(1100, 4).tolist():
        place = room.topLeft() + QPointF(across * room.width(), down * room.height())
        colour, bright = _STAR_COLOURS[int(kind * len(_STAR_COLOURS))], luck**9
        if bright > 0.72:
            paint_glow(painter, place, 16 * bright * unit, colour, 0.45)
        painter.setBrush(theme.faded(colour, 0.16 + 0.34 * luck**2 + 0.5 * bright))
        painter.drawEllipse(place, (0.75 + 1.3 * bright) * unit, (0.75 + 1.3 * bright) * unit)


def sky(name: str, size: QSize, density: float = 0.35, tints: Sequence[str] = ()) -> QImage:
    """Opaque, with the stars as sharp as the size allows."""
    small = size.scaled(_NEBULA_PIXELS, _NEBULA_PIXELS, Qt.AspectRatioMode.KeepAspectRatio).boundedTo(size)
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(QColor(VOID))
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(image.rect(), nebula(name, small.expandedTo(QSize(2, 2)), density, tints))
        paint_stars(painter, QRectF(image.rect()), name)
    return image
