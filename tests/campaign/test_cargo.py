"""Lots in the hold, and what passes between ships."""

import json

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from fernstern.campaign import play
from fernstern.campaign.commands.fleet.cargo import AddLot
from fernstern.campaign.commands.fleet.ships import AddShip, EditOutfit
from fernstern.campaign.commands.fleet.transfer import Transfer
from fernstern.campaign.parts.spoils import Goods
from fernstern.campaign.players.log import players_log
from fernstern.language import render
from fernstern.rules.starslayers.ships.cargo import Cargo, Lot
from fernstern.rules.starslayers.ships.ship import Ordnance, Outfit
from fernstern.storage.encoding.codec import shape_of
from fernstern.storage.ship_catalogue import find_design
from tests.campaign.playing import begin, flight, fly, lines


def test_the_bare_worth_of_an_old_save_is_one_lot():
    outfit = shape_of(Outfit).read({"cargo": 2000})
    assert outfit.cargo.lots == (Lot(worth=2000),)
    assert json.loads(shape_of(Outfit).write(outfit)) == {"cargo": 2000}


@given(st.lists(st.integers(0, 5000), max_size=5), st.integers(0, 30_000))
def test_a_loss_is_shared_out_exactly(worths, lost):
    left = Cargo(tuple(Lot(worth=worth) for worth in worths)).less(lost)
    assert left.worth == max(sum(worths) - lost, 0)
    assert all(0 <= lot.worth <= worth for lot, worth in zip(left.lots, worths, strict=True))


def dry_beside_a_hidden_ship():
    campaign = play.run(begin(), AddShip(find_design("strider"), "Rescuer", "Ada", "1"))
    stocked = evolve(campaign.vessel("2").ship.outfit, ordnance={Ordnance.STANDARD: 3})
    campaign = play.run(campaign, EditOutfit("2", stocked))
    for name in ("Ore", "Serum"):
        campaign = play.run(campaign, AddLot("2", Lot(name=name, worth=10)))
    return campaign.with_vessel(evolve(campaign.party_vessel, fuel=0))


def test_a_dry_ship_is_rescued_and_the_players_learn_no_name():
    before = dry_beside_a_hidden_ship()
    ada = before.vessel("2").ship.crew[0].id
    goods = Goods(fuel=200, ordnance={Ordnance.STANDARD: 3}, lots=frozenset({1}), crew=frozenset({ada}))
    after = play.run(before, Transfer("2", "1", goods))
    ours, theirs = after.vessels
    assert (ours.fuel, theirs.fuel, after.clock) == (200, 300, 0)
    assert (ours.ship.outfit.ordnance, theirs.ship.outfit.ordnance) == ({Ordnance.STANDARD: 3}, {})
    assert [[lot.name for lot in each.ship.outfit.cargo.lots] for each in after.vessels] == [
        ["Serum"],
        ["Ore"],
    ]
    assert (ours.ship.crew[-1].name, theirs.ship.crew) == ("Ada", ())
    assert lines(after)[-1][0].startswith("Taken over from Rescuer: 20 TE of fuel, 3 × ")
    assert (render(players_log(after)[-1].text), players_log(after)[-1].fuel) == ("Other entry", 200)
    assert fly(after, "Fender").clock > 0


@pytest.mark.parametrize(
    ("way", "goods", "reason"),
    [
        ("21", Goods(), "Choose what"),
        ("21", Goods(fuel=-1), "negative"),
        ("12", Goods(fuel=1), "the tank holds 0 TE"),
        ("22", Goods(fuel=1), "not in the same place"),
        ("21", Goods(ordnance={Ordnance.STANDARD: 4}), "so many missiles"),
        ("21", Goods(lots=frozenset({2})), "no longer aboard"),
        ("21", Goods(crew=frozenset({"99"})), "no longer aboard"),
    ],
)
def test_nothing_comes_from_nowhere(way, goods, reason):
    assert reason in render(play.objection(dry_beside_a_hidden_ship(), Transfer(*way, goods)))


def test_a_full_tank_takes_nothing_and_psi_space_is_out_of_reach():
    campaign, transfer = (
        play.run(begin(), AddShip(find_design("strider"), "B", "Ada", "1")),
        Transfer("2", "1", Goods(fuel=1)),
    )
    assert render(play.objection(campaign, transfer)) == "The tank of Strider has room for 0 TE."
    for vessel in "12":
        campaign = play.run(campaign, flight(campaign, "Fender", vessel=vessel, to_the_end=False))
    assert "not in the same place" in render(play.objection(campaign, transfer))
