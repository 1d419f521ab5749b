from contextlib import suppress
from functools import reduce

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from fernstern.campaign import play
from fernstern.campaign.commands.fleet import ships
from fernstern.campaign.commands.fleet.crew import AddCharacter, EditCharacter, MoveCharacter, RemoveCharacter
from fernstern.campaign.commands.travel.flights import Wait
from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.players.view import players_view
from fernstern.campaign.state import Mooring
from fernstern.rules.common.units import DAY
from fernstern.rules.messages import Refusal, msg
from fernstern.rules.starslayers.ships.cargo import Cargo, Lot
from fernstern.rules.starslayers.ships.crew import Character, Station
from fernstern.rules.starslayers.ships.ship import Mount, Outfit
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.ship_catalogue import find_design, ship_catalogue

START = fresh_campaign(seed=1)
SHARK, STRIDER = find_design("shark"), find_design("strider")
ADD_SHARK = ships.AddShip(SHARK, "Raider", "Jo", "1")
LOOT = Character(id="", name="Loot", player=True, station=Station.PILOT)


def after(*commands, start=START):
    return reduce(play.run, commands, start)


def test_a_new_ship_is_hidden_fuelled_and_piloted():
    new = after(ADD_SHARK).vessels[-1]
    assert (new.hidden, new.owned, new.fuel, new.position) == (True, False, 300, START.party_vessel.position)
    assert new.ship.pilot.overall == 15


def test_an_id_is_not_used_again():
    assert [v.id for v in after(ADD_SHARK, ships.RemoveShip("2"), ADD_SHARK).vessels] == ["1", "3"]


def test_a_ship_added_in_port_owes_nothing_for_the_days_before():
    campaign = after(Wait(10 * DAY))
    party = campaign.party_vessel
    berthed = evolve(party, position=evolve(party.position, mooring=Mooring.BERTH), paid_until=99 * DAY)
    campaign = after(ADD_SHARK, ships.SetOwned("2", True), Wait(DAY), start=campaign.with_vessel(berthed))
    assert campaign.credits == START.credits - 5


@pytest.mark.parametrize(("used", "tank", "fuel"), [(0, 600, 600), (100, 600, 400), (100, 300, 300)])
def test_a_full_tank_stays_full_and_a_smaller_one_spills(used, tank, fuel):
    start = book(START, Topic.NOTE, msg("Fuel"), "1", fuel=-used)
    design = evolve(STRIDER, tank=tank)
    for command in (ships.EditDesign("1", design), ships.ChangeType("1", design, "Strider")):
        assert after(command, start=start).party_vessel.fuel == fuel


def test_what_a_design_gains_or_loses_is_fitted_or_taken_out():
    refit = ships.EditOutfit("1", Outfit(guns=(Mount.REAR, Mount.TOP), bays=1))
    redesign = ships.EditDesign("1", evolve(STRIDER, guns=(Mount.BOW, Mount.LEFT), bays=1))
    ship = after(refit, redesign).party_vessel.ship
    assert (ship.outfit.guns, ship.outfit.bays, ship.design.id) == ((Mount.LEFT, Mount.REAR), 2, "")


def test_a_copy_has_npcs_of_its_own_and_no_player_characters():
    campaign = after(ADD_SHARK, AddCharacter("2", LOOT), ships.DuplicateShip("2"))
    assert [(who.id, who.name) for who in campaign.vessel("3").ship.crew] == [("3", "Jo")]


def test_a_mover_keeps_a_free_station_only():
    campaign = after(ADD_SHARK, MoveCharacter("2", "1", "1"), ADD_SHARK)
    assert campaign.vessel("1").ship.pilot.name == "Jo"
    campaign = after(MoveCharacter("1", "1", "3"), start=campaign)
    assert [who.station for who in campaign.vessel("3").ship.crew] == [Station.PILOT, Station.PASSENGER]


@pytest.mark.parametrize(
    "command",
    [
        ships.RemoveShip("1"),
        ships.RemoveShip("9"),
        ships.SetOwned("1", False),
        ships.MakePartyShip("1"),
        ships.RenameShip("1", "  "),
        ships.RenameShip("1", "x" * 61),
        ships.EditDesign("1", evolve(STRIDER, tank=-1)),
        ships.EditOutfit("1", Outfit(spares=-1)),
        ships.EditOutfit("1", Outfit(cargo=Cargo((Lot(worth=10, pay=-30),)))),
        ships.EditOutfit("1", Outfit(cargo=Cargo.of_worth(-1))),
        ships.SetStructureLost("1", -1),
        AddCharacter("1", evolve(LOOT, level=0)),
        AddCharacter("1", evolve(LOOT, talents={"gunnery": -1})),
        EditCharacter("1", LOOT),
        RemoveCharacter("1", "7"),
        MoveCharacter("1", "7", "1"),
    ],
)
def test_refusals(command):
    assert play.objection(START, command) is not None


def commands(ids):
    designs = st.sampled_from(list(ship_catalogue().values()))
    return st.one_of(
        st.builds(ships.AddShip, designs, st.just("Secret"), st.just("Jo"), st.just("1")),
        st.builds(ships.DuplicateShip, ids),
        st.builds(ships.RemoveShip, ids),
        st.builds(ships.SetOwned, ids, st.booleans()),
        st.builds(ships.ChangeType, ids, designs, st.just("Other")),
        st.builds(ships.EditDesign, ids, designs),
        st.builds(AddCharacter, ids, st.just(LOOT)),
        st.builds(MoveCharacter, ids, ids, ids),
    )


def after_those_allowed(steps):
    campaign = after(ADD_SHARK)
    for step in steps:
        with suppress(Refusal):
            campaign = play.run(campaign, step)
    return campaign


ANY_SHIP = st.sampled_from("1234")


@given(st.lists(commands(ANY_SHIP) | st.builds(ships.MakePartyShip, ANY_SHIP), max_size=15))
def test_the_ledger_sums_and_ids_stay_unique(steps):
    campaign = after_those_allowed(steps)
    tanks = {vessel.id: vessel.fuel for vessel in campaign.vessels}
    for id_ in {entry.vessel for entry in campaign.log}:
        assert sum(entry.fuel for entry in campaign.log if entry.vessel == id_) == tanks.get(id_, 0)
    assert all(0 <= vessel.fuel <= vessel.ship.design.tank for vessel in campaign.vessels)
    people = [who.id for vessel in campaign.vessels for who in vessel.ship.crew]
    assert len(set(people)) == len(people)
    assert campaign.party_vessel.owned


@given(st.lists(commands(st.sampled_from("234")), max_size=15))
def test_the_players_learn_nothing_of_hidden_ships(steps):
    campaign = after_those_allowed(steps)
    assert tuple(entry for entry in campaign.log if not entry.private) == START.log
    assert players_view(campaign, "en") == players_view(START, "en")
