"""The board of an encounter, on which units are dragged to their places and terrain is laid."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice, product

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from fernstern.language import render, tr
from fernstern.rules.fights.board import Board, Cell, Field
from fernstern.rules.messages import Message
from fernstern.rules.skirmish.state import Scene
from fernstern.views.drawing.board.field_widget import FieldBoard
from fernstern.views.drawing.board.marks import Marking
from fernstern.views.kit.widgets.buttons import action
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import column, row

Terrain = Callable[[Cell], Iterable[tuple[Message, Scene]]]


def _cells(field: Field) -> Iterator[Cell]:
    return map(Cell._make, product(range(field.columns), range(field.rows), range(len(field.levels) or 1)))


def pop_up(owner: QWidget, entries: Iterable[tuple[str, Callable[[], object]]], pixel: QPoint) -> None:
    menu = QMenu(owner)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.addActions([action(menu, text, on_trigger) for text, on_trigger in entries])
    if menu.isEmpty():
        menu.deleteLater()
    else:
        menu.popup(pixel)


def pop_up_terrain(
    board: FieldBoard,
    cell: Cell,
    choices: Iterable[tuple[Message, Scene]],
    lay: Callable[[Scene], object],
    pixel: QPoint,
) -> None:
    field = board.stage.board.field
    level = f" · {render(field.levels[cell.level])}" if field and field.levels else ""
    pop_up(board, ((render(name) + level, partial(lay, new)) for name, new in choices), pixel)


class Placing(QWidget):
    """With a brush chosen, every square that takes it is offered, and a click lays it."""

    terrain_laid = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.board = FieldBoard(cards=False, marking=Marking.CHOICE)
        self.board.setMinimumSize(300, 170)
        self.board.cell_chosen.connect(self._lay)
        self.board.cell_menu_requested.connect(self._offer_terrain)
        self._hint = Label(role="fine", wrap=True)
        self._brush: ChoiceField[str] = ChoiceField(tr("Terrain"))
        self._brush.setFixedWidth(190)
        self._brush.activated.connect(lambda: self._refresh())
        self._shown: tuple[Board, str | None] | None = None
        self._terrain: Terrain = lambda _: ()
        self._scene: Scene | None = None
        self._offers: dict[str, dict[Cell, Message]] = {}
        foot = row(self._hint, self._brush)
        foot.setStretch(0, 1)
        self.setLayout(column(self.board, foot, spacing=6))

    def show_board(self, board: Board, chosen: str | None, scene: Scene, terrain: Terrain) -> None:
        self._shown, self._terrain = (board, chosen), terrain
        if scene != self._scene:
            self._scene, self._offers = scene, {}
            names = self._brushes(board.field) if board.field else []
            self._brush.offer({"": tr("Lay no terrain"), **{name: name for name in names}})
            self._brush.view().setMinimumWidth(self._brush.view().sizeHintForColumn(0) + 24)
            self._brush.setVisible(bool(names))
        self._refresh()

    def _brushes(self, field: Field) -> list[str]:
        """A large field is slow to ask, so one square of each kind speaks for the rest."""
        covered = {patch.cell for patch in field.patches}
        bare = islice((cell for cell in _cells(field) if cell not in covered), 1)
        samples = (*bare, *{patch.name.id: patch.cell for patch in field.patches}.values())
        return [render(name) for cell in samples for name, _ in self._terrain(cell)]

    def _refresh(self) -> None:
        assert self._shown is not None
        (board, chosen), brush = self._shown, self._brush.choice
        if brush and board.field and brush not in self._offers:
            cells = _cells(board.field)
            self._offers[brush] = {cell: found[0] for cell in cells if (found := self._stroke(cell))}
        self.board.show_board(board, chosen, self._offers.get(brush, {}))
        self._hint.setText(
            tr("Click the squares that are to get it.") if brush else tr("Drag everyone to where they start.")
        )

    def _stroke(self, cell: Cell) -> tuple[Message, Scene] | None:
        brush = self._brush.choice
        return next((each for each in self._terrain(cell) if render(each[0]) == brush), None)

    def _lay(self, cell: Cell) -> None:
        if stroke := self._stroke(cell):
            self.terrain_laid.emit(stroke[1])

    def _offer_terrain(self, cell: Cell, pixel: QPoint) -> None:
        pop_up_terrain(self.board, cell, self._terrain(cell), self.terrain_laid.emit, pixel)
