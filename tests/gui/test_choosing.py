"""A choice with consequences is committed once, without the steps on the way to it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from fernstern.campaign.commands.fights.orders import ShowFight
from fernstern.rules.fights.state import Fate
from tests.gui.driver import CTRL, LEFT
from tests.gui.fights import begin, crewed, state_of
from tests.gui.test_rule_systems import prepare, start_fight

DOWN, UP, ENTER, ESC = Qt.Key.Key_Down, Qt.Key.Key_Up, Qt.Key.Key_Return, Qt.Key.Key_Escape


@pytest.fixture(params=["State", "Fate"])
def field(gm, request):
    """On the sheet of a Starslayers ship, and on that of a skirmish."""
    if request.param == "State":
        begin(
            gm.model, crewed("Strider", "party", "strider", 12), crewed("Shark", "foes", "shark", 5), clicks=2
        )
    else:
        prepare(gm, "d6")
        start_fight(gm)
    gm.key("E", CTRL)
    field = gm.field(request.param)
    field.setFocus()
    return field


def fates(gm):
    return {unit.fate for unit in state_of(gm).units} - {Fate.ACTIVE}


def press(gm, *keys):
    for key in keys:
        gm.key(key)


@pytest.mark.parametrize("commit", [ENTER, Qt.Key.Key_Tab])
def test_only_the_last_state_is_committed(gm, field, commit):
    before = gm.campaign
    press(gm, DOWN, DOWN, DOWN, UP)
    assert (gm.campaign, field.choice) == (before, Fate.DISABLED)
    gm.key(commit)
    assert (fates(gm), len(gm.campaign.fight.steps)) == ({Fate.DISABLED}, len(before.fight.steps) + 1)
    gm.undo()
    assert (gm.campaign, field.choice) == (before, Fate.ACTIVE)


@pytest.mark.parametrize("keys", [(DOWN, DOWN, DOWN, ESC), (Qt.Key.Key_End, Qt.Key.Key_Home)])
def test_escape_or_coming_back_changes_nothing(gm, field, keys):
    before = gm.campaign
    press(gm, *keys, Qt.Key.Key_Tab)
    assert (gm.campaign, field.choice, field.isVisible()) == (before, Fate.ACTIVE, True)


def test_a_pick_in_the_list_commits_at_once(gm, field):
    gm.key(DOWN)
    QTest.mouseClick(field, LEFT)
    assert (field.view().isVisible(), fates(gm)) == (True, set())
    QTest.keyClick(field.view(), DOWN)
    QTest.keyClick(field.view(), ENTER)
    assert fates(gm) == {Fate.DISABLED}


def test_a_change_elsewhere_leaves_the_step_in_the_field(gm, field):
    gm.key(DOWN)
    gm.model.run(ShowFight(on_table=False))
    assert (field.choice, fates(gm)) == (Fate.ESCAPED, set())
