import json

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from fernstern.campaign import play
from fernstern.campaign.commands.battle import StartBattle
from fernstern.campaign.commands.crew import AddCharacter
from fernstern.campaign.commands.encounters import CompleteCrew, DeleteEncounter, PutEncounter
from fernstern.campaign.commands.fleet import AddShip
from fernstern.campaign.example_designs import EXAMPLE_DESIGNS
from fernstern.campaign.starslayers.muster import (
    Titles,
    crew_gaps,
    enlisted,
    initiatives,
    typical_craft,
    vessel_craft,
)
from fernstern.campaign.state import Campaign
from fernstern.rules.fights import Side
from fernstern.rules.messages import Refusal, msg
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.crew import Character, Station
from fernstern.rules.starslayers.ships import Ordnance, Ship
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.saves.codec import shape_of
from fernstern.storage.ship_catalogue import find_design, ship_catalogue
from fernstern.storage.surroundings import obstacle_dice

START = fresh_campaign(seed=1)
TITLES = Titles("Pilot", "Gunner")
SIDES = (Side("1", "Us", friendly=True), Side("2", "Them"))
DESIGNS = [*ship_catalogue().values(), *(evolve(design, name=name.id) for name, design in EXAMPLE_DESIGNS)]


def against(*designs):
    crafts = [enlisted(START, vessel_craft(START, START.party_vessel), "1", [])]
    for design in designs:
        crafts.append(enlisted(START, typical_craft(Ship.new(design), design.name, TITLES), "2", crafts))
    return Encounter(sides=SIDES, crafts=tuple(crafts))


SHARK = against(find_design("shark"))
STRIDER, RAIDER = SHARK.crafts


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
    values = initiatives(craft.ship for craft in encounter.crafts)
    assert len(set(values)) == min(len(values), 20)
    battle = play.run(play.run(START, put(encounter)), StartBattle(encounter)).fight.battle
    assert len({craft.name for craft in battle.crafts}) == len(designs) + 1
    assert not any(gap for craft in battle.crafts[1:] for gap in crew_gaps(craft.ship))


def test_encounters_are_saved():
    campaign, shape = play.run(START, put(evolve(against(*DESIGNS), notes="Toll"))), shape_of(Campaign)
    assert shape.read(json.loads(shape.write(campaign))).encounters == campaign.encounters


def test_a_reused_encounter_takes_the_ship_as_it_is_then():
    campaign = play.run(START, put(SHARK)).with_ship("1", evolve(STRIDER.ship, structure_lost=9))
    campaign = play.run(campaign, StartBattle(campaign.encounters[0]))
    assert campaign.fight.battle.crafts[0].ship.structure_lost == 9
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
        put(evolve(SHARK, sides=SIDES[:1], crafts=())),
        put(evolve(SHARK, sides=(*SIDES, SIDES[0]))),
        *(
            put(evolve(SHARK, crafts=(STRIDER, evolve(RAIDER, **change))))
            for change in ({"id": "1"}, {"id": "a/b"}, {"side": "9"}, {"vessel": "1"}, {"name": " "})
        ),
    ],
)
def test_bad_values_are_refused(command):
    with pytest.raises(Refusal):
        play.run(START, command)
