"""What the GM and the table are told of deeds and rolls."""

import pytest
from attrs import evolve

from fernstern.campaign.parts.rule_systems import mechanics_of, rule_system
from fernstern.language import render
from fernstern.rules.d6.flying import Evade
from fernstern.rules.entaria.fighting.objects import AttackObject
from fernstern.rules.entaria.moves import Walk
from fernstern.rules.entaria.site.squares import Door, Square
from fernstern.rules.entaria.things import Thing
from fernstern.rules.ew6.sensors import Scan
from fernstern.rules.fights.board import Cell
from fernstern.rules.skirmish.orders import Pass, PutUnit
from fernstern.rules.spacewar.flying.flight import Fly
from fernstern.rules.spacewar.flying.manoeuvres import Manoeuvre, Pattern
from fernstern.rules.spacewar.gunnery import Fire
from fernstern.rules.spacewar.space import Initiative
from fernstern.storage.fights.armoury import armoury
from tests.rules.skirmish.staging import after, opened, unit
from tests.rules.spacewar import hangar


def duel(system, template, apart=0, **scene):
    sheet = armoury(system).templates[template].sheet
    return opened(system, unit("A", "party", sheet), unit("B", "foes", sheet, apart), **scene)


def first_action(state, by="A", against="B"):
    return next(iter(mechanics_of(state.rules).actions(state, state.unit(by), state.unit(against))))


def on_the_table(state):
    return {render(report.text): report for report in rule_system(state.rules).players_board(state).reports}


@pytest.mark.parametrize(("system", "template"), [("d6", "courier"), ("1w6", "bomber")])
def test_a_shot_goes_by_the_name_of_its_gun(system, template):
    state = duel(system, template)
    shot = first_action(state)
    assert render(shot.label) == f"Fire {state.unit('A').sheet.guns[0].name}"
    assert render(evolve(shot, title="").label) == "Fire weapon 1"


def test_an_attack_goes_by_the_name_of_its_weapon():
    state = duel("entaria", "marine", apart=6)
    assert render(first_action(state).label) == f"Attack: {state.unit('A').sheet.weapons[0].name}"


def test_the_size_of_a_strangers_pool_stays_off_the_table_until_it_is_revealed():
    state = duel("d6", "courier")
    state = after(state, first_action(state), *[6] * 5, *[1] * 7, *[2] * 6)
    soak = on_the_table(state)["B rolls to soak"]
    assert (soak.faces, soak.results) == ((), ())
    assert render(*on_the_table(state)["A rolls for damage"].results) == "Weapon damage 7d = 7"
    state = after(state, Evade(unit="B"), 1, 2, 3, 4)
    assert on_the_table(state)["B flies evasively"].faces == ()
    assert on_the_table(after(state, PutUnit("B", revealed=True)))["B flies evasively"].faces == (1, 2, 3, 4)


def test_the_table_gets_a_verdict_without_its_working():
    state = duel("d6", "courier")
    (report,) = on_the_table(after(state, first_action(state), *[1] * 5)).values()
    assert list(map(render, report.results)) == ["fails"]


def test_a_ship_whose_turn_is_over_shows_no_squares_left():
    state = hangar.fight(hangar.ours(overload=1), hangar.theirs())
    state = after(after(state, Fly(unit="A", to=Cell(4, 4, 1))), Pass("A"))
    assert mechanics_of("spacewar").look(state.unit("A"), state.scene).inside == ()


def test_the_die_for_a_strangers_damaged_system_stays_off_the_table():
    state = duel("1w6", "bomber")
    state = evolve(
        state, units=tuple(evolve(each, sheet=evolve(each.sheet, crew=())) for each in state.units)
    )
    state = after(state, evolve(first_action(state), gun=1), 2, 2, 6, 3)
    assert render(state.log[-1].figures) == "Propulsion: damaged 1× (die: 3)"
    told = on_the_table(state)["B: a system is hit"]
    assert (told.faces, told.results) == ((), ())


def test_a_failed_sensor_roll_leaves_the_move():
    state = after(duel("1w6", "bomber", apart=2), Scan(unit="A", target="B"), 5)
    assert (state.log[-1].success, state.done) == (False, frozenset())
    assert render(state.log[-1].figures) == "7 against 15 (Skill at the sensors 12, die −5)"


def test_moves_name_their_squares_as_the_rulers_do():
    state = hangar.fight(hangar.ours(), hangar.theirs())
    flight, slope = Fly(unit="A", to=Cell(4, 4, 1)), Manoeuvre(unit="A", pattern=Pattern.SLOPE_UP)
    assert render(flight.preview(state).against) == "E5"
    assert render(after(state, flight).log[-1].outcome) == "F6 → E5"
    assert render(slope.preview(state).against) == "Slope up I6"
    assert render(after(state, slope, 20).log[-1].outcome) == "F6 → I6, Upper level"
    state = after(duel("entaria", "marine", apart=6), Walk(unit="A", cell=Cell(1, 2)))
    assert render(state.log[-1].outcome) == "A1 → B3"


def test_two_doors_of_one_kind_can_be_told_apart():
    doors = tuple(Square(cell=Cell(x, 3), thing=Thing.THIN_STEEL, door=Door.LOCKED) for x in (0, 3))
    state = duel("entaria", "marine", apart=6, squares=doors)
    shown = [
        render(AttackObject(unit="A", cell=door.cell, weapon=0).preview(state).against) for door in doors
    ]
    assert [each.partition(",")[0] for each in shown] == [
        f"Locked door (Thin steel) {n}" for n in ("A4", "D4")
    ]


@pytest.mark.parametrize(("arc", "bears"), [(45, False), (89, False), (90, True)])
def test_the_forward_arc_is_the_gms_to_set(arc, bears):
    ours = hangar.ours(guns=(evolve(hangar.LASER, forward=True),))
    state = hangar.fight(ours, hangar.theirs(5, 8), arc=arc)
    reason = hangar.why_not(state, Fire(unit="A", target="B", gun=0))
    assert reason == ("" if bears else f"It fires only ahead, within {arc}° of the heading.")


@pytest.mark.parametrize(
    ("initiative", "faces", "first"),
    [
        (Initiative.DEXTERITY, (10, 11), "B"),
        (Initiative.PILOTING, (10, 11), "A"),
        (Initiative.AS_LISTED, (), "A"),
    ],
)
def test_initiative_is_the_gms_to_set(initiative, faces, first):
    ace = hangar.ours(crew=(evolve(hangar.PILOT, piloting=9),))
    assert opened("spacewar", ace, hangar.theirs(), given=faces, initiative=initiative).order[0] == first
