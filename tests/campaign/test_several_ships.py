"""Convoys, errands, meetings and passive scans.

From Serenissima, Fender is 96 h and 5.4 TE away by psi paths, and 14 days and 14 TE without.
In a system a hex takes a day for nothing, or an hour and 1 TE.
A Strider's drive cools for 10 h, and a Shark's for 5 h.
"""

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from fernstern.campaign import play
from fernstern.campaign.commands.deadlines import AddDeadline
from fernstern.campaign.commands.fleet.cargo import AddLot
from fernstern.campaign.commands.fleet.ships import AddShip, HideShip, RemoveShip, SetOwned
from fernstern.campaign.commands.maps.hiding import SetHidden
from fernstern.campaign.commands.port.mooring import Moor
from fernstern.campaign.commands.travel.convoys import LeaveConvoy, TakeAlong, Tow
from fernstern.campaign.commands.travel.errands import KeepCourse, Pursue
from fernstern.campaign.commands.travel.flights import GoOn, PlaceShip, Wait
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.deadlines import Deadline, DeadlineState
from fernstern.campaign.parts.errands import Errand, Goal, Task
from fernstern.campaign.parts.log import LogKind, Topic
from fernstern.campaign.players.log import players_log
from fernstern.campaign.players.view import players_view
from fernstern.campaign.state import Mooring
from fernstern.campaign.travel.convoys import left_behind
from fernstern.campaign.travel.lookahead.prospects import meetings_ahead
from fernstern.language import render
from fernstern.rules.common.units import DAY, HOUR
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Body, BodyKind
from fernstern.rules.maps.places import Destination, Place, find_place
from fernstern.rules.starslayers.ships.cargo import Lot
from fernstern.storage.saves.format import Encoder, parse_campaign
from fernstern.storage.ship_catalogue import find_design
from tests.campaign.in_port import changed, do, refitted, why_not
from tests.campaign.playing import ATLAS, begin, flight, fly

COAST = -1


def with_shark(campaign, name="Shark"):
    return do(campaign, AddShip(find_design("shark"), name, "Pilot", "1"))


def with_escort(campaign):
    return do(do(with_shark(campaign, "Escort"), HideShip("2", False)), SetOwned("2", True))


def in_fender(party, shark):
    """Both in open space, in column 24, where hexes follow row by row."""
    campaign = with_shark(begin("Mol-Radam"))
    for id_, row in (("1", party), ("2", shark)):
        campaign = do(campaign, PlaceShip(id_, "Fender", Place(Hex(24, row))))
    return campaign


def system(name):
    return Goal(GALAXY, find_place(ATLAS.galaxy, name))


def reasons(campaign):
    return [render(reason.text) for reason in campaign.stop.reasons]


def ahead(campaign):
    return [(each.at, render(each.text), each.certain) for each in meetings_ahead(campaign) if each]


def scans(campaign):
    return [(line.clock / DAY, render(line.text)) for line in campaign.log if line.topic is Topic.SCAN]


def test_a_convoy_has_one_entry_roll_the_slowest_cooldown_and_each_its_own_fuel():
    apart = with_escort(begin())
    assert [each.name for each in left_behind(apart, apart.party_vessel)] == ["Escort"]
    rim = play.answer(fly(do(apart, TakeAlong("1", ("2",))), "Fender"), (5, 9))
    assert play.due(rim) is None
    assert (rim.clock, [each.fuel for each in rim.vessels]) == (96 * HOUR, [500 - 64, 300 - 64])
    there = fly(rim, "Mol-Radam", "Fender", vessel="2")
    assert there.clock == (96 + 10 + 18) * HOUR
    assert [(each.position.body, each.fuel) for each in there.vessels] == [
        ("Mol-Radam", 246),
        ("Mol-Radam", 46),
    ]
    assert fly(do(rim, LeaveConvoy("2")), "Mol-Radam", "Fender", vessel="2").clock == (96 + 5 + 18) * HOUR


def test_an_errand_waits_while_its_ship_takes_off_by_hand():
    landed = do(with_shark(begin("Mol-Radam")), Moor("2", Mooring.BERTH))
    errand = Errand(Task.COURSE, goals=(system("Tarnara"),))
    after = do(landed.with_vessel(evolve(landed.vessel("2"), errand=errand)), Moor("2", Mooring.SPACE))
    shark = after.vessel("2")
    assert (shark.position.mooring, shark.voyage, shark.errand) == (Mooring.SPACE, None, errand)
    assert do(do(after, Wait(HOUR)), GoOn()).vessel("2").voyage is not None


def test_a_convoy_goes_only_if_every_ship_can():
    convoy = do(with_escort(begin()), TakeAlong("1", ("2",)))
    low = changed(convoy, "2", fuel=60)
    assert why_not(low, flight(low, "Fender")) == "Escort: That takes 6.4 TE, and the tank holds 6 TE."
    cooling = fly(changed(convoy, "2", ready_at=HOUR), "Fender", to_the_end=False)
    stranded = do(changed(cooling, "2", fuel=10), Wait(2 * HOUR))
    assert [(each.voyage, each.position.system) for each in stranded.vessels] == [(None, "Serenissima")] * 2
    assert "hidden ship" in why_not(with_shark(begin()), TakeAlong("1", ("2",)))


def test_only_a_hidden_ship_takes_a_hidden_path():
    campaign = do(with_shark(begin()), SetHidden.toggling(begin(), GALAXY, ATLAS.galaxy.paths[1]))
    sent = do(campaign, KeepCourse("2", (system("Fender"),)))
    unseen, seen = (do(each, Wait(HOUR)).vessel("2") for each in (sent, do(sent, HideShip("2", False))))
    assert "Interspace" in unseen.voyage.course.route.paths
    assert "Interspace" not in seen.voyage.course.route.paths


def test_a_course_is_kept_across_jumps_without_a_prompt_or_a_trace(tmp_path):
    start = refitted(with_shark(begin()), "2", psilium_filter=True)
    sent = do(start, KeepCourse("2", (system("Halcyra"), system("Merrow")), coasts=True))
    assert parse_campaign(tmp_path / "saved", Encoder().encode(sent)) == sent
    after, idle = do(sent, Wait(80 * DAY)), do(begin(), Wait(80 * DAY))
    shark = after.vessel("2")
    assert (shark.position.system, shark.position.mooring, shark.errand.goals) == (
        "Merrow",
        Mooring.ORBIT,
        (),
    )
    assert [line.target for line in after.log if line.kind is LogKind.ENTRY] == ["Halcyra", "Merrow"]
    assert (after.dice_seed, players_log(after)) == (idle.dice_seed, players_log(idle))


@settings(max_examples=10)
@given(
    legs=st.lists(st.sampled_from(["Halcyra", "Merrow", "Fender", "Tarnara"]), min_size=1, max_size=3),
    ahead=st.booleans(),
    waits=st.lists(st.integers(1, 400), min_size=1, max_size=3),
)
def test_the_table_shows_the_same_whatever_hidden_ships_do_among_themselves(legs, ahead, waits):
    idle = busy = refitted(with_shark(with_shark(begin()), "Hunter"), "2", psilium_filter=True)
    for command in (KeepCourse("2", tuple(map(system, legs))), Pursue("3", "2", ahead)):
        busy = do(busy, command)
    for hours in waits:
        idle, busy = _waited(idle, hours), _waited(busy, hours)
        assert players_view(busy, "en") == players_view(idle, "en")
        assert busy.dice_seed == idle.dice_seed


def test_saving_after_each_step_writes_what_a_first_save_would():
    campaign = do(with_shark(with_escort(begin())), KeepCourse("3", (system("Halcyra"), system("Merrow"))))
    encoder = Encoder()
    for command in (*[Wait(2 * DAY)] * 4, RemoveShip("2"), *[Wait(9 * DAY)] * 3):
        campaign = do(campaign, command)
        assert encoder.encode(campaign) == Encoder().encode(campaign)


def test_a_ship_is_headed_off_at_the_first_hex_that_can_be_reached_in_time():
    # Coasting from row 22, the Shark is in row 16 after 6 days, like the party from row 10.
    campaign = do(in_fender(10, 22), Pursue("2", "1", ahead=True, coasts=True))
    trip = flight(campaign, "24,20", "Fender", COAST)
    under_way = do(campaign, evolve(trip, to_the_end=False))
    text = "Shark meets Strider at hex 24,16 in Fender"
    assert ahead(under_way) == [(6 * DAY, text, True)]
    met = do(campaign, trip)
    assert (met.clock, reasons(met), met.stop.reasons[0].vessels) == (6 * DAY, [text], ("2", "1"))
    on = do(met, GoOn())
    assert (on.clock, on.stop) == (10 * DAY, None)
    assert on.vessel("2").position == on.party_vessel.position


def test_a_follower_meets_its_quarry_where_it_stops_and_never_in_psi_space():
    campaign = do(in_fender(10, 10), Pursue("2", "1"))
    jumped = do(campaign, flight(campaign, "24,15", "Fender"))
    assert (jumped.clock, reasons(jumped)) == (5 * HOUR, ["Shark meets Strider at hex 24,15 in Fender"])
    assert do(jumped, Wait(DAY)).stop is None


def test_a_meeting_beyond_the_partys_entry_roll_is_only_foreseen_for_the_system():
    campaign = fly(do(with_shark(begin()), Pursue("2", "1")), "Fender", to_the_end=False)
    [(at, text, certain)] = ahead(campaign)
    assert (at, certain) == (96 * HOUR, False)
    assert "both in Fender" in text
    rim = play.answer(do(campaign, Wait(96 * HOUR)), (5, 9))
    [(at, text, certain)] = ahead(rim)
    met = do(rim, Wait(60 * DAY))
    assert (met.clock, reasons(met), certain) == (at, [text], True)
    assert met.vessel("2").position.hex == Hex(29, 12)


@pytest.mark.parametrize(("row", "day"), [(16, 3), (15, 2)])
def test_ships_on_opposite_courses_meet_even_if_they_share_no_hex(row, day):
    campaign = do(in_fender(10, row), KeepCourse("2", (Goal("Fender", Place(Hex(24, 8))),), coasts=True))
    assert do(campaign, flight(campaign, "24,20", "Fender", COAST)).clock == day * DAY


def test_an_errand_that_cannot_be_done_says_why():
    dry = do(changed(with_shark(begin()), "2", fuel=20), KeepCourse("2", (system("Fender"),)))
    waited = do(dry, Wait(DAY))
    assert render(waited.vessel("2").errand.hindrance) == "There is too little fuel to reach Fender."
    assert sum("held up" in render(line.text) for line in do(waited, Wait(DAY)).log) == 1
    chased = do(with_shark(with_shark(begin()), "Other"), Pursue("2", "3"))
    assert why_not(chased, Pursue("3", "2")) == "Shark already goes wherever this ship goes."
    assert do(do(chased, RemoveShip("3")), Wait(DAY)).clock == DAY
    assert fly(chased, "Halcyra", vessel="2", to_the_end=False).vessel("2").errand is None


def test_the_passive_scan_reports_a_ship_once_as_it_comes_within_a_space_day():
    passed = fly(in_fender(10, 15), "24,20", "Fender", COAST)
    assert scans(passed) == [(4, "The passive scan picks up Shark: class C, in hex 24,15")]
    assert (passed.clock, passed.stop) == (10 * DAY, None)
    assert not any(line.topic is Topic.SCAN for line in players_log(passed))
    assert scans(fly(in_fender(10, 15), "24,20", "Fender")) == []


@pytest.mark.parametrize(("jammer", "nebula", "value"), [(3, False, 7), (0, True, 6), (3, True, 3)])
def test_a_jammer_or_a_nebula_leaves_one_roll_that_nobody_is_asked_for(jammer, nebula, value):
    campaign = refitted(in_fender(10, 15), "2", jammer=jammer, jamming=bool(jammer))
    if nebula:
        fender = campaign.atlas.system_map("Fender")
        bodies = (*fender.bodies, Body("Veil", "Veil", Hex(24, 15), BodyKind.NEBULA))
        campaign = evolve(campaign, atlas=campaign.atlas.with_map("Fender", evolve(fender, bodies=bodies)))
    passed = fly(campaign, "24,20", "Fender", COAST)
    roll, *found = (line for line in passed.log if line.topic is Topic.SCAN)
    assert f"against {value}" in render(roll.text)
    assert len(found) == (roll.dice[0] <= value)
    assert (passed.dice_seed, passed.pending) == (campaign.dice_seed, None)


def _waited(campaign, hours):
    until = campaign.clock + hours * HOUR
    while campaign.clock < until:
        campaign = do(campaign, Wait(until - campaign.clock))
    return campaign


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    rows=st.lists(st.integers(8, 22), min_size=3, max_size=3, unique=True),
    way=st.sampled_from([0, 1, COAST]),
    pursuit=st.builds(Pursue, st.just("2"), st.just("1"), st.booleans(), st.booleans()),
    waits=st.lists(st.integers(1, 120), min_size=2, max_size=4),
)
def test_a_pursuit_comes_as_foreseen_however_the_wait_is_cut_up(rows, way, pursuit, waits):
    campaign = do(refitted(in_fender(*rows[:2]), "2", jammer=2, jamming=True), pursuit)
    start = fly(campaign, f"24,{rows[2]}", "Fender", way, to_the_end=False)
    stepped, whole = start, _waited(start, sum(waits))
    for hours in waits:
        stepped = _waited(stepped, hours)

    def story(campaign):
        ships = [evolve(each, last_move=None) for each in campaign.vessels]
        return ships, [(line.clock, line.text, line.dice) for line in campaign.log if line.vessel]

    assert story(stepped) == story(whole)
    met = next(line for line in _waited(start, 24 * 40).log if line.kind is LogKind.MEETING)
    assert ahead(start) == [(met.clock, render(met.text), True)]


def test_a_pirate_who_waits_at_the_destination_comes_out_to_meet_a_coasting_ship():
    campaign = with_shark(begin())
    campaign = do(campaign, PlaceShip("2", "Fender", find_place(ATLAS.map("Fender"), "Mol-Radam")))
    rim = play.answer(fly(do(campaign, Pursue("2", "1", True, False)), "Fender"), (5, 9))
    met = fly(rim, "Mol-Radam", "Fender", COAST)
    # Its jump of 18 RT takes 18 h, and the party needs a day to leave the rim's hex.
    assert (met.clock - rim.clock, met.vessel("2").position.hex) == (18 * HOUR, Hex(29, 12))


def test_the_escort_meets_the_deadline_only_with_the_cargo_for_it():
    fender = Destination("Fender")
    campaign = do(with_escort(begin()), AddDeadline(Deadline(id=0, text="Serum", due=9 * DAY, place=fender)))
    ahead = PlaceShip("2", GALAXY, find_place(ATLAS.galaxy, "Fender"))
    assert do(campaign, ahead).deadlines[0].is_open
    laden = do(campaign, AddLot("2", Lot(name="Serum", destination=fender)))
    assert do(laden, ahead).deadlines[0].state is DeadlineState.MET


def test_an_entry_roll_elsewhere_foretells_no_meeting_with_a_ship_that_stays_behind():
    campaign = with_shark(with_escort(begin("Mol-Radam")))
    campaign = do(campaign, PlaceShip("3", "Fender", Place(Hex(24, 10))))
    campaign = do(campaign, KeepCourse("3", (Goal("Fender", Place(Hex(24, 11))),), True))
    assert ahead(fly(campaign, "Tarnara", to_the_end=False)) == []


@pytest.mark.parametrize("towed", [False, True])
def test_the_players_log_times_a_flight_that_a_stranger_leads(towed):
    campaign = do(with_shark(begin("Mol-Radam")), HideShip("2", False))
    campaign = do(campaign, Tow("2", "1") if towed else TakeAlong("2", ("1",)))
    there = fly(campaign, "Jan'Kana", "Fender", vessel="2")
    timed = [(render(line.text), line.seconds) for line in players_log(there) if line.seconds]
    assert timed == [("Psi jump to Jan'Kana", 9 * HOUR)]


def test_a_tow_whose_drive_is_hot_holds_nobody_back():
    campaign = with_shark(do(with_escort(begin("Mol-Radam")), TakeAlong("1", ("2",))), "Prize")
    campaign = campaign.with_vessel(evolve(campaign.vessel("3"), hidden=False, fuel=0, ready_at=5 * HOUR))
    there = fly(do(campaign, Tow("1", "3")), "Jan'Kana", "Fender")
    assert (there.clock, {each.position.body for each in there.vessels}) == (9 * HOUR, {"Jan'Kana"})
