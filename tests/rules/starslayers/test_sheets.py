"""Combat values, check values, talents and the book's limits."""

import pytest
from attrs import evolve

from fernstern.language import render, set_language
from fernstern.language.ships import talent_name
from fernstern.rules.starslayers.ships import limits
from fernstern.rules.starslayers.ships.crew import (
    Calling,
    Character,
    Score,
    Skill,
    Species,
    Station,
    Talent,
    Vehicle,
)
from fernstern.rules.starslayers.ships.ship import Critical, Fault, Mount, Ordnance, Ship, Size, Stat
from fernstern.rules.starslayers.ships.values import check_value, initiative, pilot_value, stat_value
from fernstern.storage.rule_tables import book_rules
from fernstern.storage.ship_catalogue import find_design, ship_catalogue
from fernstern.storage.talent_table import talent_table

RULES = book_rules()
# BOD AGI MND, ST TO MO DX IN AU
SCORES = dict(zip(Score, (6, 7, 8, 1, 2, 3, 5, 4, 2), strict=True))


def someone(**changes):
    return Character(**{"id": "1", "name": "Loot", "scores": SCORES, **changes})


def ship(type_="strider", *crew, **outfit):
    new = Ship.new(find_design(type_))
    return evolve(new, crew=crew, outfit=evolve(new.outfit, **outfit))


@pytest.mark.parametrize(
    ("skill", "talents", "total"),
    [
        (Skill.PILOT, {"fly-spacecraft": 2, "steer-vehicles": 1, "combat-pilot": 3}, 8 + 5 + 4 + 1 + 3 + 3),
        (Skill.ATTACK, {"gunnery": 2, "marksman": 3}, 8 + 5 + 2 + 2 + 1),
        (Skill.ATTACK, {"marksman": 3}, 8 + 5 + 1),
        (Skill.NAVIGATE, {"star-navigator": 2}, 8 + 4 + 4),
        (Skill.SCAN, {"scan-tech": 3}, 10 + 6),
        (Skill.RESTART_SHIELDS, {"shield-tech": 1, "fly-spacecraft": 1}, 8 + 4 + 2 + 2),
        (Skill.TERMINAL, {"mechatronics": 1, "steer-vehicles": 1}, 8 + 4 + 2 + 1),
    ],
)
def test_check_values_aboard_a_strider(skill, talents, total):
    assert check_value(RULES, ship(), someone(talents=talents), skill).total == total


def test_a_vitari_climbs_and_charms_better_but_is_no_quicker():
    cat = someone(species=Species.VITARI)
    assert check_value(RULES, ship(), cat, Skill.CLIMB).total == 7 + 1 + 1 + 3
    assert check_value(RULES, ship(), cat, Skill.CHARM).total == 8 + 2 + 3
    assert initiative(cat).total == 7 + 3


def test_only_the_best_technician_maintains_and_only_what_is_there():
    crew = (someone(talents={"shield-tech": 1, "gun-tech": 2}), someone(id="2", talents={"shield-tech": 3}))
    stats = (Stat.SHIELDS, Stat.GENERATOR, Stat.WEAPONS)
    assert [stat_value(ship("strider", *crew), stat).total for stat in stats] == [18, 18, 3]
    assert [stat_value(ship("imperial-fighter", *crew), stat).total for stat in stats] == [0, 0, 4]


def test_the_sharks_pilot_drops_to_13_with_its_steering_shot():
    shark = ship("shark", someone(station=Station.PILOT, overall=15))
    assert pilot_value(RULES, shark).total == 15
    hit = evolve(shark, faults=(Fault(Critical.STEERING_HEAVY, {Stat.AGILITY: 2}),))
    assert pilot_value(RULES, hit).total == 13


def test_the_autopilot_flies_for_a_pilot_without_the_talent():
    pilot = someone(station=Station.PILOT, talents={"combat-pilot": 3})
    assert pilot_value(RULES, ship("strider", pilot)).total == 10


@pytest.mark.parametrize(
    ("vehicle", "talents", "total"),
    [
        (Vehicle.LAND, {"drive-land-vehicles": 2, "combat-pilot": 3, "fly-spacecraft": 1}, 13 + 4 + 3),
        (Vehicle.MECH, {"steer-mechs": 1, "steer-vehicles": 2}, 13 + 2 + 2 + 3),
        (Vehicle.MECH, {"steer-vehicles": 1}, 13 + 1 + 3),
        (Vehicle.WATERCRAFT, {"steer-watercraft": 3}, 13 + 6 + 3),
        # A quarter of 13 is 4.
        (Vehicle.LAND, {"fly-spacecraft": 3}, 4 + 3),
        (Vehicle.MECH, {}, 4 + 3),
        # The autopilot's.
        (Vehicle.WATERCRAFT, {"fly-spacecraft": 3}, 10),
        (Vehicle.SPACECRAFT, {"steer-mechs": 3}, 10),
    ],
)
def test_each_kind_of_vehicle_has_its_steering_talent(vehicle, talents, total):
    manned = ship("strider", someone(station=Station.PILOT, talents=talents))
    assert pilot_value(RULES, evolve(manned, design=evolve(manned.design, vehicle=vehicle))).total == total


def test_gunnery_caps_the_personal_talents_of_the_books_mech_pilot():
    who = someone(talents={"gunnery": 2, "brutal-blow": 3, "injure": 1})
    assert (who.gunnery_rank("brutal-blow"), who.gunnery_rank("injure")) == (2, 1)


def test_the_table_has_69_talents_named_in_both_languages():
    rows = talent_table().rows
    assert {*Talent, *talent_table().training[Calling.PILOT].talents} <= set(rows)
    for language in ("en", "de"):
        set_language(language)
        assert len({talent_name(talent) for talent in rows}) == 69
    training = ["Kampfflieger", "Null-G-Training", "Sternennavigator", "Teufelskerl", "Vehikel steuern"]
    assert [talent_name(talent) for talent in talent_table().training[Calling.PILOT].talents] == training


@pytest.mark.parametrize(
    ("talent", "calling", "level", "scores", "reach"),
    [
        ("gunnery", Calling.PILOT, 1, {}, 5),
        ("gunnery", Calling.FIGHTER, 3, {}, 1),
        ("gunnery", Calling.FIGHTER, 4, {}, 3),
        ("gunnery", Calling.TECHNICIAN, 20, {}, 1),
        ("flying-ace", Calling.PILOT, 7, {Score.DEXTERITY: 9}, 0),
        ("flying-ace", Calling.PILOT, 7, {Score.INTELLECT: 10}, 1),
        ("flying-ace", Calling.PILOT, 8, {Score.INTELLECT: 10}, 3),
        ("steer-vehicles", Calling.FIGHTER, 20, {}, 0),
        ("star-navigator", Calling.FIGHTER, 1, {}, 1),
        ("hacker", Calling.PILOT, 1, {Score.INTELLECT: 6}, 3),
        ("charming", Calling.FIGHTER, 1, {Score.AURA: 4}, 3),
    ],
)
def test_reach(talent, calling, level, scores, reach):
    row, who = talent_table().rows[talent], someone(calling=calling, level=level, scores=scores)
    assert row.warning(evolve(who, talents={talent: reach})) is None
    assert row.warning(evolve(who, talents={talent: reach + 1})) is not None


def warnings(ship):
    found = [*limits.design_warnings(ship.design), *limits.crew_warnings(ship)]
    for check in (limits.weapon_warnings, limits.scanner_warnings, limits.equipment_warnings):
        found += check(RULES, ship)
    found += [warning for who in ship.crew for warning in limits.station_warnings(ship, who)]
    return {render(warning) for warning in found}


def test_the_books_ships_and_limits_draw_no_warning():
    assert not any(warnings(ship(type_)) for type_ in ship_catalogue())
    assert not warnings(ship(bays=2, jammer=10, spares=10_000, tractor_beam=Size.C, psilium_filter=True))


ACE = someone(station=Station.PILOT, overall=12)


@pytest.mark.parametrize(
    ("odd", "words"),
    [
        (ship(bays=3), "More missile bays"),
        (ship(ordnance={Ordnance.FLARES: 1}), "need a missile bay"),
        (ship(jammer=11), "no further than −10"),
        (ship("skuzy", spares=2501), "2,500 Cr at most"),
        (ship(tractor_beam=Size.D), "larger class"),
        (ship(tractor_beam=Size.A), "no tractor beam"),
        (ship("shuttle", guns=(Mount.BOW,)), "weapon control"),
        (evolve(ship(), design=evolve(ship().design, size=Size.A)), "no turret"),
        (ship("imperial-fighter", ACE, someone(id="2")), "life support sustains 1"),
        (ship("strider", ACE, evolve(ACE, id="2")), "only one can work here"),
        (ship("strider", someone(station=Station.PILOT)), "Cannot fly"),
        (ship("strider", someone(station=Station.NAVIGATOR)), "Cannot navigate"),
        (ship("strider", someone(station=Station.REAR_GUN)), "no gun at this station"),
    ],
)
def test_warnings(odd, words):
    (warning,) = warnings(odd)
    assert words in warning
