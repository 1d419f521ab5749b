"""Burning areas, duels, a crew's chores and jump fuel, from the GM's click to the table."""

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from fernstern.campaign.commands.fights.orders import StartFight
from fernstern.language import render
from fernstern.rules.fights.board import Cell, Texture
from fernstern.rules.fights.state import Fate, Side
from fernstern.rules.skirmish.state import SkirmishEncounter
from fernstern.rules.spacewar.ships import Role
from fernstern.storage.fights.armoury import armoury
from tests.gui.driver import CTRL, LEFT
from tests.gui.fights import announce, offered, state_of
from tests.gui.test_rule_systems import menu_on_the_board
from tests.rules.skirmish.staging import unit

SIDES = Side("party", "Party", True, True), Side("foes", "Foes", False, True)


def start(gm, system, ours, theirs, apart, **sheet):
    kit, field = armoury(system), system != "d6"
    units = (
        unit("Ada", "party", evolve(kit.templates[ours].sheet, **sheet), field, 3 * field),
        unit("Gus", "foes", kit.templates[theirs].sheet, field + apart, 3 * field),
    )
    gm.open_table()
    gm.key(Qt.Key.Key_3, CTRL)
    assert gm.model.run(
        StartFight(SkirmishEncounter(rules=system, sides=SIDES, units=units, scene=kit.scene))
    )
    gm.settle()


def table(gm):
    return gm.app.context.table.view.board


def told(gm):
    return [render(report.text) for report in table(gm).reports]


def test_the_floor_is_set_alight_and_burns_whoever_walks_in(gm):
    start(gm, "entaria", "burner", "deckhand", 6, reflexes=9)
    menu_on_the_board(gm, Cell(4, 3), "Offer as a target for incendiaries")
    assert [(patch.cell, patch.texture) for patch in table(gm).field.patches] == [
        (Cell(4, 3), Texture.TARGET)
    ]
    gm.press("Attack an object")
    gm.type("12\n")
    assert "Ada sets the area around E4 alight" in told(gm)
    board = gm.page.fight.board
    for shown in (board.stage.board, table(gm)):
        assert sum(patch.texture is Texture.FLAMES for patch in shown.field.patches) == 9
    QTest.mouseClick(board, LEFT, pos=board.pixel_of(Cell(5, 3)))
    gm.type("3\n")
    assert state_of(gm).unit("Gus").sheet.lost == 3 + 4 - 2
    gm.undo()
    assert not state_of(gm).unit("Gus").sheet.lost


def test_a_duel_opens_a_fight_and_is_not_offered_again(gm):
    start(gm, "entaria", "captain", "deckhand", 4)
    gm.press("Duel")
    for face in (12, 1, 1, 1, 1):
        gm.type(f"{face}\n")
    assert "Gus attacks Ada (Pistol)" in told(gm)
    assert "Duel" not in offered(gm)


def test_the_gm_picks_who_plots_the_course(gm):
    start(gm, "spacewar", "freighter", "interceptor", 9)
    gm.type("20\n")
    gm.type("1\n")
    announce(gm, "Plot a hyperspace course")
    post = gm.window.fight.panel.choices.announcement.findChild(QComboBox)
    QTest.keyClick(post, Qt.Key.Key_Home)
    gm.press("Plot a hyperspace course")
    gm.type("\n")
    gm.type("20\n")
    assert (gm.campaign.fight.steps[0].order.post, state_of(gm).unit("Ada").sheet.course) == (
        Role.PILOT,
        True,
    )
    assert "Course plotted" in [render(chip.text) for chip in table(gm).pieces[0].chips]


def test_a_jump_takes_its_fuel_from_the_card(gm):
    start(gm, "d6", "courier", "interceptor", 3)
    gm.press("Jump to hyperspace")
    gm.type("66666\n")
    assert state_of(gm).unit("Ada").fate is Fate.ESCAPED
    assert "Jump fuel 12 of 18" in [render(chip.text) for chip in table(gm).pieces[0].chips]
