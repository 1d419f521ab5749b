import subprocess
import sys

from tests.campaign.playing import lines


def test_the_books_of_a_voyage_balance_and_survive_a_kill(launch):
    killed = subprocess.run([sys.executable, "-m", "tests.gui.first_voyage"], capture_output=True, timeout=90)
    assert (killed.stdout.strip(), killed.returncode != 0) == (b"played", True), killed.stderr

    gm = launch()
    assert [line[1:] for line in lines(gm.campaign, since=0) if any(line[1:])] == [
        (0, 50, 5000),
        (0, -1, 0),  # out of orbit
        (96, -5.4, 0),  # to Fender
        (10, 0, 0),  # cooldown
        (0.2, 0, 0),  # the scan's 12 minutes
        (18, -18, 0),  # to Mol-Radam
        (0, -1, 0),  # into orbit
        (0, 0, -15),  # landing: 5 for each size class
        (0, 0, -30),  # customs of 3 %
        (0, 25.4, -1270),
        (1, 0, 0),
        (0, 0, -5),  # the first day's berth
    ]
    assert {"50 / 50 TE", "3,680 Cr", "In port on Mol-Radam"} <= set(gm.texts(gm.window.strip))
    assert gm.window.strip.date.text() == "Day 6, 05:12"
    assert len(gm.table.scene.chart.markers) == 7
