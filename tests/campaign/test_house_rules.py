import pytest
from hypothesis import given
from hypothesis import strategies as st

from fernstern.campaign.commands.house_rules import ResetHouseRules, SetHouseRule
from fernstern.campaign.commands.travel.flights import Fly, Wait
from fernstern.language import render
from fernstern.rules.common.units import HOUR
from fernstern.rules.messages import Refusal
from fernstern.rules.starslayers.house_rules.registry import GROUPS, HOUSE_RULES
from fernstern.storage.rule_tables import book_rules
from tests.campaign.test_logbook import SHIP, after
from tests.campaign.test_secrecy import START, course_to


def test_every_figure_of_the_tables_is_one_house_rule_and_the_reverse():
    assert sorted(rule.key for group in GROUPS for rule in group.rules) == sorted(book_rules().book)


def test_every_default_is_allowed():
    assert [key for key, rule in HOUSE_RULES.items() if not rule.kind.accepts(book_rules()[key])] == []


def test_no_two_rules_read_alike_in_the_log():
    assert len({render(rule.label) for rule in HOUSE_RULES.values()}) == len(HOUSE_RULES)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (SetHouseRule("travel.path.hours", 0), "only be 1 h to 999 h"),
        (SetHouseRule("travel.orbit_fuel", -1), "only be 0 TE to 99.9 TE"),
        (SetHouseRule("port.fuel", True), "only be 0 Cr"),
        (SetHouseRule("port.fuel", "50"), "only be 0 Cr"),
        (SetHouseRule("grid_scan.C", 61), "only be 1 min"),
        (SetHouseRule("scan.uncharted", 0), "yes or no"),
        (SetHouseRule("equipment.turret.A", 1), "no house rule"),
        (ResetHouseRules(), "No rule"),
    ],
)
def test_bad_values_are_refused(command, cause):
    with pytest.raises(Refusal) as refusal:
        after(command)
    assert cause in render(refusal.value.message)


def test_changes_in_a_row_make_one_line_and_changing_back_makes_none():
    dearer = after(SetHouseRule("port.fuel", 51), SetHouseRule("port.fuel", 60))
    assert [render(entry.text) for entry in dearer.log[1:]] == ["House rule: Fuel, per TE, 50 Cr → 60 Cr"]
    assert after(SetHouseRule("port.fuel", 50), start=dearer) == START
    later = after(Wait(HOUR), SetHouseRule("port.fuel", 50), start=dearer)
    assert render(later.log[-1].text).endswith("60 Cr → 50 Cr")


@given(st.sampled_from([1, 24, 999]), st.sampled_from([1, 24, 999]), st.integers(0, 2), st.integers(0, 2))
def test_a_ship_flies_by_any_allowed_rates(hours, path_hours, fuel, path_fuel):
    rates = {"cluster.hours": hours, "path.hours": path_hours, "cluster.fuel": fuel, "path.fuel": path_fuel}
    campaign = after(*(SetHouseRule(f"travel.{key}", value) for key, value in rates.items()))
    arrived = after(Fly(SHIP, course_to(campaign, "Tarnara")), start=campaign)
    # The direct route is 11 clusters long, and the fastest can be no slower.
    assert 0 < arrived.clock <= 11 * hours * HOUR
