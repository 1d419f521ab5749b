import json

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from fernstern.campaign import play
from fernstern.campaign.commands.fights.encounters import CompleteCrew, DeleteEncounter, PutEncounter
from fernstern.campaign.commands.fights.orders import StartFight
from fernstern.campaign.commands.fleet.crew import AddCharacter
from fernstern.campaign.commands.fleet.ships import AddShip
from fernstern.campaign.fights.starslayers.enter_fight import (
    Titles,
    crew_gaps,
    enlisted,
    initiatives,
    typical_unit,
    vessel_unit,
)
from fernstern.campaign.fights.starslayers.example_designs import EXAMPLE_DESIGNS
from fernstern.campaign.state import Campaign
from fernstern.rules.fights.state import Side
from fernstern.rules.messages import Refusal, msg
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.ships.crew import Character, Station
from fernstern.rules.starslayers.ships.ship import Ordnance, Ship
from fernstern.storage.encoding.codec import shape_of
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.ship_catalogue import find_design, ship_catalogue
from fernstern.storage.surroundings import obstacle_dice

START = fresh_campaign(seed=1)
TITLES = Titles("Pilot", "Gunner")
SIDES = (Side("1", "Us", friendly=True), Side("2", "Them"))
DESIGNS = [*ship_catalogue().values(), *(evolve(design, name=name.id) for name, design in EXAMPLE_DESIGNS)]


def against(*designs):
    units = [enlisted(START, vessel_unit(START, START.party_vessel), "1", [])]
    for design in designs:
        units.append(enlisted(START, typical_unit(Ship.new(design), design.name, TITLES), "2", units))
    return Encounter(sides=SIDES, units=tuple(units))


SHARK = against(find_design("shark"))
STRIDER, RAIDER = SHARK.units


def put(encounter, place=0):
    return PutEncounter(place, encounter, msg("Edit the encounter"))


def test_the_obstacles_are_the_books():
    assert {id_: list(dice) for id_, dice in obstacle_dice().items()} == {
        "open-space": [0],
        "slow-asteroids": [1],
        "fast-asteroids": [2, 3, 4],
        "canyons": [2],
        "space-battle": [1],
        "reactor-shaft": [2],
        "floating-rocks": [1],
        "debris": [2],
        "skyscrapers": [1],
    }


def test_a_shark_comes_with_pilot_gunner_and_missiles():
    crew = [(who.station, who.overall, who.typed_initiative) for who in RAIDER.ship.crew]
    assert crew == [(Station.PILOT, 15, 9), (Station.TOP_TURRET, 15, 7)]
    assert RAIDER.ship.outfit.ordnance == {Ordnance.STANDARD: 4, Ordnance.GUIDED_A: 2}


@given(st.lists(st.sampled_from(DESIGNS), min_size=1, max_size=12))
def test_any_fleet_starts_with_distinct_names_and_as_few_ties_as_can_be(designs):
    encounter = against(*designs)
    values = initiatives(unit.ship for unit in encounter.units)
    assert len(set(values)) == min(len(values), 20)
    state = play.run(play.run(START, put(encounter)), StartFight(encounter)).fight.state
    assert len({unit.name for unit in state.units}) == len(designs) + 1
    assert not any(gap for unit in state.units[1:] for gap in crew_gaps(unit.ship))


def test_encounters_are_saved():
    campaign, shape = play.run(START, put(evolve(against(*DESIGNS), notes="Toll"))), shape_of(Campaign)
    assert shape.read(json.loads(shape.write(campaign))).encounters == campaign.encounters


def test_a_reused_encounter_takes_the_ship_as_it_is_then():
    campaign = play.run(START, put(SHARK)).with_ship("1", evolve(STRIDER.ship, structure_lost=9))
    campaign = play.run(campaign, StartFight(campaign.encounters[0]))
    assert campaign.fight.state.units[0].ship.structure_lost == 9
    assert campaign.encounters == (SHARK,)


def test_a_typical_crew_fills_only_what_is_missing():
    campaign = play.run(START, AddShip(find_design("shark"), "Raider", "Jo", "1"))
    campaign = play.run(campaign, CompleteCrew("2", TITLES, taken=(9, 8)))
    crew = [(who.name, who.typed_initiative) for who in campaign.vessel("2").ship.crew]
    assert crew == [("Jo", 10), ("Gunner", 7)]
    assert play.objection(campaign, CompleteCrew("2", TITLES))


def test_a_player_keeps_the_helm_even_if_untrained():
    loot = Character(id="", name="Loot", player=True, station=Station.PILOT)
    campaign = play.run(play.run(START, AddCharacter("1", loot)), CompleteCrew("1", TITLES))
    ship = campaign.party_vessel.ship
    assert [who.name for who in ship.crew] == ["Loot", "Gunner"]
    assert list(crew_gaps(ship)) == [msg("{name} cannot fly.", name="Loot")]


@pytest.mark.parametrize(
    "command",
    [
        put(SHARK, 1),
        put(SHARK, -1),
        DeleteEncounter(0),
        CompleteCrew("9", TITLES),
        put(evolve(SHARK, obstacles=-1)),
        put(evolve(SHARK, opener="9")),
        put(evolve(SHARK, sides=SIDES[:1], units=())),
        put(evolve(SHARK, sides=(*SIDES, SIDES[0]))),
        *(
            put(evolve(SHARK, units=(STRIDER, evolve(RAIDER, **change))))
            for change in ({"id": "1"}, {"id": "a/b"}, {"side": "9"}, {"vessel": "1"}, {"name": " "})
        ),
    ],
)
def test_bad_values_are_refused(command):
    with pytest.raises(Refusal):
        play.run(START, command)
