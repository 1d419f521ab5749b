"""Passing turns and rounds, and the GM's overrides. They are the same under every rule system."""

from abc import ABC, abstractmethod
from typing import Any, TypeAlias

from attrs import evolve, frozen

from fernstern.rules.board import Cell
from fernstern.rules.fights import Fate
from fernstern.rules.forms import changes
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.skirmish import turns
from fernstern.rules.skirmish.arena import Arena
from fernstern.rules.skirmish.deeds import Deed
from fernstern.rules.skirmish.mechanics import Mechanics
from fernstern.rules.skirmish.roster import on_ground, require_sound, unveil
from fernstern.rules.skirmish.state import Scene, Sheet, Unit
from fernstern.rules.stored import stored
from fernstern.rules.temperaments import Temperament

AnyArena: TypeAlias = Arena[Any, Any]
AnyMechanics: TypeAlias = Mechanics[Any, Any]


@stored("Pass")
@frozen
class Pass:
    unit: str

    @property
    def label(self) -> Message:
        return msg("End turn")

    def carry_out(self, mechanics: AnyMechanics, arena: AnyArena) -> None:
        if reason := turns.why_not_now(arena.state, self.unit):
            raise Refusal(reason)
        turns.end_turn(mechanics, arena, arena[self.unit])


@stored("NewRound")
@frozen
class NewRound:
    @property
    def label(self) -> Message:
        return msg("Next round")

    def carry_out(self, mechanics: AnyMechanics, arena: AnyArena) -> None:
        while waiting := arena.state.waiting:
            turns.end_turn(mechanics, arena, waiting[0])
        mechanics.end_round(arena)
        turns.start_round(mechanics, arena)


@frozen
class Ruling(ABC):
    """The GM's word. It can come at any time, and only the GM's log tells of it."""

    @property
    @abstractmethod
    def label(self) -> Message: ...

    @abstractmethod
    def carry_out(self, mechanics: AnyMechanics, arena: AnyArena) -> None: ...


@stored("PutSheet")
@frozen
class PutSheet(Ruling):
    unit: str
    sheet: Sheet

    @property
    def label(self) -> Message:
        return msg("Change the sheet")

    def carry_out(self, mechanics: AnyMechanics, arena: AnyArena) -> None:
        before = arena[self.unit]
        unit = arena.change_unit(before, sheet=self.sheet)
        require_sound(mechanics, arena.state)
        text = msg("The GM changes {name}", name=unit.name)
        arena.note(text, unit, secret=True, figures=_changes(before.sheet, self.sheet))
        mechanics.after_override(arena, unit)


@stored("PutScene")
@frozen
class PutScene(Ruling):
    scene: Scene

    @property
    def label(self) -> Message:
        return msg("Change the scene")

    def carry_out(self, mechanics: AnyMechanics, arena: AnyArena) -> None:
        before = arena.state.scene
        arena.set(scene=self.scene, units=on_ground(mechanics, self.scene, arena.state.units))
        require_sound(mechanics, arena.state)
        arena.note(msg("The GM changes the scene"), secret=True, figures=_changes(before, self.scene))


def _changes(before: object, after: object) -> Message | None:
    found = tuple(changes(before, after))
    return msg("{value}", value=found) if found else None


@stored("PutUnit")
@frozen
class PutUnit(Ruling):
    """Whatever is None stays as it is."""

    unit: str
    name: str | None = None
    cell: Cell | None = None
    fate: Fate | None = None
    hidden: bool | None = None
    revealed: bool | None = None
    by_hand: bool | None = None
    temperament: Temperament | None = None

    @property
    def label(self) -> Message:
        return msg("Move by hand") if self.cell else msg("Change the sheet")

    def carry_out(self, mechanics: AnyMechanics, arena: AnyArena) -> None:
        unit = arena[self.unit]
        plain = ("name", "cell", "revealed", "by_hand", "temperament")
        arena.change_unit(unit, **{key: new for key in plain if (new := getattr(self, key)) is not None})
        require_sound(mechanics, arena.state)
        if self.hidden:
            arena.change_unit(unit, hidden=True)
        elif self.hidden is False and unit.hidden:
            unveil(arena, unit)
        if self.fate is not None and self.fate is not unit.fate:
            arena.retire(arena[unit], self.fate)


@stored("SideDice")
@frozen
class SideDice(Ruling):
    side: str
    by_hand: bool

    @property
    def label(self) -> Message:
        return msg("Change who rolls")

    def carry_out(self, mechanics: AnyMechanics, arena: AnyArena) -> None:
        state, changed = arena.state, evolve(arena.state.side(self.side), by_hand=self.by_hand)
        arena.set(
            sides=tuple(changed if side.id == self.side else side for side in state.sides),
            units=tuple(
                evolve(unit, by_hand=None) if unit.side == self.side else unit for unit in state.units
            ),
        )


@stored("SidePilots")
@frozen
class SidePilots(Ruling):
    side: str
    automatic: bool

    @property
    def label(self) -> Message:
        return msg("Hand a side over") if self.automatic else msg("Take a side back")

    def carry_out(self, mechanics: AnyMechanics, arena: AnyArena) -> None:
        changed = evolve(arena.state.side(self.side), automatic=self.automatic)
        arena.set(sides=tuple(changed if side.id == self.side else side for side in arena.state.sides))


@stored("AnotherTurn")
@frozen
class AnotherTurn(Ruling):
    unit: str

    @property
    def label(self) -> Message:
        return msg("Another turn")

    def carry_out(self, mechanics: AnyMechanics, arena: AnyArena) -> None:
        unit = arena[self.unit]
        arena.change_unit(unit, sheet=mechanics.fresh_turn(unit.sheet))
        arena.set(done=arena.state.done - {unit.id})


@stored("Enlist")
@frozen
class Enlist(Ruling):
    """The newcomer acts last in this round."""

    unit: Unit[Sheet]

    @property
    def label(self) -> Message:
        return msg("Add {name}", name=self.unit.name)

    def carry_out(self, mechanics: AnyMechanics, arena: AnyArena) -> None:
        state = arena.state
        arena.set(units=(*state.units, evolve(self.unit, hidden=True)), order=(*state.order, self.unit.id))
        require_sound(mechanics, arena.state)
        arena.change_unit(self.unit, sheet=mechanics.fresh_turn(self.unit.sheet))
        if not self.unit.hidden:
            unveil(arena, self.unit)


Order: TypeAlias = (
    Deed[Any, Any] | Pass | NewRound
    | PutSheet | PutScene | PutUnit | SideDice | SidePilots | AnotherTurn | Enlist
)  # fmt: skip
