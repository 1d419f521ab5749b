"""Shields, hull, and what is left of a ship."""

from fernstern.rules.fights import Fate
from fernstern.rules.messages import msg
from fernstern.rules.spacewar.space import Cloud, Craft, Sky

MOST_DAMAGE = 9999


def suffer(arena: Sky, unit: Craft, damage: int) -> None:
    """The hit that breaks the shields does not reach the hull."""
    if damage < 1:
        return
    ship = arena[unit].sheet
    if ship.shields_left:
        lost = min(ship.shields_lost + max(damage - ship.boost, 0), ship.shields)
        ship = arena.change(unit, shields_lost=lost, boost=max(ship.boost - damage, 0)).sheet
        outcome = msg("The shields absorb it") if ship.shields_left else msg("The shields collapse")
    else:
        ship = arena.change(unit, hull_lost=min(ship.hull_lost + damage, ship.hull)).sheet
        outcome = msg("It strikes the hull")
    figures = msg(
        "Shields {shields}, hull {hull}", shields=ship.shields_left + ship.boost, hull=ship.hull_left
    )
    arena.note(
        msg("{ship} takes damage", ship=unit.name), unit, outcome=outcome, figures=figures, damage=damage
    )
    if not ship.hull_left:
        arena.retire(unit, Fate.DESTROYED)
        _explode(arena, arena[unit])
    elif ship.recovery:
        arena.change(unit, recovery=0)
        arena.note(msg("{ship} has to start over on its shields", ship=unit.name), unit)


def suffer_as_ruled(arena: Sky, unit: Craft, usual: int) -> None:
    prompt = msg("How much damage does {ship} take?", ship=unit.name)
    suffer(arena, unit, arena.amount(unit, prompt, usual, 0, MOST_DAMAGE))


def _explode(arena: Sky, unit: Craft) -> None:
    space, prompt = arena.state.scene, msg("Does {ship} explode?", ship=unit.name)
    needed = msg("It explodes from {face} up.", face=space.explodes_on)
    faces = arena.dice(unit, prompt, 1, 6, needed)
    explodes = faces[0] >= space.explodes_on
    outcome = msg("It leaves a burning cloud") if explodes else msg("It breaks up quietly")
    arena.note(prompt, unit, faces=faces, sides=6, outcome=outcome)
    if explodes:
        arena.change_scene(clouds=(*space.clouds, Cloud(unit.cell, unit.sheet.size, space.cloud_rounds)))
