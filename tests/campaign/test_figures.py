"""Every figure on a card comes true."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from attrs import evolve
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from fernstern.campaign import play
from fernstern.campaign.commands.deadlines import AddDeadline
from fernstern.campaign.commands.port.mooring import Moor
from fernstern.campaign.commands.port.services import Refuel
from fernstern.campaign.commands.travel.convoys import TakeAlong
from fernstern.campaign.commands.travel.flights import Fly, GoOn, Halt, Wait
from fernstern.campaign.commands.travel.planning import ShowCourse
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.deadlines import Deadline, DeadlineState
from fernstern.campaign.parts.log import LogKind
from fernstern.campaign.players.view import players_view
from fernstern.campaign.state import Mooring
from fernstern.campaign.travel.clock import can_go_on
from fernstern.campaign.travel.convoys import together
from fernstern.campaign.travel.quotes.in_time import best_plan, outlook_of, races
from fernstern.campaign.travel.quotes.quoting import totals_of, trip_from_here
from fernstern.language import render
from fernstern.language.quotes import in_time
from fernstern.rules.common.units import DAY, HOUR
from fernstern.rules.maps.places import Destination
from fernstern.rules.messages import Refusal
from fernstern.rules.starslayers.ships.ship import Critical, Fault
from tests.campaign.playing import begin, flight, fly, gone_on

RIM = play.answer(fly(begin(), "Fender"), (5, 9))
WORLDS = ("Mol-Radam", "Jan'Kana", "Raif")
EVERY_ROLL = list(product(range(1, 21), repeat=2))


def changed(campaign, id_="1", **changes):
    return campaign.with_vessel(evolve(campaign.vessel(id_), **changes))


def leaking(campaign, id_="1"):
    return campaign.with_ship(id_, evolve(campaign.vessel(id_).ship, faults=(Fault(Critical.FUEL_LEAK),)))


def escorted(campaign, fuel, cooldown):
    party = campaign.party_vessel
    ship = evolve(party.ship, design=evolve(party.ship.design, cooldown=cooldown))
    campaign = evolve(campaign, vessels=(party, evolve(party, id="2", name="Mule", ship=ship, fuel=fuel)))
    return play.run(campaign, TakeAlong("1", ("2",)))


def draw_flight(draw, campaign, **options):
    if (voyage := campaign.party_vessel.voyage) and draw(st.booleans()):
        return Fly("1", voyage.course, **options)
    in_system = campaign.party_vessel.position.system == "Fender" and draw(st.integers(0, 3))
    where = (draw(st.sampled_from(WORLDS)), "Fender") if in_system else ("Tarnara", GALAXY)
    try:
        return flight(campaign, *where, choice=draw(st.sampled_from([0, 1, 3, 9, -1])), **options)
    except IndexError:
        return flight(campaign, *where, **options)


@st.composite
def situations(draw):
    """On a rim, in orbit or in port; alone, escorted, towing or towed; and at rest, under way or stopped."""
    orbit = begin("Mol-Radam")
    campaign = draw(st.sampled_from([RIM, orbit, play.run(orbit, Moor("1", Mooring.BERTH))]))
    campaign = changed(campaign, ready_at=campaign.clock + draw(st.integers(0, 30 * HOUR)))
    if draw(st.booleans()):
        campaign = escorted(campaign, draw(st.integers(200, 500)), draw(st.sampled_from([HOUR, 30 * HOUR])))
        if tow := draw(st.sampled_from([None, None, ("1", "2"), ("2", "1")])):
            campaign = changed(campaign, tow[1], tug=tow[0], fuel=5)
    if not draw(st.integers(0, 3)):
        campaign = leaking(campaign, campaign.vessels[-1].id)
    for _ in range(draw(st.integers(0, 2))):
        try:
            campaign = play.run(campaign, draw_flight(draw, campaign, to_the_end=False))
            campaign = play.run(campaign, Wait(draw(st.integers(1, 80)) * HOUR + draw(st.integers(0, 3599))))
            campaign = play.run(campaign, Halt("1")) if draw(st.booleans()) else campaign
        except Refusal:
            break
    assume(not campaign.party_vessel.position.arriving)
    return evolve(campaign, stop=None)


@settings(max_examples=80)
@given(situations(), st.data())
def test_flying_a_card_changes_clock_and_tank_by_what_it_said(before, data):
    command, ships = draw_flight(data.draw, before), together(before, before.party_vessel)
    cards = [totals_of(before, vessel, command.course) for vessel in ships]
    if cards[0].left is None:
        assert play.objection(before, command)
    elif cards[0].left >= 0:
        after = gone_on(play.run(before, command))
        for vessel, card in zip(ships, cards, strict=True):
            burnt = vessel.fuel - after.vessel(vessel.id).fuel
            assert (after.clock - before.clock, burnt) == (card.seconds, card.fuel)
        assert min(after.vessel(vessel.id).fuel for vessel in ships if not vessel.tug) == cards[0].left


def waited(campaign, seconds):
    """Through every stop, with the same faces for each entry roll."""
    campaign = play.run(campaign, Wait(seconds))
    while play.due(campaign) or can_go_on(campaign):
        campaign = play.answer(campaign, (5, 9)) if play.due(campaign) else play.run(campaign, GoOn())
    return campaign


def outcome(campaign):
    ships = [evolve(vessel, last_move=None) for vessel in campaign.vessels]
    events = [(line.clock, line.vessel, line.kind) for line in campaign.log if line.kind in MILESTONES]
    return campaign.clock, campaign.credits, ships, events


MILESTONES = (LogKind.JUMP, LogKind.ENTRY, LogKind.ORBIT, LogKind.HALT)


@settings(max_examples=60)
@given(situations(), st.lists(st.integers(1, 3 * DAY) | st.just(10 * HOUR), min_size=2, max_size=6))
def test_waiting_in_many_steps_equals_waiting_in_one(campaign, steps):
    whole = waited(campaign, sum(steps))
    for seconds in steps:
        campaign = waited(campaign, seconds)
    assert outcome(campaign) == outcome(whole)


def test_the_table_counts_down_with_the_gm():
    command = flight(RIM, "Mol-Radam", "Fender", 9, to_the_end=False)
    campaign = play.run(play.run(play.run(RIM, ShowCourse(command.course)), command), Wait(3 * DAY))
    view = players_view(campaign, "en")
    (card,) = view.plan.routes
    # Coast 9 and jump 9, and 1 TE for the orbit, out of 43.6 TE.
    assert (card.seconds, card.burns, card.left) == (6 * DAY + 9 * HOUR, (100,), 336)
    assert [stretch.elapsed for stretch in view.scene.course.stretches] == [6 * DAY, card.seconds]
    assert render(card.way) == "Coast 6, jump 9"


def test_a_stop_loses_no_time():
    campaign = play.run(fly(RIM, "Mol-Radam", "Fender", -1, to_the_end=False), Wait(DAY + 17 * HOUR))
    assert fly(play.run(campaign, Halt("1")), "Mol-Radam", "Fender", -1).clock == RIM.clock + 18 * DAY


def test_a_leak_is_booked_when_it_empties_the_tank():
    campaign = fly(leaking(RIM), "Mol-Radam", "Fender", -1)
    (dry,) = (line for line in campaign.log if render(line.text) == "The leak has emptied the tank")
    assert dry.clock == RIM.clock + 436 * HOUR // 10


def racing(campaign, hours, place):
    deadline = Deadline(id=0, text="Medicine", due=campaign.clock + hours * HOUR, place=place)
    return play.run(campaign, AddDeadline(deadline))


def finished(job):
    while True:
        try:
            next(job)
        except StopIteration as end:
            return end.value


def trip_to_the_deadline(campaign, key=GALAXY):
    (race,) = races(campaign, campaign.party_vessel, key)
    return trip_from_here(campaign, campaign.party_vessel, race.end)


def plan_for(campaign, key=GALAXY):
    trip = trip_to_the_deadline(campaign, key)
    return finished(best_plan(trip, finished(trip.routes()), campaign.deadlines[0].due))


def each_entry(campaign):
    """The campaign on each rim hex that the 400 rolls lead to, with the share of them that do."""
    entered, rolls = {}, Counter()
    for faces in EVERY_ROLL:
        after = play.answer(campaign, faces)
        entered[after.party_vessel.position] = after
        rolls[after.party_vessel.position] += 1
    return [(entered[position], Fraction(count, 400)) for position, count in rolls.items()]


def into_orbit(campaign, world, system):
    """By the fastest mix with which every ship gets there, found by trying them."""
    for choice in range(30):
        try:
            after = fly(campaign, world, system, choice, through=True)
        except Refusal:
            continue
        except IndexError:
            return None
        if all(vessel.position.mooring is Mooring.ORBIT for vessel in after.vessels):
            return after
    return None


def is_met(campaign):
    return campaign is not None and campaign.deadlines[0].state is DeadlineState.MET


@pytest.mark.parametrize(
    ("start", "hours"),
    [(changed(begin(), ready_at=3 * HOUR), 123), (escorted(begin(), 214, 20 * HOUR), 168)],
    ids=["cooling", "with a slow escort that is short of fuel"],
)
def test_the_chance_of_a_deadline_is_that_of_playing_all_400_entry_rolls(start, hours):
    campaign = racing(start, hours, Destination("Fender"))
    command, trip = flight(campaign, "Fender"), trip_to_the_deadline(campaign)
    said = outlook_of(trip, trip.quote(command.course.route), campaign.deadlines[0].due)
    rims = each_entry(play.run(campaign, command))
    ends = [(into_orbit(rim, "Mol-Radam", "Fender"), share) for rim, share in rims]
    assert 0 < said.in_time == sum(share for end, share in ends if is_met(end)) < 1
    clocks = [end.clock for end, _ in ends]
    assert (said.seconds.best, said.seconds.worst) == (min(clocks), max(clocks))


def test_the_chance_counts_a_refuelling_stop():
    campaign = racing(changed(begin(), fuel=30), 120, Destination("Fender"))
    way, said = plan_for(campaign)
    assert way.stops == ("Serenissima",)
    for command in (Moor("1", Mooring.BERTH), Refuel("1")):
        campaign = play.run(evolve(campaign, credits=9000), command)
    rims = each_entry(fly(campaign, "Fender"))
    assert (
        0
        < said.in_time
        == sum(share for rim, share in rims if is_met(into_orbit(rim, "Mol-Radam", "Fender")))
    )


@pytest.mark.parametrize(("hours", "jumped", "chance"), [(27, 18, 0), (28, 18, 1), (72, 16, 1), (432, 0, 1)])
def test_the_plan_for_a_deadline_coasts_as_much_as_it_can_afford(hours, jumped, chance):
    # 18 RT. Each that is coasted takes 23 h more, and the first hides the 10 h of cooldown.
    plan = plan_for(racing(RIM, hours, Destination("Fender")), "Fender")
    assert (plan.way.route.fuel, plan.outlook.in_time) == (10 * jumped, chance)


def test_a_chance_is_never_rounded_to_a_certainty():
    chances = (1, Fraction(159_999, 160_000), Fraction(349, 400), Fraction(1, 2), Fraction(1, 160_000), 0)
    expected = ["in time", "99.99 % in time", "87.25 % in time", "50 % in time", "0.01 % in time", "too late"]
    assert list(map(in_time, chances)) == expected


def test_a_leak_takes_no_more_from_a_coasting_ship_than_it_has():
    campaign = leaking(changed(RIM, fuel=30))
    coast = flight(campaign, "Mol-Radam", "Fender", -1)
    totals = totals_of(campaign, campaign.party_vessel, coast.course)
    assert (totals.seconds, totals.fuel, totals.left) == (18 * DAY, 30, 0)
    (card,) = players_view(play.run(campaign, ShowCourse(coast.course)), "en").plan.routes
    assert card.runs_dry
    after = gone_on(play.run(campaign, coast))
    assert (after.clock - campaign.clock, after.party_vessel.fuel) == (18 * DAY, 0)
