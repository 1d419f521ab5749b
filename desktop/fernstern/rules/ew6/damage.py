"""What a hit does: categories, armour, and light and heavy damage to the systems."""

from attrs import evolve

from fernstern.rules.common.units import divide_up
from fernstern.rules.dice.terms import Value
from fernstern.rules.ew6.die import hampered
from fernstern.rules.ew6.injuries import shake_crew
from fernstern.rules.ew6.scene import Ew6Scene
from fernstern.rules.ew6.ships import MOST_DENTS, Context, Ew6Ship, ShipUnit
from fernstern.rules.ew6.systems import CENTRAL, MINOR, NAMES, System
from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, msg


def scaled(amount: int, categories: int) -> int:
    """The amount, tripled for each category above the hull's and divided by three for each below."""
    factor: int = 3 ** abs(categories)
    return amount * factor if categories >= 0 else amount // factor


def armour_of(ship: Ew6Ship, scene: Ew6Scene) -> int:
    left = max(hampered(Value().plus(ship.armour, msg("Armour")), ship, scene, System.HULL).total, 0)
    return scaled(left, (ship.armour_category or ship.hull_category) - ship.hull_category)


def thresholds(ship: Ew6Ship, scene: Ew6Scene) -> tuple[int, int]:
    """The least damage that is light, and the least that is heavy."""
    return divide_up(ship.hull, scene.light_share), divide_up(ship.hull * scene.heavy_percent, 100)


def state_of(ship: Ew6Ship, system: System) -> Message:
    if system not in ship.out:
        return msg("{system}: damaged {times}×", system=NAMES[system], times=ship.harm(system))
    if system is System.HULL:
        return msg("Hull breach: vacuum, or sealed bulkheads")
    if system in CENTRAL:
        return msg("{system}: destroyed", system=NAMES[system])
    return msg("{system}: out", system=NAMES[system])


def take_hit(fight: Context, unit: ShipUnit, damage: int, category: int, by: ShipUnit | None = None) -> None:
    ship, scene = fight[unit].sheet, fight.state.scene
    arriving, armour = scaled(damage, category - ship.hull_category), armour_of(ship, scene)
    through, (light, heavy) = max(arriving - armour, 0), thresholds(ship, scene)
    figures = msg(
        "{damage} less armour {armour}; light from {light}, heavy from {heavy}",
        damage=arriving,
        armour=armour,
        light=light,
        heavy=heavy,
    )
    if through >= heavy:
        text, loss = msg("{name} takes heavy damage", name=unit.name), through // heavy * scene.heavy_weight
    elif through >= light:
        text, loss = msg("{name} takes light damage", name=unit.name), 1
    else:
        text, loss = msg("{name} is only scratched", name=unit.name), 0
    loss = min(loss, ship.structure_left)
    ship = fight.change(unit, lost=min(ship.lost + loss, ship.structure)).sheet
    fight.note(Kind.DAMAGE, text, unit, by=by, damage=loss, structure=loss, figures=figures)
    if loss and ship.structure_left:
        system = _damage_system(fight, unit, by, heavy=through >= heavy)
        if through >= heavy or system:
            shake_crew(fight, unit, None if through >= heavy else system)
    elif loss and scene.wreck_injures:
        shake_crew(fight, unit, None)
    retire_if_beaten(fight, unit, by)


def retire_if_beaten(fight: Context, unit: ShipUnit, by: ShipUnit | None = None) -> None:
    """Takes a ship out of the fight that has no structure left, or can neither fire nor fly."""
    unit = fight[unit]
    ship = unit.sheet
    if not unit.active:
        return
    if not ship.structure_left:
        fight.retire(unit, Fate.DESTROYED, by=by)
    elif ship.adrift and (System.WEAPONS in ship.out or all(gun.fixed for gun in ship.guns)):
        fight.retire(unit, Fate.DISABLED, by=by)


def _damage_system(fight: Context, unit: ShipUnit, by: ShipUnit | None, *, heavy: bool) -> System | None:
    ship = fight[unit].sheet
    left = [system for system in (CENTRAL if heavy else (*MINOR, *CENTRAL)) if system not in ship.out]
    if not left:
        return None
    text, faces = msg("{name}: which system is hit?", name=unit.name), tuple[int, ...]()
    if not fight.state.scene.gm_picks:
        about = msg("1 to 5: {systems}. 6: the GM picks.", systems=tuple(NAMES[each] for each in CENTRAL))
        faces = fight.dice(unit, text, 1, 6, about)
    if faces and faces[0] <= len(CENTRAL) and CENTRAL[faces[0] - 1] in left:
        system = CENTRAL[faces[0] - 1]
    else:
        system = left[fight.choose(unit, text, [NAMES[each] for each in left])]
    if heavy or system in MINOR:
        ship = fight.change(unit, out=ship.out | {system}).sheet
    else:
        dents = evolve(ship.dents, **{system.value: min(ship.harm(system) + 1, MOST_DENTS)})
        ship = fight.change(unit, dents=dents).sheet
    # The face names the system, and so it goes with the figures.
    figures = state_of(ship, system)
    if faces:
        figures = msg("{state} (die: {face})", state=figures, face=faces[0])
    text = msg("{name}: a system is hit", name=unit.name)
    fight.note(Kind.CRITICAL, text, unit, by=by, detail=system.value, figures=figures)
    return system
