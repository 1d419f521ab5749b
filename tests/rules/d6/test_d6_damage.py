"""Degrees and their effects, rerouting, and repairs."""

import pytest
from attrs import evolve

from fernstern.language import render
from fernstern.rules.d6.aims import Aim
from fernstern.rules.d6.components import Ceiling, Component
from fernstern.rules.d6.damage import within_reach
from fernstern.rules.d6.degrees import degree
from fernstern.rules.d6.effects import Skill, ceiling, effect, jump_fuel, skill_pool, speed, why_no_jump
from fernstern.rules.d6.flying import Jump
from fernstern.rules.d6.repairs import PatchHull, Repair
from fernstern.rules.d6.rerouting import EndRerouting, Reroute, difficulty, donors
from fernstern.rules.d6.ships import Degrees, Gun, Module
from fernstern.rules.d6.system import MECHANICS
from fernstern.rules.fights.state import Fate
from fernstern.rules.skirmish.boards import players_board
from fernstern.storage.fights.armoury import armoury
from tests.rules.d6.yard import alone, duel, harmed, next_round, ship, struck
from tests.rules.skirmish.staging import after

TABLE = armoury("d6").scene.table


@pytest.mark.parametrize(("damage", "integrity", "degrees"), [(30, 9, 3), (25, 13, 1), (9, 9, 1), (50, 9, 3)])
def test_each_full_integrity_is_a_degree(damage, integrity, degrees):
    target = struck(ship(integrity=integrity), damage, Component.SENSORS).unit("b").sheet
    assert (target.lost, target.degrees) == (damage, Degrees(sensors=degrees))


def test_less_than_the_integrity_costs_only_hull_even_if_aimed():
    target = struck(ship(), 9, aim=Aim.SENSORS).unit("b").sheet
    assert (target.lost, target.degrees) == (9, Degrees())


def test_degrees_add_up():
    target = ship(degrees=Degrees(handling=1))
    assert struck(target, 15, Component.HANDLING).unit("b").sheet.degrees.handling == 2


def test_navigation_takes_twenty_damage_at_integrity_ten_unless_aimed_at():
    assert Component.NAVIGATION not in within_reach(ship(), TABLE, 19)
    assert Component.NAVIGATION in within_reach(ship(), TABLE, 20)
    assert struck(ship(), 10, aim=Aim.NAVIGATION).unit("b").sheet.degrees == Degrees(navigation=1)


def test_a_ship_without_hull_is_destroyed():
    assert struck(ship(hull=32), 32).unit("b").fate is Fate.DESTROYED


@pytest.mark.parametrize(
    ("component", "figure", "by_degree"),
    [
        ("ceiling", ceiling, list(Ceiling)),
        ("acceleration", speed, [4, 2, 1, 0]),
        ("fuel", jump_fuel, [12, 6, 0]),
        ("handling", lambda ship: skill_pool(ship, Skill.PILOTING).dice, [4, 3, 1]),
        ("sensors", lambda ship: skill_pool(ship, Skill.PILOTING).dice, [4, 4, 4, 3]),
        ("sensors", lambda ship: skill_pool(ship, Skill.SENSORS).dice, [3, 2, 2]),
        ("navigation", lambda ship: skill_pool(ship, Skill.ASTROGATION).dice, [4, 3]),
        ("life_support", lambda ship: skill_pool(ship, Skill.REPAIR).dice, [4, 3, 3]),
    ],
)
def test_the_effects_by_degree(component, figure, by_degree):
    assert [figure(harmed(**{component: n})) for n in range(len(by_degree))] == by_degree


@pytest.mark.parametrize(("suits", "fate"), [(False, Fate.DISABLED), (True, Fate.ACTIVE)])
def test_only_spacesuits_survive_the_end_of_life_support(suits, fate):
    assert struck(ship(suits=suits), 30, Component.LIFE_SUPPORT).unit("b").fate is fate


def test_the_attacker_picks_the_gun():
    target = struck(ship(guns=(Gun(), Gun())), 55, Component.WEAPONS, 1).unit("b").sheet
    assert [gun.degree for gun in target.guns] == [0, 4]


def test_each_degree_of_equipment_takes_a_module_or_half_the_radio():
    target = ship(modules=(Module("Galley"), Module("Sick bay")))
    target = struck(target, 20, Component.EQUIPMENT, 1, 1).unit("b").sheet
    assert render(effect(target, Component.EQUIPMENT)) == "Sick bay is out, radio cannot send"


def test_an_aircraft_destroyed_through_its_tank_explodes():
    state = struck(ship(hull=20, ceiling=Ceiling.LOW), 20, Component.FUEL, 3, 6, 5, 4)
    assert render(state.log[-2].figures).endswith("= 15")
    assert struck(ship(hull=21, ceiling=Ceiling.LOW), 20, Component.FUEL).unit("b").active


def test_the_diagram_has_eleven_places_and_is_a_strangers_secret():
    state = struck(ship(), 20, Component.NAVIGATION)
    ours, theirs = players_board(MECHANICS, state).pieces
    assert len({part.place for part in ours.parts}) == 11
    assert not theirs.parts
    assert "avigation" not in str(players_board(MECHANICS, state).reports)


def reroute(state, onto, *faces, source=Component.NAVIGATION, extreme=False):
    option = donors(state.unit("a").sheet, TABLE, source).index(onto)
    return after(state, Reroute(unit="a", source=source, extreme=extreme), option, *faces)


def failed_once():
    state = duel(ship(repair="5d", degrees=Degrees(navigation=2)))
    return reroute(state, Component.ACCELERATION, 6, 6, 6, 6, 5)


def test_the_worked_example_of_rerouting():
    assert difficulty(TABLE, Component.NAVIGATION, Component.ACCELERATION) == 30
    state = failed_once()
    assert speed(state.unit("a").sheet) == 4 - 2
    assert why_no_jump(state.unit("a").sheet, state.scene)
    state = reroute(next_round(state), Component.LIFE_SUPPORT, 5, 5, 5, 5, 5, extreme=True)
    assert "masks" in render(effect(state.unit("a").sheet, Component.LIFE_SUPPORT))
    assert after(state, Jump(unit="a"), 6, 6, 6).log[-1].success is False
    assert why_no_jump(state.unit("a").sheet, state.scene) is None


def test_rerouting_is_repeated_only_once_in_the_next_round_and_at_two_degrees():
    plain = Reroute(unit="a", source=Component.NAVIGATION)
    extreme, state = evolve(plain, extreme=True), next_round(failed_once())
    assert plain.hindrance(state)
    assert extreme.hindrance(failed_once())
    assert extreme.hindrance(next_round(state))
    assert extreme in MECHANICS.actions(state, state.unit("a"), None)
    state = reroute(state, Component.HULL, 1, 1, 1, 1, 1, extreme=True)
    assert degree(state.unit("a").sheet, Component.HULL) == 2
    assert extreme.hindrance(next_round(state))


def test_a_failed_rerouting_is_not_told_as_a_success():
    assert "fails to reroute its power" in render(failed_once().log[-1].text)


def test_rerouting_ends_with_the_scene():
    state = alone(ship(guns=(Gun(degree=3),)))
    state = reroute(state, Component.HANDLING, 4, 4, 4, 3, source=Component.WEAPONS)
    both = (Component.WEAPONS, Component.HANDLING)
    assert [degree(state.unit("a").sheet, each) for each in both] == [0, 3]
    state = after(state, EndRerouting(unit="a"))
    assert [degree(state.unit("a").sheet, each) for each in both] == [3, 0]


@pytest.mark.parametrize(
    ("wreck", "source"),
    [
        (ship(guns=(Gun(degree=4),)), Component.WEAPONS),
        (harmed(fuel=1), Component.FUEL),
        (harmed(sensors=3), Component.SENSORS),
        (ship(modules=(Module(wrecked=True),)), Component.EQUIPMENT),
    ],
)
def test_what_is_destroyed_cannot_be_rerouted(wreck, source):
    assert "not destroyed" in render(Reroute(unit="a", source=source).hindrance(duel(wreck)))


def bill(state):
    return MECHANICS.repair_bill(state.unit("a"), state.scene)


def test_the_bill_has_hull_points_components_and_the_price_of_guns_and_modules():
    wreck = ship(
        lost=12,
        degrees=Degrees(navigation=2),
        guns=(Gun(price=700, degree=1), Gun(price=9000)),
        modules=(Module(price=40, wrecked=True),),
    )
    assert bill(alone(wreck)) == 1200 + 3000 + (500 + 700) + (250 + 40)


def test_a_failed_repair_costs_the_time_again_but_not_the_money():
    repair = Repair(unit="a", component=Component.HANDLING)
    state = after(alone(ship(lost=3, degrees=Degrees(handling=2))), repair, 4, 4, 4, 2)
    assert (state.unit("a").sheet.degrees.handling, bill(state)) == (2, 1800)
    state = after(after(state, repair, 4, 4, 4, 3), PatchHull(unit="a"))
    mended = state.unit("a").sheet
    assert (mended.degrees, mended.lost, mended.hours, mended.spent) == (Degrees(), 0, 32, 1800)
    assert bill(state) == 1800
    assert repair.hindrance(duel(harmed(handling=1)))
