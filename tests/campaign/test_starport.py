import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from fernstern.campaign import play
from fernstern.campaign.commands.maps.hiding import SetHidden
from fernstern.campaign.commands.port.equipment import BuySpares, BuyWare
from fernstern.campaign.commands.port.messages import BuyCapsule, Carrier, SendMessage
from fernstern.campaign.commands.port.mooring import Moor
from fernstern.campaign.commands.port.services import (
    BuyCharts,
    Maintain,
    PayCustoms,
    Refuel,
    Repaint,
    SetPort,
    SetPortPrice,
)
from fernstern.campaign.commands.travel.flights import Wait
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.players.log import players_log
from fernstern.campaign.state import Mooring, Position
from fernstern.campaign.travel.ports import prices_at
from fernstern.language import render
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.places import Place, find_place
from fernstern.rules.starslayers.ships.equipment import WARES
from fernstern.rules.starslayers.ships.ship import Critical, Fault, Size
from tests.campaign.in_port import berthed, changed, do, refitted, why_not
from tests.campaign.playing import ATLAS, begin, lines

PORT = berthed()
SYSTEM, BODY = PORT.party_vessel.position.system, PORT.party_vessel.position.body
TARNARA = find_place(ATLAS.galaxy, "Tarnara")
RICH = 1_000_000


def cost(campaign, command):
    return campaign.credits - do(campaign, command).credits


def of_class(size):
    ship = PORT.party_vessel.ship
    return evolve(PORT.with_ship("1", evolve(ship, design=evolve(ship.design, size=size))), credits=RICH)


def test_a_visit_costs_one_te_each_way_the_fee_and_every_day_begun():
    campaign = begin("Mol-Radam")
    for command in (
        Moor("1", Mooring.SPACE),
        Moor("1", Mooring.HANGAR),
        Wait(25 * 3600),
        Moor("1", Mooring.SPACE),
    ):
        campaign = do(campaign, command)
    assert lines(campaign, 2) == [
        ("Into orbit at Mol-Radam", 0, -1, 0),
        ("Landed at the starport of Mol-Radam", 0, 0, -15),
        ("Time passes", 25, 0, 0),
        ("Hangar, 2 days at 30 Cr", 0, 0, -60),
        ("Take-off", 50 / 3600, 0, 0),
        ("Out of orbit at Mol-Radam", 0, -1, 0),
    ]


def test_only_coming_into_the_port_costs_the_fee():
    assert cost(PORT, Moor("1", Mooring.HANGAR)) == cost(PORT, Moor("1", Mooring.WILDS)) == 0
    wilds = do(PORT, Moor("1", Mooring.WILDS))
    assert (cost(wilds, Wait(99 * 3600)), cost(wilds, Moor("1", Mooring.BERTH))) == (0, 15)


def test_where_a_ship_cannot_go():
    assert why_not(of_class(Size.D), Moor("1", Mooring.HANGAR)) == "No hangar holds a ship of class D."
    assert why_not(begin("Raif"), Moor("1", Mooring.BERTH)) == "There is no starport here."
    assert do(begin("Raif"), Moor("1", Mooring.WILDS)).party_vessel.position.mooring is Mooring.WILDS
    assert "the tank holds 0.9 TE" in why_not(changed(PORT, fuel=9), Moor("1", Mooring.SPACE))
    assert why_not(begin("Mol-Radam"), Repaint("1")) == "Land at the starport first."


def test_fuel_by_amount_or_as_far_as_tank_and_credits_go():
    empty = changed(PORT, fuel=0)
    assert cost(empty, Refuel("1", 58)) == 290
    poor = do(evolve(empty, credits=1004), Refuel("1"))
    assert (poor.party_vessel.fuel, poor.credits) == (200, 4)
    assert why_not(poor, Refuel("1")) == "The party cannot afford any fuel."
    assert cost(evolve(empty, credits=RICH), Refuel("1")) == 2500
    assert why_not(changed(PORT, fuel=495), Refuel("1", 6)) == "The tank has room for only 0.5 TE."


def test_the_other_services():
    assert (cost(PORT, BuyCharts("1")), cost(PORT, Repaint("1"))) == (10, 50)
    serviced = do(PORT, Maintain("1", 2))
    assert (serviced.credits, serviced.clock) == (1000 - 2 * 45 - 2 * 5, 48 * 3600)
    assert serviced.party_vessel.ship.serviced


@pytest.mark.parametrize(("region", "duty"), [("Empire", 51), ("League", 21), ("Voidspace", 31)])
def test_customs_go_by_region_and_round_up(region, duty):
    galaxy = ATLAS.galaxy
    system = next(s for s in galaxy.systems if getattr(galaxy.region_at(s.hex), "name", "") == region)
    assert cost(do(begin(system.name), Moor("1", Mooring.BERTH)), PayCustoms("1", 1001)) == duty


@pytest.mark.parametrize(
    ("size", "ware", "price"),
    [
        (Size.A, "gun.rear", 1500),
        (Size.C, "gun.bottom", 12_500),
        (Size.D, "bay", 7500),
        (Size.C, "bonus.com", 625),
        (Size.C, "jammer", 5000),
        (Size.B, "psilium_filter", 25_000),
        (Size.C, "smugglers_hold", 1250),
        (Size.C, "tractor_beam.B", 10_000),
        (Size.C, "holostreamer", 500),
    ],
)
def test_equipment_costs_what_the_book_says(size, ware, price):
    assert cost(of_class(size), BuyWare("1", ware)) == price
    assert WARES[ware].held(do(of_class(size), BuyWare("1", ware)).party_vessel.ship.outfit) == 1


@pytest.mark.parametrize(
    ("size", "outfit", "ware", "reason"),
    [
        (Size.A, {}, "gun.bottom", "class A cannot"),
        (Size.C, {}, "gun.bow", "fitted already"),
        (Size.C, {"bays": 2}, "bay", "no room"),
        (Size.C, {}, "ordnance.flares", "needs a missile bay"),
        (Size.C, {"jammer": 10}, "jammer", "−10"),
        (Size.C, {}, "tractor_beam.D", "no larger"),
        (Size.C, {"scanners": {}}, "bonus.bio", "Replace the scanner"),
        (Size.C, {}, "teapot", "No starport sells"),
    ],
)
def test_what_cannot_be_fitted(size, outfit, ware, reason):
    assert reason in why_not(refitted(of_class(size), **outfit), BuyWare("1", ware))


def test_spares_stop_at_the_limit():
    stocked = do(of_class(Size.C), BuySpares("1", 9000))
    assert "only 1,000 Cr more" in why_not(stocked, BuySpares("1", 1001))


def test_a_price_holds_at_one_port_until_it_is_reset():
    dear = do(changed(PORT, fuel=0), SetPortPrice(SYSTEM, BODY, "port.fuel", 80))
    assert cost(dear, Refuel("1", 10)) == 80
    assert prices_at(dear, Position(TARNARA.hex)).whole("port.fuel") == 50
    for price in (None, 50):
        assert do(dear, SetPortPrice(SYSTEM, BODY, "port.fuel", price)).port_prices == {}
    assert "from 0 to 100" in why_not(PORT, SetPortPrice(SYSTEM, BODY, "port.customs", 101))
    assert "no price" in why_not(PORT, SetPortPrice(SYSTEM, BODY, "scan.value", 1))
    assert "no longer" in why_not(PORT, SetPort("nowhere", BODY, True))


def test_a_port_that_goes_leaves_its_ships_in_the_wilds():
    assert do(PORT, SetPort(SYSTEM, BODY, False)).party_vessel.position.mooring is Mooring.WILDS


def test_messages_ignore_psi_paths():
    home = evolve(do(begin(), Moor("1", Mooring.BERTH)), credits=2000)
    sent = do(
        do(home, SendMessage("1", Carrier.CAPSULE, TARNARA)), SendMessage("1", Carrier.SPACECOM, TARNARA)
    )
    assert lines(sent)[-2:] == [
        ("Messenger capsule to Tarnara, arriving: Day 12, 00:00", 0, 0, -1100),
        ("Spacecom to Tarnara, arriving: Day 1, 03:00", 0, 0, -275),
    ]
    hidden = do(sent, SetHidden(GALAXY, TARNARA.site, "Tarnara", True))
    assert not any("Tarnara" in render(line.text) for line in players_log(hidden))
    assert "no longer" in why_not(home, SendMessage("1", Carrier.CAPSULE, Place(Hex(999, 1))))


def test_away_from_a_port_only_a_capsule_bought_ahead_can_be_sent():
    # Tarnara is 11 clusters away.
    send, port = SendMessage("1", Carrier.CAPSULE, TARNARA), do(begin(), Moor("1", Mooring.BERTH))
    port = evolve(port, credits=4500)
    for clusters in (12, 10, 11, 12):
        port = do(port, BuyCapsule("1", clusters))
    away = do(do(port, Moor("1", Mooring.WILDS)), send)
    assert (away.credits, away.party_vessel.ship.outfit.capsules) == (0, (10, 12, 12))
    assert why_not(do(do(away, send), send), send).startswith("No capsule aboard gets that far")
    assert why_not(away, BuyCapsule("1", 1)) == "Land at the starport first."
    assert "from 1 to" in why_not(port, BuyCapsule("1", 0))


def test_with_the_radio_out_spacecom_is_open_only_at_the_starport():
    send, ship = SendMessage("1", Carrier.SPACECOM, TARNARA), begin().party_vessel.ship
    deaf = begin().with_ship("1", evolve(ship, faults=(Fault(Critical.COMMS),)))
    assert why_not(deaf, send).startswith("The radio is out.")
    assert cost(do(deaf, Moor("1", Mooring.BERTH)), send) == 275


def test_a_holostream_needs_a_streamer_and_stays_in_its_system():
    stream = SendMessage("1", Carrier.HOLOSTREAM, find_place(ATLAS.galaxy, "Fender"))
    assert why_not(PORT, stream) == "The ship has no holostreamer."
    equipped = refitted(PORT, holostreamer=True)
    assert cost(equipped, stream) == 0
    assert "does not leave" in why_not(equipped, evolve(stream, to=TARNARA))


SHIP, AMOUNT = st.sampled_from(["1", "1", "1", "gone"]), st.integers(-5, 600)
COMMANDS = st.one_of(
    st.builds(Moor, SHIP, st.sampled_from(Mooring)),
    st.builds(Refuel, SHIP, st.none() | AMOUNT),
    *(st.builds(command, SHIP, AMOUNT) for command in (PayCustoms, Maintain, BuySpares, BuyCapsule)),
    st.builds(BuyWare, SHIP, st.sampled_from([ware for ware in WARES if ware != "psilium_filter"])),
    st.builds(SetPortPrice, st.just(SYSTEM), st.just(BODY), st.just("port.fuel"), st.none() | AMOUNT),
)


@given(st.lists(COMMANDS, max_size=12))
def test_whatever_is_asked_the_books_sum_and_nothing_earns_money(commands):
    campaign = do(begin("Mol-Radam"), Moor("1", Mooring.BERTH))
    for command in commands:
        if play.objection(campaign, command) is None:
            campaign = do(campaign, command)
    assert all(line.credits <= 0 for line in campaign.log[1:])
    assert sum(line.credits for line in campaign.log) == campaign.credits
    assert 0 <= sum(line.fuel for line in campaign.log) == campaign.party_vessel.fuel <= 500
    assert sum(line.seconds for line in campaign.log) == campaign.clock
