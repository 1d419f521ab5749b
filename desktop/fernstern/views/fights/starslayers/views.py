"""Starslayers' parts of the Battle tab. The large ones are imported when they are first shown."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from fernstern.campaign.state import Campaign
from fernstern.language import render, tr
from fernstern.models.fights.fight import FightModel
from fernstern.rules.dice.odds import Odds
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.detection import CatchUp
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.offers import likely_target
from fernstern.rules.starslayers.combat.orders import AnyAction, Order
from fernstern.rules.starslayers.combat.overrides import SWITCH_NAMES, RemoveMissile, SetFate, SetSwitch
from fernstern.rules.starslayers.combat.state import FightState
from fernstern.rules.starslayers.odds.dogfights import coming_dogfight
from fernstern.views.fights.play.drawer import Drawer
from fernstern.views.fights.play.system_views import ClosingSheet, SystemViews, UnitSheet, Words
from fernstern.views.fights.starslayers.announcing import ActionAnnouncement, has_details
from fernstern.views.fights.starslayers.board import StarslayersBoard
from fernstern.views.fights.starslayers.closing import StarslayersClosing
from fernstern.views.fights.starslayers.header import HeaderExtras
from fernstern.views.fights.starslayers.looks import is_fixed_on
from fernstern.views.kit.widgets.buttons import action


class StarslayersViews(SystemViews[Encounter, FightState, Actor, AnyAction]):
    words = Words(
        sheet=msg("Ship's sheet"),
        join=msg("Add a ship to the fight"),
        nobody_left=msg("No ship is left in the fight."),
        on_ending=msg("The damage and the time go back into the campaign."),
        temperament=msg("The temperament is on the ship's sheet."),
    )
    charts_odds = True

    def board(self, fights: FightModel) -> StarslayersBoard:
        return StarslayersBoard(fights)

    def header_extras(self, fights: FightModel, drawer: Drawer) -> QWidget:
        return HeaderExtras(fights)

    def sheet(self, fights: FightModel) -> UnitSheet:
        from fernstern.views.fights.starslayers.sheet import ShipSheet

        return ShipSheet(fights)

    def joining(self, fights: FightModel) -> QWidget:
        from fernstern.views.fights.starslayers.joining import JoinPanel

        return JoinPanel(fights)

    def closing(self, fights: FightModel) -> ClosingSheet:
        return StarslayersClosing(fights.model)

    def fill_menu(self, menu: QMenu, fights: FightModel, state: FightState, id_: str) -> None:
        give = fights.give
        if id_ not in state.places:
            remove = RemoveMissile(id_)
            menu.addAction(action(menu, render(remove.label), partial(give, remove)))
            return
        unit = state.unit(id_)
        if unit.active:
            menu.addAction(
                action(menu, tr("See the distances from here"), partial(fights.look_from, unit.id))
            )
        menu.addSeparator()
        for switch, name in SWITCH_NAMES.items():
            if not is_fixed_on(state, unit, switch):
                on = getattr(unit, switch.value)
                toggle = partial(give, SetSwitch(unit.id, switch, not on))
                menu.addAction(action(menu, render(name), toggle, checked=on))
        menu.addSeparator()
        if state.tracker_of(unit):
            catch_up = CatchUp(unit.id)
            menu.addAction(action(menu, render(catch_up.label), partial(give, catch_up)))
        text = tr("Leave the fight") if unit.active else tr("Return to the fight")
        fate = Fate.ESCAPED if unit.active else Fate.ACTIVE
        menu.addAction(action(menu, text, partial(give, SetFate(unit.id, fate))))
        if unit.active:
            menu.addAction(action(menu, tr("Surrender"), partial(give, SetFate(unit.id, Fate.SURRENDERED))))

    def sequel(self, state: FightState) -> tuple[Message, Order] | None:
        fled = next(filter(state.tracker_of, state.units), None)
        return (msg("Catch up"), CatchUp(fled.id)) if fled else None

    def has_details(self, state: FightState, actor: Actor, action: AnyAction) -> bool:
        return has_details(state, actor, action)

    def announcement(
        self, campaign: Campaign, state: FightState, actor: Actor, action: AnyAction
    ) -> ActionAnnouncement:
        return ActionAnnouncement(campaign, state, actor, action)

    def outlook(self, fights: FightModel, state: FightState) -> Odds | None:
        """The coming dogfight with the target."""
        unit, target = fights.actor.unit if fights.actor else fights.seen_from, fights.target
        if unit is None:
            return None
        unit = state.unit(unit.id)
        enemy = state.unit(target.id) if target else likely_target(state, unit)
        return coming_dogfight(fights.model.campaign.rules, state, unit, enemy) if enemy else None
