"""Whatever happens to a disk and whenever, the next start resumes or offers the latest play."""

import shutil
from functools import cache

import pytest

from fernstern.campaign.commands.travel.flights import Wait
from fernstern.models.files.recent import recent_campaigns
from fernstern.models.settings import Settings, home
from fernstern.storage import new_campaigns
from fernstern.storage.saves.format import read_campaign
from tests.gui.disks import Disks, Run
from tests.gui.driver import FENDER
from tests.gui.test_saving import choose_file, dialog_of, notices, path_of

fresh_campaign = cache(new_campaigns.fresh_campaign)


@pytest.fixture
def disks(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(new_campaigns, "fresh_campaign", fresh_campaign)
    return Disks(tmp_path, monkeypatch)


def first_evening(path=None):
    """Two minutes of play. Returns the file, and what it held after the first."""
    run = Run()
    if path:
        run.files.save_as(path)
    run.play()
    path, older = run.files.path, run.files.path.read_bytes()
    run.play()
    run.quit()
    return path, older


@pytest.fixture
def ours(disks):
    return first_evening(disks.stick / "Ours.fernstern")[0]


def to_the_latest(run):
    """As a GM does who reads the bar."""
    if "not the latest play" in run.bars:
        run.press("Go on from there")


FAULTS = {
    "full home": "The disk is full.",
    "read-only home": "read-only",
    "full stick": "The disk is full.",
    "no stick": "Its drive or folder is gone.",
    "empty mount point": "Its drive or folder is gone.",
    "older file": "Another program has put an older file in its place.",
}
MOMENTS = ("start", "play", "quitting", "next start")


def fault_and_cure(fault, disks, path, older):
    match fault:
        case "full home":
            return lambda: disks.full.add(home()), disks.full.clear
        case "read-only home":
            return lambda: disks.read_only.add(home()), disks.read_only.clear
        case "full stick":
            return lambda: disks.full.add(disks.stick), disks.full.clear
        case "older file":
            return lambda: path.write_bytes(older), lambda: None
    return lambda: disks.pull_the_stick(fault == "empty mount point"), disks.plug_it_in


@pytest.mark.parametrize("end", [Run.quit, Run.kill])
@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("fault", FAULTS)
def test_the_latest_play_is_in_sight(disks, fault, moment, end):
    path, older = first_evening(None if "home" in fault else disks.stick / "Ours.fernstern")
    strike, cure = fault_and_cure(fault, disks, path, older)
    away = "gone" in FAULTS[fault]

    def at(now):
        if now == moment:
            strike()

    at("start")
    run = Run()
    to_the_latest(run)
    run.play()
    at("play")
    run.play()
    if moment == "start" and away:
        assert "Waiting for “Ours”" in run.bars
    elif moment == "play" or (moment == "start" and fault != "older file"):
        assert FAULTS[fault] in run.bars
        assert "Your changes are kept in" in run.bars
    at("quitting")
    end(run)
    if fault != "read-only home":  # Then the temporary folder is all there is, and the bar has said so.
        disks.restart()
    at("next start")
    latest = 2 if moment == "start" and away else 4

    run = Run()  # The fault is still there.
    to_the_latest(run)
    assert "Waiting for “Ours”" in run.bars if away else run.minutes == latest
    end(run)

    cure()
    run = Run()
    assert (run.files.path, run.minutes) == (path, latest)
    run.quit()
    run = Run()
    assert (read_campaign(path).clock, run.bars, disks.leftovers) == (60 * latest, "", [])
    run.quit()


@pytest.mark.parametrize("fault", ["full", "read_only"])
def test_save_as_from_the_bar_is_found_though_home_cannot_be_written(disks, fault):
    first_evening()
    run = Run()
    getattr(disks, fault).add(home())
    run.play()
    run.files.save_as(disks.stick / "Elsewhere.fernstern")
    run.play()
    run.quit()
    if fault == "full":
        disks.restart()
    run = Run()
    assert (run.files.path.stem, run.minutes, disks.leftovers) == ("Elsewhere", 4, [])
    run.quit()


def test_the_gm_is_told_when_the_next_start_cannot_find_the_campaign(disks):
    run = Run()
    disks.read_only |= {home(), disks.temporary}
    run.files.save_as(path := disks.stick / "Elsewhere.fernstern")
    assert f"Next time, open {path} yourself." in run.bars
    disks.read_only.clear()
    run.files.check()
    assert (run.bars, recent_campaigns(Settings())[0]) == ("", path)
    run.quit()


def test_settings_that_cannot_be_written_are_noticed_once_and_written_later(disks):
    run, settings = Run(), Settings()
    settings.path.mkdir()
    settings.set("language", "de")
    run.files.check()
    assert "Your settings are not being saved." in run.bars
    run.notices.withdraw("settings")
    run.files.check()
    settings.path.rmdir()
    run.files.check()
    assert (run.bars, "language=de" in settings.path.read_text()) == ("", True)
    run.quit()


def test_the_recent_campaigns_of_an_earlier_release_are_found(disks, ours):
    (home() / "recent.json").unlink()
    Settings().set("campaign/recent", f"{ours}\n{home() / 'Other.fernstern'}")
    run = Run()
    assert (run.minutes, recent_campaigns(Settings())[1].stem) == (2, "Other")
    run.quit()


def test_a_copy_in_the_temporary_folder_is_warned_of_and_never_played_in(disks):
    path, _ = first_evening()
    run = Run()
    disks.read_only.add(home())
    run.play()
    assert "Switching the computer off may delete that copy" in run.bars
    assert not run.files.autosave.may_leave()
    run.files.new()
    disks.read_only.clear()
    run.files.check()
    (copy,) = disks.leftovers
    run.files.open(copy)
    assert (run.files.path, read_campaign(path).clock, disks.leftovers) == (path, 180, [])
    assert "Your rescued play is back in “Campaign”." in run.bars
    run.play()
    assert run.bars == ""
    run.quit()


def test_a_first_evening_on_a_full_disk_is_offered(disks):
    disks.full.add(home())
    first = Run()
    first.play()
    first.quit()
    disks.full.clear()
    run = Run()
    run.press("Go on from there")
    assert read_campaign(run.files.path).clock == 60
    run.quit()


def test_play_goes_on_without_the_stick_and_returns_to_it(disks, ours):
    run = Run()
    disks.pull_the_stick(leave_mount_point=True)
    run.play()
    run.quit()
    run = Run()
    run.press("Go on from")
    run.play()
    assert (run.minutes, "Its drive or folder is gone." in run.bars) == (4, True)
    disks.plug_it_in()
    run.files.check()
    assert (read_campaign(ours).clock, run.bars, disks.leftovers) == (240, "", [])
    run.quit()


def test_an_untouched_stand_in_gives_way_to_the_stick_and_leaves_nothing(disks, ours):
    disks.pull_the_stick()
    run = Run()
    run.press("Try again")
    assert "There is no such file." in run.toasts[-1]
    disks.plug_it_in()
    run.files.check()
    assert (run.files.path, run.minutes, run.bars, list(home().rglob("*stand-in*"))) == (ours, 2, "", [])
    run.quit()


def test_later_play_is_offered_at_every_start_until_it_is_set_aside(disks):
    path, older = first_evening()
    path.write_bytes(older)
    for title in ("This is not the latest play", "Some play of “Campaign” is not in its file"):
        run = Run()
        assert title in run.bars
        run.play()
        run.play()
        run.quit()
    run = Run()
    run.press("Set it aside")
    run.quit()
    run = Run()
    aside = read_campaign(recent_campaigns(Settings())[1])
    assert (run.minutes, run.bars, aside.clock) == (5, "", 120)
    run.quit()


def test_an_older_file_can_be_kept_without_playing(disks):
    path, older = first_evening()
    path.write_bytes(older)
    run = Run()
    run.press("Set it aside")
    run.quit()
    run = Run()
    assert (run.minutes, run.bars) == (1, "")
    run.quit()


def test_taking_the_later_play_keeps_what_the_file_held(disks):
    path, older = first_evening()
    path.write_bytes(older.replace(b'"credits":5000', b'"credits":7', 1))
    run = Run()
    run.press("Go on from there")
    assert (read_campaign(path).clock, read_campaign(run.files.backups[0].path).credits) == (120, 7)
    run.quit()


def played_on_elsewhere(path, disks):
    laptop = Run()
    laptop.files.save_as(disks.stick / "Laptop.fernstern")
    laptop.model.run(Wait(3600))
    laptop.quit()
    shutil.copy(disks.stick / "Laptop.fernstern", path)


def test_a_changed_file_is_noticed_and_reopened_before_any_action(disks, ours):
    run = Run()
    played_on_elsewhere(ours, disks)
    run.files.open(ours)
    assert (run.minutes, run.bars) == (62, "")
    run.quit()


@pytest.mark.parametrize(("choice", "minutes"), [("Keep what I see", 3), ("Open the other", 63)])
def test_of_a_changed_file_and_the_play_here_both_are_kept(disks, ours, choice, minutes):
    run = Run()
    run.play()
    played_on_elsewhere(ours, disks)
    run.files.check()
    run.press(choice)
    others = [*(each.path for each in run.files.backups), *disks.leftovers]
    assert run.minutes == read_campaign(ours).clock // 60 == minutes
    assert 66 - minutes in {read_campaign(each).clock // 60 for each in others}
    assert run.files.autosave.in_order
    run.quit()


def test_in_the_window_a_click_does_not_end_the_wait_for_the_stick(launch, disks, ours):
    disks.pull_the_stick()
    gm = launch()
    gm.click(FENDER)
    gm.window.close()
    gm = launch()
    assert "Waiting for “Ours”" in notices(gm)
    assert gm.campaign.party_vessel.plan("").target.site == "Fender"
    gm.model.run(Wait(60))
    disks.plug_it_in()
    gm.app.context.files.check()
    gm.press("Open it")
    assert (path_of(gm), gm.campaign.clock, notices(gm)) == (ours, 120, "")

    disks.pull_the_stick(leave_mount_point=True)
    gm.model.run(Wait(60))
    gm.press("Save as…")
    assert dialog_of(gm).directory().dirName() == "campaigns"
    choose_file(gm, home() / "Here")
    assert (read_campaign(path_of(gm)).clock, notices(gm)) == (180, "")
