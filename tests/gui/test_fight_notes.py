"""The encounter's notes, read and changed in the fight."""

import pytest
from PySide6.QtCore import Qt

from fernstern.campaign.parts.rule_systems import KIT_SYSTEMS
from fernstern.models.sample import sample_campaign
from tests.gui.driver import CTRL, SHIFT
from tests.gui.fights import begin, crewed, from_menu
from tests.gui.test_rule_systems import prepare, start_fight


def ambush(gm):
    gm.model.replace(sample_campaign())
    gm.key("3", CTRL)
    start_fight(gm)


def add_to_the_notes(gm, text):
    gm.field("Notes", gm.page.fight.drawer).setFocus()
    gm.key(Qt.Key.Key_End, CTRL)
    gm.type(text)
    gm.key(Qt.Key.Key_Escape)


def test_one_key_shows_the_notes_and_hides_them(gm):
    ambush(gm)
    gm.key("N", CTRL | SHIFT)
    assert gm.field("Notes", gm.page.fight.drawer).toPlainText().startswith("Rask waits behind an asteroid")
    gm.key("N", CTRL | SHIFT)
    assert not gm.page.fight.drawer.isVisible()


def test_typing_notes_is_no_command_and_is_one_step_to_undo(gm):
    ambush(gm)
    before = gm.campaign
    gm.press("Notes")
    add_to_the_notes(gm, " 1 a s")
    add_to_the_notes(gm, "!")
    assert gm.campaign.fight.encounter.notes == before.fight.encounter.notes + " 1 a s!"
    assert gm.campaign.fight.state is before.fight.state
    gm.undo()
    assert gm.campaign == before
    assert gm.page.fight.notes.text.toPlainText() == before.fight.encounter.notes
    gm.key(Qt.Key.Key_Space)
    assert gm.campaign.fight.steps


@pytest.mark.parametrize("system", KIT_SYSTEMS)
def test_notes_stay_secret_and_outlast_the_fight(gm, system):
    gm.open_table()
    prepare(gm, system)
    gm.fill(gm.field("Notes"), "Bribe")
    start_fight(gm)
    gm.press("Notes")
    add_to_the_notes(gm, " taken")
    assert "Bribe" not in repr(gm.table.view)
    from_menu(gm, "This fight", "End the fight")
    assert "Bribe" not in repr(gm.campaign.log)
    gm.key("3", CTRL)
    assert gm.field("Notes").toPlainText() == "Bribe taken"


def test_notes_leave_an_open_roll_as_it_is(gm):
    begin(gm.model, crewed("Strider", "party", "strider", 12), crewed("Shark", "foes", "shark", 5))
    gm.type("12\n")
    gm.press("Next round")
    assert (question := gm.model.question)
    gm.press("Notes")
    add_to_the_notes(gm, " 14")
    assert (gm.model.question, gm.campaign.fight.encounter.notes[-3:]) == (question, " 14")


def test_notes_that_are_still_being_typed_survive_the_end_of_the_fight(gm):
    ambush(gm)
    gm.press("Notes")
    gm.fill(gm.field("Notes", gm.page.fight.drawer), "Rask fled")
    from_menu(gm, "This fight", "End the fight")
    assert (gm.toast, gm.campaign.encounters[0].notes) == ("", "Rask fled")


def test_notes_typed_just_before_the_start_reach_the_fight(gm):
    prepare(gm, "d6")
    gm.fill(gm.field("Notes"), "They want the cargo")
    start_fight(gm)
    assert gm.campaign.fight.encounter.notes == "They want the cargo"
