"""Shields, hull, and what is left of a ship."""

from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import msg
from fernstern.rules.spacewar.space import Cloud, ShipUnit, Sky

MOST_DAMAGE = 9999


def suffer(fight: Sky, unit: ShipUnit, damage: int) -> None:
    """Deals damage to the shields, or else the hull. The hit that breaks the shields goes no further."""
    if damage < 1:
        return
    ship = fight[unit].sheet
    if ship.shields_left:
        lost = min(ship.shields_lost + max(damage - ship.boost, 0), ship.shields)
        ship = fight.change(unit, shields_lost=lost, boost=max(ship.boost - damage, 0)).sheet
        outcome = msg("The shields absorb it") if ship.shields_left else msg("The shields collapse")
    else:
        ship = fight.change(unit, hull_lost=min(ship.hull_lost + damage, ship.hull)).sheet
        outcome = msg("It strikes the hull")
    figures = msg(
        "Shields {shields}, hull {hull}", shields=ship.shields_left + ship.boost, hull=ship.hull_left
    )
    fight.note(
        msg("{ship} takes damage", ship=unit.name), unit, outcome=outcome, figures=figures, damage=damage
    )
    if not ship.hull_left:
        fight.retire(unit, Fate.DESTROYED)
        _explode(fight, fight[unit])
    elif ship.recovery:
        fight.change(unit, recovery=0)
        fight.note(msg("{ship} has to start over on its shields", ship=unit.name), unit)


def suffer_as_ruled(fight: Sky, unit: ShipUnit, usual: int) -> None:
    prompt = msg("How much damage does {ship} take?", ship=unit.name)
    suffer(fight, unit, fight.amount(unit, prompt, usual, 0, MOST_DAMAGE))


def _explode(fight: Sky, unit: ShipUnit) -> None:
    space, prompt = fight.state.scene, msg("Does {ship} explode?", ship=unit.name)
    needed = msg("It explodes from {face} up.", face=space.explodes_on)
    faces = fight.dice(unit, prompt, 1, 6, needed)
    explodes = faces[0] >= space.explodes_on
    outcome = msg("It leaves a burning cloud") if explodes else msg("It breaks up quietly")
    fight.note(prompt, unit, faces=faces, sides=6, outcome=outcome)
    if explodes:
        fight.change_scene(clouds=(*space.clouds, Cloud(unit.cell, unit.sheet.size, space.cloud_rounds)))
