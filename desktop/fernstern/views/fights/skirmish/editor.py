"""What a skirmish system adds to the encounter editor: its templates, its forms and the placing board."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from attrs import evolve
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from fernstern.campaign.parts.rule_systems import SYSTEMS, mechanics_of
from fernstern.campaign.state import Campaign, Vessel
from fernstern.language import current_language, render, tr
from fernstern.models.fights.encounters import usual_sides
from fernstern.rules.fights.board import Cell, Piece
from fernstern.rules.fights.lineup import with_unit
from fernstern.rules.fights.state import Side
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.boards import encounter_board
from fernstern.rules.skirmish.participants import newcomer
from fernstern.rules.skirmish.starting import twin_of, with_scene, with_unit_in
from fernstern.rules.skirmish.state import AnySkirmishEncounter, Scene, SkirmishEncounter, Unit
from fernstern.storage.fights.armoury import Template, armoury
from fernstern.views.fights.encounter.draft import Draft
from fernstern.views.fights.encounter.system_editor import EditorParts, SystemEditor
from fernstern.views.fights.encounter.unit_controls import UnitControls
from fernstern.views.fights.skirmish.encounter.details import Details
from fernstern.views.fights.skirmish.encounter.placing import Placing, pop_up
from fernstern.views.fights.skirmish.encounter.templates import template_box, templates_of
from fernstern.views.fights.skirmish.encounter.unit_row import UnitRow


class _Parts(EditorParts[AnySkirmishEncounter, Unit[Any]]):
    """One unit is chosen: it is marked on the board and in its side, and the panel has its form."""

    nobody_yet = msg("Nobody yet. Click a template above to add it.")

    def __init__(self, draft: Draft[AnySkirmishEncounter]) -> None:
        self._draft, self._mechanics = draft, mechanics_of(draft.encounter.rules)
        self._chosen: str | None = None
        self._pieces: dict[str, Piece] = {}
        self.board = self._placing = placing = Placing()
        self.panel = self._details = details = Details()
        placing.board.picked.connect(self._choose)
        placing.board.dragged.connect(self._move)
        placing.board.menu_requested.connect(self._offer_menu)
        placing.terrain_laid.connect(lambda scene: self._change_scene(scene, "", msg("Change the terrain")))
        details.scene_form.proposed.connect(self._change_scene)
        details.unit_form.proposed.connect(self._change_unit)
        details.side_chosen.connect(
            lambda side: self._change_unit(evolve(self._unit(self._chosen), side=side))
        )
        details.cell_chosen.connect(lambda cell: self._move(self._chosen, cell))

    def show_encounter(self, encounter: AnySkirmishEncounter, anew: bool) -> None:
        mechanics, scene = self._mechanics, encounter.scene
        if anew:
            self._chosen = None
            self._details.scene_form.show_value(scene, anew=True)
        board = encounter_board(mechanics, encounter)
        self.board_is_tall = board.field is not None
        self._pieces = {piece.id: piece for piece in board.pieces}
        chosen = next((unit for unit in encounter.units if unit.id == self._chosen), None)
        self._chosen = chosen.id if chosen else None
        self._placing.show_board(board, self._chosen, scene, partial(mechanics.terrain, scene))
        self._details.show_details(mechanics, encounter, chosen)

    def templates(self, side: Side) -> QWidget:
        templates = templates_of(self._mechanics, self._draft.encounter.scene)
        return template_box(templates, partial(self._enlist, side.id))

    def unit_row(self, unit: Unit[Any]) -> UnitRow:
        row = UnitRow(UnitControls(self._draft, unit, self._copy))
        row.clicked.connect(lambda: self._choose(unit.id))
        return row

    def show_unit(self, row: UnitRow, unit: Unit[Any]) -> None:
        row.show_unit(unit, self._pieces[unit.id], chosen=unit.id == self._chosen)

    def _unit(self, id_: str | None) -> Unit[Any]:
        return next(unit for unit in self._draft.encounter.units if unit.id == id_)

    def _edit(
        self, change: Callable[[AnySkirmishEncounter], AnySkirmishEncounter], label: Message, series: str = ""
    ) -> None:
        before = self._draft.encounter
        self._draft.edit(change, label, series)
        if self._draft.encounter is before:
            self._draft.redraw()  # What was refused is taken back.

    def _choose(self, id_: str) -> None:
        if id_ != self._chosen:
            self._details.unit_form.show_unit(self._unit(id_), anew=True)
        self._chosen = id_
        self._details.turn_to(unit=True)
        self._draft.redraw()

    def _enlist(self, side: str, template: Template) -> None:
        self._add(newcomer(self._mechanics, self._draft.encounter, template.name, side, template.sheet))

    def _copy(self, unit: Unit[Any]) -> None:
        self._add(twin_of(self._mechanics, self._draft.encounter, unit))

    def _add(self, unit: Unit[Any]) -> None:
        self._draft.add_unit(unit)
        if unit.id in self._pieces:
            self._choose(unit.id)

    def _change_unit(self, unit: Unit[Any], path: str = "") -> None:
        series = path and f"unit {unit.id} {path}"
        self._edit(lambda old: with_unit(old, unit), msg("Edit {name}", name=unit.name), series)

    def _move(self, id_: str | None, cell: Cell) -> None:
        unit = self._unit(id_)
        move = partial(with_unit_in, self._mechanics, unit=unit, cell=cell)
        self._edit(move, msg("Move {name}", name=unit.name))

    def _change_scene(self, scene: Scene, path: str, label: Message | None = None) -> None:
        change = partial(with_scene, self._mechanics, scene=scene)
        self._edit(change, label or msg("Edit the encounter"), path and f"scene {path}")

    def _offer_menu(self, id_: str, pixel: QPoint) -> None:
        self._choose(id_)
        unit, field = self._unit(id_), self._placing.board.stage.board.field
        entries: list[tuple[str, Callable[[], object]]] = [
            (tr("Level: {level}", level=name), partial(self._move, id_, unit.cell._replace(level=level)))
            for level, name in reversed(list(enumerate(field.levels if field else ())))
            if level != unit.cell.level
        ]
        entries.append((tr("Duplicate"), partial(self._copy, unit)))
        entries.append((tr("Remove"), partial(self._draft.remove_unit, unit)))
        pop_up(self._placing, entries, pixel)


class SkirmishEditor(SystemEditor[AnySkirmishEncounter]):
    def __init__(self, rules: str) -> None:
        self._rules = rules

    def fresh_encounter(self, campaign: Campaign, vessels: Sequence[Vessel] = ()) -> AnySkirmishEncounter:
        scene = armoury(self._rules, current_language()).scene
        return SkirmishEncounter(rules=self._rules, sides=usual_sides(), scene=scene)

    def summary(self, encounter: AnySkirmishEncounter) -> str:
        return render(SYSTEMS[self._rules].name)

    def parts(self, draft: Draft[AnySkirmishEncounter]) -> _Parts:
        return _Parts(draft)
