"""The editor that builds itself from a form."""

from enum import Enum

import pytest
from attrs import evolve, frozen
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from fernstern.rules.common import forms
from fernstern.rules.common.forms import Note
from fernstern.rules.messages import BadInput, Message
from fernstern.views.kit.forms.editor import FormEditor
from tests.gui.bare import all_named, fill, named, press, stand_alone, texts

Trait = Enum("Trait", [f"T{n}" for n in range(23)])
TRAITS = {each: Message(f"Trait {each.name}") for each in Trait}


def only_dice(text):
    if not text.endswith("d"):
        raise BadInput(Message("That is no dice code."))


@frozen
class Gun:
    title: str = forms.text(Message("Title"), "Laser")
    power: int = forms.number(Message("Power"), 1, 0, 9)


@frozen
class Pilot:
    skill: int = forms.number(Message("Skill"), 3, 0, 9)


@frozen
class Craft:
    hull: int = forms.number(Message("Hull"), 10, 1, 99, Note(Message("What it lives by."), stand_in=True))
    dents: int = forms.number(Message("Dents"), 0, 0, 99, Note(in_play=True))
    sleek: bool = forms.switch(Message("Sleek"))
    armour: str = forms.dice_code(Message("Armour"), "2d", only_dice)
    best: Trait = forms.choice(Message("Best"), Trait.T0, TRAITS)
    traits: frozenset = forms.ticks(Message("Traits"), TRAITS)
    pilot: Pilot = forms.part(Message("Pilot"), Pilot())
    guns: tuple = forms.rows(Message("Guns"), Gun, 1, 3)


@pytest.fixture
def editor(qtbot):
    editor = stand_alone(qtbot, lambda: FormEditor(in_play=False), (330, 1400))
    editor.heard = []
    editor.proposed.connect(
        lambda value, path: (editor.heard.append((value, path)), editor.show_value(value))
    )
    editor.show_value(Craft())
    return editor


def test_every_kind_of_entry_is_edited(editor):
    fill(named(editor, "Hull"), "25")
    press(editor, "Sleek")
    fill(named(editor, "Armour"), "5d")
    QTest.keyClick(named(editor, "Best"), Qt.Key.Key_Down)
    QTest.keyClick(named(editor, "Best"), Qt.Key.Key_Return)
    for name in ("Traits (0)", "Trait T22", "Pilot", "Guns (1)", "Laser"):
        press(editor, name)
    fill(named(editor, "Skill"), "7")
    fill(named(editor, "Power"), "4")
    paths = ["hull", "sleek", "armour", "best", "traits.T22", "pilot.skill", "guns.0.power"]
    assert [path for _, path in editor.heard] == paths
    assert editor.heard[-1][0] == Craft(25, 0, True, "5d", Trait.T1, {Trait.T22}, Pilot(7), (Gun(power=4),))


def test_rows_come_and_go_within_their_bounds_and_keep_their_folds(editor):
    press(editor, "Guns (1)")
    assert not all_named(editor, "Remove Laser")
    press(editor, "Add to Guns")
    title = named(editor, "Title")
    fill(title, "Ion & co")
    press(editor, "Add to Guns")
    assert not named(editor, "Add to Guns").isEnabled()
    press(editor, "Remove Laser")
    assert editor.heard[-1][0].guns == (Gun("Ion & co"), Gun())
    assert title.isVisible()
    assert title.text() == "Ion & co"


def test_bad_text_stays_with_its_reason_until_it_is_mended(editor):
    fill(named(editor, "Armour"), "lots")
    editor.show_value(Craft(hull=3))
    assert (editor.heard, named(editor, "Armour").text()) == ([], "lots")
    assert "That is no dice code." in texts(editor)
    fill(named(editor, "Armour"), "2d")
    assert "That is no dice code." not in texts(editor)


def test_new_values_leave_the_focus_and_an_unanswered_edit_is_taken_back(editor):
    hull = named(editor, "Hull")
    hull.setFocus()
    editor.show_value(evolve(Craft(), hull=42))
    assert (QApplication.focusWidget(), hull.value()) == (hull, 42)
    editor.proposed.disconnect()
    fill(hull, "7")
    assert hull.value() == 42


def test_stand_ins_are_marked_and_entries_of_play_wait_for_the_fight(editor, qtbot):
    (mark,) = (label for label in editor.findChildren(QLabel) if label.text() == "stand-in")
    assert "ours" in mark.toolTip()
    assert "What it lives by." in texts(editor)
    assert not all_named(editor, "Dents")
    in_play = stand_alone(qtbot, lambda: FormEditor(in_play=True), (330, 600))
    in_play.show_value(Craft(dents=2))
    assert named(in_play, "Dents").value() == 2
