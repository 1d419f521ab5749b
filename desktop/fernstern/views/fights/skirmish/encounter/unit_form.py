"""Everything about one unit that is the GM's to change."""

from functools import partial
from typing import Any

from attrs import evolve
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from fernstern.language import tr
from fernstern.rules.common.forms import PLAIN, FormField, Kind, Note
from fernstern.rules.common.names import LONGEST_NAME
from fernstern.rules.fights.state import FATE_NAMES
from fernstern.rules.fights.temperaments import TEMPERAMENT_NAMES
from fernstern.rules.messages import BadInput, msg
from fernstern.rules.skirmish.state import Unit
from fernstern.views.kit import theme
from fernstern.views.kit.forms.captions import CheckedText, ChoiceControl, Control, Tick
from fernstern.views.kit.forms.editor import FormEditor
from fernstern.views.kit.widgets.labels import heading, set_tip
from fernstern.views.kit.widgets.layouts import column


def _require_name(name: str) -> None:
    if not name:
        raise BadInput(msg("A name needs 1 to {most} characters.", most=LONGEST_NAME))


class NameControl(CheckedText):
    def __init__(self, name: str) -> None:
        super().__init__(name, LONGEST_NAME, _require_name)
        self.field.setFont(theme.font(14, bold=True))
        self.setLayout(column(self.field, self.problem, spacing=2))


def _tick(name: str, tip: str) -> Tick:
    tick = Tick(name, Note())
    set_tip(tick, tip)
    return tick


class UnitForm(QWidget):
    """Answer `edited` with `show_unit`. A fate is offered only `in_play`. `extras` is above the sheet."""

    edited = Signal(object, str)
    """The new unit and the entry's path, such as `name` or `sheet.hull`."""

    def __init__(self, in_play: bool = True) -> None:
        super().__init__()
        self._unit: Unit[Any] | None = None
        self._controls: dict[str, Control] = {
            "name": NameControl(tr("Name")),
            "hidden": _tick(
                tr("Hidden"), tr("The table shows nothing of it until it acts or you reveal it.")
            ),
            "revealed": _tick(
                tr("Figures on the table"), tr("The players see its figures, whichever side it is on.")
            ),
            "temperament": ChoiceControl(
                FormField(Kind.CHOICE, msg("Temperament"), PLAIN, names=TEMPERAMENT_NAMES)
            ),
        }
        if in_play:
            self._controls["fate"] = ChoiceControl(
                FormField(Kind.CHOICE, msg("Fate"), PLAIN, names=FATE_NAMES)
            )
        for key, control in self._controls.items():
            control.proposed.connect(partial(self._propose, key))
        self._sheet = FormEditor(in_play)
        self._sheet.proposed.connect(partial(self._propose, "sheet"))
        self.extras = column(spacing=4)
        values = column(heading(tr("Values")), self._sheet, spacing=4)
        self.setLayout(column(*self._controls.values(), self.extras, 8, values, spacing=4))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def show_unit(self, unit: Unit[Any], *, anew: bool = False) -> None:
        anew = anew or self._unit is None or unit.id != self._unit.id
        self._unit = unit
        for key, control in self._controls.items():
            control.show_value(getattr(unit, key), anew)
        self._sheet.show_value(unit.sheet, anew=anew)

    def _propose(self, key: str, value: Any, path: str) -> None:
        assert self._unit is not None
        if value != getattr(self._unit, key):
            self.proposed.emit(evolve(self._unit, **{key: value}), f"{key}.{path}" if path else key)
        self.show_unit(self._unit)
