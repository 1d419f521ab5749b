"""Starslayers' parts of the Battle tab. The large ones are imported when they are first shown."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from fernstern.campaign.starslayers.muster import vessels_beside
from fernstern.campaign.state import Campaign, Vessel
from fernstern.language import render, tr
from fernstern.models.battle import BattleModel
from fernstern.models.encounters import Preparation
from fernstern.rules.fights import Fate
from fernstern.rules.messages import msg
from fernstern.rules.odds import Odds
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.offers import likely_target
from fernstern.rules.starslayers.combat.orders import Deed
from fernstern.rules.starslayers.combat.overrides import SWITCH_NAMES, RemoveMissile, SetFate, SetSwitch
from fernstern.rules.starslayers.combat.state import Battle
from fernstern.rules.starslayers.odds.dogfights import coming_dogfight
from fernstern.views.battle.drawer import Drawer
from fernstern.views.battle.front import Front, UnitSheet, Words
from fernstern.views.starslayers.announcing import DeedAnnouncement, has_details
from fernstern.views.starslayers.board import BattleBoard
from fernstern.views.starslayers.header import HeaderExtras
from fernstern.views.starslayers.looks import enemies_text, is_fixed_on
from fernstern.views.starslayers.preparing import between
from fernstern.views.widgets.buttons import action


class StarslayersFront(Front[Encounter, Battle, Actor, Deed]):
    words = Words(
        sheet=msg("Ship's sheet"),
        join=msg("Add a ship to the fight"),
        nobody_left=msg("No ship is left in the fight."),
        on_ending=msg("The damage and the time go back into the campaign."),
        temperament=msg("The temperament is on the ship's sheet."),
    )
    charts_odds = True

    def fresh_encounter(self, campaign: Campaign, around: Vessel | None = None) -> Encounter:
        return between(campaign, vessels_beside(campaign, around) if around else [campaign.party_vessel])

    def summary(self, encounter: Encounter) -> str:
        return enemies_text(encounter)

    def editor(self, preparation: Preparation) -> QWidget:
        from fernstern.views.starslayers.editor import EncounterEditor

        return EncounterEditor(preparation)

    def board(self, battles: BattleModel) -> BattleBoard:
        return BattleBoard(battles)

    def header_extras(self, battles: BattleModel, drawer: Drawer) -> QWidget:
        return HeaderExtras(battles)

    def sheet(self, battles: BattleModel) -> UnitSheet:
        from fernstern.views.starslayers.sheet import ShipSheet

        return ShipSheet(battles)

    def joining(self, battles: BattleModel) -> QWidget:
        from fernstern.views.starslayers.joining import JoinPanel

        return JoinPanel(battles)

    def fill_menu(self, menu: QMenu, battles: BattleModel, state: Battle, id_: str) -> None:
        give = battles.give
        if id_ not in state.places:
            remove = RemoveMissile(id_)
            menu.addAction(action(menu, render(remove.label), partial(give, remove)))
            return
        craft = state.craft(id_)
        if craft.active:
            menu.addAction(
                action(menu, tr("See the distances from here"), partial(battles.look_from, craft.id))
            )
        menu.addSeparator()
        for switch, name in SWITCH_NAMES.items():
            if not is_fixed_on(state, craft, switch):
                on = getattr(craft, switch.value)
                toggle = partial(give, SetSwitch(craft.id, switch, not on))
                menu.addAction(action(menu, render(name), toggle, checked=on))
        menu.addSeparator()
        text = tr("Leave the fight") if craft.active else tr("Return to the fight")
        fate = Fate.ESCAPED if craft.active else Fate.ACTIVE
        menu.addAction(action(menu, text, partial(give, SetFate(craft.id, fate))))

    def has_details(self, state: Battle, actor: Actor, deed: Deed) -> bool:
        return has_details(state, actor, deed)

    def announcement(self, campaign: Campaign, state: Battle, actor: Actor, deed: Deed) -> DeedAnnouncement:
        return DeedAnnouncement(campaign, state, actor, deed)

    def outlook(self, battles: BattleModel, state: Battle) -> Odds | None:
        """The coming dogfight with the target."""
        unit, target = battles.actor.unit if battles.actor else battles.seen_from, battles.target
        if unit is None:
            return None
        craft = state.craft(unit.id)
        enemy = state.craft(target.id) if target else likely_target(state, craft)
        return coming_dogfight(battles.model.campaign.rules, state, craft, enemy) if enemy else None
