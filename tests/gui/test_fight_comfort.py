"""What keeps a fight readable and its secrets kept, from the ambush to the aftermath."""

import subprocess
import sys

import pytest
from attrs import evolve
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from fernstern.campaign.commands.fights.ending import EndFight
from fernstern.language import render
from fernstern.rules.starslayers.combat.overrides import SetStat
from fernstern.rules.starslayers.ships.ship import Stat
from fernstern.views.drawing.board.ground import note_of
from tests.campaign.staged_fights import fighting, melee
from tests.gui.driver import LEFT
from tests.gui.fights import begin, click_on_the_board, crewed, from_menu, state_of


@pytest.fixture
def gm(gm):
    gm.window.resize(1920, 1050)
    return gm


def duel(gm, *, party=None, **changes):
    strider = party or crewed("Strider", "party", "strider", 20)
    begin(gm.model, strider, evolve(crewed("Shark 2", "foes", "shark", 30), **changes), by_hand=(True, True))
    if gm.model.question:
        gm.type("12\n5\n")
    gm.settle()
    return gm.window.fight.panel


def test_the_table_stays_on_the_map_until_the_ambush_is_sprung(gm):
    panel = duel(gm, hidden=True)
    fights = gm.window.fight.fights
    fights.give(fights.system.orders.hand_over("foes", True))
    assert gm.table.view.board is None
    assert panel.choices.secrecy.isVisible()
    gm.press("Fire")
    assert len(gm.table.view.board.pieces) == 2
    assert not panel.choices.secrecy.isVisible()


def test_the_target_drops_whole_parts_when_it_is_cramped(gm):
    target = duel(gm).target
    target.setFixedWidth(300)
    assert target.shown_text == "Strider · 0 clicks · is the hunter"
    target.setFixedWidth(190)
    assert target.shown_text == "Strider · is the hunter"
    target.setFixedWidth(120)
    assert target.shown_text == "Strider"


def test_a_narrow_band_keeps_its_effect_on_the_roll(gm):
    duel(gm)
    band = gm.table.view.board.bands[1]
    assert (note_of(band, 200), note_of(band, 75)) == ("In sight · ½ attack", "½ attack")


def test_two_ships_are_drawn_large_and_can_still_be_picked_and_dragged(gm):
    duel(gm)
    board, picked = gm.page.fight.board, []
    board.picked.connect(picked.append)
    click_on_the_board(gm, "Strider")
    assert (board.zoom, picked) == (1.5, ["Strider"])
    goal = QPoint(board.width() - 30, 200)
    QTest.mousePress(board, LEFT, pos=board.pixel_of("Shark 2"))
    QTest.mouseMove(board, goal)
    QTest.mouseRelease(board, LEFT, pos=goal)
    assert board.piece("Shark 2").band == 3


def test_an_order_of_play_that_fits_has_no_scroll_bar(gm):
    gm.window.resize(1920, 1300)
    gm.model.replace(fighting(gm.campaign, melee(10)))
    gm.settle()
    gm.qtbot.waitUntil(lambda: gm.window.fight.panel.initiative.verticalScrollBar().maximum() == 0)


def test_a_friendly_ships_figures_are_always_on_the_table(gm):
    duel(gm)
    states = []
    for ship in ("Strider", "Shark 2"):
        gm.page.fight.open_sheet(ship)
        flag = gm.button("Figures on the table")
        states.append((flag.isChecked(), flag.isEnabled()))
    assert states == [(True, False), (False, True)]


def test_the_odds_of_an_earlier_turn_go_when_the_pilots_stop_for_dice(gm):
    duel(gm)
    fights, pane = gm.window.fight.fights, gm.page.fight.odds.pane
    for side in ("party", "foes"):
        fights.give(fights.system.orders.hand_over(side, True))
    fights.give(fights.system.orders.side_dice("foes", False))
    gm.qtbot.waitUntil(lambda: " · " in pane.title.text())
    first = fights.actor.id
    gm.press("Play automatically")
    while fights.actor.id == first:
        gm.model.answer()
    assert gm.model.question
    gm.qtbot.waitUntil(lambda: pane.title.text() == "Next dogfight")


def test_the_aftermath_leads_to_the_repairs_and_goes_with_undo(gm):
    posted = gm.window.context.notices.posted
    duel(gm, party=evolve(crewed("Strider", "party", "strider", 20), vessel=gm.campaign.party))
    gm.window.fight.fights.give(SetStat("Strider", Stat.STRUCTURE, 30))
    from_menu(gm, "This fight", "End the fight")
    assert render(posted["aftermath"].title) == "A fight of 1 round: Strider, Shark 2"
    gm.press("Damage and repairs")
    assert gm.window.tab is gm.window.fleet
    gm.undo()
    assert state_of(gm).round == 1
    assert gm.model.run(EndFight(carry_back=False))
    assert "aftermath" not in posted


def test_the_charts_are_loaded_between_events():
    script = """
from PySide6.QtCore import QCoreApplication, QEventLoop
from fernstern.views.fights.play.chart_loader import ChartLoader, charts_are_loaded
application, turns = QCoreApplication([]), 0
ChartLoader(application).start()
while not charts_are_loaded():
    application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    turns += 1
print(turns)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, timeout=60)
    assert int(run.stdout) > 10
