"""Collisions and burning clouds."""

from attrs import evolve

from fernstern.rules.board import Cell
from fernstern.rules.messages import msg
from fernstern.rules.spacewar.checks import ask_difficulty, saves, titled
from fernstern.rules.spacewar.damage import suffer_as_ruled
from fernstern.rules.spacewar.grid import Route
from fernstern.rules.spacewar.ships import Size
from fernstern.rules.spacewar.space import Battle, Craft, Sky


def taken_cells(state: Battle, unit: Craft) -> frozenset[Cell]:
    ships = [other.cell for other in state.present if other.id != unit.id]
    return frozenset(ships + [obstacle.cell for obstacle in state.scene.obstacles])


def evades(arena: Sky, *units: Craft) -> bool:
    """One save is enough to avoid a collision."""
    what = msg("Avoid a collision")
    difficulty = ask_difficulty(arena, units[0], titled(units[0], what))
    return any(saves(arena, unit, titled(unit, what), difficulty) for unit in units)


def crash(arena: Sky, unit: Craft, into: Size) -> None:
    suffer_as_ruled(arena, unit, arena.state.scene.crash_damage * into.rank)


def crash_together(arena: Sky, one: Craft, other: Craft) -> None:
    arena.note(msg("{ship} collides with {other}", ship=one.name, other=other.name), one, other)
    crash(arena, other, one.sheet.size)
    crash(arena, one, other.sheet.size)


def hits_obstacle(arena: Sky, unit: Craft, size: Size) -> bool:
    if evades(arena, unit):
        return False
    crash(arena, unit, size)
    return True


def _collides(arena: Sky, unit: Craft, cell: Cell) -> bool:
    for other in arena.state.present:
        if other.cell == cell and other.id != unit.id and not evades(arena, unit, other):
            crash_together(arena, unit, other)
            return True
    return any(
        hits_obstacle(arena, unit, each.size) for each in arena.state.scene.obstacles if each.cell == cell
    )


def travel(arena: Sky, unit: Craft, route: Route) -> None:
    """A collision stops it short. If it evades what is on the last square, it ends on the last free one."""
    taken, space = taken_cells(arena.state, unit), arena.state.scene
    clouds = {cloud.cell: cloud for cloud in space.clouds}
    for cell in route:
        if cell in taken:
            if _collides(arena, unit, cell):
                return
            continue
        arena.change_unit(unit, cell=cell)
        if cell in clouds:
            prompt = titled(unit, msg("Fly through a burning cloud"))
            if not saves(arena, unit, prompt, ask_difficulty(arena, unit, prompt)):
                suffer_as_ruled(arena, unit, space.cloud_damage * clouds[cell].size.rank)
            if not arena[unit].active:
                return


def burn_down(arena: Sky) -> None:
    if clouds := arena.state.scene.clouds:
        older = (each if each.rounds is None else evolve(each, rounds=each.rounds - 1) for each in clouds)
        arena.change_scene(clouds=tuple(each for each in older if each.rounds is None or each.rounds > 0))
