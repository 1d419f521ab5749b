"""Recordings of what once went wrong. Each file begins with what the book demands."""

from pathlib import Path

from fernstern.campaign.fights.replay import replay, with_faces
from fernstern.language import render
from fernstern.rules.fights.events import Kind
from fernstern.rules.starslayers.combat.condition import stat
from fernstern.rules.starslayers.ships.ship import Stat
from fernstern.storage.recordings.reading import read_recording
from fernstern.storage.rule_tables import book_rules


def played(name, *faces):
    recording = read_recording(Path(__file__).with_name("cases") / f"{name}.toml")
    fight, stop = replay(book_rules(), with_faces(recording, faces))
    assert stop is None
    return fight.state


def rolls(state, kind):
    return [
        (event.round, event.actor, event.value.total)
        for event in state.log
        if event.kind is kind and event.value
    ]


def test_approach_does_not_leave_a_dogfight():
    state = played("approach-leaves-dogfight", 3, 14, 9, 11, 12, 19)
    assert state.distance(state.unit("Strider"), state.unit("Shark")) == 0
    assert rolls(state, Kind.DOGFIGHT)[3:] == [(2, "Strider", 15), (2, "Shark", 15)]


def test_the_bow_gun_fires_at_a_missile_that_comes_from_ahead():
    assert rolls(played("bow-gun-at-missile"), Kind.SHOT) == [(2, "Vandenberg", 6)]


def test_row_14_stands_and_does_nothing_to_an_armed_ship_without_a_bay():
    state = played("crit14-armed-ship")
    strider = state.unit("Strider")
    assert (strider.active, stat(strider, Stat.STRUCTURE), strider.ship.faults) == (True, 45, ())
    assert "no effect" in render(state.log[-1].outcome)


def test_a_starship_rams_a_fighter_only_after_out_rolling_it():
    lost = played("starship-rams-fighter")
    assert rolls(lost, Kind.DOGFIGHT) == [(1, "Starship", 13), (1, "Fighter", 15)]
    assert stat(lost.unit("Fighter"), Stat.STRUCTURE) == 20
    # 6 against 5, the ram, then 5 + 10 for the fighter and 3 − 10 for the starship, with lucky criticals.
    won = played("starship-rams-fighter", 6, 5, 10, 5, 1, 3, 1)
    assert [stat(unit, Stat.STRUCTURE) for unit in won.units] == [150, 5]


def test_a_held_ship_is_still_there_for_its_second_try():
    fighter = played("tractor-not-repeatable").unit("Fighter")
    assert (fighter.active, fighter.grip.attempts) == (True, 1)
