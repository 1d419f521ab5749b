"""One ship of an encounter."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from fernstern.campaign.commands.fights.encounters import CompleteCrew
from fernstern.campaign.fights.starslayers.enter_fight import crew_gaps, initiatives
from fernstern.language import render, tr
from fernstern.rules.fights.state import Side
from fernstern.rules.starslayers.combat.state import Unit
from fernstern.rules.starslayers.repairs.hazards import lasting_value
from fernstern.rules.starslayers.ships.ship import Stat
from fernstern.views.fights.starslayers.looks import ShipIcon, ship_figures, ship_summary, side_colour
from fernstern.views.fights.starslayers.preparing import ShipPreparation
from fernstern.views.fights.starslayers.shipyard import crew_titles
from fernstern.views.fights.starslayers.temperament import temperament_field
from fernstern.views.fights.starslayers.unit_values import craft_values
from fernstern.views.fleet.form import Form, attribute
from fernstern.views.kit import theme
from fernstern.views.kit.command_button import CommandButton
from fernstern.views.kit.widgets.buttons import icon_button
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import column, framed, row

_ICON, _TEMPERAMENT = 40, 114


class UnitCard(QFrame):
    """It serves one unit, for as long as that keeps its crew and stays a campaign ship or not."""

    grown = Signal()

    def __init__(self, preparation: ShipPreparation, unit: Unit) -> None:
        super().__init__()
        set_role(self, "card")
        self._preparation, self._unit = preparation, unit
        self._form = form = Form(
            preparation.model,
            lambda: f"encounter {preparation.place} ship {unit.id}",
            lambda: self._unit,
            preparation.putting_unit,
        )
        self._icon, self._summary = ShipIcon(_ICON), ElidedLabel(role="quiet")
        self._name = form.text(tr("Name of the ship"), attribute("name"))
        self._name.setReadOnly(unit.vessel is not None)
        hidden = form.flag(tr("Hidden"), attribute("hidden"))
        set_tip(hidden, tr("The table shows nothing of it until it acts or you reveal it."))
        self._opener = icon_button("down", tr("Edit the ship"), self._toggle)
        remove = icon_button("close", tr("Remove the ship"), partial(preparation.remove_unit, unit.id))
        self._wreck = Label(role="bad", wrap=True)
        self._gaps = Label(role="warning", wrap=True)
        self._hire = CommandButton(preparation.model, tr("Add a typical crew"), self._completing, "small")
        self._hire.about = tr("NPCs take the empty posts, and stay aboard after the fight.")
        shortage = row(self._gaps, self._hire)
        shortage.setStretch(0, 1)
        self._shortage = framed(shortage)
        self._side: ChoiceField[str] = ChoiceField(tr("Side"))
        self._side.activated.connect(lambda: form.change(attribute("side"), self._side.choice))
        self._details: QWidget | None = None
        head = row(self._name, 4, hidden, self._opener, remove, spacing=2)
        temperament = temperament_field(form, attribute("temperament"))
        temperament.setFixedWidth(_TEMPERAMENT)
        below = row(self._summary, temperament)
        below.setStretch(0, 1)
        top = row(self._icon, column(head, below, spacing=3))
        self._column = column(top, self._wreck, self._shortage, spacing=6, margins=8)
        self.setLayout(self._column)

    def show_unit(self, unit: Unit, side: Side, sides: tuple[Side, ...]) -> None:
        self._unit = unit
        self._form.refresh()
        self._side.offer({each.id: each.name for each in sides})
        self._side.show_choice(side.id)
        self._icon.show_unit(unit, side_colour(side))
        self.setAccessibleName(unit.name)
        rules = self._preparation.model.campaign.rules
        self._summary.setText(ship_summary(rules, unit))
        set_tip(self._summary, ship_figures(rules, unit.ship))
        wrecked = lasting_value(unit.ship, Stat.STRUCTURE) <= 0
        self._wreck.say("⚠ " + tr("The ship is a wreck: no structure is left.") if wrecked else "")
        gaps = " ".join(map(render, crew_gaps(unit.ship))) if unit.vessel else ""
        self._gaps.setText(f"⚠ {gaps}")
        self._shortage.setVisible(bool(gaps))

    def _completing(self) -> CompleteCrew:
        taken = initiatives(unit.ship for unit in self._preparation.encounter.units)
        return CompleteCrew(self._unit.vessel or "", crew_titles(), tuple(taken))

    def _toggle(self) -> None:
        opened = self._details is None or self._details.isHidden()
        if self._details is None:
            self._details = self._build_details()
            self._column.addWidget(self._details)
            self._form.refresh()
            self.grown.emit()
        self._details.setVisible(opened)
        self._opener.setIcon(theme.icon("up" if opened else "down"))

    def _build_details(self) -> QWidget:
        stationary = self._form.flag(tr("Stationary"), attribute("stationary"))
        standing = row(Label(tr("Side"), "quiet"), self._side, stationary)
        standing.setStretch(1, 1)
        if self._unit.vessel is None:
            return framed(column(standing, craft_values(self._form, self._unit)))
        hint = tr("It starts as it is in the campaign. Change its name, crew and values under Ship & crew.")
        return framed(column(standing, Label(hint, "quiet", wrap=True)))
