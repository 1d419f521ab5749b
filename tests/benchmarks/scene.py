"""Times the table: python -m tests.benchmarks.scene [frames] [journey] [rest] [memory]

A frame is a repaint of the table's own widget, at 60 a second of each beat's normal length.
The pictures that the art thread makes are waited for between frames, as the window does not wait for them.
"""

import os
import sys
from contextlib import contextmanager, nullcontext
from itertools import islice, pairwise
from pathlib import Path
from statistics import median, quantiles
from time import monotonic, perf_counter, process_time
from unittest.mock import patch

from attrs import evolve
from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from fernstern.campaign.direct_flights import fly_directly
from fernstern.campaign.players.cues import Cue, Motion
from fernstern.campaign.players.view import players_view
from fernstern.models.table.pace import Pace, milliseconds_of
from fernstern.rules.fights.scenery import Setting
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.views.drawing.art.cache import STAMPS, studio
from fernstern.views.kit.theme import apply_theme
from fernstern.views.table.fight import player
from fernstern.views.table.screen import TableScreen
from tests.campaign.scenes import all_beats, melee, played

FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)
GOAL_MS = 16.7
BEATS, FIGHTS, REST_MS = 30, 100, 5000
DESIGNS = ("strider", "skuzy", "shark")


def fleet(ships):
    half = [DESIGNS[number % 3] for number in range(ships // 2)]
    return melee() if ships == 5 else melee(half, half)


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def wait_for_the_art():
    while studio().busy:
        wait(5)


def table(size, campaign):
    screen = TableScreen()
    screen.resize(*size)
    screen.show()
    screen.show_view(players_view(campaign, "en"))
    wait(100)
    wait_for_the_art()
    assert screen.size().toTuple() == size
    return screen


@contextmanager
def no_caches():
    """The sky and the hulls stay, which would take seconds to make for each frame."""
    with patch.object(STAMPS, "get", lambda _: None):
        yield


def frames(screen, told, every=1):
    """The milliseconds of each frame, on a clock that goes on by a sixtieth of a second for each."""
    now, times = monotonic(), []
    with patch.object(player, "monotonic", lambda: now):
        for before, beat in pairwise(told):
            cue = Cue(before.board, beat, milliseconds_of(beat.report, Pace.NORMAL, 0))
            screen.play(cue)
            for _ in range(0, cue.milliseconds * 60 // 1000, every):
                start = perf_counter()
                screen.fight.ask_for_a_frame()
                QApplication.sendPostedEvents(screen, QEvent.Type.UpdateRequest)
                times.append(1000 * (perf_counter() - start))
                now += every / 60
                wait_for_the_art()
    return times


def time_frames():
    for ships in (5, 20):
        *_, campaign = played(fleet(ships), seed=5, rounds=2)
        # Past the opening, so that shots, hits and missiles are among them.
        told = all_beats(campaign)[-BEATS - 1 :]
        for size in (FULL_HD, FOUR_K):
            results = []
            for caches, every in ((nullcontext, 1), (no_caches, 20)):
                screen = table(size, campaign)
                with caches():
                    results.append(frames(screen, told, every))
                screen.close()
            times, uncached = results
            slow = quantiles(times, n=20)[-1]
            verdict = f" (goal {GOAL_MS}: {'met' if slow <= GOAL_MS else 'missed'})" if ships == 5 else ""
            print(
                f"{ships:2} ships at {size[0]} x {size[1]}: median {median(times):5.1f} ms, "
                f"95th percentile {slow:5.1f} ms{verdict}, "
                f"{median(uncached) / median(times):4.1f} times as fast as without caches"
            )


def time_journey():
    """From Serenissima to Mol-Radam: the tunnel and the entry roll."""
    start = fresh_campaign(seed=1)
    end = fly_directly(start, "Mol-Radam", (5, 9), in_system=False)
    for size in (FULL_HD, FOUR_K):
        screen, times = table(size, start), []
        screen.grab_with_art()
        screen.show_view(players_view(end, "en"))
        screen.grab_with_art()
        for moment in list(screen.journey.queue):
            for elapsed in range(0, screen.journey.duration() - 1, 17):
                begun = perf_counter()
                screen.journey.setCurrentTime(elapsed + 1)
                QApplication.sendPostedEvents(screen, QEvent.Type.UpdateRequest)
                times.append(1000 * (perf_counter() - begun))
            assert screen.journey.queue[0] is moment
            screen.journey.setCurrentTime(screen.journey.duration())
        screen.close()
        print(
            f"A journey at {size[0]} x {size[1]}: median {median(times):5.1f} ms, "
            f"95th percentile {quantiles(times, n=20)[-1]:5.1f} ms (goal {GOAL_MS})"
        )


def time_rest():
    screen = table(FULL_HD, next(played(melee(), seed=5)))
    for motion in Motion:
        screen.set_motion(motion)
        wait(1500)
        start = process_time()
        wait(REST_MS)
        print(f"At rest, motion {motion.value}: {(process_time() - start) * 1e5 / REST_MS:.1f} % of a core")
    screen.close()


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def weigh_memory():
    """Each fight has a sky of its own, and plays a few beats."""
    screen = table(FULL_HD, next(played(melee())))
    for fight in range(1, FIGHTS + 1):
        *_, campaign = islice(played(melee(), seed=fight), 4)
        screen.show_view(players_view(campaign, "en"))
        setting = Setting(sky=f"Fight {fight}")
        told = [evolve(beat, board=evolve(beat.board, setting=setting)) for beat in all_beats(campaign)[-6:]]
        frames(screen, told, every=20)
        if fight in (1, FIGHTS // 2, FIGHTS):
            kept = (studio().shelf.used + STAMPS.used) / 2**20
            print(f"After {fight:3} fights: {megabytes():.0f} MB, of which pictures {kept:.0f} MB")


def main(*parts):
    apply_theme(QApplication(["", "-platform", "offscreen"]))
    for name, part in {
        "frames": time_frames,
        "journey": time_journey,
        "rest": time_rest,
        "memory": weigh_memory,
    }.items():
        if name in parts or not parts:
            part()


if __name__ == "__main__":
    main(*sys.argv[1:])
