"""Recordings whose first lines say what the rule text demands."""

from pathlib import Path

from fernstern.campaign.fights.replay import replay
from fernstern.rules.d6.fuel import jump_fuel
from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.state import Fate
from fernstern.storage.recordings.reading import read_recording
from fernstern.storage.rule_tables import book_rules


def played(name, orders=None):
    recording = read_recording(Path(__file__).with_name("recordings") / f"{name}.toml")
    fight, stop = replay(book_rules(), recording, orders)
    assert stop is None
    return fight.state


def test_a_ship_that_flies_a_few_metres_up_does_not_escape_through_space():
    assert played("d6-ceiling").unit("a").fate is Fate.ACTIVE


def test_ships_that_close_in_do_not_overshoot():
    assert [(unit.fate, unit.cell.x) for unit in played("d6-overshoot").units] == [(Fate.ACTIVE, 3)] * 2


def test_a_ship_that_has_jumped_out_can_be_repaired():
    unit = played("d6-repair-after-jump", 6).unit("a")
    ship = unit.sheet
    assert (unit.fate, ship.degrees.navigation, ship.hours, jump_fuel(ship)) == (Fate.ESCAPED, 0, 16, 12)


def test_nobody_dodges_in_heavy_cover():
    state = played("en-heavy-cover-dodge")
    assert Kind.DEFENCE not in {event.kind for event in state.log}
    assert state.unit("d").sheet.life_left == 12 - (6 + 5 - 2 - 2)


def test_sleepers_do_not_flee():
    assert [unit.id for unit in played("en-sleepers-flee").present] == ["a", "d", "e"]


def test_one_check_mends_one_point():
    ship = played("sw-repair-one-check").unit("a").sheet
    assert (ship.hull_left, ship.spare_parts) == (6, 585)
