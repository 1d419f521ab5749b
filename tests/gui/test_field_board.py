"""Boards made of plain values: fields, and bands with ship diagrams."""

from itertools import combinations

import pytest
from attrs import evolve
from PySide6.QtCore import QPointF, QSize, QSizeF, Qt
from PySide6.QtTest import QTest

from fernstern.rules.fights.board import (
    Band,
    Board,
    Cell,
    Field,
    Gauge,
    Hit,
    Part,
    Patch,
    Piece,
    Report,
    Texture,
    Tone,
    Turn,
)
from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.scenery import Hull
from fernstern.rules.messages import Message
from fernstern.views.drawing.board.cells import Size
from fernstern.views.drawing.board.field_widget import FieldBoard
from fernstern.views.drawing.board.stage import arranged
from fernstern.views.drawing.board.tokens import place_names
from fernstern.views.table.fight.picture import FightPicture, Moment
from fernstern.views.table.fight.stage.cards import notes_of
from tests.gui.bare import drag, right_click, stand_alone
from tests.gui.driver import LEFT
from tests.gui.strips import STAGE, rendered

GAUGE = Gauge(Message("Hull"), Tone.GOOD, 7, 10)
PARTS = (Part(Message("Drive"), (0, 1), 2, 3, Message("half speed")), Part(Message("Guns"), (4, 1), 0, 3))


def piece(id_, cell, **more):
    plain = {"name": id_, "kind": Message("Scout"), "hull": Hull("person"), "gauges": (GAUGE,), "facing": 0}
    return Piece(id=id_, tone=Tone.FOE, cell=cell, band=cell.x, **plain | more)


PATCHES = tuple(Patch(Cell(n, 0), Message(each.name), each) for n, each in enumerate(Texture))
STACK = [piece(f"Wasp {level + 1}", Cell(8, 4, level)) for level in range(3)]
FIELD = Board(
    bands=(),
    field=Field(16, 10, tuple(map(Message, ("low", "middle", "high"))), PATCHES),
    pieces=(
        piece("Kite", Cell(2, 4, 1), name="<b>Kite"),
        *STACK,
        piece("Hulk", Cell(2, 4, 1), fate=Message("lost")),
    ),
    turn=Turn(Message("Kite"), "Kite"),
)
MOVES = (Cell(3, 4, 1), Cell(4, 4, 0), Cell(4, 4, 1), Cell(4, 4, 2), Cell(2, 4, 2), Cell(2, 4, 0))
OFFERED = {cell: Message(f"Move {n}") for n, cell in enumerate(MOVES)}


@pytest.fixture
def board(qtbot):
    board = stand_alone(qtbot, FieldBoard, (980, 430))
    board.show_board(FIELD, "Wasp 1", OFFERED)
    board.heard = heard = []
    for name in ("picked", "cell_chosen", "dragged", "menu_requested", "cell_menu_requested"):
        getattr(board, name).connect(lambda *values, name=name: heard.append((name, *values)))
    return board


def test_each_piece_can_be_picked_even_above_one_square_or_out_of_the_fight(board):
    for each in FIELD.pieces:
        QTest.mouseClick(board, LEFT, pos=board.pixel_of(each.id))
    QTest.mouseClick(board, LEFT, pos=board.card_pixel("Wasp 2"))
    assert board.heard == [("picked", id_) for id_ in (*(each.id for each in FIELD.pieces), "Wasp 2")]
    assert "Hulk" not in board.stage.arrangement.grid.tokens


def test_only_offered_cells_are_chosen_and_each_on_its_level(board):
    for cell in (*MOVES, Cell(12, 8, 1)):
        QTest.mouseClick(board, LEFT, pos=board.pixel_of(cell))
    assert board.heard == [("cell_chosen", cell) for cell in MOVES]
    assert board.heard[0][1].level == 1


def test_tooltips_tell_the_offer_and_the_terrain_and_keep_names_as_text(board):
    def tip(what):
        return board.tip_at(QPointF(board.pixel_of(what)))

    assert "Move 3" in tip(Cell(4, 4, 2))
    assert "E5 · high" in tip(Cell(4, 4, 2))
    assert "HATCHED" in tip(Cell(1, 0))
    assert "&lt;b&gt;Kite" in tip("Kite")
    assert "7/10" in tip("Kite")


def test_a_drag_keeps_the_level_and_one_off_the_field_moves_nothing(board):
    drag(board, board.pixel_of("Wasp 3"), board.pixel_of(Cell(12, 8, 0)))
    drag(board, board.pixel_of("Wasp 3"), board.card_pixel("Kite"))
    assert board.heard == [("dragged", "Wasp 3", Cell(12, 8, 2)), ("picked", "Wasp 3")]


def test_the_keys_walk_from_the_actor_and_choose(board):
    key = Qt.Key
    walk = (key.Key_Right, key.Key_Right, key.Key_PageUp, key.Key_Return)
    for each in (*walk, *[key.Key_Right] * 4, key.Key_Return, key.Key_Down, key.Key_Return):
        QTest.keyClick(board, each)
    assert board.heard == [("cell_chosen", Cell(4, 4, 2)), ("picked", "Wasp 3")]


def test_pieces_and_squares_have_menus(board):
    right_click(board, board.pixel_of("Kite"))
    right_click(board, board.pixel_of(Cell(11, 2, 2)))
    assert [each[:2] for each in board.heard] == [
        ("menu_requested", "Kite"),
        ("cell_menu_requested", Cell(11, 2, 2)),
    ]


def test_a_move_slides_and_a_hit_shows(board):
    moved = evolve(FIELD, pieces=(piece("Kite", Cell(5, 5)), *FIELD.pieces[1:]))
    board.show_board(moved, None, {})
    assert board.stage.sliding
    QTest.qWait(350)
    token = board.stage.arrangement.grid.tokens["Kite"].box.toRect()
    calm = board.grab(token).toImage()
    board.show_board(evolve(moved, events=1, hits=(Hit(0, "Kite", 4),)), None, {})
    assert board.grab(token).toImage() != calm


def test_in_a_crowd_no_name_covers_another_and_the_cards_keep_off_the_field(board):
    crowd = tuple(piece(f"Long boarder {n}", Cell(n % 10, n // 10)) for n in range(60))
    board.show_board(evolve(FIELD, pieces=crowd, turn=None), None, {})
    grid, spots = board.stage.arrangement.grid, board.stage.arrangement.spots.values()
    names = [box for _, box in place_names(grid).values()]
    assert names
    assert not any(one.intersects(other) for one, other in combinations(names, 2))
    assert all(grid.box.right() < spot.cell.left() and spot.cell.right() <= board.width() for spot in spots)


def banded(bands, gauges, parts=()):
    pieces = (piece(f"Ship {n}", Cell(n % bands, 0), gauges=(GAUGE,) * gauges, parts=parts) for n in range(3))
    return Board(bands=(Band(Message("A long way off")),) * bands, pieces=tuple(pieces))


@pytest.mark.parametrize("parts", [(), PARTS])
@pytest.mark.parametrize("gauges", [1, 2, 3])
@pytest.mark.parametrize("bands", [1, 3, 6])
def test_cards_keep_to_their_band_and_hold_their_diagram(board, bands, gauges, parts):
    board.show_board(banded(bands, gauges, parts), None, {})
    board.grab()
    arrangement = board.stage.arrangement
    spots = arrangement.spots.values()
    assert not any(one.cell.intersects(other.cell) for one, other in combinations(spots, 2))
    for spot in spots:
        assert arrangement.bands[spot.piece.band].contains(spot.face)
        assert spot.card.contains(spot.diagram) if parts else spot.diagram is None


def test_among_bands_a_drag_names_the_band_and_the_tooltip_the_damage(board):
    board.show_board(banded(3, 1, PARTS), None, {})
    drag(board, board.pixel_of("Ship 0"), board.pixel_of(Cell(2, 0)))
    assert board.heard == [("dragged", "Ship 0", Cell(2, 0))]
    assert "Drive: half speed" in board.tip_at(QPointF(board.pixel_of("Ship 0")))
    assert arranged(banded(3, 1, PARTS), QSizeF(1500, 600)).size is Size.DIAGRAM


def test_the_table_draws_fields_and_names_the_damage_to_components(board):
    squares = FightPicture().layout(FIELD, STAGE).squares
    assert squares.width() / FIELD.field.columns > 60
    assert STAGE.contains(squares)
    assert "Drive: half speed" in [text for text, _, _ in notes_of(banded(3, 1, PARTS).pieces[0])]


def test_a_six_sided_die_has_a_shape_of_its_own(board):
    def with_die(sides):
        shot = Report(number=0, kind=Kind.SHOT, text=Message("Shot"), faces=(4,), sides=sides)
        shown = evolve(FIELD, reports=(shot,))
        return rendered(Moment(shown, shown), QSize(640, 360))

    assert with_die(6) != with_die(20)
