"""What a rule system gets without asking for it."""

import pytest

from fernstern.campaign.parts.rule_systems import SYSTEMS, rule_system
from fernstern.language import render
from fernstern.rules.fights.system import RuleSystem
from fernstern.rules.skirmish.orders import Pass
from tests.campaign.test_system_contract import RULES, at_rest
from tests.rules.skirmish.staging import after
from tests.rules.skirmish.test_wording import duel


def bare(system):
    """The system with nothing but its abstract methods."""
    methods = {name: staticmethod(getattr(system, name)) for name in RuleSystem.__abstractmethods__}
    return type("Bare", (RuleSystem,), methods)()


def test_a_system_has_at_most_14_methods_to_write():
    assert len(RuleSystem.__abstractmethods__) <= 14


@pytest.mark.parametrize("rules", SYSTEMS)
def test_the_derived_turn_is_the_one_that_the_system_finds_itself(rules):
    system = rule_system(rules)
    states = [campaign.fight.state for campaign in at_rest(system, 0, 3)]
    due = [state for state in states if system.whose_turn(state)]
    assert due
    assert [bare(system).whose_turn(state) for state in due] == [system.whose_turn(state) for state in due]


def test_the_other_defaults_in_a_duel():
    system, state = bare(rule_system("entaria")), duel("entaria", "marine", apart=6)
    actor = system.whose_turn(state)
    assert (actor.id, system.likely_target(RULES, state, actor).id) == ("A", "B")
    assert (system.turns_over(state), system.turns_over(after(state, Pass("A")))) == (0, 1)
    assert render(system.label_of(state, Pass("A"))) == "End turn"
    assert (system.particulars(state, Pass("A")), system.reveals(Pass("A"))) == ((), True)
    ((name, level),) = system.readings(state, "A")
    assert (render(name), level) == ("life", state.unit("A").sheet.life)
