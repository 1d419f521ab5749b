"""Scanners, catching up and shots at missiles, in the Battle tab."""

import pytest
from attrs import evolve
from PySide6.QtCore import Qt

from fernstern.campaign.commands.fights.orders import GiveOrder
from fernstern.rules.fights.events import Kind
from fernstern.rules.starslayers.combat.actions.missiles import Launch
from fernstern.rules.starslayers.combat.rounds import NextRound
from fernstern.rules.starslayers.ships.crew import Score, Talent
from fernstern.rules.starslayers.ships.ship import Ordnance
from tests.gui.driver import CTRL
from tests.gui.fights import announce, begin, choose, crewed, state_of
from tests.gui.test_battle_sheet import right_click
from tests.rules.starslayers.combat.arena import member, unit


def test_the_scanners_see_through_an_ambush(gm):
    gm.key(Qt.Key.Key_3, CTRL)
    gm.press("Add Shark", gm.field("Enemies"))
    gm.press("Ambush")
    gm.press("The prey's scanners may spot it")
    gm.press("Start the fight")
    gm.type("4\n")
    state = state_of(gm)
    assert (state.log[0].kind, state.distances[0][1], state.units[1].ambusher) == (Kind.SCAN, 3, False)


@pytest.mark.parametrize(
    "catch_up",
    [lambda gm: gm.press("Catch up"), lambda gm: right_click(gm, "Strider", "Catch up with this ship")],
)
def test_a_faster_ship_catches_up(gm, catch_up):
    begin(gm.model, crewed("Strider", "party", "strider", 20), crewed("Shark", "foes", "shark", 10), clicks=3)
    gm.type("e5\n")
    gm.model.run(GiveOrder(NextRound()))
    assert "tracked" not in repr(gm.campaign.fight.system.players_board(state_of(gm)))
    catch_up(gm)
    assert (state_of(gm).unit("Strider").active, state_of(gm).distances[0][1]) == (True, 3)


def test_the_pilot_fires_at_a_missile_with_a_talent(gm):
    ace = member("Ace", "pilot", 20, pilot=14, attack=12)
    ace = evolve(ace, talents={Talent.DIRECT_HIT: 1}, scores={Score.MIND: 6})
    shark = crewed("Shark", "foes", "shark", 10, ordnance={Ordnance.GUIDED_A: 2})
    begin(gm.model, unit("Strider", "party", "strider", ace), shark, clicks=1)
    gm.model.run(GiveOrder(Launch("Shark/Gunner", "Strider", Ordnance.GUIDED_A, 2)))
    announce(gm, "Fire at the missile")
    choose(gm, "Direct hit (1 left)", "1 ×")
    assert gm.button("Fire at the missile").figure == str((12 - 4 + 6) // 2)
