"""Passing turns and rounds, and the GM's overrides. They are the same under every rule system."""

from abc import ABC, abstractmethod
from typing import Any, TypeAlias

from attrs import evolve, frozen

from fernstern.rules.common.forms import changes
from fernstern.rules.common.names import checked_alias
from fernstern.rules.fights.board import Cell
from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.skirmish import turns
from fernstern.rules.skirmish.actions import Action
from fernstern.rules.skirmish.context import SkirmishContext
from fernstern.rules.skirmish.mechanics import Mechanics
from fernstern.rules.skirmish.participants import on_ground, require_sound, unveil
from fernstern.rules.skirmish.state import Scene, Sheet, Unit
from fernstern.rules.stored import stored

AnySkirmishContext: TypeAlias = SkirmishContext[Any, Any]
AnyMechanics: TypeAlias = Mechanics[Any, Any]


@stored("Pass")
@frozen
class Pass:
    unit: str

    @property
    def label(self) -> Message:
        return msg("End turn")

    def carry_out(self, mechanics: AnyMechanics, fight: AnySkirmishContext) -> None:
        if reason := turns.why_not_now(fight.state, self.unit):
            raise Refusal(reason)
        turns.end_turn(mechanics, fight, fight[self.unit])


@stored("NewRound")
@frozen
class NewRound:
    @property
    def label(self) -> Message:
        return msg("Next round")

    def carry_out(self, mechanics: AnyMechanics, fight: AnySkirmishContext) -> None:
        while waiting := fight.state.waiting:
            turns.end_turn(mechanics, fight, waiting[0])
        mechanics.end_round(fight)
        turns.start_round(mechanics, fight)


@frozen
class Override(ABC):
    """An order by which the GM changes the fight directly. It may come at any time."""

    @property
    @abstractmethod
    def label(self) -> Message: ...

    @abstractmethod
    def carry_out(self, mechanics: AnyMechanics, fight: AnySkirmishContext) -> None: ...


@stored("PutSheet")
@frozen
class PutSheet(Override):
    unit: str
    sheet: Sheet

    @property
    def label(self) -> Message:
        return msg("Change the sheet")

    def carry_out(self, mechanics: AnyMechanics, fight: AnySkirmishContext) -> None:
        before = fight[self.unit]
        unit = fight.change_unit(before, sheet=self.sheet)
        require_sound(mechanics, fight.state)
        text = msg("The GM changes {name}", name=unit.name)
        fight.note(Kind.OVERRIDE, text, unit, secret=True, figures=_changes(before.sheet, self.sheet))
        mechanics.after_override(fight, unit)


@stored("PutScene")
@frozen
class PutScene(Override):
    scene: Scene

    @property
    def label(self) -> Message:
        return msg("Change the scene")

    def carry_out(self, mechanics: AnyMechanics, fight: AnySkirmishContext) -> None:
        before = fight.state.scene
        fight.set(scene=self.scene, units=on_ground(mechanics, self.scene, fight.state.units))
        require_sound(mechanics, fight.state)
        fight.note(
            Kind.OVERRIDE, msg("The GM changes the scene"), secret=True, figures=_changes(before, self.scene)
        )


def _changes(before: object, after: object) -> Message | None:
    found = tuple(changes(before, after))
    return msg("{value}", value=found) if found else None


@stored("PutUnit")
@frozen
class PutUnit(Override):
    """Changes a unit's names, place or standing in the fight. A field that is None stays as it is."""

    unit: str
    name: str | None = None
    cell: Cell | None = None
    fate: Fate | None = None
    hidden: bool | None = None
    revealed: bool | None = None
    by_hand: bool | None = None
    temperament: Temperament | None = None
    alias: str | None = None
    member: str | None = None

    @property
    def label(self) -> Message:
        return msg("Move by hand") if self.cell else msg("Change the sheet")

    def carry_out(self, mechanics: AnyMechanics, fight: AnySkirmishContext) -> None:
        unit = fight[self.unit]
        plain = ("name", "cell", "revealed", "by_hand", "temperament", "member")
        fight.change_unit(unit, **{key: new for key in plain if (new := getattr(self, key)) is not None})
        if self.alias is not None:
            fight.change_unit(unit, alias=checked_alias(self.alias))
        require_sound(mechanics, fight.state)
        if self.hidden:
            fight.change_unit(unit, hidden=True)
        elif self.hidden is False and unit.hidden:
            unveil(fight, unit)
        if self.fate is not None and self.fate is not unit.fate:
            fight.retire(fight[unit], self.fate)
            if unit.active:
                mechanics.after_ruled_fate(fight, fight[unit])


@stored("SideDice")
@frozen
class SideDice(Override):
    side: str
    by_hand: bool

    @property
    def label(self) -> Message:
        return msg("Change who rolls")

    def carry_out(self, mechanics: AnyMechanics, fight: AnySkirmishContext) -> None:
        state, changed = fight.state, evolve(fight.state.side(self.side), by_hand=self.by_hand)
        fight.set(
            sides=tuple(changed if side.id == self.side else side for side in state.sides),
            units=tuple(
                evolve(unit, by_hand=None) if unit.side == self.side else unit for unit in state.units
            ),
        )


@stored("SidePilots")
@frozen
class SidePilots(Override):
    side: str
    automatic: bool

    @property
    def label(self) -> Message:
        return msg("Hand a side over") if self.automatic else msg("Take a side back")

    def carry_out(self, mechanics: AnyMechanics, fight: AnySkirmishContext) -> None:
        changed = evolve(fight.state.side(self.side), automatic=self.automatic)
        fight.set(sides=tuple(changed if side.id == self.side else side for side in fight.state.sides))


@stored("AnotherTurn")
@frozen
class AnotherTurn(Override):
    unit: str

    @property
    def label(self) -> Message:
        return msg("Another turn")

    def carry_out(self, mechanics: AnyMechanics, fight: AnySkirmishContext) -> None:
        unit = fight[self.unit]
        fight.change_unit(unit, sheet=mechanics.fresh_turn(unit.sheet))
        fight.set(done=fight.state.done - {unit.id})


@stored("Reorder")
@frozen
class Reorder(Override):
    """Moves a unit to the place of the `other` in the order of play, for the rest of the fight."""

    unit: str
    other: str

    @property
    def label(self) -> Message:
        return msg("Change the order of turns")

    def carry_out(self, mechanics: AnyMechanics, fight: AnySkirmishContext) -> None:
        unit, order = fight[self.unit], list(fight.state.order)
        place = order.index(fight[self.other].id)
        order.remove(unit.id)
        order.insert(place, unit.id)
        fight.set(order=tuple(order), reordered=True)
        fight.note(Kind.OVERRIDE, msg("The GM moves the turn of {name}", name=unit.name), unit, secret=True)


@stored("Enlist")
@frozen
class Enlist(Override):
    """Adds a unit to the fight. It acts last in this round."""

    unit: Unit[Sheet]

    @property
    def label(self) -> Message:
        return msg("Add {name}", name=self.unit.name)

    def carry_out(self, mechanics: AnyMechanics, fight: AnySkirmishContext) -> None:
        state = fight.state
        fight.set(units=(*state.units, evolve(self.unit, hidden=True)), order=(*state.order, self.unit.id))
        require_sound(mechanics, fight.state)
        fight.change_unit(self.unit, sheet=mechanics.fresh_turn(self.unit.sheet))
        if not self.unit.hidden:
            unveil(fight, self.unit)


Order: TypeAlias = (
    Action[Any, Any] | Pass | NewRound
    | PutSheet | PutScene | PutUnit | SideDice | SidePilots | AnotherTurn | Enlist | Reorder
)  # fmt: skip
