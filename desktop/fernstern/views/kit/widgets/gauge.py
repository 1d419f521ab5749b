"""A thin bar for a level, or for the range in which it will lie."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fernstern.views.kit import theme


class Gauge(QWidget):
    def __init__(self, name: str, height: int = 6) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFixedHeight(height)
        self.level, self._at_most, self._colour = 0.0, 0.0, theme.PSI

    def show_level(self, level: float, at_most: float | None = None, colour: str = theme.PSI) -> None:
        self.level, self._at_most, self._colour = level, level if at_most is None else at_most, colour
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        bars = (
            (1.0, QColor(theme.LINES)),
            (self._at_most, theme.faded(self._colour, 0.35)),
            (self.level, QColor(self._colour)),
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for share, colour in bars:
                painter.setBrush(colour)
                width, height = self.width() * min(max(share, 0), 1), self.height()
                painter.drawRoundedRect(QRectF(0, 0, width, height), height / 2, height / 2)
