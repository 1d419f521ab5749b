"""The five manoeuvres, and overload."""

from enum import Enum
from typing import NamedTuple

from attrs import frozen

from fernstern.rules.common.forms import choice
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish import places
from fernstern.rules.skirmish.actions import Action, Preview
from fernstern.rules.spacewar import checks, crew, grid, hazards
from fernstern.rules.spacewar.flying import flight
from fernstern.rules.spacewar.ships import Facing, Ship
from fernstern.rules.spacewar.space import LEVELS, Context, ShipUnit, Space, State
from fernstern.rules.stored import stored

_ROLL_SQUARES = 3
_OVERLOAD_TURNS = 2
"""The turn in which it arises, and the next."""


@stored("spacewar.Pattern")
class Pattern(Enum):
    ROLL_LEFT = "roll-left"
    ROLL_RIGHT = "roll-right"
    SLOPE_UP = "slope-up"
    SLOPE_DOWN = "slope-down"
    CLIMB = "climb"
    DIVE = "dive"
    REVERSAL = "reversal"


class _Rule(NamedTuple):
    name: Message
    about: Message
    levels: int = 0
    sideways: int = 0
    overloads: bool = False


_ROLL = msg("Three squares sideways on the same heading, for half the speed.")
_SLOPE = msg("One level and half the speed ahead, for the whole speed.")
_RULES = {
    Pattern.ROLL_LEFT: _Rule(msg("Barrel roll left"), _ROLL, sideways=-2),
    Pattern.ROLL_RIGHT: _Rule(msg("Barrel roll right"), _ROLL, sideways=2),
    Pattern.SLOPE_UP: _Rule(msg("Slope up"), _SLOPE, levels=1),
    Pattern.SLOPE_DOWN: _Rule(msg("Slope down"), _SLOPE, levels=-1),
    Pattern.CLIMB: _Rule(
        msg("Steep climb"),
        msg("Two levels up and one square ahead, for the whole speed and an overload."),
        levels=2,
        overloads=True,
    ),
    Pattern.DIVE: _Rule(
        msg("Nosedive"),
        msg("Two levels down and one square ahead, for the whole speed and half of the next turn's."),
        levels=-2,
    ),
    Pattern.REVERSAL: _Rule(
        msg("Reversal"),
        msg("Full speed ahead and a turn of 180°, for the whole speed and an overload."),
        overloads=True,
    ),
}
_NAMES = {pattern: rule.name for pattern, rule in _RULES.items()}


@stored("spacewar.Manoeuvre")
@frozen(kw_only=True)
class Manoeuvre(Action[Ship, Space]):
    pattern: Pattern = choice(msg("Which manoeuvre"), Pattern.ROLL_LEFT, _NAMES)
    hotkey = "M"

    @property
    def label(self) -> Message:
        return msg("Fly a manoeuvre")

    @property
    def _rule(self) -> _Rule:
        return _RULES[self.pattern]

    def _cost(self, ship: Ship) -> int:
        return max(ship.speed_now // 2, 1) if self._rule.sideways else ship.speed_now

    def route(self, unit: ShipUnit) -> grid.Route:
        ship, rule = unit.sheet, self._rule
        if rule.sideways:
            return grid.straight(unit.cell, ship.facing.turned(rule.sideways), _ROLL_SQUARES)
        start = unit.cell._replace(level=unit.cell.level + rule.levels)
        squares = (ship.speed_now, ship.speed_now // 2, 1)[abs(rule.levels)]
        return grid.straight(start, ship.facing, squares) or (start,)

    def heading(self, ship: Ship) -> Facing:
        return ship.facing.turned(4) if self.pattern is Pattern.REVERSAL else ship.facing

    def hindrance(self, state: State) -> Message | None:
        unit = state.unit(self.unit)
        ship, end = unit.sheet, self.route(unit)[-1]
        if ship.overload:
            return msg("An overloaded ship cannot manoeuvre.")
        if self._rule.levels and not ship.size.small:
            return flight.TOO_LARGE
        if end.level not in range(len(LEVELS)):
            return flight.NO_SUCH_LEVEL
        if not self._rule.sideways and (reason := flight.why_not_whole_speed(ship)):
            return reason
        if crew.squares_left(ship) < self._cost(ship):
            return msg("This takes half its speed, and less is left.")
        return None if state.scene.holds(end) else msg("This would carry it off the grid.")

    def preview(self, state: State) -> Preview:
        unit = state.unit(self.unit)
        ship, bonus = unit.sheet, checks.piloting(unit.sheet)
        difficulty = ship.manoeuvre_difficulty
        about = msg(
            "{rule} {working} against {difficulty}. A failure costs as much, and overloads the ship.",
            rule=self._rule.about,
            working=checks.working(bonus),
            difficulty=difficulty,
        )
        if ship.strained or ship.turn.manoeuvred:
            about = msg("{about} So does this second manoeuvre in a row.", about=about)
        if not hazards.taken_cells(state, unit).isdisjoint(self.route(unit)):
            about = msg("{about} Something is in the way: it risks a collision.", about=about)
        chance = checks.piloting_chance(state, unit, difficulty)
        route = self.route(unit)
        about = msg(
            "{about} It ends on {square}, {level}.",
            about=about,
            square=places.square(route[-1]),
            level=LEVELS[route[-1].level],
        )
        against = places.placed(self._rule.name, route[-1])
        return Preview(against, checks.figure(bonus), about, chance, route=route)

    def carry_out(self, fight: Context) -> None:
        unit = fight[self.unit]
        ship, prompt = unit.sheet, checks.titled(unit, self._rule.name)
        crew.spend_squares(fight, unit, self._cost(ship))
        bonus = checks.aided_piloting(fight, unit)
        flown = checks.check(fight, unit, prompt, bonus, ship.manoeuvre_difficulty) >= 0
        crew.mark(fight, unit, manoeuvred=True, dived=flown and self.pattern is Pattern.DIVE)
        if flown:
            hazards.travel(fight, unit, self.route(unit))
            end = fight.change(unit, facing=self.heading(ship)).cell
            if fight[unit].active:
                told = Message(
                    "{way}, {level}", {"way": places.way(unit.cell, end), "level": LEVELS[end.level]}
                )
                text = msg("{ship} ends its manoeuvre", ship=unit.name)
                fight.note(Kind.MANOEUVRE, text, unit, detail=self.pattern.value, outcome=told)
        if fight[unit].active and (
            not flown or self._rule.overloads or ship.strained or ship.turn.manoeuvred
        ):
            _overload(fight, unit)


def _overload(fight: Context, unit: ShipUnit) -> None:
    fight.change(unit, overload=_OVERLOAD_TURNS)
    told = msg("{ship} is overloaded", ship=unit.name)
    fight.note(Kind.CONDITION, told, unit, detail="overload")
    options = (msg("Bear it for the next turn"), msg("Try to shake it off; a failure adds a turn"))
    if fight.choose(unit, told, options):
        prompt = checks.titled(unit, msg("Shake off the overload"))
        difficulty = checks.ask_difficulty(fight, unit, prompt)
        margin = checks.check(fight, unit, prompt, checks.aided_piloting(fight, unit), difficulty)
        fight.change(unit, overload=0 if margin >= 0 else _OVERLOAD_TURNS + 1)


def after_turn(fight: Context, unit: ShipUnit) -> None:
    """Counts down overload and notes this turn's manoeuvre, at the end of the ship's turn."""
    ship = fight[unit].sheet
    fight.change(
        unit, overload=max(ship.overload - 1, 0), pulling_out=ship.turn.dived, strained=ship.turn.manoeuvred
    )
