"""Collisions and burning clouds."""

from attrs import evolve

from fernstern.rules.fights.board import Cell
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import msg
from fernstern.rules.spacewar.checks import ask_difficulty, saves, titled
from fernstern.rules.spacewar.damage import take_ruled_damage
from fernstern.rules.spacewar.grid import Route
from fernstern.rules.spacewar.ships import Size
from fernstern.rules.spacewar.space import Context, ShipUnit, State


def taken_cells(state: State, unit: ShipUnit) -> frozenset[Cell]:
    ships = [other.cell for other in state.present if other.id != unit.id]
    return frozenset(ships + [obstacle.cell for obstacle in state.scene.obstacles])


def evades(fight: Context, *units: ShipUnit) -> bool:
    """Whether a collision is avoided. One successful save among the units is enough."""
    what = msg("Avoid a collision")
    difficulty = ask_difficulty(fight, units[0], titled(units[0], what))
    return any(saves(fight, unit, titled(unit, what), difficulty) for unit in units)


def crash(fight: Context, unit: ShipUnit, into: Size, by: ShipUnit | None = None) -> None:
    take_ruled_damage(fight, unit, fight.state.scene.crash_damage * into.rank, by)


def crash_together(fight: Context, one: ShipUnit, other: ShipUnit) -> None:
    text = msg("{ship} collides with {other}", ship=one.name, other=other.name)
    fight.note(Kind.COLLISION, text, one, other, by=one, target=other.id)
    crash(fight, other, one.sheet.size, by=one)
    crash(fight, one, other.sheet.size, by=other)


def hits_obstacle(fight: Context, unit: ShipUnit, size: Size) -> bool:
    if evades(fight, unit):
        return False
    crash(fight, unit, size)
    return True


def _collides(fight: Context, unit: ShipUnit, cell: Cell) -> bool:
    for other in fight.state.present:
        if other.cell == cell and other.id != unit.id and not evades(fight, unit, other):
            crash_together(fight, unit, other)
            return True
    return any(
        hits_obstacle(fight, unit, each.size) for each in fight.state.scene.obstacles if each.cell == cell
    )


def fly_up_to_danger(fight: Context, unit: ShipUnit, route: Route) -> Route:
    """Flies a free route into its first cloud, and returns the rest from there on, for `travel`."""
    clouds = {cloud.cell for cloud in fight.state.scene.clouds}
    for step, cell in enumerate(route):
        fight.change_unit(unit, cell=cell)
        if cell in clouds:
            return route[step:]
    return ()


def travel(fight: Context, unit: ShipUnit, route: Route) -> None:
    """Flies the route, until a collision stops the ship. It never ends on a square that is taken."""
    taken, space = taken_cells(fight.state, unit), fight.state.scene
    clouds = {cloud.cell: cloud for cloud in space.clouds}
    for cell in route:
        if cell in taken:
            if _collides(fight, unit, cell):
                return
            continue
        fight.change_unit(unit, cell=cell)
        if cell in clouds:
            prompt = titled(unit, msg("Fly through a burning cloud"))
            if not saves(fight, unit, prompt, ask_difficulty(fight, unit, prompt)):
                take_ruled_damage(fight, unit, space.cloud_damage * clouds[cell].size.rank)
            if not fight[unit].active:
                return


def burn_down(fight: Context) -> None:
    if clouds := fight.state.scene.clouds:
        older = (each if each.rounds is None else evolve(each, rounds=each.rounds - 1) for each in clouds)
        fight.change_scene(clouds=tuple(each for each in older if each.rounds is None or each.rounds > 0))
