"""Shields, hull, and what is left of a ship."""

from fernstern.rules.fights.events import EXPLOSION, SHIELDS_DOWN, SHIELDS_HOLD, Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import msg
from fernstern.rules.spacewar.space import Cloud, Context, ShipUnit

MOST_DAMAGE = 9999


def take_damage(fight: Context, unit: ShipUnit, damage: int, by: ShipUnit | None) -> None:
    """Deals damage to the shields, or else the hull. The hit that breaks the shields goes no further."""
    if damage < 1:
        return
    ship = before = fight.change(unit, struck=True).sheet
    if ship.shields_left:
        lost = min(ship.shields_lost + max(damage - ship.boost, 0), ship.shields)
        ship = fight.change(unit, shields_lost=lost, boost=max(ship.boost - damage, 0)).sheet
        outcome = msg("The shields absorb it") if ship.shields_left else msg("The shields collapse")
        detail = SHIELDS_HOLD if ship.shields_left else SHIELDS_DOWN
    else:
        ship = fight.change(unit, hull_lost=min(ship.hull_lost + damage, ship.hull)).sheet
        outcome, detail = msg("It strikes the hull"), ""
    figures = msg(
        "Shields {shields}, hull {hull}", shields=ship.shields_left + ship.boost, hull=ship.hull_left
    )
    fight.note(
        Kind.DAMAGE,
        msg("{ship} takes damage", ship=unit.name),
        unit,
        by=by,
        detail=detail,
        outcome=outcome,
        figures=figures,
        damage=damage,
        shields=before.shields_left + before.boost - ship.shields_left - ship.boost,
        structure=before.hull_left - ship.hull_left,
    )
    if not ship.hull_left:
        fight.retire(unit, Fate.DESTROYED, by=by)
        _explode(fight, fight[unit])
    elif ship.recovery:
        fight.change(unit, recovery=0)
        fight.note(Kind.CONDITION, msg("{ship} has to start over on its shields", ship=unit.name), unit)


def take_ruled_damage(fight: Context, unit: ShipUnit, usual: int, by: ShipUnit | None = None) -> None:
    prompt = msg("How much damage does {ship} take?", ship=unit.name)
    take_damage(fight, unit, fight.amount(unit, prompt, usual, 0, MOST_DAMAGE), by)


def _explode(fight: Context, unit: ShipUnit) -> None:
    space, prompt = fight.state.scene, msg("Does {ship} explode?", ship=unit.name)
    needed = msg("It explodes from {face} up.", face=space.explodes_on)
    faces = fight.dice(unit, prompt, 1, 6, needed)
    explodes = faces[0] >= space.explodes_on
    outcome = msg("It leaves a burning cloud") if explodes else msg("It breaks up quietly")
    if explodes:
        fight.change_scene(clouds=(*space.clouds, Cloud(unit.cell, unit.sheet.size, space.cloud_rounds)))
    detail = EXPLOSION if explodes else ""
    fight.note(Kind.CHECK, prompt, unit, detail=detail, faces=faces, sides=6, outcome=outcome)
