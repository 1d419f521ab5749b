"""The cards of a member's sheet."""

from collections.abc import Callable

from attrs import evolve

from fernstern.campaign.commands.roster.members import PutMember, RemoveMember
from fernstern.language import render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.common.forms import Note
from fernstern.rules.fights.appearance import Appearance
from fernstern.rules.fights.scenery import Hull
from fernstern.rules.fights.state import FATE_NAMES, Fate
from fernstern.rules.fights.temperaments import TEMPERAMENT_NAMES
from fernstern.rules.skirmish.mechanics import Look
from fernstern.rules.skirmish.orders import AnyMechanics
from fernstern.rules.skirmish.roster import ROLE_NAMES, Member, Roster, look_of
from fernstern.views.fleet.appearance import AppearanceField
from fernstern.views.fleet.cards import Card
from fernstern.views.kit import theme
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.forms.alias import alias_field
from fernstern.views.kit.forms.editor import FormEditor
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import Part, attribute
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.gauge import Gauge
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import STRETCH, framed, row

APPEARANCE = Part(
    lambda bearer: bearer.sheet.appearance,
    lambda bearer, new: evolve(bearer, sheet=evolve(bearer.sheet, appearance=new)),
)


class Chosen:
    """Whose sheet is up. The page fills in the `roster` and the `member` before it shows a card."""

    roster: Roster
    member: Member

    def __init__(self, model: CampaignModel, mechanics: AnyMechanics) -> None:
        self.model, self.mechanics, self.id = model, mechanics, ""

    @property
    def look(self) -> Look:
        return look_of(self.mechanics, self.roster, self.member)

    def form(self) -> Form[Member]:
        return Form.of_campaign(self.model, lambda: f"member {self.id}", lambda: self.member, PutMember)


class NameCard(Card):
    def __init__(self, chosen: Chosen, copy: Callable[[Member], object]) -> None:
        super().__init__(tr("On the roster"))
        self._chosen, self._form = chosen, chosen.form()
        form = self._form
        self._name = form.text(tr("Name"), attribute("name"))
        self._name.setFont(theme.font(14, bold=True))
        self._condition, self._level = Label(role="title"), Gauge(tr("Condition"), 8)
        self._troubles = Label(role="quiet", wrap=True)
        for widget in (self._name, alias_field(form), self._condition, self._level, self._troubles):
            self.add_across(widget)
        fates = {fate: render(name) for fate, name in FATE_NAMES.items() if fate is not Fate.ESCAPED}
        self.add_field(
            form.choice(
                tr("Role"), attribute("role"), {role: render(name) for role, name in ROLE_NAMES.items()}
            ),
            tr("The party pays for its own. A fight gets copies of a template, so it stays whole."),
        )
        self.add_field(form.choice(tr("Fate"), attribute("fate"), fates | {Fate.ACTIVE: tr("fit to fight")}))
        tempers = {each: render(name) for each, name in TEMPERAMENT_NAMES.items()}
        self.add_field(form.choice(tr("Temperament"), attribute("temperament"), tempers))
        self._remove = CommandButton(
            chosen.model, tr("Take off the roster"), lambda: RemoveMember(chosen.id), "small"
        )
        twin = button(tr("Duplicate"), lambda: copy(chosen.member), "small")
        self.add_across(framed(row(twin, STRETCH, self._remove, margins=(0, 4, 0, 0))))

    def offer_to_name(self) -> None:
        self._name.setFocus()
        self._name.selectAll()

    def refresh(self) -> None:
        self._form.refresh()
        self._remove.refresh()
        look = self._chosen.look
        self._condition.setText(" · ".join(f"{render(g.name)} {g.level}/{g.most}" for g in look.gauges))
        share = look.gauges[-1].level / max(look.gauges[-1].most, 1)
        self._level.show_level(share, colour=theme.condition_colour(share))
        damaged = (part for part in look.parts if part.degree and part.effect)
        troubles = (tr("{key}: {problem}", key=part.name, problem=part.effect or "") for part in damaged)
        self._troubles.say("\n".join((*(render(chip.text) for chip in look.inside), *troubles)))


class SheetCard(Card):
    """A card with those fields of the sheet whose notes are `wanted`."""

    def __init__(self, chosen: Chosen, title: str, wanted: Callable[[Note], bool]) -> None:
        super().__init__(title)
        self._form = chosen.form()
        self.add_across(
            self._form.bind(FormEditor(in_play=False, wanted=wanted), attribute("sheet"), "sheet")
        )

    def refresh(self) -> None:
        self._form.refresh()


class LooksCard(Card):
    def __init__(self, chosen: Chosen) -> None:
        super().__init__(tr("Appearance"))
        self._chosen, self._form = chosen, chosen.form()
        self.add_across(self._form.bind(AppearanceField(self._hull_with), APPEARANCE))

    def _hull_with(self, appearance: Appearance) -> Hull:
        chosen = self._chosen
        return look_of(chosen.mechanics, chosen.roster, APPEARANCE.put(chosen.member, appearance)).hull

    def refresh(self) -> None:
        self._form.refresh()
