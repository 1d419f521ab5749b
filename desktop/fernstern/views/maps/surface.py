"""The part of a map's page that the editor and the underlay work with."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtWidgets import QWidget

from fernstern.models.maps.planning import PlanningModel
from fernstern.views.drawing.canvas.canvas import MapCanvas


class MapSurface(QWidget):
    system_opened = Signal(str)
    clicks_borrowed = Signal()
    clicks_returned = Signal()

    def __init__(self, planning: PlanningModel, canvas: MapCanvas) -> None:
        super().__init__()
        self.planning, self.canvas = planning, canvas

    def borrow_clicks(self, handler: Callable[[QPointF], None] | None) -> None:
        """Hands the left clicks over as points in map units, until it is given None or Esc is pressed."""
        before, self.canvas.borrower = self.canvas.borrower, handler
        if handler is not None:
            self.canvas.setCursor(Qt.CursorShape.CrossCursor)
            self.canvas.setFocus()
            self.clicks_borrowed.emit()
        elif before is not None:
            self.canvas.unsetCursor()
            self.clicks_returned.emit()
