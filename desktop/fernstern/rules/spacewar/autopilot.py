"""An automatic crew."""

from collections.abc import Iterator
from itertools import chain

from fernstern.rules.fights.board import Cell
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.skirmish.actions import Action
from fernstern.rules.spacewar import crew, grid, gunnery, hazards
from fernstern.rules.spacewar.dice_codes import read_dice
from fernstern.rules.spacewar.energy import ShiftEnergy
from fernstern.rules.spacewar.flying import flight
from fernstern.rules.spacewar.flying.manoeuvres import Manoeuvre, Pattern
from fernstern.rules.spacewar.ships import Facing, Gun, Shift, Ship
from fernstern.rules.spacewar.space import ShipUnit, Space, State
from fernstern.rules.spacewar.voyage import Jump, PlotCourse

Ideas = Iterator[Action[Ship, Space]]

_RUN_UP = 3
"""From this far off, a ship has room to turn its bow to the target."""


def suggest(state: State, unit: ShipUnit) -> Action[Ship, Space] | None:
    enemies = sorted(state.enemies(unit), key=lambda enemy: grid.distance(unit.cell, enemy.cell))
    if not enemies:
        return None
    if _gives_up(unit):
        ideas = chain(_escape(state, unit), _shots(unit, enemies))
    else:
        ideas = chain(_approach(state, unit, enemies[0]), _energy(unit), _shots(unit, enemies))
    return next((action for action in ideas if action.hindrance(state) is None), None)


def _gives_up(unit: ShipUnit) -> bool:
    ship = unit.sheet
    armed = any(
        crew.gunner(ship, place) is not None and (not gun.missile or gun.rounds_used < gun.rounds)
        for place, gun in enumerate(ship.guns)
    )
    battered = unit.temperament is Temperament.CAUTIOUS and ship.hull_left * 3 <= ship.hull
    return unit.temperament is Temperament.FLEEING or battered or not armed


def _escape(state: State, unit: ShipUnit) -> Ideas:
    yield Jump(unit=unit.id) if unit.sheet.course else PlotCourse.by_the_best(state, unit)
    yield flight.Withdraw(unit=unit.id)
    routes = flight.reach(state, unit)
    if routes and not unit.sheet.turn.squares:
        to = min(routes, key=lambda cell: (flight.from_edge(state.scene, cell), len(routes[cell])))
        yield flight.Fly(unit=unit.id, to=to)


def _energy(unit: ShipUnit) -> Ideas:
    if unit.temperament is Temperament.CAUTIOUS:
        shift = Shift.SPEED_TO_SHIELDS if unit.sheet.shields_left else Shift.RECOVERY
        yield ShiftEnergy(unit=unit.id, shift=shift)


def _punch(gun: Gun) -> float:
    dice = read_dice(gun.damage)
    return dice.number * (dice.sides + 1) / 2 + dice.bonus


def _shots(unit: ShipUnit, enemies: list[ShipUnit]) -> Ideas:
    guns = unit.sheet.guns
    for target in enemies:
        # Shields stop a hit of any size, so missiles wait until they are down.
        shielded = target.sheet.shields_left > 0
        for place in sorted(range(len(guns)), key=lambda n: (shielded and guns[n].missile, -_punch(guns[n]))):
            yield gunnery.Fire(unit=unit.id, target=target.id, gun=place, title=guns[place].name.strip())


def _approach(state: State, unit: ShipUnit, target: ShipUnit) -> Ideas:
    ship = unit.sheet
    guns = [gun for place, gun in enumerate(ship.guns) if gunnery.why_not_ready(ship, place) is None]
    if ship.turn.fired or not guns or not crew.squares_left(ship):
        return

    def bearing_guns(cell: Cell, facing: Facing) -> int:
        squares = grid.distance(cell, target.cell)
        ahead = grid.is_ahead(cell, facing, target.cell, state.scene.arc)
        count = sum(squares <= gun.range and (ahead or not gun.forward) for gun in guns)
        return count if count and gunnery.cover(state, unit, cell, target) is not gunnery.Cover.FULL else 0

    here = bearing_guns(unit.cell, ship.facing)
    if here == len(guns):
        if target.cell.level != unit.cell.level:
            way = flight.Way.UP if target.cell.level > unit.cell.level else flight.Way.DOWN
            yield flight.ChangeLevel(unit=unit.id, way=way)
        return
    clouds = {cloud.cell for cloud in state.scene.clouds}
    routes = {cell: route for cell, route in flight.reach(state, unit).items() if clouds.isdisjoint(route)}
    counts = {cell: bearing_guns(cell, grid.bearing(unit.cell, cell)) for cell in routes}
    if not counts:
        return
    # The cautious keep their distance.
    sign = 1 if unit.temperament is Temperament.CAUTIOUS else -1
    best = max(counts, key=lambda cell: (counts[cell], sign * max(grid.distance(cell, target.cell), _RUN_UP)))
    if counts[best] > here:
        yield flight.Fly(unit=unit.id, to=best)
    if here:
        return
    if unit.temperament is Temperament.AGGRESSIVE and not ship.turn.squares:
        dangers = hazards.taken_cells(state, unit) | clouds
        for pattern in Pattern:
            manoeuvre = Manoeuvre(unit=unit.id, pattern=pattern)
            route = manoeuvre.route(unit)
            if dangers.isdisjoint(route) and bearing_guns(route[-1], manoeuvre.heading(ship)):
                yield manoeuvre
    if not ship.turn.squares:
        wanted = min(_RUN_UP, max(gun.range for gun in guns))
        to = min(routes, key=lambda cell: (abs(grid.distance(cell, target.cell) - wanted), len(routes[cell])))
        yield flight.Fly(unit=unit.id, to=to)
