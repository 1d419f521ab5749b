"""Walking, lying down and getting up, going on the defensive, and leaving."""

from typing import ClassVar

from attrs import frozen

from fernstern.rules.entaria.actions import TurnAction
from fernstern.rules.entaria.fighting.modifiers import OF_STANCE, TABLE
from fernstern.rules.entaria.fire import singe
from fernstern.rules.entaria.harm import change_square
from fernstern.rules.entaria.people import STANCES, Posture, Stance
from fernstern.rules.entaria.site.ground import to_edge, ways
from fernstern.rules.entaria.site.squares import SWITCHED_OFF, Context, Cover, Door, Fighter, State
from fernstern.rules.entaria.surprise import why_idle
from fernstern.rules.fights.board import Cell
from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, msg, nmsg
from fernstern.rules.skirmish import places
from fernstern.rules.skirmish.actions import Preview
from fernstern.rules.stored import stored


def _why_not_standing(unit: Fighter) -> Message | None:
    return (
        None if unit.sheet.posture is Posture.STANDING else msg("{name} has to get up first.", name=unit.name)
    )


@stored("entaria.Walk")
@frozen(kw_only=True)
class Walk(TurnAction):
    """A move to a square. Doors on the way that are not locked are opened."""

    ends_turn: ClassVar[bool] = False
    cell: Cell

    @property
    def label(self) -> Message:
        return msg("Walk here")

    def obstacle(self, state: State, unit: Fighter) -> Message | None:
        if reason := _why_not_standing(unit):
            return reason
        if any(other.cell == self.cell for other in (unit, *state.present)):
            return msg("Somebody is standing there.")
        return None if self.cell in ways(state, unit) else msg("That is too far, or the way is blocked.")

    def preview(self, state: State) -> Preview:
        unit = state.unit(self.unit)
        way = ways(state, unit)[self.cell]
        steps = len(way)
        about = nmsg("{count} square of {left}", "{count} squares of {left}", steps, left=unit.sheet.steps)
        if not state.scene.flames.isdisjoint(way):
            about = msg("{about}, through flames", about=about)
        return Preview(places.square(self.cell), str(steps), about, cell=self.cell)

    def carry_out(self, fight: Context) -> None:
        unit = fight[self.unit]
        way = ways(fight.state, unit)[self.cell]
        for cell in way:
            if fight.state.scene.at(cell).door is Door.CLOSED:
                change_square(fight, cell, door=Door.OPEN)
        fight.change_unit(unit, cell=self.cell)
        fight.change(unit, walked=unit.sheet.walked + len(way))
        text = nmsg("{name} walks {count} square", "{name} walks {count} squares", len(way), name=unit.name)
        fight.note(Kind.MOVE, text, unit, count=len(way), outcome=places.way(unit.cell, self.cell))
        if not fight.state.scene.flames.isdisjoint(way):
            singe(fight, fight[unit])


@stored("entaria.LieDown")
@frozen(kw_only=True)
class LieDown(TurnAction):
    ends_turn: ClassVar[bool] = False
    hotkey = "D"

    @property
    def label(self) -> Message:
        return msg("Drop prone")

    def obstacle(self, state: State, unit: Fighter) -> Message | None:
        return (
            msg("{name} is already prone.", name=unit.name) if unit.sheet.posture is Posture.PRONE else None
        )

    def preview(self, state: State) -> Preview:
        about = msg("It costs nothing, and is light cover: shots are at −3, but do double damage.")
        return Preview(about=about if state.scene.cover else None)

    def carry_out(self, fight: Context) -> None:
        unit = fight.change(fight[self.unit], posture=Posture.PRONE)
        fight.note(Kind.CONDITION, msg("{name} drops prone", name=unit.name), unit)


@stored("entaria.GetUp")
@frozen(kw_only=True)
class GetUp(TurnAction):
    ends_turn: ClassVar[bool] = False
    hotkey = "U"

    @property
    def label(self) -> Message:
        return msg("Get up")

    def hindrance(self, state: State) -> Message | None:
        unit = state.unit(self.unit)
        if unit.sheet.posture is Posture.STANDING:
            return msg("{name} is already standing.", name=unit.name)
        return why_idle(state.scene, unit) or (
            None if unit.sheet.steps else msg("This turn's move is used up.")
        )

    def preview(self, state: State) -> Preview:
        return Preview(about=msg("It costs one square of the move."))

    def carry_out(self, fight: Context) -> None:
        unit = fight[self.unit]
        fight.change(unit, posture=Posture.STANDING, walked=unit.sheet.walked + 1)
        fight.note(Kind.CONDITION, msg("{name} gets up", name=unit.name), unit)


@stored("entaria.Cower")
@frozen(kw_only=True)
class Cower(TurnAction):
    hotkey = "C"

    @property
    def label(self) -> Message:
        return msg("Cower in heavy cover")

    def obstacle(self, state: State, unit: Fighter) -> Message | None:
        if not state.scene.cover:
            return SWITCHED_OFF
        return (
            None if state.scene.at(unit.cell).cover is Cover.HEAVY else msg("There is no heavy cover here.")
        )

    def preview(self, state: State) -> Preview:
        about = msg(
            "Shots are blind, and meet {armour} more armour. No moving or attacking, and no dodging.",
            armour=state.scene.cover_armour,
        )
        return Preview(about=about)

    def carry_out(self, fight: Context) -> None:
        unit = fight.change(fight[self.unit], posture=Posture.COWERING)
        fight.note(Kind.CONDITION, msg("{name} cowers in heavy cover", name=unit.name), unit)


@stored("entaria.Defend")
@frozen(kw_only=True)
class Defend(TurnAction):
    stance: Stance

    @property
    def hotkey(self) -> str:
        return "E" if self.stance is Stance.EVADING else "B"

    @property
    def label(self) -> Message:
        return STANCES[self.stance]

    def obstacle(self, state: State, unit: Fighter) -> Message | None:
        if not state.scene.modifiers:
            return SWITCHED_OFF
        if self.stance is Stance.BLOCKING and unit.sheet.walked:
            return msg("A blocking stance takes the whole turn.")
        return None

    def preview(self, state: State) -> Preview:
        about = msg("A bonus on dodging until the next turn, in place of an attack.")
        return Preview(figure=f"+{TABLE[OF_STANCE[self.stance]].dodge}", about=about)

    def carry_out(self, fight: Context) -> None:
        unit = fight.change(fight[self.unit], stance=self.stance, stance_turns=2)
        fight.note(Kind.CONDITION, msg("{key}: {problem}", key=unit.name, problem=self.label), unit)


@stored("entaria.Withdraw")
@frozen(kw_only=True)
class Withdraw(TurnAction):
    hotkey = "W"

    @property
    def label(self) -> Message:
        return msg("Leave the fight")

    def obstacle(self, state: State, unit: Fighter) -> Message | None:
        if to_edge(state.scene, unit.cell):
            return msg("That needs a square at the edge of the field.")
        return _why_not_standing(unit)

    def carry_out(self, fight: Context) -> None:
        fight.retire(fight[self.unit], Fate.ESCAPED)
