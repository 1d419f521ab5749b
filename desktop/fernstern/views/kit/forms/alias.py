"""The field for what the players call a ship or a person."""

from typing import Any

from fernstern.language import tr
from fernstern.rules.common.names import LONGEST_NAME
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import Part, attribute
from fernstern.views.kit.widgets.fields import LineField
from fernstern.views.kit.widgets.labels import set_tip

_ALIAS = attribute("alias")


def alias_field(form: Form[Any], part: Part = _ALIAS, name: str = "") -> LineField:
    """`name` is for one of several narrow ones."""
    field = form.bind(LineField(name or tr("Name for the players")), part, name or "alias")
    field.setMaxLength(LONGEST_NAME)
    field.setPlaceholderText(tr("For the players") if name else tr("Name for the players"))
    set_tip(field, tr("The table and the players' logbook show it in place of the true name."))
    return field
