"""The sides, the board and the forms of an encounter."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from attrs import evolve
from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from fernstern.language import render, tr
from fernstern.rules.fights.board import Board, Cell
from fernstern.rules.fights.state import Side
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.skirmish.boards import encounter_board
from fernstern.rules.skirmish.orders import AnyMechanics
from fernstern.rules.skirmish.roster import newcomer, require_sound
from fernstern.rules.skirmish.state import AnySkirmishEncounter, Scene, Unit
from fernstern.storage.fights.armoury import Template
from fernstern.views.fights.skirmish.encounter import edits
from fernstern.views.fights.skirmish.encounter.details import Details
from fernstern.views.fights.skirmish.encounter.placing import Placing, pop_up
from fernstern.views.fights.skirmish.encounter.side_box import SideBox, templates_of
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.layouts import STRETCH, clear, column, row, scrolling
from fernstern.views.kit.widgets.tab_order import tab_as_laid_out
from fernstern.views.kit.widgets.toast import Toast

_SIDES_WIDTH, _ANY_WIDTH = 336, 16_777_215


class LineupEditor(QWidget):
    """Answer `edited` with `show_encounter` at once. An edit that gets no answer is taken back."""

    edited = Signal(object, object, str)
    """The new encounter, the label for undo, and a key shared by edits that are one step, or ""."""

    _mechanics: AnyMechanics
    _encounter: AnySkirmishEncounter

    def __init__(self, above: Sequence[QWidget] = (), below: Sequence[QWidget] = ()) -> None:
        """Those widgets go `above` and `below` the sides and the board."""
        super().__init__()
        # A click on any button takes the focus, and so commits a figure that is half typed.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._chosen: str | None = None
        self._boxes: dict[str, SideBox] = {}
        self._built_for: object = None
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        add = button(tr("Add a side"), self._add_side, "small")
        self._sides = scrolling(column(self._grid, row(add, STRETCH), STRETCH))
        self._placing, self._details = placing, details = Placing(), Details()
        self.board, self.footer = placing.board, details.footer
        self.board.picked.connect(self._choose)
        self.board.dragged.connect(self._move)
        self.board.menu_requested.connect(self._offer_menu)
        placing.terrain_laid.connect(lambda scene: self._change_scene(scene, "", msg("Change the terrain")))
        details.scene_form.edited.connect(self._change_scene)
        details.unit_form.edited.connect(self._change_unit)
        details.side_chosen.connect(
            lambda side: self._change_unit(evolve(self._unit(self._chosen), side=side))
        )
        details.cell_chosen.connect(lambda cell: self._move(self._chosen, cell))
        self._middle = row(self._sides, placing, spacing=10)
        left = column(*above, self._middle, *below, spacing=10, margins=12)
        left.setStretchFactor(self._middle, 1)
        self.setLayout(row(left, details, spacing=0))
        self.toast = Toast(self)

    def show_encounter(
        self, mechanics: AnyMechanics, encounter: AnySkirmishEncounter, *, anew: bool = False
    ) -> None:
        """Say `anew` for another encounter, so that the choice and what is half typed are dropped."""
        self._mechanics, self._encounter = mechanics, encounter
        if anew:
            self._chosen = self._built_for = None
            self._details.scene_form.show_form(encounter.scene, anew=True)
        board = encounter_board(mechanics, encounter)
        chosen = next((unit for unit in encounter.units if unit.id == self._chosen), None)
        self._chosen = chosen.id if chosen else None
        if (build := (mechanics.id, [side.id for side in encounter.sides])) != self._built_for:
            self._built_for = build
            self._build_sides(board)
        for side in encounter.sides:
            pieces = [
                p for p, unit in zip(board.pieces, encounter.units, strict=True) if unit.side == side.id
            ]
            self._boxes[side.id].show_side(side, pieces, self._chosen, spare=len(encounter.sides) > 2)
        self._placing.show_board(
            board, self._chosen, encounter.scene, partial(mechanics.terrain, encounter.scene)
        )
        self._details.show_details(mechanics, encounter, chosen)
        tab_as_laid_out(self)

    def _build_sides(self, board: Board) -> None:
        """A field wants height, so the sides stand beside it. Bands want width, so they go beneath."""
        mechanics, encounter, beside = self._mechanics, self._encounter, board.field is not None
        self._middle.setDirection(
            QBoxLayout.Direction.LeftToRight if beside else QBoxLayout.Direction.BottomToTop
        )
        self._middle.setStretch(0, 0 if beside else 5)
        self._middle.setStretch(1, 4)
        self._sides.setMinimumWidth(_SIDES_WIDTH)
        self._sides.setMaximumWidth(_SIDES_WIDTH if beside else _ANY_WIDTH)
        templates = templates_of(mechanics, encounter.scene)
        for box in self._boxes.values():
            box.blockSignals(True)
        clear(self._grid)
        self._boxes = {side.id: SideBox(side, templates) for side in encounter.sides}
        for place, (id_, box) in enumerate(self._boxes.items()):
            box.side_edited.connect(self._change_side)
            box.side_removed.connect(partial(self._remove_side, id_))
            box.template_picked.connect(partial(self._enlist, id_))
            box.unit_picked.connect(self._choose)
            box.unit_hidden.connect(self._hide)
            box.unit_copied.connect(self._copy)
            box.unit_removed.connect(self._remove)
            self._grid.addWidget(box, *divmod(place, 1 if beside else 2))
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, int(not beside))

    def _unit(self, id_: str | None) -> Unit[Any]:
        return next(unit for unit in self._encounter.units if unit.id == id_)

    def _edit(
        self, change: Callable[[AnySkirmishEncounter], AnySkirmishEncounter], label: Message, series: str = ""
    ) -> None:
        try:
            encounter = change(self._encounter)
            require_sound(self._mechanics, encounter)
        except Refusal as refusal:
            self.toast.tell(render(refusal.message))
        else:
            if encounter != self._encounter:
                self.edited.emit(encounter, label, series)
        self.show_encounter(self._mechanics, self._encounter)

    def _choose(self, id_: str) -> None:
        if id_ != self._chosen:
            self._details.unit_form.show_unit(self._unit(id_), anew=True)
        self._chosen = id_
        self._details.turn_to(unit=True)
        self.show_encounter(self._mechanics, self._encounter)

    def _add_side(self) -> None:
        self._edit(edits.with_further_side, msg("Add a side"))

    def _change_side(self, side: Side, key: str) -> None:
        series = f"side {side.id} name" if key == "name" else ""
        self._edit(partial(edits.with_side, side=side), msg("Edit {name}", name=side.name), series)

    def _remove_side(self, id_: str) -> None:
        self._edit(partial(edits.without_side, id_=id_), msg("Remove the side"))

    def _enlist(self, side: str, template: Template) -> None:
        self._add(newcomer(self._mechanics, self._encounter, template.name, side, template.sheet))

    def _copy(self, id_: str) -> None:
        self._add(edits.twin_of(self._mechanics, self._encounter, self._unit(id_)))

    def _add(self, unit: Unit[Any]) -> None:
        self._edit(partial(edits.with_unit, unit=unit), msg("Add {name}", name=unit.name))
        if any(each.id == unit.id for each in self._encounter.units):
            self._choose(unit.id)

    def _remove(self, id_: str) -> None:
        self._edit(partial(edits.without_unit, id_=id_), msg("Remove {name}", name=self._unit(id_).name))

    def _hide(self, id_: str, hidden: bool) -> None:
        self._change_unit(evolve(self._unit(id_), hidden=hidden))

    def _change_unit(self, unit: Unit[Any], path: str = "") -> None:
        series = path and f"unit {unit.id} {path}"
        self._edit(partial(edits.with_unit, unit=unit), msg("Edit {name}", name=unit.name), series)

    def _move(self, id_: str | None, cell: Cell) -> None:
        unit = self._unit(id_)
        move = partial(edits.with_unit_in, self._mechanics, unit=unit, cell=cell)
        self._edit(move, msg("Move {name}", name=unit.name))

    def _change_scene(self, scene: Scene, path: str, label: Message | None = None) -> None:
        change = partial(edits.with_scene, self._mechanics, scene=scene)
        self._edit(change, label or msg("Edit the encounter"), path and f"scene {path}")

    def _offer_menu(self, id_: str, pixel: QPoint) -> None:
        self._choose(id_)
        unit, field = self._unit(id_), self.board.stage.board.field
        entries: list[tuple[str, Callable[[], object]]] = [
            (tr("Level: {level}", level=name), partial(self._move, id_, unit.cell._replace(level=level)))
            for level, name in reversed(list(enumerate(field.levels if field else ())))
            if level != unit.cell.level
        ]
        entries += [(tr("Duplicate"), partial(self._copy, id_)), (tr("Remove"), partial(self._remove, id_))]
        pop_up(self, entries, pixel)
