"""The fields for a ship's and its crew's names, shared by the fleet, the encounter editor and the fight."""

from collections.abc import Callable
from typing import Any

from attrs import evolve

from fernstern.language import tr
from fernstern.rules.starslayers.ships.names import CrewName, Names
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import Part
from fernstern.views.kit.widgets.fields import FlagField
from fernstern.views.kit.widgets.labels import set_tip

_ALL_KNOWN = Part(
    lambda names: bool(names.crew) and all(who.known for who in names.crew),
    lambda names, known: evolve(names, crew=tuple(who._replace(known=known) for who in names.crew)),
)


def of_member(id_: Callable[[], str], field: str) -> Part:
    """A field of `CrewName`. It is blank for someone who is not aboard, such as the autopilot."""

    def get(names: Names) -> object:
        return getattr(
            next((who for who in names.crew if who.id == id_()), CrewName("", "", "", False)), field
        )

    def put(names: Names, new: Any) -> Names:
        crew = (who._replace(**{field: new}) if who.id == id_() else who for who in names.crew)
        return evolve(names, crew=tuple(crew))

    return Part(get, put)


def known_flag(form: Form[Any], name: str, part: Part) -> FlagField:
    flag = form.flag(name, part)
    tip = tr("Until then, enemies go by their stations. A name for the players always comes first.")
    set_tip(flag, tip)
    return flag


def crew_flag(form: Form[Names]) -> FlagField:
    return known_flag(form, tr("The players know the crew by name"), _ALL_KNOWN)
