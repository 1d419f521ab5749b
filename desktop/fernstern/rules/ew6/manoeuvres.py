"""The pilot's roll, giving up evasion, and our stand-ins for changing range and getting away."""

from collections.abc import Mapping
from math import prod

from attrs import frozen

from fernstern.rules.dice.terms import Value
from fernstern.rules.ew6.die import AVERAGE, hampered, log_roll, odds, threes, throw, working
from fernstern.rules.ew6.scene import LONG_RANGE, PER_CATEGORY, Ew6Scene
from fernstern.rules.ew6.ships import Context, Ew6Ship, ShipUnit, State, range_between
from fernstern.rules.ew6.systems import System
from fernstern.rules.fights.board import Cell
from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.actions import Action, Preview
from fernstern.rules.stored import stored

_ADRIFT = msg("Its propulsion is destroyed.")
_MOVED = msg("It has changed band this round.")


def manoeuvre_value(ship: Ew6Ship, scene: Ew6Scene) -> Value:
    value = Value().plus(ship.pilot, msg("Pilot's skill"))
    value = value.plus(threes(ship.manoeuvre - AVERAGE), msg("Manoeuvre value"))
    return hampered(value, ship, scene, System.DRIVE)


def manoeuvre(fight: Context, unit: ShipUnit) -> int:
    """The result of the ship's manoeuvre roll. It is rolled once a round, when first needed."""
    ship = fight[unit].sheet
    if ship.manoeuvred:
        return ship.result
    text = msg("{name}: manoeuvre roll", name=unit.name)
    thrown = throw(fight, unit, text, manoeuvre_value(ship, fight.state.scene))
    fight.change(unit, manoeuvred=True, result=thrown.total)
    log_roll(fight, Kind.DOGFIGHT, text, thrown.faces, thrown.figures, unit)
    return thrown.total


def outlook(ship: Ew6Ship, scene: Ew6Scene) -> Mapping[int, float]:
    """The chance of each result that its manoeuvre can have in this round."""
    if ship.manoeuvred:
        return {ship.result: 1.0}
    value = manoeuvre_value(ship, scene).total
    return {value + amount: chance for amount, chance in odds(open_ended=scene.open_ended).items()}


@stored("1w6.HoldSteady")
@frozen(kw_only=True)
class HoldSteady(Action[Ew6Ship, Ew6Scene]):
    """Gives up evasion, or takes it up again."""

    steady: bool = True
    sideline = True

    @property
    def hotkey(self) -> str:
        return "T" if self.steady else "E"

    @property
    def label(self) -> Message:
        return msg("Give up evasion") if self.steady else msg("Take up evasion again")

    def hindrance(self, state: State) -> Message | None:
        ship = state.unit(self.unit).sheet
        if ship.steady == self.steady:
            return msg("It is flying that way already.")
        if self.steady and not any(gun.fixed for gun in ship.guns):
            return msg("That helps only a ship with fixed guns.")
        if any(gun.fired for gun in ship.guns):
            return msg("That has to be settled before it fires.")
        return _ADRIFT if ship.adrift else None

    def preview(self, state: State) -> Preview:
        if not self.steady:
            return Preview(about=msg("Enemies have to beat its manoeuvre roll again."))
        return Preview(about=msg("Its fixed guns need 3 less, but it is hit on 12, 15 or 18, by range."))

    def carry_out(self, fight: Context) -> None:
        unit = fight.change(fight[self.unit], steady=self.steady)
        if self.steady:
            fight.note(Kind.CONDITION, msg("{name} gives up evasion", name=unit.name), unit)
        else:
            fight.note(Kind.CONDITION, msg("{name} takes up evasion again", name=unit.name), unit)


@stored("1w6.ChangeBand")
@frozen(kw_only=True)
class ChangeBand(Action[Ew6Ship, Ew6Scene]):
    outwards: bool = False
    sideline = True

    @property
    def hotkey(self) -> str:
        return "O" if self.outwards else "I"

    @property
    def label(self) -> Message:
        return msg("Fly outwards") if self.outwards else msg("Fly inwards")

    def _goal(self, unit: ShipUnit) -> int:
        return unit.cell.x + (1 if self.outwards else -1)

    def hindrance(self, state: State) -> Message | None:
        unit = state.unit(self.unit)
        if not 0 <= self._goal(unit) <= LONG_RANGE:
            return msg("There is no band that way.")
        return _ADRIFT if unit.sheet.adrift else _MOVED if unit.sheet.moved else None

    def preview(self, state: State) -> Preview:
        return Preview(about=msg("One band a round, before the last shot."))

    def carry_out(self, fight: Context) -> None:
        unit = fight.change(fight[self.unit], moved=True)
        fight.change_unit(unit, cell=Cell(self._goal(unit), 0))
        if self.outwards:
            fight.note(Kind.MOVE, msg("{name} flies outwards", name=unit.name), unit)
        else:
            fight.note(Kind.MOVE, msg("{name} flies inwards", name=unit.name), unit)


def _head_start(unit: ShipUnit, pursuer: ShipUnit) -> int:
    return PER_CATEGORY * (pursuer.sheet.manoeuvre_category - unit.sheet.manoeuvre_category)


@stored("1w6.BreakAway")
@frozen(kw_only=True)
class BreakAway(Action[Ew6Ship, Ew6Scene]):
    sideline = True
    ends_turn = True
    hotkey = "X"

    @property
    def label(self) -> Message:
        return msg("Break away")

    def hindrance(self, state: State) -> Message | None:
        unit = state.unit(self.unit)
        if unit.cell.x < LONG_RANGE:
            return msg("That works only from the outermost band.")
        return _ADRIFT if unit.sheet.adrift else _MOVED if unit.sheet.moved else None

    def _pursuers(self, state: State) -> list[ShipUnit]:
        unit = state.unit(self.unit)
        near = (enemy for enemy in state.enemies(unit) if range_between(unit, enemy) < LONG_RANGE)
        return [enemy for enemy in near if not enemy.sheet.adrift]

    def preview(self, state: State) -> Preview:
        unit, scene = state.unit(self.unit), state.scene
        ship = unit.sheet
        theirs = [
            {
                result - _head_start(unit, enemy): share
                for result, share in outlook(enemy.sheet, scene).items()
            }
            for enemy in self._pursuers(state)
        ]
        chance = sum(
            share * prod(sum(p for result, p in each.items() if result < own) for each in theirs)
            for own, share in outlook(ship, scene).items()
        )
        value = manoeuvre_value(ship, scene)
        about = msg(
            "{working}. Its manoeuvre roll has to beat that of every enemy within one band.",
            working=working(value),
        )
        about = msg("{about} Each manoeuvre category between them is worth 6.", about=about)
        return Preview(None, str(ship.result if ship.manoeuvred else value.total), about, min(chance, 1.0))

    def carry_out(self, fight: Context) -> None:
        unit = fight[self.unit]
        if all(
            manoeuvre(fight, unit) + _head_start(unit, enemy) > manoeuvre(fight, enemy)
            for enemy in self._pursuers(fight.state)
        ):
            fight.retire(unit, Fate.ESCAPED)
        else:
            text = msg("{name} fails to break away", name=unit.name)
            fight.note(Kind.MANOEUVRE, text, unit, detail="break-away", success=False)
