"""An editor for any frozen value whose fields come from `rules.common.forms`."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from fernstern.rules.common.forms import Note
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.generated import Fields, Group, every
from fernstern.views.kit.forms.parts import WHOLE
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.layouts import column


class FormEditor(Group):
    """Answer `proposed` with `show_value` at once. It builds itself anew for a value of another class."""

    def __init__(self, in_play: bool, wanted: Callable[[Note], bool] = every) -> None:
        """`wanted` picks among the outermost fields."""
        super().__init__()
        self.setLayout(stack := column())
        self._fields = KeyedList(stack, lambda like: Fields(like, in_play, wanted), key=type)
        # A click on any button takes the focus, and so commits what is half typed.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def show_value(self, value: object, anew: bool = False) -> None:
        if type(value) is not type(self.value):
            self._fields.show([value])
            self.form, anew = Form(lambda: self.value, self.proposed.emit), True
            self.form.bind(next(iter(self._fields)), WHOLE)
        super().show_value(value, anew)
