"""The field for a ship's temperament."""

from typing import Any

from fernstern.language import render, tr
from fernstern.rules.fights.temperaments import TEMPERAMENT_HINTS, TEMPERAMENT_NAMES, Temperament
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import Part
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import set_tip


def temperament_field(form: Form[Any], part: Part) -> ChoiceField[Temperament]:
    names = {each: render(name) for each, name in TEMPERAMENT_NAMES.items()}
    field = form.choice(tr("Temperament"), part, names)
    hints = (f"{names[each]}: {render(hint)}" for each, hint in TEMPERAMENT_HINTS.items())
    set_tip(
        field, "\n".join([tr("How the suggestions, the automatic pilots and the forecast fly it."), *hints])
    )
    return field
