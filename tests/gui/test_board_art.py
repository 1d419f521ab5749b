"""The art on the GM's board, and the conditions on its cards."""

import subprocess
import sys
import threading

import pytest
from attrs import evolve
from PySide6.QtCore import QSizeF

from fernstern.models.fights.fight import FightModel
from fernstern.rules.fights.board import Band, Board, Chip, Gauge, Piece, Tone
from fernstern.rules.fights.scenery import Hull, Setting
from fernstern.rules.messages import Message
from fernstern.views.drawing.art import shading
from fernstern.views.drawing.art.cache import studio
from fernstern.views.drawing.board.piece_widget import PieceBoard
from fernstern.views.drawing.board.portraits import wear_of
from fernstern.views.drawing.board.stage import arranged
from fernstern.views.fights.starslayers.board import StarslayersBoard
from tests.campaign.staged_fights import fighting, skirmish

BANDS = (Band(Message("Near")), Band(Message("Far")))


def piece(name, chips=0, shape="strider", left=30, **changes):
    return Piece(
        id=name,
        name=name,
        kind=Message("Ship"),
        hull=Hull(shape),
        tone=Tone.FOE,
        gauges=(Gauge(Message("Shields"), Tone.ENERGY, 0, 10), Gauge(Message("Hull"), Tone.GOOD, left, 30)),
        chips=tuple(Chip(Message(f"A long condition, number {n}"), Tone.BAD) for n in range(chips)),
        **changes,
    )


@pytest.fixture
def show(qtbot):
    def show(board):
        widget = PieceBoard()
        qtbot.addWidget(widget)
        widget.resize(600, 300)
        widget.show()
        widget.show_pieces(board, None, smoothly=False)
        return widget

    return show


def finished(qtbot, widget):
    widget.grab()
    qtbot.waitUntil(lambda: not studio().busy, timeout=60_000)
    return widget.grab().toImage()


@pytest.mark.parametrize(("left", "wear"), [(35, 0), (30, 0), (29, 1), (20, 1), (19, 2), (9, 3), (-4, 3)])
def test_wear_follows_the_last_gauge_by_thirds(left, wear):
    assert wear_of(piece("Shark", left=left)) == wear


def test_the_board_is_painted_before_its_art_and_again_with_it(show, qtbot, monkeypatch):
    threads, lit_hull = set(), shading.lit_hull
    monkeypatch.setattr(
        shading, "lit_hull", lambda *given: threads.add(threading.current_thread()) or lit_hull(*given)
    )
    board = Board(bands=BANDS, pieces=(piece("New", shape="size-c 31415"),), setting=Setting(sky="Unseen"))
    widget = show(board)
    early, late = widget.grab().toImage(), finished(qtbot, widget)
    assert threads
    assert threading.main_thread() not in threads
    for part in (widget.stage.arrangement.spots["New"].face, widget.stage.arrangement.bands[1]):
        assert early.copy(part.toRect()) != late.copy(part.toRect())
    assert late == show(board).grab().toImage()


def test_each_place_has_its_own_sky(show, qtbot):
    widget = show(Board(bands=BANDS, setting=Setting(sky="Fender")))
    first = finished(qtbot, widget)
    widget.show_pieces(evolve(widget.stage.board, setting=Setting(sky="Fender", rocks=3)), None)
    assert finished(qtbot, widget) != first


def test_the_fight_is_in_front_of_the_partys_world(gm, qtbot):
    gm.model.replace(fighting(gm.campaign, skirmish(obstacles=2)))
    qtbot.addWidget(widget := StarslayersBoard(FightModel(gm.model, gm.window)))
    widget.show()
    setting = widget.stage.board.setting
    assert (setting.sky, setting.body, setting.rocks) == ("Serenissima", "Serenissima III", 2)


def test_neither_the_board_nor_the_fleet_waits_for_numpy():
    modules = "fernstern.app, fernstern.views.fleet.page, fernstern.views.drawing.board.field_widget"
    subprocess.run(
        [sys.executable, "-c", f"import sys, {modules}; assert 'numpy' not in sys.modules"], check=True
    )


@pytest.mark.parametrize("crowd", [0, 12, 30])
def test_every_condition_is_in_sight_where_there_is_room(qapp, crowd):
    others = (piece(f"Other {n}", band=1) for n in range(crowd))
    spot = arranged(Board(bands=BANDS, pieces=(piece("Shark", 9), *others)), QSizeF(700, 430)).spots["Shark"]
    assert (len(spot.badges), spot.more) == (9, None)
    assert spot.cell.bottom() <= 430


def test_conditions_are_counted_before_the_board_would_scroll(qapp):
    arrangement = arranged(Board(bands=BANDS, pieces=(piece("Shark", 40),)), QSizeF(400, 300))
    assert arrangement.spots["Shark"].more
    assert arrangement.height == 300
