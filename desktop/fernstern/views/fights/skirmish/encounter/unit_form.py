"""Everything about one unit that is the GM's to change."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from fernstern.language import tr
from fernstern.rules.common.forms import PLAIN, FormField, Kind
from fernstern.rules.common.names import LONGEST_NAME
from fernstern.rules.fights.state import FATE_NAMES
from fernstern.rules.fights.temperaments import TEMPERAMENT_NAMES
from fernstern.rules.messages import BadInput, Message, msg
from fernstern.rules.skirmish.state import Unit
from fernstern.views.kit import theme
from fernstern.views.kit.forms.alias import alias_field
from fernstern.views.kit.forms.captions import rejection
from fernstern.views.kit.forms.editor import FormEditor
from fernstern.views.kit.forms.generated import Group, bound_field
from fernstern.views.kit.forms.parts import attribute
from fernstern.views.kit.widgets.fields import LineField
from fernstern.views.kit.widgets.labels import heading, set_tip
from fernstern.views.kit.widgets.layouts import column


def _require_name(name: str) -> None:
    if not name:
        raise BadInput(msg("A name needs 1 to {most} characters.", most=LONGEST_NAME))


class UnitForm(Group):
    """Answer `proposed` with `show_unit`. A fate is offered only `in_play`. `extras` is above the sheet."""

    def __init__(self, in_play: bool = True) -> None:
        super().__init__()
        form = self.form
        name = form.bind(LineField(tr("Name"), _require_name), attribute("name"), "name")
        name.setMaxLength(LONGEST_NAME)
        name.setFont(theme.font(14, bold=True))
        fields = [
            alias_field(form),
            self._tick(
                "hidden", msg("Hidden"), tr("The table shows nothing of it until it acts or you reveal it.")
            ),
            self._tick(
                "revealed",
                msg("Figures on the table"),
                tr("The players see its figures, whichever side it is on."),
            ),
            bound_field(
                form,
                "temperament",
                FormField(Kind.CHOICE, msg("Temperament"), PLAIN, names=TEMPERAMENT_NAMES),
            ),
        ]
        if in_play:
            fields.append(
                bound_field(form, "fate", FormField(Kind.CHOICE, msg("Fate"), PLAIN, names=FATE_NAMES))
            )
        self.extras = column(spacing=4)
        wear = form.bind(FormEditor(in_play, lambda note: note.wear), attribute("sheet"), "sheet")
        rest = form.bind(FormEditor(in_play, lambda note: not note.wear), attribute("sheet"), "sheet")
        values = column(heading(tr("Damage and supplies")), wear, 8, heading(tr("Values")), rest, spacing=4)
        self.setLayout(column(name, rejection(name), *fields, self.extras, 8, values, spacing=4))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def _tick(self, key: str, name: Message, tip: str) -> QWidget:
        tick = bound_field(self.form, key, FormField(Kind.SWITCH, name, PLAIN))
        set_tip(tick, tip)
        return tick

    def show_unit(self, unit: Unit[Any], *, anew: bool = False) -> None:
        self.show_value(unit, anew or self.value is None or unit.id != self.value.id)
