"""What a skirmish system adds to the encounter editor: its templates, its forms and the placing board."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from attrs import evolve
from PySide6.QtCore import QPoint

from fernstern.campaign.commands.roster.members import Adopt, PutMember, PutTables
from fernstern.campaign.parts.rule_systems import SYSTEMS, mechanics_of
from fernstern.campaign.roster import roster_under
from fernstern.campaign.state import Campaign, Command, Vessel
from fernstern.language import current_language, render, tr
from fernstern.models.fights.encounters import usual_sides
from fernstern.rules.fights.board import Cell, Piece
from fernstern.rules.fights.lineup import with_unit
from fernstern.rules.fights.state import Fate, Side
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.boards import encounter_board
from fernstern.rules.skirmish.lasting import staged
from fernstern.rules.skirmish.roster import Member, Role, Roster, come_back, recruit
from fernstern.rules.skirmish.starting import twin_of, with_scene, with_unit_in
from fernstern.rules.skirmish.state import MOST_UNITS, AnySkirmishEncounter, Scene, SkirmishEncounter, Unit
from fernstern.storage.fights.armoury import armoury
from fernstern.views.fights.encounter.draft import Draft
from fernstern.views.fights.encounter.system_editor import EditorParts, SystemEditor
from fernstern.views.fights.encounter.unit_controls import UnitControls
from fernstern.views.fights.skirmish.encounter.details import Details
from fernstern.views.fights.skirmish.encounter.placing import Placing, pop_up
from fernstern.views.fights.skirmish.encounter.templates import Recruits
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
        details.rank_chosen.connect(self._rank)
        details.adoption_wanted.connect(self._adopt)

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
        self._details.show_details(mechanics, encounter, chosen, has_roster=self._roster is not None)

    def templates(self, side: Side) -> Recruits:
        recruits = Recruits(self._mechanics)
        recruits.picked.connect(partial(self._enlist, side.id))
        return recruits

    def show_templates(self, templates: Recruits, side: Side) -> None:
        templates.show_recruits(self._roster, self._draft.encounter)

    @property
    def _roster(self) -> Roster | None:
        return roster_under(self._draft.model.campaign, self._mechanics.id)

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

    def _enlist(self, side: str, member: Member) -> None:
        self._add(recruit(self._mechanics, self._draft.encounter, member, side))

    def _adopt(self, role: Role) -> None:
        unit, encounter = self._unit(self._chosen), self._draft.encounter
        if role is not Role.TEMPLATE and any(
            side.friendly for side in encounter.sides if side.id == unit.side
        ):
            role = Role.PARTY
        self._draft.model.run(Adopt(unit.id, role, self._draft.preparation.place))

    def _rank(self, rank: int) -> None:
        unit = self._unit(self._chosen)
        others = [each for each in self._draft.encounter.units if each is not unit]
        units = (*others[:rank], unit, *others[rank:])
        self._edit(lambda old: evolve(old, units=units), msg("Change the order of turns"))

    def _copy(self, unit: Unit[Any]) -> None:
        self._add(twin_of(self._mechanics, self._draft.encounter, unit))

    def _add(self, unit: Unit[Any]) -> None:
        self._draft.add_unit(unit)
        if unit.id in self._pieces:
            self._choose(unit.id)

    def _change_unit(self, unit: Unit[Any], path: str = "") -> None:
        series = path and f"unit {unit.id} {path}"
        member = self._roster.find(unit.member) if self._roster else None
        if member and (changed := evolve(come_back(member, unit), name=unit.name)) != member:
            self._change_roster(PutMember(changed), series)
            return
        self._edit(lambda old: with_unit(old, unit), msg("Edit {name}", name=unit.name), series)

    def _change_roster(self, command: Command, series: str) -> None:
        """What lasts is changed for the whole campaign, and the encounter follows."""
        if not self._draft.model.run(command, series or None):
            self._draft.redraw()

    def _move(self, id_: str | None, cell: Cell) -> None:
        unit = self._unit(id_)
        move = partial(with_unit_in, self._mechanics, unit=unit, cell=cell)
        self._edit(move, msg("Move {name}", name=unit.name))

    def _change_scene(self, scene: Scene, path: str, label: Message | None = None) -> None:
        if (roster := self._roster) and (tables := staged(scene, roster.scene)) != roster.scene:
            self._change_roster(PutTables(tables), path and f"scene {path}")
            return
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
        roster, sides = roster_under(campaign, self._rules), usual_sides()
        scene = roster.scene if roster else armoury(self._rules, current_language()).scene
        encounter: AnySkirmishEncounter = SkirmishEncounter(rules=self._rules, sides=sides, scene=scene)
        fit = [member for member in roster.party if member.fate is Fate.ACTIVE] if roster else []
        for member in fit[: MOST_UNITS // 2]:
            encounter = with_unit(
                encounter, recruit(mechanics_of(self._rules), encounter, member, sides[0].id)
            )
        return encounter

    def summary(self, encounter: AnySkirmishEncounter) -> str:
        return render(SYSTEMS[self._rules].name)

    def parts(self, draft: Draft[AnySkirmishEncounter]) -> _Parts:
        return _Parts(draft)
