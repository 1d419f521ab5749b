"""The fields for a system or body that the Place panel and the editor share."""

from attrs import evolve

from fernstern.language import tr
from fernstern.language.places import look_name
from fernstern.rules.maps.looks import Look
from fernstern.views.kit.forms.parts import Part
from fernstern.views.kit.widgets.fields import ChoiceField, NotesField

HABITABLE = Part(lambda body: body.is_habitable, lambda body, habitable: evolve(body, habitable=habitable))


def look_field(*, commits: bool = False) -> ChoiceField[Look]:
    return ChoiceField(tr("Kind"), {look: look_name(look) for look in Look}, commits=commits)


def description_field(height: int | None = 72) -> NotesField:
    field = NotesField(tr("Description"), height)
    field.setPlaceholderText(tr("Description, for the players"))
    return field
