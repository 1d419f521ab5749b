"""1w6 ship combat. The text has no worked example, so every figure is calculated by hand."""

import pytest
from attrs import evolve

from fernstern.language import render
from fernstern.rules.ew6.die import odds, threes
from fernstern.rules.ew6.gunnery import Fire
from fernstern.rules.ew6.manoeuvres import BreakAway, ChangeBand, HoldSteady, manoeuvre_value
from fernstern.rules.ew6.sensors import Scan, sensor_value
from fernstern.rules.ew6.ships import Dents, Ew6Ship, Gun, Person
from fernstern.rules.ew6.system import MECHANICS
from fernstern.rules.ew6.systems import System
from fernstern.rules.fights.state import Fate
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.skirmish.boards import players_board
from fernstern.rules.skirmish.orders import NewRound
from tests.rules.skirmish.staging import after, opened, unit

FIRE, BACK = Fire(unit="a", target="b"), Fire(unit="b", target="a")
TURRET = Gun(fixed=False)


def ship(gun=None, **changes):
    """Its armour stops everything, unless a test says otherwise."""
    return evolve(Ew6Ship(armour=99, contact=2, structure=20, guns=(gun or Gun(),)), **changes)


def duel(a=None, b=None, band=0, **scene):
    return opened("1w6", unit("a", "party", a or ship()), unit("b", "foes", b or ship(), band), **scene)


def hit(state):
    return [event.success for event in state.log if "fires" in event.text.id][-1]


def past_the_armour(state):
    (figures,) = (e.figures.arguments for e in state.log if e.figures and "less armour" in e.figures.id)
    return max(figures["damage"] - figures["armour"], 0)


def struck(damage, *answers, category=5, gm_picks=False, **target):
    """By a tie of the manoeuvre rolls, which adds no margin."""
    attacker = ship(Gun(damage=damage, category=category))
    state = duel(attacker, ship(**{"armour": 0, **target}), gm_picks=gm_picks)
    return after(state, FIRE, 2, 2, *answers)


@pytest.mark.parametrize(("face", "result"), [(1, 11), (2, 14), (3, 9), (4, 16), (5, 7), (6, 18)])
def test_odd_faces_subtract_and_even_faces_add(face, result):
    assert after(duel(), FIRE, face, 1).unit("a").sheet.result == result


@pytest.mark.parametrize(("faces", "result"), [((6, 2), 18), ((6, 6, 5), 24), ((5, 5, 5), -3), ((4,), 16)])
def test_a_five_or_six_may_count_again(faces, result):
    assert after(duel(open_ended=True), FIRE, *faces, 1).unit("a").sheet.result == result


def test_the_odds_of_the_open_ended_die():
    assert sum(odds(open_ended=True).values()) == pytest.approx(1)
    assert odds(open_ended=True)[12] == pytest.approx(5 / 216)


@pytest.mark.parametrize(("value", "bonus"), [(18, 2), (14, 0), (10, 0), (9, -1), (5, -2)])
def test_each_full_three_points_from_twelve_count_one(value, bonus):
    scene = duel().scene
    assert threes(value - 12) == bonus
    assert manoeuvre_value(ship(manoeuvre=value), scene).total == 12 + bonus
    assert sensor_value(ship(sensors=value), scene).total == 12 + bonus


def test_beyond_short_range_a_sensor_roll_comes_first():
    scan, state = Scan(unit="a", target="b"), duel(ship(contact=0), band=2)
    assert FIRE.hindrance(duel(ship(contact=0))) is None
    assert "sensor contact" in render(FIRE.hindrance(state))
    assert scan.preview(state).chance == pytest.approx(2 / 6)
    assert FIRE.hindrance(after(state, scan, 2))
    assert FIRE.hindrance(after(state, scan, 4)) is None


def test_one_pair_of_manoeuvre_rolls_settles_both_fixed_guns_for_the_round():
    state = duel(b=ship(armour=10))
    assert FIRE.preview(state).chance == pytest.approx(21 / 36)
    state = after(state, FIRE, 4, 1)
    assert past_the_armour(state) == 8 + (16 - 11) - 10
    assert BACK.preview(state).chance == 0
    state = after(state, BACK)
    assert not hit(state)
    assert not hit(after(after(state, NewRound()), FIRE, 1, 2))


@pytest.mark.parametrize(
    ("own", "speed", "theirs", "value"), [(5, 0, 6, 18), (7, 0, 5, 0), (7, 5, 5, 12), (7, 6, 5, 6)]
)
def test_a_speed_category_is_worth_six_and_counts_once(own, speed, theirs, value):
    for fixed in (True, False):
        attacker = ship(Gun(speed=speed, fixed=fixed), manoeuvre_category=own)
        assert FIRE.shot(duel(attacker, ship(manoeuvre_category=theirs))).value(12, 12).total == value


@pytest.mark.parametrize(("faces", "hits"), [((4, 1, 1), True), ((2, 2, 1), False), ((5, 6, 2), False)])
def test_gunners_gain_or_lose_one_for_each_three_points_of_the_pilots_duel(faces, hits):
    assert hit(after(duel(ship(TURRET)), FIRE, *faces)) is hits


def test_giving_up_evasion_takes_three_off_the_target_number():
    state = after(duel(), HoldSteady(unit="a"))
    assert hit(after(state, FIRE, 1, 2))
    assert not hit(after(state, FIRE, 3, 2))
    assert HoldSteady(unit="a", steady=False).hindrance(after(state, FIRE, 1, 2))
    assert HoldSteady(unit="a").hindrance(duel(ship(TURRET)))


@pytest.mark.parametrize(("band", "needed"), [(0, 12), (1, 15), (2, 18)])
def test_a_ship_that_does_not_evade_is_hit_by_range(band, needed):
    for attacker in (ship(), ship(steady=True), ship(TURRET, manoeuvre_category=7)):
        shot = FIRE.shot(duel(attacker, ship(steady=True, pilot=18), band))
        assert (shot.value(12, 30).total, shot.needed(30)) == (12, needed)


def test_range_counts_for_a_fixed_gun_whether_the_target_evades_or_not():
    """One die leads the other by 6 or more in 6 of 36 throws, and 14 reaches 18 with two faces of six."""
    fighter = ship(manoeuvre=18)
    assert FIRE.preview(duel(fighter, fighter, 2)).chance == pytest.approx(6 / 36)
    assert FIRE.preview(duel(fighter, evolve(fighter, steady=True), 2)).chance == pytest.approx(2 / 6)


@pytest.mark.parametrize(
    ("damage", "weapon", "hull", "armour", "through"),
    [
        (10, 6, 5, 0, 26),
        (18, 5, 6, 0, 2),
        (5, 7, 5, 0, 41),
        (20, 5, 5, 6, 8),
        (20, 6, 6, 5, 19),
        (8, 5, 7, 0, 0),
    ],
)
def test_categories_scale_the_damage_before_the_armour(damage, weapon, hull, armour, through):
    target = {"hull": 99, "armour": 4, "hull_category": hull, "armour_category": armour, "structure": 1}
    assert past_the_armour(struck(damage, category=weapon, **target)) == through


@pytest.mark.parametrize(
    ("damage", "answers", "lost", "dents", "out"),
    [
        (3, (), 0, Dents(), set()),
        (4, (3,), 1, Dents(drive=1), set()),
        (11, (6, 1), 1, Dents(), {System.TARGETING}),
        (12, (1,), 3, Dents(), {System.WEAPONS}),
        (24, (6, 4), 6, Dents(), {System.HULL}),
    ],
)
def test_light_damage_harms_a_system_and_heavy_damage_destroys_one(damage, answers, lost, dents, out):
    target = struck(damage, *answers).unit("b").sheet
    assert (target.lost, target.dents, target.out) == (lost, dents, out)


def test_the_gm_may_pick_the_system_instead():
    assert struck(12, 3, gm_picks=True).unit("b").sheet.out == {System.ELECTRONICS}


def test_damaged_systems_bring_penalties():
    worn = ship(
        dents=Dents(weapons=1, drive=2, electronics=1), out=frozenset({System.TARGETING, System.SCANNER})
    )
    state = duel(worn)
    assert manoeuvre_value(worn, state.scene).total == 6
    assert sensor_value(worn, state.scene).total == 6
    assert FIRE.shot(state).value(12, 12).total == 6
    assert past_the_armour(struck(4, armour=4, dents=Dents(hull=1))) == 3


@pytest.mark.parametrize("system", [System.WEAPONS, System.DRIVE, System.ELECTRONICS])
def test_destroyed_systems_stop_a_fixed_gun_at_a_distance(system):
    assert FIRE.hindrance(duel(ship(out=frozenset({system})), band=1))


def test_a_ship_is_out_without_structure_or_when_it_can_neither_fly_nor_fire():
    assert struck(12, structure=3).unit("b").fate is Fate.DESTROYED
    assert struck(12, 3).unit("b").fate is Fate.DISABLED
    assert struck(12, 3, guns=(TURRET,)).unit("b").active


CREW = (Person("Ada"), Person("Bo", exposure=-3), Person("Cy", post=System.DRIVE, exposure=3))


def test_heavy_damage_hurts_everyone_by_what_they_fall_short_of_fifteen():
    state = struck(12, 1, 1, 2, 2, crew=CREW)
    assert [person.injury for person in state.unit("b").sheet.crew] == [4, 0, 4]
    assert "Cy" not in str(players_board(MECHANICS, state))


def test_the_crew_rolls_on_the_hit_that_wrecks_the_ship():
    wreck = struck(12, 1, 2, 2, crew=CREW, structure=3).unit("b")
    assert (wreck.fate, [person.injury for person in wreck.sheet.crew]) == (Fate.DESTROYED, [4, 0, 4])


def test_light_damage_endangers_only_those_in_its_area():
    assert [person.injury for person in struck(4, 3, 4, crew=CREW).unit("b").sheet.crew] == [0, 0, 2]


def test_breaking_away_has_to_beat_the_enemies_nearby():
    away = BreakAway(unit="b")
    assert after(duel(band=2), away).unit("b").fate is Fate.ESCAPED
    state = after(duel(band=2), ChangeBand(unit="a", outwards=True))
    assert away.preview(state).chance == pytest.approx(15 / 36)
    assert after(state, away, 2, 2).unit("b").active
    assert after(state, away, 4, 2).unit("b").fate is Fate.ESCAPED


@pytest.mark.parametrize(("own", "theirs", "throws"), [(5, 6, 30), (6, 5, 6)])
def test_a_manoeuvre_category_is_worth_six_in_breaking_away(own, theirs, throws):
    state = duel(ship(manoeuvre_category=theirs), ship(manoeuvre_category=own), 2)
    state, away = after(state, ChangeBand(unit="a", outwards=True)), BreakAway(unit="b")
    assert away.preview(state).chance == pytest.approx(throws / 36)
    assert after(state, away, 2, 2).unit("b").active is (own > theirs)


@pytest.mark.parametrize(
    ("temperament", "lost", "kind"),
    [
        (Temperament.AGGRESSIVE, 15, Fire),
        (Temperament.CAUTIOUS, 0, Fire),
        (Temperament.CAUTIOUS, 15, ChangeBand),
        (Temperament.FLEEING, 0, ChangeBand),
    ],
)
def test_the_temperament_decides_when_to_leave(temperament, lost, kind):
    state = duel(ship(armour=0, lost=lost), ship(armour=0))
    assert type(MECHANICS.suggest(state, evolve(state.unit("a"), temperament=temperament))) is kind


def test_an_automatic_pilot_keeps_evading_a_gun_that_only_evasion_makes_harmless():
    state = duel(ship(armour=0), ship(Gun(speed=7), armour=0))
    assert MECHANICS.suggest(state, state.unit("a")) == FIRE


@pytest.mark.parametrize(
    ("damage", "answers", "structure", "shown"), [(3, (), 20, []), (12, (1,), 20, [3]), (24, (), 4, [4])]
)
def test_the_board_shows_the_structure_that_a_hit_costs(damage, answers, structure, shown):
    board = players_board(MECHANICS, struck(damage, *answers, structure=structure))
    assert [hit.damage for hit in board.hits] == shown
