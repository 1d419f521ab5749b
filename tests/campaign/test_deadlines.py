"""Deadlines, the timeline, and lots that are delivered."""

from pathlib import Path

import pytest
from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.deadlines import AddDeadline, EditDeadline, MeetDeadline, RemoveDeadline
from fernstern.campaign.commands.fleet.cargo import AddLot, DeliverLot
from fernstern.campaign.commands.logbook import CorrectClock
from fernstern.campaign.commands.maps.remapping import with_changed_map
from fernstern.campaign.commands.travel.flights import GoOn, PlaceShip, Wait
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.deadlines import Deadline
from fernstern.campaign.players.cards import Countdown
from fernstern.campaign.players.log import players_log
from fernstern.campaign.players.view import players_view
from fernstern.campaign.travel.lookahead.timeline import timeline
from fernstern.language import render
from fernstern.rules.common.units import DAY, HOUR
from fernstern.rules.maps.places import Destination, find_place
from fernstern.rules.messages import BadInput, Refusal
from fernstern.rules.starslayers.ships.cargo import Lot
from fernstern.rules.starslayers.ships.ship import Critical, Fault
from fernstern.storage.saves.format import Encoder, parse_campaign
from tests.campaign.playing import begin, flight, fly, gone_on, lines

FENDER, JANKANA = Destination("Fender"), Destination("Fender", "Jan'Kana")


def with_deadline(campaign, seconds, place=None, text="Medicine", hidden=False):
    deadline = Deadline(id=0, text=text, due=campaign.clock + seconds, place=place, hidden=hidden)
    return play.run(campaign, AddDeadline(deadline))


def states(campaign):
    return [deadline.state.value for deadline in campaign.deadlines]


def placed(campaign, system):
    return play.run(campaign, PlaceShip("1", GALAXY, find_place(campaign.atlas.galaxy, system)))


def reopened(campaign):
    return parse_campaign(Path("saved"), Encoder().encode(campaign))


def on_the_rim():
    """Of Fender, 11 hexes from Jan'Kana."""
    return play.answer(fly(begin(), "Fender"), (5, 12))


def test_to_arrive_at_the_last_second_is_in_time():
    rim = on_the_rim()
    needed = fly(rim, "Jan'Kana", "Fender").clock - rim.clock
    met = fly(with_deadline(rim, needed, JANKANA), "Jan'Kana", "Fender")
    assert (states(met), lines(met)[-1][0]) == (["met"], "Deadline met: Medicine")
    late = fly(with_deadline(rim, needed - 1, JANKANA), "Jan'Kana", "Fender")
    assert (states(late), late.clock) == (["missed"], rim.clock + needed - 1)
    assert "Deadline missed: Medicine" in [line[0] for line in lines(late)]


def test_the_rim_is_not_the_world_and_a_wait_meets_it_on_arrival():
    rim = with_deadline(on_the_rim(), 30 * DAY, JANKANA)
    assert states(rim) == ["open"]
    under_way = play.run(rim, flight(rim, "Jan'Kana", "Fender", to_the_end=False))
    arrival = next(entry.at for entry in timeline(under_way) if "reaches" in render(entry.text))
    later = play.run(under_way, Wait(40 * DAY))
    assert (states(later), later.deadlines[0].closed_at) == (["met"], arrival)


def test_one_that_is_set_at_its_own_place_is_met_on_return():
    home = play.run(with_deadline(begin(), DAY, Destination("Serenissima")), Wait(HOUR))
    assert states(home) == ["open"]
    assert states(placed(placed(home, "Fender"), "Serenissima")) == ["met"]


def test_a_wait_stops_at_a_reminder_and_a_new_date_opens_it_again():
    stopped = play.run(with_deadline(begin(), 5 * HOUR), Wait(DAY))
    assert (stopped.clock, states(stopped)) == (5 * HOUR, ["missed"])
    assert render(stopped.log[-1].text) == "Time is up: Medicine"
    assert play.run(stopped, GoOn()).clock == DAY
    (old,) = stopped.deadlines
    assert states(play.run(stopped, EditDeadline(evolve(old, text="Rent")))) == ["missed"]
    assert states(play.run(stopped, EditDeadline(evolve(old, due=DAY)))) == ["open"]
    assert states(play.run(stopped, MeetDeadline(old.id))) == ["met"]


def test_a_corrected_clock_leaves_none_overdue():
    assert states(play.run(with_deadline(begin(), HOUR), CorrectClock(DAY, "Downtime"))) == ["missed"]


@pytest.mark.parametrize(
    "fields", [{"seconds": 0}, {"text": " "}, {"text": "x" * 201}, {"place": Destination("Oz")}]
)
def test_a_senseless_deadline_is_refused(fields):
    with pytest.raises(Refusal):
        with_deadline(begin(), **{"seconds": DAY, **fields})


def test_the_table_counts_down_the_public_ones_only():
    public = with_deadline(begin(), 7 * DAY, FENDER)
    both = with_deadline(public, 2 * DAY, FENDER, "Bomb", hidden=True)
    for step in (lambda each: play.run(each, Wait(DAY)), lambda each: placed(each, "Fender")):
        public, both = step(public), step(both)
        assert players_view(both, "en") == players_view(public, "en")
        assert players_log(both) == players_log(public)
    assert players_view(both, "en").countdowns == (Countdown("Medicine", "Mol-Radam", None, met=True),)
    assert players_view(play.run(both, Wait(DAY)), "en").countdowns == ()


def with_systems(campaign, change):
    galaxy = campaign.atlas.galaxy
    systems = (change(each) if each.id == "Fender" else each for each in galaxy.systems)
    return with_changed_map(campaign, GALAXY, evolve(galaxy, systems=tuple(filter(None, systems))))


def test_a_public_deadline_does_not_name_a_hidden_place():
    campaign = with_systems(with_deadline(begin(), DAY, FENDER), lambda system: evolve(system, hidden=True))
    assert players_view(campaign, "en").countdowns == (Countdown("Medicine", "", DAY, met=False),)


def test_places_survive_renaming_and_are_let_go_when_removed():
    campaign = play.run(with_deadline(begin(), DAY, FENDER), AddLot("1", Lot(destination=FENDER, deadline=1)))
    renamed = with_systems(campaign, lambda system: evolve(system, name="Bumper"))
    assert states(placed(reopened(renamed), "Bumper")) == ["met"]
    removed = reopened(with_systems(campaign, lambda system: None))
    assert (removed.deadlines[0].place, states(removed)) == (None, ["open"])
    assert removed.party_vessel.ship.outfit.cargo.lots == (Lot(deadline=1),)
    assert play.run(removed, RemoveDeadline(1)).party_vessel.ship.outfit.cargo.lots == (Lot(),)


def test_a_file_with_a_deadline_off_the_maps_is_damaged():
    lost = Deadline(id=1, text="x", due=1, place=Destination("Fender", "Oz"))
    with pytest.raises(BadInput, match=r"deadlines\[1\].place"):
        reopened(evolve(begin(), deadlines=(lost,)))


def test_the_last_lot_to_be_delivered_meets_the_deadline_and_each_pays():
    campaign = with_deadline(begin(), DAY)
    for name, pay in (("Serum", 300), ("Bandages", 50)):
        campaign = play.run(campaign, AddLot("1", Lot(name=name, destination=FENDER, pay=pay, deadline=1)))
    with pytest.raises(Refusal):
        play.run(campaign, DeliverLot("1", 0))
    first = play.run(placed(reopened(campaign), "Fender"), DeliverLot("1", 0))
    assert (first.credits, states(first), lines(first)[-1]) == (
        1300,
        ["open"],
        ("Delivered: Serum", 0, 0, 300),
    )
    both = play.run(first, DeliverLot("1", 0))
    assert (both.credits, states(both), both.party_vessel.ship.outfit.cargo.lots) == (1350, ["met"], ())


def test_the_timeline_lists_all_that_comes_in_order():
    campaign = with_deadline(begin(), DAY)
    vessel, faults = (
        campaign.party_vessel,
        (Fault(Critical.FUEL_LEAK), Fault(Critical.FUEL_LEAK, air=3 * HOUR)),
    )
    campaign = campaign.with_vessel(
        evolve(vessel, ship=evolve(vessel.ship, faults=faults), ready_at=2 * HOUR)
    )
    # Two leaks take 2 TE an hour from 50 TE.
    assert [(entry.at / HOUR, render(entry.text)) for entry in timeline(campaign)] == [
        (2, "The drive of Strider is ready"),
        (3, "The air aboard Strider runs out"),
        (24, "Medicine"),
        (25, "The leak empties the tank of Strider"),
    ]


def test_the_leak_and_the_arrival_come_when_the_timeline_says():
    rim = on_the_rim()
    leaking = rim.with_ship("1", evolve(rim.party_vessel.ship, faults=(Fault(Critical.FUEL_LEAK),)))
    under_way = play.run(leaking, flight(leaking, "Jan'Kana", "Fender", to_the_end=False))
    hours = {render(entry.text): (entry.at - rim.clock) / HOUR for entry in timeline(under_way)}
    # 10 h of cooling and an 11 h jump, whose 11 TE leave 32.6 of the 43.6 TE to the leak.
    assert (hours["Strider reaches Jan'Kana"], hours["The leak empties the tank of Strider"]) == (21, 32.6)


def test_a_ship_without_the_cargo_does_not_meet_its_deadline():
    campaign = with_deadline(begin(), 9 * DAY, FENDER)
    mule = evolve(campaign.party_vessel, id="2", name="Mule")
    campaign = evolve(campaign, vessels=(campaign.party_vessel, mule))
    campaign = play.run(campaign, AddLot("2", Lot(name="Serum", destination=FENDER, deadline=1)))
    campaign = placed(campaign, "Fender")
    assert states(campaign) == ["open"]
    assert states(
        play.run(campaign, PlaceShip("2", GALAXY, find_place(campaign.atlas.galaxy, "Fender")))
    ) == ["met"]


def test_the_countdown_agrees_with_a_clock_that_hides_its_seconds():
    campaign = play.run(with_deadline(begin(), 2 * DAY), Wait(20 * HOUR + 35))
    assert players_view(campaign, "en").countdowns[0].left == 28 * HOUR


@pytest.mark.parametrize("flying", [False, True])
def test_the_players_log_does_not_break_where_a_hidden_deadline_stopped_the_clock(flying):
    campaign = play.run(begin("Fender"), AddDeadline(Deadline(id=1, text="Coup", due=DAY, hidden=True)))
    campaign = fly(campaign, "Tarnara") if flying else play.run(campaign, Wait(3 * DAY))
    assert campaign.clock == DAY
    lines = players_log(gone_on(campaign))
    assert [(line.clock, line.seconds) for line in lines if line.seconds] == [(0, 3 * DAY)]
