"""One ship of an encounter."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QWidget

from fernstern.campaign.commands.fights.encounters import CompleteCrew
from fernstern.campaign.commands.fleet.ships import NameShip
from fernstern.campaign.fights.starslayers.enter_fight import crew_gaps, initiatives
from fernstern.campaign.fights.starslayers.place import needs_summons, why_absent, why_odd
from fernstern.language import render, tr
from fernstern.rules.fights.lineup import with_unit
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.state import Unit
from fernstern.rules.starslayers.ships.names import Names, names_of, with_names
from fernstern.views.fights.encounter.draft import Draft
from fernstern.views.fights.encounter.unit_controls import UnitControls
from fernstern.views.fights.starslayers.looks import (
    ShipIcon,
    appearance_field,
    ship_figures,
    ship_summary,
    side_colour,
)
from fernstern.views.fights.starslayers.shipyard import crew_titles
from fernstern.views.fights.starslayers.temperament import temperament_field
from fernstern.views.fights.starslayers.unit_values import NameFields, craft_values
from fernstern.views.kit import theme
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import attribute
from fernstern.views.kit.widgets.buttons import icon_button
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import column, framed, row
from fernstern.views.kit.widgets.tab_order import tab_as_laid_out

_ICON, _TEMPERAMENT = 40, 114


class UnitCard(QFrame):
    """It serves one unit, for as long as that keeps its crew and stays a campaign ship or not."""

    def __init__(self, draft: Draft[Encounter], unit: Unit, duplicate: Callable[[Unit], object]) -> None:
        super().__init__()
        set_role(self, "card")
        self._draft = draft
        self._controls = controls = UnitControls(draft, unit, duplicate)
        self._form = form = controls.form
        self._icon, self._summary = ShipIcon(_ICON), ElidedLabel(role="quiet")
        self._name = form.text(tr("Name of the ship"), attribute("name"))
        self._name.setReadOnly(unit.vessel is not None)
        self._opener = icon_button("down", tr("Edit the ship"), self._toggle)
        self._wreck = Label(role="bad", wrap=True)
        self._summoned = form.flag(tr("Bring it here anyway"), attribute("summoned"))
        set_tip(self._summoned, tr("When the fight ends, the ship is moved here, at no cost."))
        self._gaps = Label(role="warning", wrap=True)
        self._hire = CommandButton(draft.model, tr("Add a typical crew"), self._completing, "small")
        self._hire.about = tr("NPCs take the empty posts, and stay aboard after the fight.")
        shortage = row(self._gaps, self._hire)
        shortage.setStretch(0, 1)
        self._shortage = framed(shortage)
        self._side: ChoiceField[str] = ChoiceField(tr("Side"), commits=True)
        self._side.proposed.connect(lambda side: form.change(attribute("side"), side))
        self._names: NameFields | None = None
        self._details: QWidget | None = None
        head = row(self._name, 4, controls.hidden, self._opener, controls.copy, controls.remove, spacing=2)
        temperament = temperament_field(form, attribute("temperament"))
        temperament.setFixedWidth(_TEMPERAMENT)
        below = row(self._summary, temperament)
        below.setStretch(0, 1)
        top = row(self._icon, column(head, below, spacing=3))
        self._column = column(top, self._wreck, self._summoned, self._shortage, spacing=6, margins=8)
        self.setLayout(self._column)
        if unit.vessel is not None:
            controls.copy.hide()  # A ship of the campaign takes part only once.

    def show_unit(self, unit: Unit) -> None:
        self._controls.show_unit(unit)
        if self._names:
            self._names.show_unit(unit)
        sides = self._draft.encounter.sides
        side = next(each for each in sides if each.id == unit.side)
        self._side.offer({each.id: each.name for each in sides})
        self._side.show_value(side.id)
        self._icon.show_unit(unit, side_colour(side))
        self.setAccessibleName(unit.name)
        rules = self._draft.model.campaign.rules
        self._summary.setText(ship_summary(rules, unit))
        set_tip(self._summary, ship_figures(rules, unit.ship))
        campaign, encounter = self._draft.model.campaign, self._draft.encounter
        trouble = why_absent(campaign, encounter, unit) or why_odd(campaign, unit, side)
        self._wreck.say(f"⚠ {render(trouble)}" if trouble else "")
        self._summoned.setVisible(needs_summons(campaign, encounter, unit))
        gaps = " ".join(map(render, crew_gaps(unit.ship))) if unit.vessel else ""
        self._gaps.setText(f"⚠ {gaps}")
        self._shortage.setVisible(bool(gaps))

    def _completing(self) -> CompleteCrew:
        taken = initiatives(unit.ship for unit in self._draft.encounter.units)
        return CompleteCrew(self._controls.unit.vessel or "", crew_titles(), tuple(taken))

    def _rename(self, names: Names, path: str) -> None:
        """A ship of the campaign gets its new names there."""
        unit = self._controls.unit
        if unit.vessel is not None:
            self._draft.model.run(NameShip(unit.vessel, names))
        else:
            self._draft.edit(lambda old: with_unit(old, with_names(unit, names)), msg("Change names"))

    def _toggle(self) -> None:
        opened = self._details is None or self._details.isHidden()
        if self._details is None:
            self._details = self._build_details()
            self._column.addWidget(self._details)
            self._form.refresh()
            tab_as_laid_out(self)
        self._details.setVisible(opened)
        self._opener.setIcon(theme.icon("up" if opened else "down"))

    def _build_details(self) -> QWidget:
        stationary = self._form.flag(tr("Stationary"), attribute("stationary"))
        standing = row(Label(tr("Side"), "quiet"), self._side, stationary)
        standing.setStretch(1, 1)
        self._names = names = NameFields(Form(lambda: names_of(self._controls.unit), self._rename))
        names.show_unit(self._controls.unit)
        if self._controls.unit.vessel is None:
            looks = appearance_field(self._form, lambda: self._controls.unit)
            return framed(column(standing, names, craft_values(self._form, self._controls.unit), looks))
        hint = tr("It starts as it is in the campaign. Change its name, crew and values under Ship & crew.")
        return framed(column(standing, names, Label(hint, "quiet", wrap=True)))
