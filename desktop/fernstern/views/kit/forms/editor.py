"""An editor for any frozen value whose fields come from `rules.forms`."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from fernstern.views.kit.forms.groups import Entries
from fernstern.views.kit.widgets.layouts import clear, column
from fernstern.views.kit.widgets.tab_order import tab_as_laid_out


class FormEditor(QWidget):
    """Answer `edited` with `show_form` at once. An edit that gets no answer is taken back."""

    edited = Signal(object, str)
    """The new value and the entry's path, such as `guns.0.damage`."""

    def __init__(self, in_play: bool) -> None:
        super().__init__()
        self._in_play = in_play
        self._value: object = None
        self._entries: Entries | None = None
        self._column = column()
        self.setLayout(self._column)
        # A click on any button takes the focus, and so commits what is half typed.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def show_form(self, value: object, *, anew: bool = False) -> None:
        """Say `anew` if the value is someone else's, so that what is half typed is dropped."""
        if self._entries is None or type(value) is not type(self._value):
            if self._entries:
                self._entries.blockSignals(True)
            clear(self._column)
            self._entries, anew = Entries(value, self._in_play), True
            self._entries.proposed.connect(self._propose)
            self._entries.grown.connect(lambda: tab_as_laid_out(self))
            self._column.addWidget(self._entries)
        self._value = value
        self._entries.show_value(value, anew)

    def _propose(self, value: object, path: str) -> None:
        if value != self._value:
            self.edited.emit(value, path)
        self.show_form(self._value)
