"""One ship of an encounter."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from fernstern.campaign.commands.encounters import CompleteCrew
from fernstern.campaign.starslayers.muster import crew_gaps, initiatives
from fernstern.language import render, tr
from fernstern.rules.fights import Side
from fernstern.rules.starslayers.combat.state import Craft
from fernstern.rules.starslayers.hazards import lasting_value
from fernstern.rules.starslayers.ships import Stat
from fernstern.views import theme
from fernstern.views.command_button import CommandButton
from fernstern.views.fleet.form import Form, attribute
from fernstern.views.starslayers.craft_values import craft_values
from fernstern.views.starslayers.looks import ShipIcon, ship_figures, ship_summary, side_colour
from fernstern.views.starslayers.preparing import ShipPreparation
from fernstern.views.starslayers.shipyard import crew_titles
from fernstern.views.starslayers.temperament import temperament_field
from fernstern.views.widgets.buttons import icon_button
from fernstern.views.widgets.fields import ChoiceField
from fernstern.views.widgets.labels import ElidedLabel, Label, set_role, set_tip
from fernstern.views.widgets.layouts import column, framed, row

_ICON, _TEMPERAMENT = 40, 114


class CraftCard(QFrame):
    """It serves one craft, for as long as that keeps its crew and stays a campaign ship or not."""

    grown = Signal()

    def __init__(self, preparation: ShipPreparation, craft: Craft) -> None:
        super().__init__()
        set_role(self, "card")
        self._preparation, self._craft = preparation, craft
        self._form = form = Form(
            preparation.model,
            lambda: f"encounter {preparation.place} ship {craft.id}",
            lambda: self._craft,
            preparation.putting_craft,
        )
        self._icon, self._summary = ShipIcon(_ICON), ElidedLabel(role="quiet")
        self._name = form.text(tr("Name of the ship"), attribute("name"))
        self._name.setReadOnly(craft.vessel is not None)
        hidden = form.flag(tr("Hidden"), attribute("hidden"))
        set_tip(hidden, tr("The table shows nothing of it until it acts or you reveal it."))
        self._opener = icon_button("down", tr("Edit the ship"), self._toggle)
        remove = icon_button("close", tr("Remove the ship"), partial(preparation.remove_craft, craft.id))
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

    def show_craft(self, craft: Craft, side: Side, sides: tuple[Side, ...]) -> None:
        self._craft = craft
        self._form.refresh()
        self._side.offer({each.id: each.name for each in sides})
        self._side.show_choice(side.id)
        self._icon.show_craft(craft, side_colour(side))
        self.setAccessibleName(craft.name)
        rules = self._preparation.model.campaign.rules
        self._summary.setText(ship_summary(rules, craft))
        set_tip(self._summary, ship_figures(rules, craft.ship))
        wrecked = lasting_value(craft.ship, Stat.STRUCTURE) <= 0
        self._wreck.say("⚠ " + tr("The ship is a wreck: no structure is left.") if wrecked else "")
        gaps = " ".join(map(render, crew_gaps(craft.ship))) if craft.vessel else ""
        self._gaps.setText(f"⚠ {gaps}")
        self._shortage.setVisible(bool(gaps))

    def _completing(self) -> CompleteCrew:
        taken = initiatives(craft.ship for craft in self._preparation.encounter.crafts)
        return CompleteCrew(self._craft.vessel or "", crew_titles(), tuple(taken))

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
        if self._craft.vessel is None:
            return framed(column(standing, craft_values(self._form, self._craft)))
        hint = tr("It starts as it is in the campaign. Change its name, crew and values under Ship & crew.")
        return framed(column(standing, Label(hint, "quiet", wrap=True)))
