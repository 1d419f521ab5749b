"""Beside the board: a sheet, or whatever else the GM has asked for."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from fernstern.language import tr
from fernstern.views.kit.widgets.buttons import icon_button
from fernstern.views.kit.widgets.labels import ElidedLabel, set_role
from fernstern.views.kit.widgets.layouts import bring_to_front, column, row

WIDTH = 360


class Drawer(QFrame):
    toggled = Signal()

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        set_role(self, "side")
        self._owner, self._title, self._contents = owner, ElidedLabel(role="title"), QStackedWidget()
        top = row(self._title, icon_button("close", tr("Close"), self.shut), margins=(12, 4, 6, 0))
        self.setLayout(column(top, self._contents, spacing=0))
        self.setMinimumWidth(WIDTH)
        self.hide()

    @property
    def shown(self) -> QWidget | None:
        return self._contents.currentWidget() if self.isVisible() else None

    def hold(self, content: QWidget) -> None:
        """Takes in a widget that is needed before it is first shown."""
        self._contents.addWidget(content)

    def open(self, title: str, content: QWidget) -> None:
        self._title.setText(title)
        bring_to_front(self._contents, content)
        self.show()
        self.toggled.emit()

    def shut(self) -> None:
        self._owner.setFocus()
        self.put_away()

    def put_away(self) -> None:
        self.hide()
        self.toggled.emit()
