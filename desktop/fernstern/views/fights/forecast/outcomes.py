"""How the fight ends for a side: a bar for each ending, with its confidence interval."""

from PySide6.QtCore import QLineF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from fernstern.language import render, tr
from fernstern.language.forecasts import ENDING_NAMES, interval_text, share_text
from fernstern.rules.fights.forecast import Ending, Share, SideTally
from fernstern.views.kit import theme
from fernstern.views.kit.widgets.labels import set_tip

COLOURS = {
    Ending.WON: theme.GREEN,
    Ending.FLED: theme.PSI,
    Ending.DISABLED: theme.AMBER,
    Ending.DESTROYED: theme.RED,
    Ending.UNDECIDED: theme.QUIET,
}
_ROW, _BAR, _WHISKER = 26, 14, 4
_NAME, _SHARE, _INTERVAL = 130, 66, 104
_LEFT, _RIGHT = (
    side | Qt.AlignmentFlag.AlignVCenter for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
)


class OutcomeBars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Outcome"))
        self.setFixedHeight(_ROW * len(Ending))
        set_tip(self, tr("The whiskers show where the true share lies, with 95 % confidence."))
        self.shares: dict[Ending, Share] = {}

    def show_side(self, side: SideTally) -> None:
        self.shares = {ending: side.share(ending) for ending in Ending} if side.endings else {}
        lines = (f"{render(ENDING_NAMES[e])}: {share_text(s.value)}" for e, s in self.shares.items())
        self.setAccessibleDescription(", ".join(lines))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, ending in enumerate(Ending):
                self._paint_row(painter, QRect(0, place * _ROW, self.width(), _ROW), ending)

    def _paint_row(self, painter: QPainter, box: QRect, ending: Ending) -> None:
        def write(text: str, colour: str, right: int, align: Qt.AlignmentFlag, *, bold: bool = False) -> None:
            painter.setFont(theme.font(13, bold=bold))
            painter.setPen(QColor(colour))
            painter.drawText(box.adjusted(0, 0, -right, 0), align, text)

        track = QRectF(_NAME, box.y() + (_ROW - _BAR) / 2, box.width() - _NAME - _SHARE - _INTERVAL, _BAR)
        share = self.shares.get(ending)
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, part in ((theme.CARD, 1), (COLOURS[ending], share.value if share else 0)):
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(QRectF(track.x(), track.y(), track.width() * part, _BAR), 3, 3)
        write(render(ENDING_NAMES[ending]), theme.TEXT, 0, _LEFT)
        if share is None:
            return
        write(
            share_text(share.value), theme.TEXT if share.value else theme.QUIET, _INTERVAL, _RIGHT, bold=True
        )
        write(interval_text(share), theme.QUIET, 0, _RIGHT)
        low, high = (track.x() + track.width() * edge for edge in (share.low, share.high))
        y = track.center().y()
        painter.setPen(QPen(QColor(theme.TEXT if share.value else theme.QUIET), 1.2))
        painter.drawLines(
            [QLineF(low, y, high, y), *(QLineF(x, y - _WHISKER, x, y + _WHISKER) for x in (low, high))]
        )
