"""Flying, the ceiling and jump fuel."""

import pytest

from fernstern.language import render
from fernstern.rules.d6.components import Ceiling, Component
from fernstern.rules.d6.effects import speed
from fernstern.rules.d6.flying import Evade, Fly, Jump
from fernstern.rules.d6.fuel import jump_fuel
from fernstern.rules.d6.repairs import Refuel, Repair
from fernstern.rules.d6.ships import Degrees
from fernstern.rules.d6.system import MECHANICS
from fernstern.rules.fights.state import Fate
from fernstern.rules.skirmish import play
from fernstern.rules.skirmish.trials import automatic_asker
from fernstern.storage.fights.armoury import armoury
from tests.rules.d6.yard import alone, duel, harmed, ship, struck
from tests.rules.skirmish.staging import after

OUT, JUMP, SIXES = Fly(unit="a", outwards=True), Jump(unit="a"), (6, 6, 6, 6)


def fuel(state, name="a"):
    return jump_fuel(state.unit(name).sheet)


def test_a_jump_burns_a_tank_and_a_failed_one_nothing():
    assert [fuel(after(duel(ship(tanks=3)), JUMP, *faces)) for faces in (SIXES, (1, 1, 1, 1))] == [12, 18]
    assert "it has 5" in render(JUMP.hindrance(duel(ship(tanks=1, fuel_used=1))))


def test_a_degree_destroys_a_tank_with_its_six_units():
    state = struck(ship(tanks=3, fuel_used=6), 18, Component.FUEL)
    assert fuel(state, "b") == 6


def test_a_new_tank_is_empty_until_it_is_filled():
    state = after(
        alone(ship(tanks=3, degrees=Degrees(fuel=2))), Repair(unit="a", component=Component.FUEL), *SIXES
    )
    assert fuel(state) == 6
    state = after(state, Refuel(unit="a"))
    assert (fuel(state), state.unit("a").sheet.spent) == (18, 750 + 12 * 50)


def test_a_craft_with_a_burst_tank_flies_no_further():
    assert [speed(ship(ceiling=Ceiling.LOW, degrees=Degrees(fuel=n))) for n in (1, 2)] == [4, 0]


@pytest.mark.parametrize(
    ("degrees", "height", "flies"),
    [(1, Ceiling.SPACE, False), (1, Ceiling.ATMOSPHERE, True), (2, Ceiling.ATMOSPHERE, False)],
)
def test_a_ship_flies_only_below_its_damaged_ceiling(degrees, height, flies):
    state = duel(harmed(ceiling=degrees), height=height)
    assert [action.hindrance(state) is None for action in (OUT, Evade(unit="a"))] == [flies, flies]


def test_a_ship_stops_at_an_enemy_unless_it_means_to_fly_past():
    state = duel(ship(speed=8), band=1)
    assert after(state, OUT).unit("a").cell.x == 1
    assert after(state, Fly(unit="a", outwards=True, past=True)).unit("a").cell.x == 2


@pytest.mark.parametrize("band", range(4))
def test_two_aggressive_automatic_pilots_fight_it_out(band):
    interceptor, ask = armoury("d6").templates["interceptor"].sheet, automatic_asker(band)
    state = duel(interceptor, interceptor, band)
    while not state.decided and not any(unit.sheet.lost for unit in state.units):
        state = play.carry_out(MECHANICS, state, play.suggestion(MECHANICS, state), ask)
    assert Fate.ESCAPED not in {unit.fate for unit in state.units}
