"""The odds in the Battle tab."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from tests.gui.driver import CTRL
from tests.gui.fights import announce, begin, choose, crewed, end_turn


@pytest.fixture
def odds(gm):
    """A Strider hunts a Skuzy, and its pilot is to act."""
    ships = crewed("Strider", "party", "strider", 20), crewed("Skuzy", "foes", "skuzy", 10)
    begin(gm.model, *ships, by_hand=(True, True))
    gm.type("12\n5\n")
    gm.settle()
    gm.window.resize(1366, 740)
    shows(gm, "Fire · Structure that Skuzy loses")
    gm.qtbot.waitUntil(lambda: "chart" in vars(gm.page.fight.odds.pane))
    return gm.page.fight.odds


def shows(gm, title):
    gm.qtbot.waitUntil(lambda: gm.page.fight.odds.pane.title.text() == title)


def test_every_roll_shows_its_chance(gm, odds):
    chances = {button.accessibleName(): button.chance for button in gm.window.fight.panel.choices.buttons}
    assert (chances["Fire"], chances["Loop"], chances["Wide arc"]) == ("60 %", "50 %", "")
    # Six, and one more because this round has had its dogfight check.
    assert chances["Calculate a jump (20)"] == "≈ 7 rounds"
    # Results of 6 to 12 pass the shields, against a hull of 5: (6 × 15 + 2 × 20 + 1 + 2 + 3 + 5) / 400.
    assert "Costs structure: 35 %" in gm.button("Fire").toolTip()
    assert odds.pane.chart.isVisible()
    assert [bar.label for bar in odds.pane.chart.bars] == list(range(8))


def test_the_chart_follows_the_pointer_and_the_keyboard(gm, odds):
    gm.settle()
    flee = gm.button("Flee")
    QTest.mouseMove(gm.window.windowHandle(), flee.mapTo(gm.window, flee.rect().center()))
    shows(gm, "Flee · Rounds to the escape")
    gm.button("Loop").setFocus()
    shows(gm, "Loop · Result of the check")
    chart = odds.pane.chart
    gm.settle()
    assert chart.tip_at(chart.plot.getViewBox().mapViewToScene(QPointF(10, 1)).toPoint()) == "10: 10.0 %"


def test_an_announcement_changes_the_odds(gm, odds):
    announce(gm, "Fire")
    gm.field("Aim for").setFocus()
    choose(gm, "Aim for", next(t for t in map(gm.field("Aim for").itemText, range(20)) if t.startswith("−2")))
    assert gm.button("Fire").chance == "50 %"
    gm.qtbot.waitUntil(lambda: "Hits: 50 %" in odds.pane.notes.accessibleName())


def test_the_chart_stays_while_the_dice_are_asked_for(gm, odds):
    gm.type("l")
    shows(gm, "Loop · Result of the check")
    assert any(text.endswith("\nChance: 50 %") for text in gm.texts())


def test_the_coming_dogfight_counts_a_ship_on_the_tail(gm, odds):
    assert "Strider hunts: 44 % · Skuzy hunts: 44 % · Collision: 2 %" in odds.outlook.accessibleName()
    gm.press("Stay on its tail")
    gm.type("3\n")
    # Of 400 pairs of faces, 84 are its success against a failure, and in 44 it is 5 or more ahead.
    gm.qtbot.waitUntil(lambda: "Skuzy hunts: 32 %" in odds.outlook.accessibleName())
    while gm.window.fight.fights.actor:
        end_turn(gm)
    shows(gm, "Next dogfight")


def test_the_chart_gives_way_to_a_sheet_and_the_table_sees_no_odds(gm, odds):
    gm.key(Qt.Key.Key_E, CTRL)
    gm.qtbot.waitUntil(lambda: not odds.pane.isVisible())
    gm.open_table()
    shown = " ".join(gm.texts(gm.table) + [each.accessibleName() for each in gm.table.findChildren(QWidget)])
    assert "%" not in shown
    assert not gm.table.findChildren(type(odds.pane))
