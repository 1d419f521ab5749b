"""The board of a lineup, on which units are dragged to their places and terrain is laid."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import product

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from fernstern.language import render, tr
from fernstern.rules.board import Board, Cell
from fernstern.rules.messages import Message
from fernstern.rules.skirmish.state import Scene
from fernstern.views.board.field_widget import FieldBoard
from fernstern.views.board.marks import Marking
from fernstern.views.widgets.buttons import action
from fernstern.views.widgets.fields import ChoiceField
from fernstern.views.widgets.labels import Label
from fernstern.views.widgets.layouts import column, row

Terrain = Callable[[Cell], Iterable[tuple[Message, Scene]]]


def pop_up(owner: QWidget, entries: Iterable[tuple[str, Callable[[], object]]], pixel: QPoint) -> None:
    menu = QMenu(owner)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.addActions([action(menu, text, on_trigger) for text, on_trigger in entries])
    if menu.isEmpty():
        menu.deleteLater()
    else:
        menu.popup(pixel)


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
        self._choices: dict[Cell, dict[str, tuple[Message, Scene]]] = {}
        self._scene: object = None
        foot = row(self._hint, self._brush)
        foot.setStretch(0, 1)
        self.setLayout(column(self.board, foot, spacing=6))

    def show_board(self, board: Board, chosen: str | None, scene: Scene, terrain: Terrain) -> None:
        if scene != self._scene:
            self._scene, self._choices = scene, {}
            if field := board.field:
                places = product(range(field.columns), range(field.rows), range(len(field.levels) or 1))
                for cell in map(Cell._make, places):
                    self._choices[cell] = {render(name): (name, new) for name, new in terrain(cell)}
            brushes = {text: text for choices in self._choices.values() for text in choices}
            self._brush.offer({"": tr("Lay no terrain"), **brushes})
            self._brush.setVisible(bool(brushes))
        self._shown = board, chosen
        self._refresh()

    def _refresh(self) -> None:
        assert self._shown is not None
        brush = self._brush.choice
        offered = {cell: choices[brush][0] for cell, choices in self._choices.items() if brush in choices}
        self.board.show_board(*self._shown, offered)
        self._hint.setText(
            tr("Click the squares that are to get it.") if brush else tr("Drag everyone to where they start.")
        )

    def _lay(self, cell: Cell) -> None:
        self.terrain_laid.emit(self._choices[cell][self._brush.choice][1])

    def _offer_terrain(self, cell: Cell, pixel: QPoint) -> None:
        choices = self._choices.get(cell, {}).items()
        pop_up(self, ((text, partial(self.terrain_laid.emit, new)) for text, (_, new) in choices), pixel)
