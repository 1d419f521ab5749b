"""Notes, corrections, the players' version and the curves."""

import pytest
from attrs import evolve, fields
from hypothesis import given
from hypothesis import strategies as st

from fernstern.campaign import play
from fernstern.campaign.commands.logbook import (
    AddNote,
    ChangeNote,
    CorrectClock,
    CorrectCredits,
    CorrectFuel,
    ReadyDrive,
    RemoveNote,
)
from fernstern.campaign.commands.maps.hiding import SetHidden
from fernstern.campaign.commands.travel.flights import Fly, Wait
from fernstern.campaign.logbook.accounts import curve, running
from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.log import Mention, Topic
from fernstern.campaign.players.log import players_log
from fernstern.campaign.state import Phase, Vessel
from fernstern.language import render
from fernstern.language.log_export import as_csv, as_markdown
from fernstern.rules.common.units import DAY, HOUR
from fernstern.rules.messages import Refusal, msg
from tests.campaign.test_secrecy import START, course_to

SHIP = START.party


def after(*commands, start=START):
    for command in commands:
        start = play.run(start, command)
    return start


def with_deadlines(**deadlines):
    campaign = after(Wait(DAY))
    return campaign.with_vessel(evolve(campaign.party_vessel, **deadlines))


def with_lurker(campaign, name="Lurker"):
    lurker = evolve(campaign.party_vessel, id="lurker", name=name, fuel=0, hidden=True, owned=False)
    return evolve(campaign, vessels=(*campaign.vessels, lurker))


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (AddNote(" \n"), "empty"),
        (ChangeNote(0, "mine now", True), "Only your own"),
        (RemoveNote(0), "Only your own"),
        (RemoveNote(-1), "Only your own"),
        (RemoveNote(7), "Only your own"),
        (CorrectFuel(SHIP, -1, " "), "needs a reason"),
        (CorrectFuel(SHIP, 1, "why"), "0 to 50 TE"),
        (CorrectFuel(SHIP, -501, "why"), "0 to 50 TE"),
        (CorrectFuel("gone", -1, "why"), "no longer"),
        (CorrectCredits(0, "why"), "nothing"),
        (CorrectCredits(10**12, "why"), "at most"),
        (CorrectClock(-1, "why"), "from day 1"),
        (CorrectClock(10**12, "why"), "from day 1"),
        (ReadyDrive(SHIP, "why"), "not cooling"),
    ],
)
def test_bad_entries_are_refused(command, cause):
    with pytest.raises(Refusal) as refusal:
        after(command)
    assert cause in render(refusal.value.message)


@pytest.mark.parametrize("change", [-20 * HOUR, 30 * DAY])
def test_a_clock_correction_leaves_every_deadline_as_far_off(change):
    before = with_deadlines(
        ready_at=27 * HOUR, paid_until=40 * HOUR, charts_until=2 * HOUR, scanned_until={"Fender": 25 * HOUR}
    )
    campaign = after(CorrectClock(change, "slip"), start=before)
    vessel = campaign.party_vessel
    assert campaign.clock == DAY + change
    assert (vessel.ready_at - campaign.clock, vessel.paid_until - campaign.clock) == (3 * HOUR, 16 * HOUR)
    assert 0 <= vessel.charts_until < campaign.clock
    assert vessel.scanned_until == {"Fender": campaign.clock + HOUR}


def test_the_clock_correction_knows_every_deadline_of_a_ship():
    deadlines = {field.name for field in fields(Vessel) if field.name.endswith(("_at", "_until"))}
    assert deadlines == {"ready_at", "paid_until", "charts_until", "scanned_until"}


def test_a_ship_that_waits_for_its_drive_jumps_once_it_is_made_ready():
    before = with_deadlines(ready_at=2 * DAY)
    waiting = after(Fly(SHIP, course_to(before, "Tarnara"), to_the_end=False), start=before)
    assert waiting.party_vessel.voyage.phase is Phase.COOLING
    campaign = after(ReadyDrive(SHIP, "tinkering"), start=waiting)
    assert (campaign.party_vessel.voyage.phase, campaign.clock) == (Phase.JUMPING, DAY)


def test_a_jump_to_a_hidden_system_leaves_only_its_figures_until_it_is_revealed():
    hide = SetHidden(GALAXY, "Tarnara", "Tarnara", hidden=True)
    campaign = play.answer(after(hide, Fly(SHIP, course_to(START, "Tarnara"))), (5, 9))
    last = players_log(campaign)[-1]
    assert (render(last.text), last.seconds, last.fuel, last.dice) == ("Other entry", 114 * HOUR, -58, ())
    assert "Tarnara" not in repr(players_log(campaign))
    assert players_log(after(evolve(hide, hidden=False), start=campaign)) == campaign.log


def test_a_hidden_flight_is_one_stretch_of_time():
    campaign = with_lurker(START)
    for hours in (10, 3):
        campaign = book(campaign, Topic.TRAVEL, msg("Under way"), "lurker", seconds=hours * HOUR, fuel=5)
    assert [(render(e.text), e.seconds, e.fuel, e.vessel) for e in players_log(campaign)[1:]] == [
        ("Time passes", 13 * HOUR, 0, None)
    ]


def test_the_lines_of_a_removed_ship_stay_readable_and_as_secret_as_they_were():
    campaign = evolve(
        after(CorrectFuel("lurker", 10, "ambush"), start=with_lurker(START)), vessels=START.vessels
    )
    assert b"Former ship" in as_markdown(campaign, players=False)
    assert players_log(campaign) == START.log


words = st.text(min_size=1, max_size=6).map("x{}".format)
commands = st.one_of(
    st.builds(AddNote, words, st.booleans()),
    st.builds(RemoveNote, st.integers(0, 4)),
    st.builds(CorrectFuel, st.sampled_from([SHIP, "lurker"]), st.integers(-200, 200), words, st.booleans()),
    st.builds(CorrectCredits, st.integers(-9000, 9000), words, st.booleans()),
    st.builds(CorrectClock, st.integers(-DAY, DAY), words, st.booleans()),
    st.builds(Wait, st.integers(1, DAY)),
)


@given(st.lists(commands, max_size=12))
def test_both_versions_sum_to_the_clock_the_tank_and_the_balance(steps):
    campaign = with_lurker(START)
    for command in steps:
        if play.objection(campaign, command) is None:
            campaign = after(command, start=campaign)
    for entries in (campaign.log, players_log(campaign)):
        lines = running(entries)
        assert sum(entry.seconds for entry in entries) == campaign.clock
        assert lines[-1].balance == campaign.credits
        assert [line.tank for line in lines if line.entry.vessel == SHIP][-1] == campaign.party_vessel.fuel


@st.composite
def with_secret_lines(draw, figures):
    """Books these figures in secret, with any words and dice, and among other secret lines."""
    campaign = with_lurker(after(SetHidden(GALAXY, "Fender", "Fender", hidden=True)), draw(words))
    covers = st.sampled_from(
        [{"private": True}, *({"mentions": [m]} for m in (Mention("Fender"), Mention(path="lost")))]
    )
    topics, dice = st.sampled_from(Topic), st.lists(st.integers(1, 20), max_size=2)
    for seconds, fuel, money in figures:
        for _ in range(draw(st.integers(0, 2))):
            campaign = book(campaign, draw(topics), msg(draw(words)), "lurker", fuel=draw(st.integers(0, 9)))
            campaign = after(AddNote(draw(words)), start=campaign)
        felt = {"seconds": seconds, "fuel": fuel, "money": money}
        campaign = book(
            campaign, draw(topics), msg(draw(words)), SHIP, dice=draw(dice), **felt, **draw(covers)
        )
    return campaign


@given(st.lists(st.tuples(*[st.integers(0, 2)] * 3), max_size=4), st.data())
def test_secrets_leave_the_players_exports_equal(figures, data):
    one, other = (data.draw(with_secret_lines(figures)) for _ in range(2))
    for export in (as_csv, as_markdown):
        assert export(one, players=True) == export(other, players=True)


def test_a_curve_steps_at_each_change_and_never_runs_backwards():
    assert curve([(0, 50), (10, -20)], 30, 100) == [(0, 50), (10, 50), (10, 30), (30, 30)]
    assert curve([(0, 50), (90, -20), (10, 5)], 30, 100)[-3:] == [(10, 30), (10, 35), (30, 35)]


def test_a_long_curve_is_thinned_but_keeps_its_peak():
    changes = [(clock, {5001: 900, 5002: -900}.get(clock, 1)) for clock in range(10_000)]
    points = curve(changes, 10_000, 100)
    assert len(points) <= 600
    assert points[-1] == (10_000, 9998)
    assert (5001, 5901) in points
