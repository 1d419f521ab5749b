"""What holds after any sequence of commands."""

import copy
from pathlib import Path

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from fernstern.campaign import play
from fernstern.campaign.history import History
from fernstern.rules.messages import msg
from fernstern.storage.saves.format import Encoder, parse_campaign
from tests.campaign.strategies import START, draw_evening

# Shrinking a failure would take minutes.
long_ones = settings(max_examples=25, phases=[Phase.generate], suppress_health_check=list(HealthCheck))


@long_ones
@given(st.data())
def test_every_state_survives_save_and_load(data):
    states, encoder = draw_evening(data.draw), Encoder()
    for campaign in (*states, states[len(states) // 2]):
        loaded = parse_campaign(Path("any"), encoder.encode(campaign))
        assert loaded == campaign
        if play.open_question(campaign):
            assert play.answer(loaded) == play.answer(campaign)


@long_ones
@given(st.data())
def test_the_ledger_sums(data):
    for campaign in draw_evening(data.draw):
        assert sum(entry.seconds for entry in campaign.log) == campaign.clock
        assert sum(entry.credits for entry in campaign.log) == campaign.credits
        for vessel in campaign.vessels:
            assert sum(entry.fuel for entry in campaign.log if entry.vessel == vessel.id) == vessel.fuel


@long_ones
@given(st.data())
def test_undo_and_redo_restore_the_exact_state(data):
    # Deep copies, so that a command which changed a mapping in place would be caught.
    history, seen = History(START), [copy.deepcopy(START)]
    for _ in range(5):
        history.record(msg("Roll"), draw_evening(data.draw, history.current, steps=3)[-1])
        seen.append(copy.deepcopy(history.current))
    for expected in reversed(seen[:-1]):
        history.undo()
        assert history.current == expected
    for expected in seen[1:]:
        history.redo()
        assert history.current == expected
