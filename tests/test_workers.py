import multiprocessing
import os
import sys
from threading import Event

import pytest

from fernstern.language import render
from fernstern.rules.fights.forecast import Trial
from fernstern.rules.messages import Refusal, msg
from fernstern.workers import play_trials


def echo(seed):
    return Trial(seed, {})


def counting_foreign_modules(seed):
    return Trial(sum("PySide6" in name or "starslayers" in name for name in sys.modules), {})


def dying(seed):
    os._exit(1)


def refusing(seed):
    raise Refusal(msg("There is no fight."))


def rounds(trial, seeds, workers):
    return [each.rounds for batch in play_trials(trial, seeds, workers) for each in batch]


@pytest.mark.parametrize(("runs", "workers"), [(1, 3), (500, 1), (500, 3)])
def test_every_seed_comes_back_once_and_in_order(runs, workers):
    assert rounds(echo, range(7, 7 + runs), workers) == list(range(7, 7 + runs))
    assert not multiprocessing.active_children()


def test_a_worker_loads_neither_qt_nor_a_rule_system_of_its_own_accord(qapp):
    assert rounds(counting_foreign_modules, range(1), 1) == [0]


def test_stopping_ends_the_workers():
    stop = Event()
    batches = play_trials(echo, range(10**9), 2, stop=stop, in_background=True)
    next(batches)
    assert len(multiprocessing.active_children()) == 2
    stop.set()
    assert list(batches) == []
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(("trial", "words"), [(dying, "ended too early"), (refusing, "There is no fight")])
def test_a_worker_that_fails_is_reported(trial, words):
    with pytest.raises(Refusal) as refused:
        rounds(trial, range(4), 2)
    assert words in render(refused.value.message)
    assert not multiprocessing.active_children()
