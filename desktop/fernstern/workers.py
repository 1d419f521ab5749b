"""Plays the trials of a forecast in other processes.

They are spawned, which works on every system and in a frozen bundle, and keeps Qt out of them.
"""

import gc
import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Generator, Sequence
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from threading import Event
from time import monotonic

from fernstern.rules.fights.forecast import Player, Trial
from fernstern.rules.messages import Message, Problem, Refusal, msg

MOST_WORKERS = 32
_USUALLY_AT_MOST = 8
_REPORT_SECONDS = 0.05
_NICENESS = 10


def usual_workers() -> int:
    cores = os.cpu_count() or 1
    if sys.platform == "linux":
        cores = len(os.sched_getaffinity(0))
    return min(cores, _USUALLY_AT_MOST)


def _give_way() -> None:
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process, below_normal = c_void_p(-1), 0x4000
        windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        os.nice(_NICENESS)


def _work(pickled: bytes, seeds: range, results: Connection, in_background: bool) -> None:
    # Ctrl+C is for the parent, which then ends its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if in_background:
        _give_way()
    trial: Player = pickle.loads(pickled)
    gc.freeze()
    batch, due = [], 0.0
    # If the parent was killed, the broken pipe ends the worker.
    with suppress(BrokenPipeError):
        try:
            for seed in seeds:
                batch.append(trial(seed))
                if monotonic() >= due or seed == seeds[-1]:
                    results.send(batch)
                    batch, due = [], monotonic() + _REPORT_SECONDS
        except Problem as problem:
            results.send(problem.message)


class _Worker:
    def __init__(self, pickled: bytes, seeds: range, in_background: bool) -> None:
        context = get_context("spawn")
        self.pipe, theirs = context.Pipe(duplex=False)
        self.owed, self.played = len(seeds), deque[Trial]()
        self._process: BaseProcess = context.Process(
            target=_work, args=(pickled, seeds, theirs, in_background), daemon=True
        )
        with theirs:
            self._process.start()

    def receive(self) -> None:
        report = self.pipe.recv()
        if isinstance(report, Message):
            raise Refusal(report)
        self.owed -= len(report)
        self.played += report

    def end(self) -> None:
        self._process.terminate()
        self._process.join()
        self.pipe.close()


def play_trials(
    trial: Player, seeds: range, workers: int, *, stop: Event | None = None, in_background: bool = False
) -> Generator[list[Trial], None, None]:
    """Yields the trials in batches, in the order of their seeds. No worker outlives it. Raises `Refusal`."""
    count, pickled, stop = min(workers, len(seeds)), pickle.dumps(trial), stop or Event()
    crew: list[_Worker] = []
    try:
        for number in range(count):
            if not stop.is_set():
                crew.append(_Worker(pickled, seeds[number::count], in_background))
        yield from _gather(crew, len(seeds), stop)
    except EOFError:
        raise Refusal(msg("A worker process of the forecast has ended too early.")) from None
    except OSError as error:
        raise Refusal(
            msg("The forecast cannot run its worker processes: {cause}", cause=str(error))
        ) from None
    finally:
        for worker in crew:
            worker.end()


def _gather(crew: Sequence[_Worker], runs: int, stop: Event) -> Generator[list[Trial], None, None]:
    done = 0
    while done < runs and not stop.is_set():
        ready = wait([worker.pipe for worker in crew if worker.owed], _REPORT_SECONDS)
        for worker in crew:
            if worker.pipe in ready:
                worker.receive()
        batch = []
        while played := crew[done % len(crew)].played:
            batch.append(played.popleft())
            done += 1
        if batch:
            yield batch
