import errno
import os
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta

import pytest
from attrs import evolve

from fernstern.language import render
from fernstern.rules.messages import Refusal
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.saves import backups
from fernstern.storage.saves.campaign_file import CampaignFile
from fernstern.storage.saves.format import read_campaign

START = fresh_campaign(seed=1)

SAVE_FOR_EVER = """
import os, sys, time
from pathlib import Path
from fernstern.campaign import play
from fernstern.campaign.commands.travel.flights import Wait
from fernstern.storage.saves.campaign_file import CampaignFile

def stall(*_):
    print("stalled", flush=True)
    time.sleep(60)

file = CampaignFile(Path(sys.argv[1]))
campaign = file.load()
while True:
    campaign = play.run(campaign, Wait(1))
    file.save(campaign)
    print(campaign.clock, flush=True)
    if sys.argv[2:]:
        setattr(os, sys.argv[2], stall)
"""


@pytest.fixture
def path(tmp_path):
    file = CampaignFile(tmp_path / "mine.fernstern")
    file.save(START)
    file.close()
    return file.path


@pytest.fixture
def opened(path):
    files = []

    def opened():
        files.append(CampaignFile(path))
        files[-1].load()
        return files[-1]

    yield opened
    for file in files:
        file.close()


def with_credits(credits):
    return evolve(START, credits=credits)


def refusal(file):
    with pytest.raises(Refusal) as caught:
        file.save(with_credits(-1))
    return render(caught.value.message)


def saving_process(path, *stall_at):
    return subprocess.Popen([sys.executable, "-c", SAVE_FOR_EVER, path, *stall_at], stdout=subprocess.PIPE)


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_kill_in_mid_save_leaves_the_last_save_and_no_lock(path, opened, step):
    with saving_process(path, step) as process:
        try:
            assert [process.stdout.readline().strip() for _ in range(2)] == [b"1", b"stalled"]
            assert refusal(opened()) == "It is open in another Fernstern."
        finally:
            process.kill()
    assert read_campaign(path).clock == 1
    opened().save(with_credits(7))
    assert read_campaign(path).credits == 7


def test_a_kill_at_any_moment_loses_no_finished_save(path):
    for delay in (0, 0.003, 0.011, 0.029):
        with saving_process(path) as process:
            first = process.stdout.readline()
            time.sleep(delay)
            process.kill()
            finished = int((first + process.stdout.read()).split()[-1])
        assert read_campaign(path).clock in (finished, finished + 1)


def test_a_second_instance_never_overwrites_the_first_even_after_it_has_gone(path, opened):
    first, second = opened(), opened()
    first.save(with_credits(1))
    assert refusal(second) == "It is open in another Fernstern."
    first.close()
    assert refusal(second) == "Another program has changed the file."
    assert read_campaign(path).credits == 1


def test_a_file_that_was_only_touched_is_still_ours(path, opened):
    file = opened()
    file.save(with_credits(1))
    os.utime(path, (0, 0))
    file.save(with_credits(2))
    assert read_campaign(path).credits == 2


def test_a_full_disk_leaves_the_file_whole(path, opened, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert refusal(opened()) == "The disk is full."
    assert read_campaign(path) == START


def test_a_protected_file_is_not_replaced(path, opened):
    path.chmod(0o444)
    assert refusal(opened()) == "The file or its folder is read-only."


@pytest.mark.skipif(sys.platform == "win32", reason="Links need special rights, and there are no modes")
def test_a_link_and_the_permissions_survive(path):
    path.chmod(0o600)
    link = path.with_name("link.fernstern")
    link.symlink_to(path)
    file = CampaignFile(link)
    file.save(evolve(file.load(), credits=3))
    file.close()
    assert (link.is_symlink(), path.stat().st_mode & 0o777, read_campaign(path).credits) == (True, 0o600, 3)


def test_older_versions_are_ten_minutes_apart_and_the_last_is_kept_on_closing(path, opened, monkeypatch):
    file = opened()
    for minute in range(1, 26):
        monkeypatch.setattr(time, "time", lambda minute=minute: 60 * minute)
        file.save(with_credits(minute))
    file.close()
    assert [read_campaign(each.path).credits for each in backups.backups_of(path)] == [
        25,
        20,
        10,
        5000,
    ]


def test_a_long_evening_does_not_push_out_the_evenings_before(tmp_path):
    path = tmp_path / "mine.fernstern"
    backups.folder_of(path).mkdir()
    for month in (1, 2, 3):
        for step in range(24):
            moment = datetime(2030, month, 1, 18, tzinfo=UTC) + timedelta(minutes=10 * step)
            backups.keep(path, str(moment).encode(), moment.timestamp())
    kept = [f"{each.saved:%m %H:%M}" for each in backups.backups_of(path)]
    last_hour = [f"03 21:{tens}0" for tens in "543210"]
    assert kept == [*last_hour, "03 20:50", "03 19:50", "03 18:50", "02 21:50", "01 21:50"]
