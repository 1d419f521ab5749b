import pytest
from attrs import evolve

from fernstern.rules.starslayers.scanning import (
    IN_SPACE,
    ON_A_BODY,
    Cover,
    GridArea,
    Interference,
    Range,
    Sighting,
    needs_roll,
    scan_value,
    why_undetected,
)
from fernstern.rules.starslayers.ships.crew import Character, Station, Talent
from fernstern.rules.starslayers.ships.ship import Critical, Fault, Scanner, Ship, Size
from fernstern.storage.rule_tables import book_rules
from fernstern.storage.ship_catalogue import find_design

RULES, STRIDER = book_rules(), Ship.new(find_design("strider"))
CLOSE = Sighting(Range.NO_CLICKS, Size.C, Scanner.BIO)


def fitted(**outfit):
    return evolve(STRIDER, outfit=evolve(STRIDER.outfit, **outfit))


def farthest(bands, size, scanner=Scanner.STRUCTURE, active=False):
    return next(r for r in bands if not why_undetected(STRIDER, Sighting(r, size, scanner), active=active))


@pytest.mark.parametrize(
    ("bands", "size", "range_"),
    [
        (IN_SPACE, Size.C, Range.TEN_CLICKS),  # the book's comet
        (IN_SPACE, Size.A, Range.NO_CLICKS),  # its debris
        (IN_SPACE, Size.B, Range.THREE_CLICKS),
        (ON_A_BODY, Size.B, Range.TEN_KM),  # its fighter in the woods
        (ON_A_BODY, Size.D, Range.ORBIT),  # its destroyer
        (ON_A_BODY, Size.C, Range.TEN_KM),  # its wreck
        (ON_A_BODY, Size.A, Range.HUNDRED_METRES),
    ],
)
def test_how_far_a_passive_scan_reaches(bands, size, range_):
    assert farthest(bands, size) is range_


def test_tech_shows_at_a_space_day_and_active_scans_need_to_be_close():
    assert farthest(IN_SPACE, Size.C, Scanner.TEC) is Range.SPACE_DAY
    assert farthest(IN_SPACE, Size.D, active=True) is Range.THREE_CLICKS
    assert farthest(ON_A_BODY, Size.D, active=True) is Range.ONE_KM


def test_a_passive_scan_rolls_only_against_interference():
    assert not needs_roll(RULES, CLOSE, active=False)
    assert needs_roll(RULES, CLOSE, active=True)
    assert needs_roll(RULES, evolve(CLOSE, interference=Interference(rock=1)), active=False)


def test_the_value_sums_operator_scanner_and_interference():
    expert = Character(id="1", name="Ada", talents={Talent.SCAN_TECH: 2})
    ship = evolve(fitted(scanners={Scanner.BIO: 1}), crew=(expert,))
    value = scan_value(RULES, ship, Scanner.BIO, Interference(True, Cover.FOLIAGE, 3, 5))
    assert [term.amount for term in value.terms] == [10, 4, 1, -4, -2, -3, -5]
    posted = Character(id="2", name="Bo", station=Station.SCANNERS)
    assert scan_value(RULES, evolve(ship, crew=(expert, posted)), Scanner.BIO, Interference()).total == 11
    assert scan_value(RULES, STRIDER, Scanner.BIO, Interference(cover=Cover.JUNGLE)).total == 6


def test_what_blinds_a_ship():
    jamming = fitted(jammer=2, jamming=True)
    assert why_undetected(jamming, CLOSE, active=True)
    assert not why_undetected(jamming, CLOSE, active=False)
    assert why_undetected(fitted(scanners={Scanner.TEC: 0}), CLOSE, active=False)
    assert why_undetected(evolve(STRIDER, faults=(Fault(Critical.COMMS),)), CLOSE, active=False)


def test_grid_scans_take_the_books_times():
    day = 24 * 3600
    assert [a.seconds(RULES) for a in GridArea] == [5, 50, 300, 1800, day, 5 * day, 10 * day, 30 * day]
