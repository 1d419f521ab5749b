"""What holds after any sequence of commands."""

import copy
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from fernstern.campaign import play
from fernstern.campaign.history import History
from fernstern.rules.messages import msg
from fernstern.storage.saves.format import Encoder, parse_campaign
from tests.campaign.strategies import START, draw_evening, draw_fight

# Shrinking a failure would take minutes.
long_ones = settings(max_examples=20, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
in_peace_and_war = pytest.mark.parametrize("draw_play", [draw_evening, draw_fight])


@in_peace_and_war
@long_ones
@given(data=st.data())
def test_every_state_survives_save_and_load(draw_play, data):
    states, encoder = draw_play(data.draw), Encoder()
    for campaign in (*states, states[len(states) // 2]):
        loaded = parse_campaign(Path("any"), encoder.encode(campaign))
        assert loaded == campaign
        if play.open_question(campaign):
            assert play.answer(loaded) == play.answer(campaign)


@in_peace_and_war
@long_ones
@given(data=st.data())
def test_the_ledger_sums(draw_play, data):
    for campaign in draw_play(data.draw):
        assert sum(entry.seconds for entry in campaign.log) == campaign.clock
        assert sum(entry.credits for entry in campaign.log) == campaign.credits
        for vessel in campaign.vessels:
            assert sum(entry.fuel for entry in campaign.log if entry.vessel == vessel.id) == vessel.fuel


@in_peace_and_war
@long_ones
@given(data=st.data())
def test_undo_and_redo_restore_the_exact_state(draw_play, data):
    # Deep copies, so that a command which changed a mapping in place would be caught.
    start = draw_play(data.draw, START, steps=8)[-1]
    history, seen = History(start), [copy.deepcopy(start)]
    for _ in range(5):
        history.record(msg("Roll"), draw_play(data.draw, history.current, steps=3)[-1])
        seen.append(copy.deepcopy(history.current))
    for expected in reversed(seen[:-1]):
        history.undo()
        assert history.current == expected
    for expected in seen[1:]:
        history.redo()
        assert history.current == expected
