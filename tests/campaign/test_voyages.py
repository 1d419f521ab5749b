import pytest
from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.travel.flights import FlyOn, Halt, RollEntry, Wait
from fernstern.campaign.players.view import players_view
from fernstern.campaign.state import Mooring
from fernstern.language import render
from fernstern.rules.common.units import DAY, HOUR
from fernstern.rules.messages import Refusal
from fernstern.rules.starslayers.ships.ship import Critical, Fault
from tests.campaign.playing import begin, flight, fly, lines

NORMAL_SPACE = -1


def changed(campaign, **changes):
    return campaign.with_vessel(evolve(campaign.party_vessel, **changes))


def refusal(campaign, command):
    with pytest.raises(Refusal) as raised:
        play.run(campaign, command)
    return render(raised.value.message)


def test_the_books_route_costs_its_fuel_and_the_orbit():
    campaign = fly(begin(), "Tarnara")
    assert lines(campaign) == [
        ("Out of orbit at Serenissima III", 0, -1, 0),
        ("Psi jump to Tarnara", 114, -5.8, 0),
    ]
    assert (campaign.clock, campaign.party_vessel.ready_at) == (114 * HOUR, 124 * HOUR)


def test_the_second_jump_waits_for_the_drive():
    campaign = fly(play.answer(fly(begin(), "Fender"), (5, 9)), "Mol-Radam", "Fender")
    assert lines(campaign, since=3) == [
        ("Into Fender at entry hex 5:7-13", 0, 0, 0),
        ("Waiting for the drive to cool", 10, 0, 0),
        ("Psi jump to Mol-Radam", 18, -18, 0),
        ("Into orbit at Mol-Radam", 0, -1, 0),
    ]
    assert campaign.party_vessel.position.mooring is Mooring.ORBIT
    assert campaign.party_vessel.fuel == 500 - 10 - 54 - 180 - 10


def test_the_drive_cools_in_normal_space():
    campaign = fly(changed(begin("Mol-Radam"), ready_at=10 * HOUR), "Jan'Kana", "Fender", choice=1)
    assert [line[1] for line in lines(campaign)] == [0, 24, 8, 0]


def test_a_flight_through_normal_space_can_be_stopped_part_way():
    campaign = fly(begin("Mol-Radam"), "Jan'Kana", "Fender", NORMAL_SPACE, to_the_end=False)
    start, layout = campaign.party_vessel.position.hex, campaign.atlas.map("Fender").grid.layout
    campaign = play.run(campaign, Wait(4 * DAY + 5 * HOUR))
    (token,) = players_view(campaign, "en").scene.tokens
    assert (layout.distance(start, token.hex), len(token.trail)) == (4, 5)

    assert play.run(campaign, FlyOn("1")).clock == 9 * DAY
    stopped = play.run(play.run(campaign, Halt("1")), Wait(30 * DAY))
    assert stopped.party_vessel.position.hex == token.hex


def test_there_is_no_stopping_in_psi_space():
    campaign = play.run(fly(begin(), "Tarnara", to_the_end=False), Wait(DAY))
    assert refusal(campaign, Halt("1")) == "The ship is in psi space, where there is no stopping."
    late = play.run(campaign, Wait(10 * DAY))
    assert (late.party_vessel.position.arriving, late.party_vessel.ready_at) == (True, 124 * HOUR)


def test_one_clock_moves_every_ship():
    campaign = begin("Mol-Radam")
    campaign = evolve(
        campaign, vessels=(*campaign.vessels, evolve(campaign.party_vessel, id="2", owned=False))
    )
    campaign = fly(campaign, "Jan'Kana", "Fender", NORMAL_SPACE, vessel="2", to_the_end=False)
    campaign = fly(campaign, "Jan'Kana", "Fender", NORMAL_SPACE)
    assert campaign.vessel("2").position == campaign.vessel("1").position
    assert sum(entry.seconds for entry in campaign.log) == campaign.clock == 9 * DAY


def test_a_ship_is_told_why_it_cannot_jump():
    skuzy, strider = begin(ship="skuzy"), begin()
    damaged = changed(strider, ship=evolve(strider.party_vessel.ship, faults=(Fault(Critical.PSI_DRIVE),)))
    jump = flight(strider, "Tarnara")
    assert refusal(skuzy, jump) == "This ship has no psi drive."
    assert refusal(damaged, jump) == "The psi drive is damaged."
    assert refusal(changed(strider, fuel=67), jump) == "That takes 6.8 TE, and the tank holds 6.7 TE."
    assert play.run(changed(strider, fuel=68), jump).party_vessel.fuel == 0


def test_without_fuel_a_ship_stays_outside_orbit():
    campaign = fly(changed(begin("Mol-Radam"), fuel=15), "Raif", "Fender", NORMAL_SPACE)
    assert lines(campaign)[-1][0] == "At Raif, with too little fuel to enter orbit"
    assert (campaign.party_vessel.position.mooring, campaign.party_vessel.fuel) == (Mooring.SPACE, 5)


def test_a_berth_is_paid_for_every_day_begun_and_take_off_takes_its_rounds():
    campaign = begin()
    landed = evolve(campaign.party_vessel.position, mooring=Mooring.HANGAR)
    campaign = play.run(changed(campaign, position=landed, paid_until=DAY), Wait(3 * DAY + HOUR))
    assert lines(campaign)[-1] == ("Hangar, 3 days at 30 Cr", 0, 0, -90)
    # 20 rounds less a speed of 10, at 5 seconds each.
    assert fly(campaign, "Tarnara").clock == campaign.clock + 50 + 114 * HOUR


def test_the_psilium_filter_yields_a_te_every_d20_times_five_days():
    campaign = begin()
    ship = campaign.party_vessel.ship
    campaign = changed(campaign, fuel=0, ship=evolve(ship, outfit=evolve(ship.outfit, psilium_filter=True)))
    campaign = play.run(campaign, Wait(30 * DAY))
    for face in (2, 3, 20):
        assert campaign.clock == 0
        campaign = play.answer(campaign, (face,))
    assert [entry.clock // DAY for entry in campaign.log[1:] if entry.fuel] == [10, 25]
    assert (campaign.party_vessel.fuel, campaign.party_vessel.filter_left) == (20, 95 * DAY)


def test_a_roll_left_open_lapses_when_the_ship_flies_on():
    campaign = fly(play.run(begin(), RollEntry("1", "Fender")), "Tarnara")
    assert play.answer(campaign).party_vessel.position.system == "Tarnara"
