"""A ship's picture as a widget."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fernstern.rules.fights.scenery import Hull
from fernstern.views.drawing.art.cache import studio
from fernstern.views.drawing.board.portraits import paint_portrait
from fernstern.views.kit import theme
from fernstern.views.kit.following import listen

_FILL = 0.46


class HullIcon(QWidget):
    def __init__(self, size: int, hull: Hull | None = None) -> None:
        super().__init__()
        self.setFixedSize(size, size)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hull, self._colour, self._ghostly = hull, theme.QUIET, False
        listen(self, studio().finished, self.update)

    def show_hull(self, hull: Hull, colour: str, *, ghostly: bool = False) -> None:
        if (hull, colour, ghostly) != (self.hull, self._colour, self._ghostly):
            self.hull, self._colour, self._ghostly = hull, colour, ghostly
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hull:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                centre, radius = QRectF(self.rect()).center(), _FILL * self.width()
                paint_portrait(
                    painter, self.hull, centre, radius, self._colour, ghostly=self._ghostly, plumes=False
                )
