"""Ordinary movement: across a level, to the next level, and into another ship."""

from collections.abc import Mapping
from enum import Enum

from attrs import frozen

from fernstern.rules.common.forms import choice
from fernstern.rules.fights.board import Cell
from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, msg, nmsg
from fernstern.rules.skirmish import places
from fernstern.rules.skirmish.actions import Action, Preview, TargetedAction
from fernstern.rules.spacewar import crew, grid, hazards
from fernstern.rules.spacewar.ships import Ship
from fernstern.rules.spacewar.space import LEVELS, Context, ShipUnit, Space, State
from fernstern.rules.stored import stored

TOO_LARGE = msg("Ships larger than a freighter cannot change level.")
NO_SUCH_LEVEL = msg("There is no level that far up or down.")
NO_MOVEMENT = msg("It has no movement left this turn.")


def _routes(state: State, unit: ShipUnit, blocked: frozenset[Cell]) -> Mapping[Cell, grid.Route]:
    space = state.scene
    clouds = frozenset(cloud.cell for cloud in space.clouds)
    return grid.routes(
        unit.cell, crew.squares_left(unit.sheet), (space.columns, space.lines), blocked, clouds
    )


def reach(state: State, unit: ShipUnit) -> Mapping[Cell, grid.Route]:
    return _routes(state, unit, hazards.taken_cells(state, unit))


def why_not_whole_speed(ship: Ship) -> Message | None:
    if not crew.squares_left(ship):
        return NO_MOVEMENT
    return msg("This takes its whole speed, and it has already moved.") if ship.turn.squares else None


def _set_out(fight: Context, unit: ShipUnit, route: grid.Route) -> None:
    crew.spend_squares(fight, unit, len(route))
    fight.change(unit, facing=grid.bearing(unit.cell, route[-1]))


@stored("spacewar.Fly")
@frozen(kw_only=True)
class Fly(Action[Ship, Space]):
    to: Cell

    @property
    def label(self) -> Message:
        return msg("Fly there")

    def hindrance(self, state: State) -> Message | None:
        return (
            None if self.to in reach(state, state.unit(self.unit)) else msg("It cannot fly there this turn.")
        )

    def preview(self, state: State) -> Preview:
        route = reach(state, state.unit(self.unit))[self.to]
        about = nmsg("{count} square of flight", "{count} squares of flight", len(route))
        if any(cloud.cell in route for cloud in state.scene.clouds):
            about = msg("{flight}, through a burning cloud", flight=about)
        return Preview(places.square(self.to), str(len(route)), about, cell=self.to)

    def carry_out(self, fight: Context) -> None:
        unit = fight[self.unit]
        route = reach(fight.state, unit)[self.to]
        _set_out(fight, unit, route)
        rest = hazards.fly_up_to_danger(fight, unit, route)
        fight.note(
            Kind.MOVE,
            nmsg("{ship} flies {count} square", "{ship} flies {count} squares", len(route), ship=unit.name),
            unit,
            outcome=places.way(unit.cell, self.to),
            count=len(route),
        )
        hazards.travel(fight, unit, rest)


@stored("spacewar.Way")
class Way(Enum):
    UP = "up"
    DOWN = "down"


_WAY_NAMES = {Way.UP: msg("One level up"), Way.DOWN: msg("One level down")}


@stored("spacewar.ChangeLevel")
@frozen(kw_only=True)
class ChangeLevel(Action[Ship, Space]):
    way: Way = choice(msg("Up or down"), Way.UP, _WAY_NAMES)
    hotkey = "U"

    @property
    def label(self) -> Message:
        return msg("Change level")

    def end(self, unit: ShipUnit) -> Cell:
        return unit.cell._replace(level=unit.cell.level + (1 if self.way is Way.UP else -1))

    def hindrance(self, state: State) -> Message | None:
        unit = state.unit(self.unit)
        if not unit.sheet.size.small:
            return TOO_LARGE
        if not state.scene.holds(self.end(unit)):
            return NO_SUCH_LEVEL
        if self.end(unit) in hazards.taken_cells(state, unit):
            return msg("Something is in the way on that level.")
        return why_not_whole_speed(unit.sheet)

    def preview(self, state: State) -> Preview:
        about = msg("It takes the whole speed and needs no check. The ship keeps its square.")
        return Preview(LEVELS[self.end(state.unit(self.unit)).level], about=about)

    def carry_out(self, fight: Context) -> None:
        unit = fight[self.unit]
        crew.spend_squares(fight, unit, unit.sheet.speed_now)
        rest = hazards.fly_up_to_danger(fight, unit, (self.end(unit),))
        fight.note(
            Kind.MOVE,
            msg("{ship} changes level: {level}", ship=unit.name, level=LEVELS[self.end(unit).level]),
            unit,
        )
        hazards.travel(fight, unit, rest)


@stored("spacewar.Ram")
@frozen(kw_only=True)
class Ram(TargetedAction[Ship, Space]):
    hotkey = "R"

    @property
    def label(self) -> Message:
        return msg("Ram it")

    def _route(self, state: State) -> grid.Route | None:
        unit, goal = state.unit(self.unit), state.unit(self.target).cell
        return _routes(state, unit, hazards.taken_cells(state, unit) - {goal}).get(goal)

    def hindrance(self, state: State) -> Message | None:
        if self._route(state) is None:
            return msg("The target must be on the same level, and within the movement that is left.")
        return None

    def preview(self, state: State) -> Preview:
        about = msg("Unless the target makes a Dexterity save, both ships take the damage that you set.")
        return Preview(
            msg("{name}", name=state.unit(self.target).name), about=about, route=self._route(state) or ()
        )

    def carry_out(self, fight: Context) -> None:
        unit, target, route = fight[self.unit], fight[self.target], self._route(fight.state) or ()
        _set_out(fight, unit, route)
        crew.spend_squares(fight, unit, crew.squares_left(fight[unit].sheet))
        rest = hazards.fly_up_to_danger(fight, unit, route[:-1])
        text = msg("{ship} tries to ram {target}", ship=unit.name, target=target.name)
        fight.note(Kind.MANOEUVRE, text, unit, target, detail="ram")
        hazards.travel(fight, unit, rest)
        if fight[unit].active and not hazards.evades(fight, target):
            hazards.crash_together(fight, unit, target)


def from_edge(space: Space, cell: Cell) -> int:
    return min(cell.x, cell.y, space.columns - 1 - cell.x, space.lines - 1 - cell.y)


@stored("spacewar.Withdraw")
@frozen(kw_only=True)
class Withdraw(Action[Ship, Space]):
    sideline = True
    hotkey = "W"

    @property
    def label(self) -> Message:
        return msg("Fly off the grid")

    def hindrance(self, state: State) -> Message | None:
        unit = state.unit(self.unit)
        if from_edge(state.scene, unit.cell):
            return msg("It must be at the edge of the grid.")
        return None if crew.squares_left(unit.sheet) else NO_MOVEMENT

    def preview(self, state: State) -> Preview:
        return Preview(about=msg("The ship leaves the fight."))

    def carry_out(self, fight: Context) -> None:
        fight.retire(fight[self.unit], Fate.ESCAPED)
