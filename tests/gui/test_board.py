"""The board under the GM's mouse, and on the table."""

import subprocess
import sys
from itertools import combinations

import pytest
from attrs import evolve
from PySide6.QtCore import QPoint, QRectF, QSizeF, Qt
from PySide6.QtGui import QContextMenuEvent, QImage, QPainter, QTransform, qGray
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fernstern.campaign.commands.fights.orders import ShowFight, StartFight
from fernstern.campaign.players.cues import Motion
from fernstern.language import render
from fernstern.models.fights.fight import FightModel
from fernstern.rules.fights.board import Hunt
from fernstern.rules.fights.scenery import Hull
from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.boards.gm import gm_board
from fernstern.rules.starslayers.combat.actions.gunnery import Fire
from fernstern.rules.starslayers.combat.encounters import Encounter, Opening
from fernstern.storage.ship_catalogue import ship_catalogue
from fernstern.views.drawing.art.cache import studio
from fernstern.views.drawing.board.cells import Size
from fernstern.views.drawing.board.portraits import paint_portrait
from fernstern.views.drawing.board.stage import arranged
from fernstern.views.fights.starslayers.board import StarslayersBoard
from tests.campaign.staged_fights import fighting, melee, missile, ship, skirmish
from tests.gui.driver import LEFT
from tests.gui.strips import STAGE
from tests.rules.starslayers.combat.arena import SIDES

BY_HAND = tuple(evolve(side, by_hand=True) for side in SIDES)


@pytest.fixture
def show(gm, qtbot):
    def show(state):
        gm.model.replace(fighting(gm.campaign, state))
        board = StarslayersBoard(fights := FightModel(gm.model, gm.window))
        qtbot.addWidget(board)
        board.resize(980, 430)
        board.show()
        return board, fights

    return show


def drag(board, piece, goal):
    QTest.mousePress(board, LEFT, pos=board.pixel_of(piece))
    for pixel in (goal + QPoint(2, 0), goal):
        QTest.mouseMove(board, pixel)
    board.grab()
    QTest.mouseRelease(board, LEFT, pos=goal)


def middle_of(board, band):
    return board.stage.arrangement.bands[band].center().toPoint()


def crowded():
    more = [(ship(f"Hawk {n}", ("party", "foes")[n % 2], "shark", n + 1), 1 + n // 2) for n in range(8)]
    wrecks = [(ship(f"Wreck {n}", "foes", "skuzy", fate=Fate.DESTROYED), 0) for n in range(9)]
    salvo = tuple(missile("Shark", "Strider", id=f"missile {n}") for n in range(4))
    return skirmish(*more, *wrecks, missiles=salvo, obstacles=2, obstacle_faces=(3, 9))


@pytest.mark.parametrize("room", [(980, 430), (1500, 800)])
@pytest.mark.parametrize("state", [melee(2), skirmish(), crowded(), melee(20), melee(200)], ids=range(5))
def test_nothing_overlaps_and_each_ship_is_in_its_band(gm, state, room):
    arrangement = arranged(gm_board(state, state.units[0], None), QSizeF(*room))
    spots = list(arrangement.spots.values())
    assert len(spots) == len(state.units)
    assert not any(one.cell.intersects(other.cell) for one, other in combinations(spots, 2))
    for spot in spots:
        whole = QRectF(0, 0, room[0], arrangement.height)
        assert (whole if spot.piece.fate else arrangement.bands[spot.piece.band]).contains(spot.cell)
        inside = QRectF(0, 0, spot.cell.width() + 0.01, spot.cell.height())
        assert all(inside.contains(box) for box in (*spot.badges, spot.more or spot.card))


def test_cards_shrink_and_twenty_ships_fit_with_their_figures(show):
    assert show(skirmish())[0].stage.arrangement.size is Size.LARGE
    board, _ = show(melee(20))
    assert (board.stage.arrangement.size, board.scroll_bar.isVisible()) == (Size.SMALL, False)


def test_two_hundred_ships_scroll_to_whoever_acts(show):
    board, fights = show(melee(200))
    fights.call_on("Shark 20/pilot")
    assert board.scroll_bar.value() > 0
    assert board.rect().contains(board.pixel_of("Shark 20"))


def test_each_type_has_a_silhouette_of_its_own(qapp):
    def picture(name):
        image = QImage(48, 48, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            paint_portrait(painter, Hull(name), QRectF(image.rect()).center(), 22, "#ffffff")
        return bytes(image.bits())

    names = [*ship_catalogue(), "station", *(f"size-{size}" for size in "abcd")]
    assert len({picture(name) for name in names}) == 11


def test_a_click_picks_and_aims_only_at_an_enemy(show):
    board, fights = show(skirmish())
    picked = []
    board.picked.connect(picked.append)
    shark = board.stage.arrangement.spots["Shark"]
    on_missile = (shark.cell.topLeft() + shark.badges[0].center()).toPoint()
    for pixel in (board.pixel_of("Shark 2"), board.pixel_of("Skuzy"), on_missile, middle_of(board, 3)):
        QTest.mouseClick(board, LEFT, pos=pixel)
    assert picked == ["Shark 2", "Skuzy", "missile 1"]
    assert fights.target.id == board.attention.target == "Shark 2"
    assert "Strider" in board.tip_of("missile 1")


def test_dragging_sets_the_distance_in_one_step(gm, show):
    board, _ = show(skirmish())
    before = gm.campaign
    drag(board, "Shark 2", QPoint(1200, 100))
    drag(board, "Shark 2", middle_of(board, 2) + QPoint(0, 120))
    assert gm.campaign is before
    drag(board, "Shark 2", middle_of(board, 3))
    assert (board.stage.arrangement.spots["Shark 2"].piece.band, board.stage.sliding) == (3, True)
    gm.model.undo()
    assert gm.campaign == before


def test_a_double_click_looks_from_that_ship_but_the_table_does_not(gm, show):
    board, _ = show(skirmish())
    before = gm.table.view
    QTest.mouseDClick(board, LEFT, pos=board.pixel_of("Shark 2"))
    assert {piece.name: piece.band for piece in board.stage.board.pieces}["Strider"] == 2
    assert gm.table.view == before


def test_hovering_shows_a_ships_hunts_and_working(show):
    board, _ = show(skirmish((ship("<b>Hawk", "foes", "shark"), 3)))
    for offset in (1, 0):
        QTest.mouseMove(board, board.pixel_of("Shark") + QPoint(offset, 0))
    assert set(board.attention.hunts) == {Hunt("Strider", "Shark"), Hunt("Shark", "Skuzy")}
    assert "= 40 Structure −21 damage" in board.tip_of("Shark")
    assert "&lt;b&gt;Hawk" in board.tip_of("<b>Hawk")


def test_the_menu_opens_by_mouse_and_by_keyboard(show):
    board, _ = show(skirmish())
    asked = []
    board.menu_requested.connect(lambda id_, _: asked.append(id_))
    reason, pixel = QContextMenuEvent.Reason, board.pixel_of("Skuzy")
    QApplication.sendEvent(board, QContextMenuEvent(reason.Mouse, pixel, pixel))
    for _ in range(2):
        QTest.keyClick(board, Qt.Key.Key_Down)
    QApplication.sendEvent(board, QContextMenuEvent(reason.Keyboard, pixel, pixel))
    assert asked == ["Skuzy", "Shark"]


def test_the_table_shows_dice_and_hits_while_an_order_waits(gm, show):
    _, fights = show(evolve(skirmish(), sides=BY_HAND))
    fights.give(Fire("Shark/pilot", "Skuzy"))
    gm.model.answer((9,))
    report = gm.table.view.board.reports[0]
    assert (report.faces, [*map(render, report.results)]) == (
        (9,),
        ["succeeds with 9"],
    )
    assert gm.model.question is not None
    # 9, and 5 for the size, less 6 shields and a hull result of 2.
    gm.model.answer((2,))
    assert [(hit.piece, hit.damage) for hit in gm.table.view.board.hits] == [("Skuzy/1", 6)]


def test_the_table_shows_a_fight_from_its_first_roll_until_it_is_taken_off(gm):
    units = ship("Strider", "party", "strider"), ship("Shark", "foes", "shark", initiative=5)
    gm.model.run(StartFight(Encounter(sides=BY_HAND, units=units, opening=Opening.JUMP)))
    assert gm.campaign.fight is None
    assert len(gm.table.view.board.pieces) == 2
    gm.table.grab()
    gm.model.answer((12,))
    assert [piece.band for piece in gm.table.view.board.pieces] == [0, 2]
    gm.model.run(ShowFight(False))
    assert gm.table.view.board is None


def test_freeze_and_blackout_hold_for_the_board(gm):
    gm.model.replace(fighting(gm.campaign, skirmish()))
    frozen = gm.table.view
    gm.key(Qt.Key.Key_F6)
    gm.model.replace(fighting(gm.campaign, melee(3)))
    assert gm.table.view == frozen
    gm.key(Qt.Key.Key_F7)
    picture = gm.table.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
    assert set(bytes(picture.scaled(64, 36).bits())) == {0}


def test_the_tables_type_is_large_and_its_picture_turns(gm):
    gm.table.resize(1920, 1080)
    gm.app.context.table.set_motion(Motion.OFF)
    for state, type_size in ((melee(20), 20), (skirmish(), 28)):
        gm.model.replace(fighting(gm.campaign, state))
        gm.table.grab()
        assert gm.table.fight.picture.layout(gm.table.view.board, STAGE).style.size >= type_size
    gm.qtbot.waitUntil(lambda: not studio().busy, timeout=30_000)
    upright = gm.table.grab().toImage()
    gm.table.resize(1080, 1920)
    gm.table.turn(1)
    gm.table.grab()
    gm.qtbot.waitUntil(lambda: not studio().busy, timeout=30_000)
    turned_back = gm.table.grab().toImage().transformed(QTransform().rotate(-90))
    # Edges are smoothed differently when turned, so squares of 40 pixels are compared.
    one, other = (
        image.scaled(48, 27, mode=Qt.TransformationMode.SmoothTransformation)
        for image in (upright, turned_back)
    )
    assert (
        max(abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) for x in range(48) for y in range(27)) < 8
    )


def test_the_board_is_not_imported_at_start_up():
    script = "import sys, fernstern.app; print([m for m in sys.modules if '.board' in m or '.combat' in m])"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout == "[]\n"
