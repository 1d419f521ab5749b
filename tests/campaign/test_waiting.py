"""Any command can wait at any of its rolls, and what is saved then opens again."""

from itertools import count
from pathlib import Path
from random import Random

import pytest
from attrs import evolve
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from fernstern.campaign import play
from fernstern.campaign.commands.fights.ending import EndFight
from fernstern.campaign.commands.fights.orders import StartFight
from fernstern.campaign.state import Pending
from fernstern.rules.dice.questions import Done, Waiting, resolve
from fernstern.rules.stored import tag_of
from fernstern.storage.saves.format import Encoder, parse_campaign
from tests.campaign.strategies import IN_PORT, START, command_classes, draw_command, some_encounter
from tests.rules.starslayers.combat.chance import any_answer


def filtering(campaign):
    """A psilium filter asks for a roll as soon as any time passes."""
    for vessel in campaign.vessels:
        outfit = evolve(vessel.ship.outfit, psilium_filter=True)
        campaign = campaign.with_ship(vessel.id, evolve(vessel.ship, outfit=outfit))
    return evolve(campaign, pending=None)


def fighting(seed):
    campaign = play.run(filtering(START), StartFight(some_encounter(Random(seed), START)))
    while campaign.pending:
        campaign = play.answer(campaign)
    return campaign


SITUATIONS = [filtering(START), filtering(IN_PORT), fighting(0), fighting(1)]


def reopened(campaign):
    return parse_campaign(Path("any"), Encoder().encode(campaign))


@pytest.mark.parametrize("kind", command_classes(), ids=tag_of)
@settings(max_examples=3, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_a_command_can_wait_at_any_roll(kind, data):
    rng = Random(data.draw(st.integers(0, 99)))
    for campaign in SITUATIONS:
        command, answers = draw_command(data.draw, campaign, kind), ()
        for _ in range(6):
            outcome = resolve(campaign, command, answers)
            if not isinstance(outcome, Waiting):
                break
            saved = evolve(campaign, pending=Pending(command, answers))
            assert (loaded := reopened(saved)) == saved
            assert play.open_question(loaded) == outcome.question
            answers = (*answers, any_answer(rng, outcome.question))
        if answers and isinstance(outcome, Done):
            assert reopened(outcome.state) == outcome.state


def test_ending_a_fight_waits_for_the_filter():
    campaign = next(each for each in map(fighting, count()) if each.fight.state.rules == "starslayers")
    campaign = reopened(play.run(campaign, EndFight()))
    assert play.open_question(campaign).key.startswith("filter")
    ended = play.answer(campaign, (7,))
    assert (ended.fight, ended.pending) == (None, None)
    assert ended.clock > 0
