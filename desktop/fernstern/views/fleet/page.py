"""Ships and crew on the left, and the sheet of the chosen one on the right."""

from functools import partial

from attrs import evolve
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QStackedWidget, QWidget

from fernstern.campaign.commands.fleet.crew import AddCharacter
from fernstern.campaign.commands.fleet.ships import AddShip
from fernstern.campaign.fights.peace import is_fighting
from fernstern.language import tr
from fernstern.language.ships import type_name
from fernstern.models.campaign import CampaignModel
from fernstern.rules.starslayers.ships.crew import Character
from fernstern.rules.starslayers.ships.limits import crew_warnings, vacant_station
from fernstern.rules.starslayers.ships.ship import Design
from fernstern.storage.ship_catalogue import DEFAULT_SHIP, find_design
from fernstern.views.fleet.appearance import AppearanceCard, new_shape
from fernstern.views.fleet.cards import Sheet, Warnings
from fernstern.views.fleet.character_sheet import CharacterSheet
from fernstern.views.fleet.damage import DamageCard
from fernstern.views.fleet.hold.cargo import CargoCard
from fernstern.views.fleet.outfit_cards import EquipmentCard, ScannersCard, WeaponsCard
from fernstern.views.fleet.roster import Roster, listed_character, listed_vessel
from fernstern.views.fleet.ship_cards import DesignCard, StandingCard, ValuesCard
from fernstern.views.fleet.type_menu import type_menu
from fernstern.views.kit.following import follow, listen
from fernstern.views.kit.widgets.buttons import action, button
from fernstern.views.kit.widgets.labels import Label, heading
from fernstern.views.kit.widgets.layouts import STRETCH, bring_to_front, column, framed, row, scrolling

_LIST_WIDTH, _NARROW_LIST, _NARROW_PAGE = 256, 220, 1000
_NPC_VALUE = 12


class FleetPage(QWidget):
    def __init__(self, model: CampaignModel) -> None:
        super().__init__()
        self._model = model
        self._chosen: str | None = None
        """The character whose sheet is up, in place of the ship's."""
        add_ship, add_crew = self._ship_adder(), self._crew_adder()
        self.ships, self.crew = Roster(), Roster()
        self._autopilot, self._crowded = Label(role="quiet", wrap=True), Warnings()
        lists = column(
            row(heading(tr("Ships")), STRETCH, add_ship),
            self.ships,
            10,
            row(heading(tr("Crew")), STRETCH, add_crew),
            self.crew,
            self._autopilot,
            self._crowded,
            STRETCH,
            margins=12,
        )
        self._side = side = framed(column(scrolling(lists)), "tools")

        self.standing, self.values = StandingCard(model), ValuesCard(model)
        others = (DamageCard, DesignCard, AppearanceCard, CargoCard, EquipmentCard, WeaponsCard, ScannersCard)
        cards = (self.standing, self.values, *(card(model) for card in others))
        self.ship_sheet = Sheet(
            cards, of_two=(0, 0, 0, 0, 1, 1, 1, 1, 1), of_three=(0, 0, 1, 1, 0, 2, 1, 2, 2)
        )
        self.character_sheet: CharacterSheet | None = None
        self._sheets = QStackedWidget()
        self._sheets.addWidget(self.ship_sheet)
        self._fighting = Label(role="warning", wrap=True)
        self._fighting.setContentsMargins(12, 8, 12, 0)
        sheets = column(self._fighting, self._sheets, spacing=0)
        sheets.setStretch(1, 1)
        self.setLayout(row(side, sheets, spacing=0))

        self.ships.chosen.connect(self._choose_ship)
        self.crew.chosen.connect(self._choose_character)
        listen(self, model.replaced, self._forget_character)
        self._follower = follow(self, self._refresh, model.changed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(_NARROW_LIST if self.width() < _NARROW_PAGE else _LIST_WIDTH)

    def _ship_adder(self) -> QPushButton:
        adder = button(tr("Add a ship"))
        menu = type_menu(adder, self._add_ship)
        menu.addSeparator()
        own = evolve(find_design(DEFAULT_SHIP), id="", name=tr("Own design"))
        menu.addAction(action(menu, own.name, lambda: self._add_ship(evolve(own, appearance=new_shape()))))
        adder.setMenu(menu)
        return adder

    def _crew_adder(self) -> QPushButton:
        adder = button(tr("Add crew"))
        menu = QMenu(adder)
        for who in (
            Character(id="", name=tr("Player character"), player=True),
            Character(id="", name=tr("NPC"), overall=_NPC_VALUE),
        ):
            menu.addAction(action(menu, who.name, partial(self._add_character, who)))
        adder.setMenu(menu)
        return adder

    def _add_ship(self, design: Design) -> None:
        if self._model.run(AddShip(design, type_name(design), tr("Pilot"), self._model.vessel.id)):
            self._choose_ship(self._model.campaign.vessels[-1].id)
            _offer_to_name(self.standing.name)

    def _add_character(self, who: Character) -> None:
        vessel = self._model.vessel
        station = vacant_station(vessel.ship)
        if self._model.run(AddCharacter(vessel.id, evolve(who, station=station))):
            self._choose_character(self._model.vessel.ship.crew[-1].id)
            if self.character_sheet:
                _offer_to_name(self.character_sheet.role.name)

    def _choose_ship(self, vessel: str) -> None:
        self._model.open_sheet(vessel)
        self._forget_character()

    def _choose_character(self, id_: str) -> None:
        self._chosen = id_
        self._follower.request()

    def _forget_character(self) -> None:
        self._chosen = None
        self._follower.request()

    def _refresh(self) -> None:
        campaign, vessel = self._model.campaign, self._model.vessel
        ship = vessel.ship
        self.ships.show_all([listed_vessel(campaign, each) for each in campaign.vessels], vessel.id)
        self.crew.show_all([listed_character(ship, who) for who in ship.crew], self._chosen)
        self._autopilot.say("" if ship.pilot else tr("The autopilot flies this ship."))
        self._crowded.show_warnings(crew_warnings(ship))
        advice = tr(
            "This ship is in a fight. Its damage shows here afterwards, and new crew or equipment count "
            "from the next one. To change it for this one, press Ctrl+E on the Battle tab."
        )
        self._fighting.say(advice if is_fighting(campaign, vessel.id) else "")

        who = next((who for who in ship.crew if who.id == self._chosen), None)
        if who is None:
            self.ship_sheet.refresh()
            bring_to_front(self._sheets, self.ship_sheet)
            return
        self.character_sheet = self.character_sheet or CharacterSheet(self._model, who)
        self.character_sheet.show_character(who)
        bring_to_front(self._sheets, self.character_sheet)


def _offer_to_name(field: QLineEdit) -> None:
    field.setFocus()
    field.selectAll()
