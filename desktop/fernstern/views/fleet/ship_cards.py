"""What a ship is: its name and standing, its combat values, and its design."""

from attrs import evolve
from PySide6.QtWidgets import QGridLayout

from fernstern.campaign.commands.fleet import ships
from fernstern.campaign.fights.starslayers.in_step import is_hidden_now
from fernstern.language import formats, render, tr
from fernstern.language.ships import rendered, type_name
from fernstern.language.values import working
from fernstern.models.campaign import CampaignModel
from fernstern.rules.common.units import HOUR, TE
from fernstern.rules.starslayers.ships.limits import design_warnings
from fernstern.rules.starslayers.ships.names import names_of
from fernstern.rules.starslayers.ships.ship import Design, Outfit, Stat
from fernstern.rules.starslayers.ships.values import STAT_NAMES, intact_value, stat_value
from fernstern.rules.starslayers.ships.words import SIZE_NAMES, VEHICLE_NAMES
from fernstern.views.fleet.cards import Card, figure
from fernstern.views.fleet.names import crew_flag
from fernstern.views.fleet.type_menu import type_menu
from fernstern.views.kit import theme
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.forms.alias import alias_field
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import WHOLE, Part, attribute, entry
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.labels import Label, set_tip
from fernstern.views.kit.widgets.layouts import framed

_MOST_CREW = 99_999
_COOLDOWN = Part(
    lambda design: (design.cooldown or 0) // HOUR, lambda design, hours: evolve(design, cooldown=hours * HOUR)
)
_PSI_DRIVE = Part(
    lambda design: design.cooldown is not None,
    lambda design, fitted: evolve(design, cooldown=10 * HOUR if fitted else None),
)


def design_form(model: CampaignModel) -> Form[Design]:
    def design() -> Design:
        """An edited type leaves the catalogue, and keeps the name that the GM knew it by."""
        return evolve(model.vessel.ship.design, name=type_name(model.vessel.ship.design))

    return Form.of_vessel(model, design, ships.EditDesign)


def outfit_form(model: CampaignModel) -> Form[Outfit]:
    return Form.of_vessel(model, lambda: model.vessel.ship.outfit, ships.EditOutfit)


class StandingCard(Card):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__(tr("Ship"))
        self._model = model
        name = Form.of_vessel(model, lambda: model.vessel.name, ships.RenameShip)
        hidden = Form.of_vessel(model, lambda: is_hidden_now(model.campaign, model.vessel), ships.HideShip)
        owned = Form.of_vessel(model, lambda: model.vessel.owned, ships.SetOwned)
        names = Form.of_vessel(model, lambda: names_of(model.vessel), ships.NameShip)
        self._forms = (name, names, hidden, owned)
        self.name = name.text(tr("Name of the ship"), WHOLE)
        self.name.setFont(theme.font(18, bold=True))
        self.add_across(self.name)
        self.add_field(alias_field(names))
        self.add_across(hidden.flag(tr("Hidden from the players"), WHOLE))
        self.add_across(crew_flag(names))
        self.add_across(
            owned.flag(tr("The party pays for it"), WHOLE),
            tr("Its fuel and fees come out of the party's credits."),
        )

        change = button(tr("Change type"))
        change.setMenu(type_menu(change, self._change_type))
        set_tip(change, tr("An undamaged ship of another type. Crew and equipment stay."))
        party = CommandButton(model, tr("Give to the party"), lambda: ships.MakePartyShip(model.vessel.id))
        party.about = tr("Makes it the party's ship, and reveals it.")
        remove = CommandButton(model, tr("Remove"), lambda: ships.RemoveShip(model.vessel.id))
        self.orders = button(tr("Give it orders on the maps"), lambda: model.select(model.vessel.id))
        buttons = QGridLayout()
        buttons.setContentsMargins(0, 6, 0, 0)
        for place, each in enumerate((change, party, button(tr("Duplicate"), self._duplicate), remove)):
            buttons.addWidget(each, *divmod(place, 2))
        buttons.addWidget(self.orders, 2, 0, 1, 2)
        self.add_across(framed(buttons))

    def refresh(self) -> None:
        for form in self._forms:
            form.refresh()
        self.orders.setVisible(self._model.vessel is not self._model.helm)

    def _change_type(self, design: Design) -> None:
        vessel = self._model.vessel
        unnamed = vessel.name in (vessel.ship.design.name, type_name(vessel.ship.design))
        self._model.run(ships.ChangeType(vessel.id, design, type_name(design) if unnamed else vessel.name))

    def _duplicate(self) -> None:
        if self._model.run(ships.DuplicateShip(self._model.vessel.id)):
            self._model.open_sheet(self._model.campaign.vessels[-1].id)
            self.name.setFocus()
            self.name.selectAll()


class ValuesCard(Card):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__(tr("Combat values"), fields=3)
        self._model, self._design, self._outfit = model, design_form(model), outfit_form(model)
        self.totals = {stat: figure() for stat in Stat}
        self.add_heads(tr("Base"), tr("Upgrades"), tr("Now"))
        for stat, total in self.totals.items():
            name = render(STAT_NAMES[stat])
            base = self._design.whole(tr("{value}: base", value=name), entry("stats", stat, keep_zero=True))
            base.setMaximum(9999)
            upgrades = self._outfit.whole_or_none(
                tr("{value}: upgrades", value=name), entry("upgrades", stat)
            )
            self.add_line(name, base, upgrades, total)
        self._serviced = Label(role="good", wrap=True)
        self.add_across(self._serviced)

    def refresh(self) -> None:
        self._design.refresh()
        self._outfit.refresh()
        ship = self._model.vessel.ship
        for stat, label in self.totals.items():
            value, intact = stat_value(ship, stat), intact_value(ship, stat).total
            shown = formats.signed if stat in (Stat.AGILITY, Stat.WEAPONS) else formats.number
            label.setText(shown(value.total) + ("" if value.total == intact else f"/{shown(intact)}"))
            set_tip(label, working(value))
        self._serviced.say(
            tr("Serviced: +1 on all combat values in the next fight.") if ship.serviced else ""
        )


class DesignCard(Card):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__(tr("Design"))
        self._model = model
        form = self._form = design_form(model)
        self.add_field(form.text(tr("Name of the type"), attribute("name")))
        self.add_field(form.choice(tr("Size class"), attribute("size"), rendered(SIZE_NAMES)))
        self.add_field(
            form.choice(tr("Steered as"), attribute("vehicle"), rendered(VEHICLE_NAMES)),
            tr("Decides which steering talent counts."),
        )
        self.add_field(
            form.tenths(tr("Tank"), attribute("tank"), 99_999 * TE, " TE"),
            tr("A full tank stays full, and a smaller one spills."),
        )
        self._cooldown = form.whole(tr("Cooldown"), _COOLDOWN, unit=" h")
        self.add_line(form.flag(tr("Psi drive, with cooldown"), _PSI_DRIVE), self._cooldown)
        self.add_field(
            form.whole(tr("Typical pilot"), attribute("typical_pilot"), 99),
            tr("The check value of an NPC at the helm, with the ship's agility."),
        )
        self.add_field(form.whole(tr("Usual crew"), attribute("least_crew"), _MOST_CREW))
        self.add_field(form.whole(tr("Life support for"), attribute("most_crew"), _MOST_CREW))

    def refresh(self) -> None:
        self._form.refresh()
        design = self._model.vessel.ship.design
        self._cooldown.setEnabled(design.cooldown is not None)
        set_tip(self._cooldown, tr("This ship has no psi drive.") if design.cooldown is None else "")
        self.warnings.show_warnings(design_warnings(design))
