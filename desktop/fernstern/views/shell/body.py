"""The body of the GM's window: a tab's page, and the side panel beside it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QStackedWidget, QWidget

from fernstern.views.kit.widgets.labels import set_role
from fernstern.views.kit.widgets.layouts import framed, row
from fernstern.views.shell.side_panel import SidePanel

_SIDE_WIDTH, _FOR_A_WHOLE_PAGE = 384, 960
_CORNER = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom


class Body(QWidget):
    """Where a page has no room to give to an open roll, the roll floats over its corner."""

    def __init__(self, pages: QStackedWidget, side: SidePanel) -> None:
        super().__init__()
        self._side, self._frame = side, framed(row(side), "side")
        self._frame.setFixedWidth(_SIDE_WIDTH)
        # A stack asks for the room of its widest page, even while that is out of sight.
        pages.setMinimumWidth(_FOR_A_WHOLE_PAGE - _SIDE_WIDTH)
        self._has_panel, self._floating = True, False
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        self._grid.addWidget(pages, 0, 0)
        self._grid.addWidget(self._frame, 0, 1)

    def make_room(self, *, for_a_panel: bool, for_a_roll: bool) -> None:
        self._has_panel = for_a_panel
        self._place_side()
        self._frame.setVisible(for_a_panel or for_a_roll)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_side()

    def _place_side(self) -> None:
        floating = not self._has_panel and self.width() < _FOR_A_WHOLE_PAGE + _SIDE_WIDTH
        if floating == self._floating:
            return
        self._floating = floating
        self._side.show_only_the_roll(floating)
        set_role(self._frame, "floating" if floating else "side")
        self._grid.removeWidget(self._frame)
        if floating:
            self._grid.addWidget(self._frame, 0, 0, _CORNER)
        else:
            self._grid.addWidget(self._frame, 0, 1)
