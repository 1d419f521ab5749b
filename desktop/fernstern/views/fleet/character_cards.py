"""A character's quick sheet."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from fernstern.campaign.commands.fleet.crew import EditCharacter, MoveCharacter, RemoveCharacter
from fernstern.language import formats, render, tr
from fernstern.language.ships import rendered, talent_name
from fernstern.language.values import working
from fernstern.models.campaign import CampaignModel
from fernstern.rules.starslayers.ships.crew import Character, Score, Skill, Species
from fernstern.rules.starslayers.ships.limits import station_warnings
from fernstern.rules.starslayers.ships.values import SCORE_NAMES, check_value, initiative, why_untrained
from fernstern.rules.starslayers.ships.words import CALLING_NAMES, SKILL_NAMES, SPECIES_NAMES, STATION_NAMES
from fernstern.storage.talent_table import talent_table
from fernstern.views.fleet.cards import Card, figure
from fernstern.views.fleet.names import known_flag
from fernstern.views.kit import theme
from fernstern.views.kit.forms.alias import alias_field
from fernstern.views.kit.forms.form import NONE, Form
from fernstern.views.kit.forms.parts import attribute, entry, optional
from fernstern.views.kit.painting import RIGHT
from fernstern.views.kit.widgets.buttons import action, button
from fernstern.views.kit.widgets.labels import Label, set_tip
from fernstern.views.kit.widgets.layouts import framed, row


class CharacterCard(Card):
    """`who` gives the chosen member of the selected ship's crew."""

    def __init__(
        self, title: str, model: CampaignModel, who: Callable[[], Character], fields: int = 1
    ) -> None:
        super().__init__(title, fields)
        self._model, self._who = model, who
        self._form = Form.of_campaign(
            model, lambda: f"crew {who().id}", who, lambda changed: EditCharacter(model.vessel.id, changed)
        )

    def refresh(self) -> None:
        self._form.refresh()


class RoleCard(CharacterCard):
    fold_toggled = Signal()

    def __init__(self, model: CampaignModel, who: Callable[[], Character]) -> None:
        super().__init__(tr("Crew member"), model, who)
        form = self._form
        self.name = form.text(tr("Name of the character"), attribute("name"))
        self.name.setFont(theme.font(18, bold=True))
        self.add_across(self.name)
        self.add_field(alias_field(form))
        self._known = known_flag(form, tr("The players know this name"), attribute("known"))
        self.add_across(self._known)
        prisoner = form.flag(tr("Prisoner"), attribute("prisoner"))
        set_tip(prisoner, tr("Prisoners have no turn in a fight. Survivors travel as passengers."))
        self.add_across(prisoner)
        roles = {True: tr("Player character"), False: tr("NPC")}
        self.add_field(form.choice(tr("Played as"), attribute("player"), roles))
        self.add_field(form.choice(tr("Station"), attribute("station"), rendered(STATION_NAMES)))
        self.add_field(
            form.whole_or_none(tr("One value for all checks"), optional("overall")),
            tr("All that an NPC needs. With 0, the checks come from the sheet."),
        )
        self._move = button(tr("Move to"))
        self._ships = QMenu(self._move)
        self._ships.aboutToShow.connect(self._offer_ships)
        self._move.setMenu(self._ships)
        remove = button(tr("Remove"), lambda: model.run(RemoveCharacter(model.vessel.id, who().id)))
        self.add_across(framed(row(self._move, remove, margins=(0, 6, 0, 4))))
        self.fold = button("", self.fold_toggled.emit, "link")
        self.add_across(self.fold)

    def refresh(self) -> None:
        super().refresh()
        self._known.setEnabled(not self._who().player)
        alone = len(self._model.campaign.vessels) == 1
        self._move.setEnabled(not alone)
        set_tip(self._move, tr("There is no other ship.") if alone else "")
        self.warnings.show_warnings(station_warnings(self._model.vessel.ship, self._who()))

    def _offer_ships(self) -> None:
        self._ships.clear()
        here = self._model.vessel
        for vessel in self._model.campaign.vessels:
            if vessel.id != here.id:
                move = partial(self._model.run, MoveCharacter(here.id, self._who().id, vessel.id))
                self._ships.addAction(action(self._ships, f"{vessel.name}  #{vessel.id}", move))


class ChecksCard(CharacterCard):
    def __init__(self, model: CampaignModel, who: Callable[[], Character]) -> None:
        super().__init__(tr("Check values"), model, who, fields=2)
        self.totals, self.initiative = {skill: figure() for skill in Skill}, figure()
        self.add_heads(tr("Typed"), tr("Now"))
        lines = [(tr("Initiative"), optional("typed_initiative"), self.initiative)]
        lines += [(render(SKILL_NAMES[s]), entry("typed", s), total) for s, total in self.totals.items()]
        for name, part, total in lines:
            typed = self._form.whole_or_none(tr("{check}: typed", check=name), part)
            set_tip(typed, tr("Replaces the derived value. Type 0 to take it back."))
            self.add_line(name, typed, total)

    def refresh(self) -> None:
        super().refresh()
        rules, ship, who = self._model.campaign.rules, self._model.vessel.ship, self._who()
        self.initiative.setText(formats.number(initiative(who).total))
        set_tip(self.initiative, working(initiative(who)))
        for skill, label in self.totals.items():
            value, untrained = check_value(rules, ship, who, skill), why_untrained(ship, who, skill)
            label.setText(NONE if untrained else formats.number(value.total))
            set_tip(label, render(untrained) if untrained else working(value))


class OriginCard(CharacterCard):
    def __init__(self, model: CampaignModel, who: Callable[[], Character]) -> None:
        super().__init__(tr("Class and species"), model, who)
        form = self._form
        self._training, self._traits = Label(role="quiet", wrap=True), Label(role="quiet", wrap=True)
        self.add_field(form.whole(tr("Level"), attribute("level"), 99, least=1))
        self.add_field(
            form.choice(tr("Class"), attribute("calling"), rendered(CALLING_NAMES)),
            tr("The book names only the Pilot. The other classes are our reconstruction."),
        )
        self.add_across(self._training)
        self.add_field(form.choice(tr("Species"), attribute("species"), rendered(SPECIES_NAMES)))
        self.add_across(self._traits)

    def refresh(self) -> None:
        super().refresh()
        who = self._who()
        training = talent_table().training.get(who.calling)
        self._training.say(
            tr(
                "Class trait: {trait}. Training talents: {talents}.",
                trait=SCORE_NAMES[training.trait],
                talents=tuple(map(talent_name, training.talents)),
            )
            if training
            else ""
        )
        vitari = (
            tr("Athletic: +1 on checks that use AGI."),
            tr("Beguiling: +3 on social checks with other species, except mind blockers."),
            tr("Claws: never unarmed (weapon bonus +0, defence −1), and +3 on climbing."),
            tr("Night vision: needs no light at all."),
        )
        self._traits.say("\n".join(vitari) if who.species is Species.VITARI else "")


class ScoresCard(CharacterCard):
    """Each attribute heads the column of its two traits."""

    def __init__(self, model: CampaignModel, who: Callable[[], Character]) -> None:
        super().__init__(tr("Attributes and traits"), model, who)
        for line in (
            {
                Score.BODY: tr("Body (attribute)"),
                Score.AGILITY: tr("Agility (attribute)"),
                Score.MIND: tr("Mind (attribute)"),
            },
            {
                Score.STRENGTH: tr("Strength"),
                Score.MOVEMENT: tr("Movement"),
                Score.INTELLECT: tr("Intellect"),
            },
            {Score.TOUGHNESS: tr("Toughness"), Score.DEXTERITY: tr("Dexterity"), Score.AURA: tr("Aura")},
        ):
            across = row(spacing=5)
            for score, name in line.items():
                label = Label(render(SCORE_NAMES[score]), "" if Score.BODY in line else "quiet")
                field = self._form.whole(name, entry("scores", score), 99)
                field.setFixedWidth(60)
                for widget in (label, field):
                    set_tip(widget, name)
                across.addWidget(label, 1, RIGHT)
                across.addWidget(field)
            self.add_across(framed(across))
