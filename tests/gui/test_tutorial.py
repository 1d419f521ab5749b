import pytest
from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit

from fernstern.campaign.commands.fights.ending import EndFight
from fernstern.campaign.commands.fights.orders import GiveOrder
from fernstern.campaign.commands.fights.tutorial import StartTutorial
from fernstern.campaign.parts.recording import RecordedOrder
from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.combat.actions.gunnery import Fire
from fernstern.rules.starslayers.combat.condition import shields
from fernstern.rules.starslayers.combat.overrides import SetDice
from fernstern.storage.recordings.examples import examples
from fernstern.storage.recordings.format import encode_recording
from fernstern.storage.recordings.reading import read_recording
from fernstern.views.fights.tutorial.bar import TutorialBar
from fernstern.views.fights.tutorial.files import save_recording
from tests.cli.running import answer

EXAMPLE = read_recording(examples()["shark-vs-strider"])


def begin(gm, steps=0):
    gm.window.show_tab(gm.window.fight)
    gm.press("Step through it")
    go(gm, "Next", steps)
    return bar_of(gm)


def bar_of(gm):
    return gm.window.findChild(TutorialBar)


def go(gm, where, times=1):
    for _ in range(times):
        gm.press(where, bar_of(gm))


def choose_file(gm, path):
    (dialog,) = (each for each in gm.window.findChildren(QFileDialog) if each.isVisible())
    field = dialog.findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))
    gm.qtbot.keyClick(field, Qt.Key.Key_Return)
    gm.settle()


def test_stepping_through_the_book_and_leaving_changes_nothing(gm):
    before = gm.campaign
    bar = begin(gm)
    assert (bar.step.text(), bar.back.isEnabled()) == ("Step 1 of 23", False)
    assert "the 12 means 2 clicks" in bar.note.text()
    go(gm, "Next", 22)
    state = gm.campaign.fight.state
    assert (state.unit("Shark").fate, shields(state.unit("Strider"))) == (Fate.DESTROYED, 15)
    assert (bar.step.text(), bar.next.isEnabled()) == ("Step 23 of 23", False)
    assert "last step" in bar.next.toolTip()
    go(gm, "Leave the tutorial")
    assert gm.campaign == before
    gm.undo()
    assert bar.isVisible()


def test_back_is_undo(gm):
    bar = begin(gm, 2)
    third = gm.campaign
    go(gm, "Next")
    go(gm, "Back")
    assert gm.campaign is third
    gm.undo()
    assert bar.step.text() == "Step 2 of 23"


def test_it_reopens_at_its_step_and_can_still_go_back(launch):
    gm = launch()
    begin(gm, 10)
    earlier = gm.campaign.fight
    go(gm, "Next")
    gm.app.context.files.autosave.close()
    gm = launch()
    gm.window.show_tab(gm.window.fight)
    assert bar_of(gm).step.text() == "Step 12 of 23"
    go(gm, "Back")
    assert gm.campaign.fight == earlier


def test_playing_on_leaves_the_fight_to_the_gm(gm):
    bar = begin(gm, 9)
    state = gm.campaign.fight.state
    go(gm, "Play on by myself")
    assert (bar.isVisible(), gm.campaign.fight.state) == (False, state)
    gm.undo()
    assert (bar.isVisible(), bar.step.text()) == (True, "Step 10 of 23")


def test_orders_of_the_gms_own_are_flagged_and_back_drops_them(gm):
    bar = begin(gm)
    gm.press("End turn")
    go(gm, "Next", 2)
    assert bar.title.text().startswith("Your own orders")
    go(gm, "Back")
    assert (bar.step.text(), bar.title.text()) == ("Step 3 of 23", "Shark against Strider")
    assert [step.order for step in gm.campaign.fight.steps] == [step.order for step in EXAMPLE.steps[:2]]


def test_an_open_roll_of_the_gms_own_comes_first(gm):
    bar = begin(gm, 9)
    for order in (SetDice("party", by_hand=True), Fire("Strider/pilot", "Shark")):
        gm.app.context.model.run(GiveOrder(order))
    assert not bar.next.isEnabled()
    assert "open roll" in bar.next.toolTip()


def test_the_notes_are_in_the_readers_language(start):
    gm = start(language="de")
    gm.window.show_tab(gm.window.fight)
    gm.app.context.model.run(StartTutorial(EXAMPLE))
    assert bar_of(gm).note.text().startswith("Piraten springen")


def test_a_saved_fight_replays_and_opens_again(gm, tmp_path):
    begin(gm, 9)
    go(gm, "Play on by myself")
    model = gm.app.context.model
    model.run(GiveOrder(SetDice("party", by_hand=True)))
    model.run(GiveOrder(Fire("Strider/pilot", "Shark")))
    model.answer(result=7)
    save_recording(model, gm.window)
    choose_file(gm, tmp_path / "ours")
    assert answer("battle", "replay", tmp_path / "ours.toml")["ships"]["Shark"]["shields"] == 20 - 7

    model.run(EndFight(carry_back=False))
    gm.press("Open a recording…")
    choose_file(gm, tmp_path / "ours.toml")
    go(gm, "Next", 11)
    assert (bar_of(gm).step.text(), bar_of(gm).note.text()) == ("Step 12 of 12", "Fire")
    assert shields(gm.campaign.fight.state.unit("Shark")) == 13


def test_a_recording_never_takes_the_campaigns_ships(gm, tmp_path):
    units = tuple(evolve(unit, vessel=gm.campaign.party) for unit in EXAMPLE.encounter.units)
    path = tmp_path / "theirs.toml"
    path.write_bytes(encode_recording(evolve(EXAMPLE, encounter=evolve(EXAMPLE.encounter, units=units))))
    gm.window.show_tab(gm.window.fight)
    gm.press("Open a recording…")
    choose_file(gm, path)
    assert [unit.vessel for unit in gm.campaign.fight.state.units] == [None, None]


@pytest.mark.parametrize("content", ["format = 1\n", "<html>"])
def test_a_file_that_is_no_recording_is_named(gm, tmp_path, content):
    (path := tmp_path / "other.toml").write_text(content)
    gm.window.show_tab(gm.window.fight)
    gm.press("Open a recording…")
    choose_file(gm, path)
    assert "other.toml" in gm.toast
    assert gm.campaign.fight is None


@pytest.mark.parametrize("name", ["d6-toll-collectors", "1w6-small-convoy", "spacewar-toll-at-the-rocks"])
def test_a_step_without_a_note_names_its_weapon(gm, name):
    recording = read_recording(examples()[name])
    place, shot = next((n, step) for n, step in enumerate(recording.steps) if hasattr(step.order, "gun"))
    steps = (*recording.steps[:place], RecordedOrder(shot.order, evolve(shot.cue, note="")))
    gm.window.show_tab(gm.window.fight)
    gm.model.run(StartTutorial(evolve(recording, steps=steps)))
    go(gm, "Next", len(steps))
    gun = gm.campaign.fight.state.unit(shot.order.unit).sheet.guns[shot.order.gun]
    assert bar_of(gm).note.text() == f"Fire {gun.name}"
