"""Fights under the further rule systems, from the first click to the logbook."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QPushButton

from fernstern.campaign.parts.rule_systems import KIT_SYSTEMS, SYSTEMS
from fernstern.language import render
from fernstern.rules.d6.components import Component
from fernstern.rules.d6.degrees import with_degree
from fernstern.rules.dice.questions import Roll
from fernstern.rules.fights.board import Cell
from fernstern.rules.skirmish.orders import PutSheet
from fernstern.storage.fights.armoury import armoury
from fernstern.views.fights.forecast.window import ForecastWindow
from tests.gui.driver import CTRL, LEFT
from tests.gui.fights import announce, offered, press_key, state_of


def begin(gm, system):
    gm.key(Qt.Key.Key_3, CTRL)
    gm.press("New encounter under other rules")
    gm.pick(QApplication.activePopupWidget(), render(SYSTEMS[system].name))
    gm.settle()


def prepare(gm, system, sides=("The party", "Enemies")):
    begin(gm, system)
    template = next(iter(armoury(system).templates.values()))
    for side in sides:
        gm.press(f"Add {template.name}", gm.field(side))


def start_fight(gm):
    gm.press("Start the fight")
    roll(gm)


def roll(gm):
    while gm.model.question:
        gm.type("\n")
    QApplication.processEvents()


def play_example(gm, system):
    begin(gm, system)
    gm.press("Step through it")
    gm.press("Play on by myself")


def menu_on_the_board(gm, what, entry):
    QApplication.processEvents()
    board = gm.page.fight.board
    pixel = board.pixel_of(what)
    QApplication.sendEvent(
        board, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, pixel, board.mapToGlobal(pixel))
    )
    gm.pick(QApplication.activePopupWidget(), entry)
    gm.settle()


@pytest.mark.parametrize("system", KIT_SYSTEMS)
def test_a_fight_is_set_up_and_played_to_its_end(gm, system):
    gm.open_table()
    prepare(gm, system, ("The party", "The party", "Enemies"))
    gm.press("Start the fight")
    fights, vessels, typed = gm.window.fight.fights, gm.campaign.vessels, 0
    while gm.model.question or not state_of(gm).decided:
        if isinstance(question := gm.model.question, Roll):
            faces = (question.sides - (typed + die) % 4 for die in range(question.count))
            gm.type(" ".join(str(max(face, 1)) for face in faces) + "\n")
            typed += 1
        else:
            gm.type("\n" if question else "a" if fights.why_pilots_wait is None else "s")
        assert (gm.toast, fights.state.round < 40) == ("", True)
    assert typed
    assert len(gm.page.fight.log.lines.rows) == len(state_of(gm).log)
    assert len(gm.app.context.table.view.board.pieces) == 3
    gm.press("End the fight")
    assert (gm.campaign.fight, gm.campaign.vessels) == (None, vessels)
    assert render(gm.campaign.log[-1].text).startswith(("Destroyed: ", "Disabled: ", "Escaped: "))
    gm.undo()
    assert gm.page.fight.board.isVisible()


def test_encounters_of_several_systems_stand_in_one_list(gm):
    prepare(gm, "d6")
    gm.press("New encounter")
    assert "Shark against Strider" in gm.texts()
    gm.press("Encounter 1")
    assert {"D6 ship damage", "The toll collectors", "Armed courier 2"} <= set(gm.texts())
    assert "Shark against Strider" not in gm.texts()
    gm.press("Delete")
    assert [each.rules for each in gm.campaign.encounters] == ["starslayers"]
    assert gm.button("Add a typical crew").isEnabled()


def test_a_click_on_a_marked_square_moves_and_its_menu_lays_terrain(gm):
    play_example(gm, "entaria")
    board, actor = gm.page.fight.board, gm.window.fight.fights.actor.id
    cell = next(iter(board.attention.offered))
    QTest.mouseClick(board, LEFT, pos=board.pixel_of(cell))
    assert state_of(gm).unit(actor).cell == cell
    menu_on_the_board(gm, Cell(5, 0), "Wall")
    assert Cell(5, 0) in [patch.cell for patch in board.stage.board.field.patches]


def test_a_unit_is_dragged_hidden_renamed_and_joined_by_another(gm):
    play_example(gm, "1w6")
    board = gm.page.fight.board
    QApplication.processEvents()
    goal = board.stage.arrangement.bands[1].center().toPoint()
    QTest.mousePress(board, LEFT, pos=board.pixel_of("Uhu"))
    QTest.mouseMove(board, goal)
    QTest.mouseRelease(board, LEFT, pos=goal)
    assert state_of(gm).unit("Uhu").cell.x == 1
    menu_on_the_board(gm, "Uhu", "Hidden from the players")
    assert "Uhu" not in str(gm.app.context.table.view)
    menu_on_the_board(gm, "Uhu", "Sheet")
    gm.fill(gm.field("Name"), "Kauz\n")
    gm.fill(gm.field("Structure"), "77\n")
    assert (state_of(gm).unit("Uhu").name, state_of(gm).unit("Uhu").sheet.structure) == ("Kauz", 77)
    gm.press("Add someone to the fight")
    gm.press(f"Add {armoury('1w6').templates['bomber'].name}")
    assert [unit.side for unit in state_of(gm).units[4:]] == ["foes"]


def test_what_is_announced_counts_for_the_shot(gm):
    play_example(gm, "d6")
    shot = next(iter(offered(gm)))
    plain = gm.window.fight.panel.choices.listed[0]
    announce(gm, shot)
    aim = gm.window.fight.panel.choices.announcement.findChild(QComboBox)
    QTest.keyClick(aim, Qt.Key.Key_Down)
    gm.press(shot)
    order = gm.campaign.pending.command.order if gm.campaign.pending else gm.campaign.fight.steps[0].order
    assert (order.target, order.aim != plain.aim) == (plain.target, True)


def test_checks_and_repairs_need_no_enemy(gm):
    prepare(gm, "spacewar", ["The party"])
    start_fight(gm)
    assert "No enemy takes part." in gm.texts()
    press_key(gm, next(action.hotkey for action in gm.window.fight.panel.choices.listed if action.sideline))
    roll(gm)
    assert gm.campaign.fight.steps[0].order.sideline


@pytest.mark.parametrize(("system", "priced"), [("d6", True), ("1w6", False)])
def test_a_forecast_runs_from_the_preparation(gm, system, priced):
    prepare(gm, system)
    gm.press("Forecast")
    forecast = gm.window.findChild(ForecastWindow).forecast
    gm.qtbot.waitUntil(lambda: forecast.tally.runs > 0, timeout=30_000)
    forecast.cancel()
    results = gm.window.findChild(ForecastWindow).results
    gm.qtbot.waitUntil(lambda: results.bill.isVisible() == priced)
    assert list(forecast.matchup.sides.values()) == ["The party", "Enemies"]


def test_the_board_shows_where_the_manoeuvre_that_is_pointed_at_ends(gm):
    prepare(gm, "spacewar", ["The party"])
    assert "Templates" in gm.texts(gm.field("The party"))
    start_fight(gm)
    board, (x, y, level) = gm.page.fight.board, state_of(gm).units[0].cell
    announce(gm, "Fly a manoeuvre")
    assert board.attention.route[-1] == Cell(x, y - 3, level)
    QTest.keyClick(gm.window.fight.panel.choices.announcement.findChild(QComboBox), Qt.Key.Key_Down)
    assert board.attention.route[-1] == Cell(x, y + 3, level)
    board.grab()
    gm.press("End turn")
    assert not board.attention.route


def test_a_pool_of_dice_is_typed_without_spaces(gm):
    prepare(gm, "d6")
    start_fight(gm)
    gm.press("Fly evasively")
    gm.type("6351\n")
    assert state_of(gm).log[-1].faces == (6, 3, 5, 1)


def test_all_ten_components_can_be_read_and_picked_in_a_low_window(gm):
    gm.window.resize(1366, 700)
    prepare(gm, "d6")
    start_fight(gm)
    ship = state_of(gm).units[0]
    gm.window.fight.fights.give(PutSheet(ship.id, with_degree(ship.sheet, Component.SHIELDS, 1)))
    gm.press("Reroute: Shields")
    QApplication.processEvents()
    prompt = gm.window.side.prompt
    options = [each for each in prompt.findChildren(QPushButton) if "difficulty" in each.text()]
    assert [each.height() >= each.sizeHint().height() for each in options] == [True] * 10
    gm.press(options[-1].text())
    roll(gm)
    assert state_of(gm).units[0].sheet.detours[0].onto is Component.LIFE_SUPPORT


def test_the_enter_that_takes_the_dice_leaves_the_next_decision_open(gm):
    prepare(gm, "spacewar", ["The party"])
    start_fight(gm)
    gm.press("Fly a manoeuvre")
    gm.type("1\n")
    assert render(gm.model.question.prompt) == "Interceptor is overloaded"
    gm.type("\n")
    assert gm.model.question is None
