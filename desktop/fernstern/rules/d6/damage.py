"""What damage does to a ship: Hull is lost, and each full Integrity is a degree on one component."""

from attrs import evolve

from fernstern.rules.d6.codes import Pool
from fernstern.rules.d6.components import NAMES, Component
from fernstern.rules.d6.degrees import (
    BURST,
    RADIO_DEGREES,
    can_suffer,
    degree,
    last_degree,
    suffered,
    with_degree,
    with_gun,
)
from fernstern.rules.d6.effects import effect, name_of
from fernstern.rules.d6.fuel import aboard, with_fuel
from fernstern.rules.d6.rolls import log_roll, throw
from fernstern.rules.d6.scene import Table
from fernstern.rules.d6.ships import GUN_TORN_OFF, TANK, Context, D6Ship, ShipUnit
from fernstern.rules.fights.events import EXPLOSION, Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, msg, nmsg


def within_reach(ship: D6Ship, table: Table, damage: int) -> list[Component]:
    """What the attacker can choose from, the hardest to get at first."""
    beyond = damage - ship.threshold
    found = [each for each in Component if table.row(each).penetration <= beyond and can_suffer(ship, each)]
    return sorted(found, key=lambda each: -table.row(each).penetration)


def take_damage(
    fight: Context, unit: ShipUnit, damage: int, aimed_at: Component | None = None, by: ShipUnit | None = None
) -> None:
    before = fight[unit].sheet
    ship = fight.change(unit, lost=min(before.lost + damage, before.full_hull)).sheet
    left = msg("Hull {left} of {most}", left=ship.hull_left, most=ship.full_hull)
    text, loss = msg("{name} takes damage", name=unit.name), before.hull_left - ship.hull_left
    fight.note(Kind.DAMAGE, text, unit, by=by, damage=damage, structure=loss, figures=left)
    degrees = damage // ship.threshold
    # On a wreck, the place matters only if it has a tank that can blow up.
    if degrees and (ship.hull_left or not ship.spacefaring):
        component = aimed_at or _pick(fight, unit, damage, degrees)
        if component and can_suffer(ship, component):
            _break(fight, unit, component, degrees, by)
            if component is Component.FUEL:
                _explode_if_burst(fight, fight[unit])
    retire_if_beaten(fight, unit, by)


def retire_if_beaten(fight: Context, unit: ShipUnit, by: ShipUnit | None = None) -> None:
    """Takes a ship out of the fight whose Hull or crew is gone."""
    unit = fight[unit]
    if not unit.active:
        return
    if not unit.sheet.hull_left:
        fight.retire(unit, Fate.DESTROYED, by=by)
    elif degree(unit.sheet, Component.LIFE_SUPPORT) == 3 and not unit.sheet.suits:
        fight.retire(unit, Fate.DISABLED, msg("nobody without a spacesuit survives"), by=by)


def state_of(ship: D6Ship, component: Component) -> Message:
    return msg("{key}: {problem}", key=NAMES[component], problem=effect(ship, component) or msg("works"))


def _pick(fight: Context, unit: ShipUnit, damage: int, degrees: int) -> Component | None:
    found = within_reach(fight[unit].sheet, fight.state.scene.table, damage)
    prompt = nmsg(
        "{name} takes {count} degree of damage. The attacker picks the component.",
        "{name} takes {count} degrees of damage. The attacker picks the component.",
        degrees,
        name=unit.name,
    )
    outcomes = (_foreseen(fight[unit].sheet, each, degrees) for each in found)
    return found[fight.choose(unit, prompt, [NAMES[each] for each in found], outcomes)] if found else None


def _foreseen(ship: D6Ship, component: Component, degrees: int) -> Message:
    if component in (Component.WEAPONS, Component.EQUIPMENT):
        return msg("{key}: {problem}", key=NAMES[component], problem=msg("you pick which"))
    return state_of(_worsened(ship, component, degrees), component)


def _worsened(ship: D6Ship, component: Component, degrees: int) -> D6Ship:
    worse = min(suffered(ship, component) + degrees, last_degree(ship, component))
    if component is Component.FUEL:
        ship = with_fuel(ship, aboard(ship) - TANK * degrees)
    return with_degree(ship, component, worse)


def _break(fight: Context, unit: ShipUnit, component: Component, degrees: int, by: ShipUnit | None) -> None:
    ship = fight[unit].sheet
    if component is Component.WEAPONS:
        ship = _break_gun(fight, unit, ship, degrees)
    elif component is Component.EQUIPMENT:
        for _ in range(degrees):
            ship = _break_equipment(fight, unit, ship) if can_suffer(ship, component) else ship
    else:
        ship = _worsened(ship, component, degrees)
    fight.change_unit(unit, sheet=evolve(ship, parts_bought=ship.parts_bought - {component}))
    text, figures = msg("{name}: a component is damaged", name=unit.name), state_of(ship, component)
    fight.note(Kind.CRITICAL, text, unit, by=by, detail=component.value, figures=figures)


def _break_gun(fight: Context, unit: ShipUnit, ship: D6Ship, degrees: int) -> D6Ship:
    left = [(index, gun) for index, gun in enumerate(ship.guns) if gun.degree < GUN_TORN_OFF]
    names = [name_of(gun, index) for index, gun in left]
    index, gun = left[fight.choose(unit, msg("Which weapon of {name} is hit?", name=unit.name), names)]
    return with_gun(ship, index, evolve(gun, degree=min(gun.degree + degrees, GUN_TORN_OFF)))


def _break_equipment(fight: Context, unit: ShipUnit, ship: D6Ship) -> D6Ship:
    sound = [index for index, module in enumerate(ship.modules) if not module.wrecked]
    names = [name_of(ship.modules[index], index) for index in sound]
    if ship.degrees.radio < RADIO_DEGREES:
        names.append(msg("Radio"))
    picked = fight.choose(unit, msg("Which equipment of {name} is hit?", name=unit.name), names)
    if picked == len(sound):
        return evolve(ship, degrees=evolve(ship.degrees, radio=ship.degrees.radio + 1))
    modules = list(ship.modules)
    modules[sound[picked]] = evolve(modules[sound[picked]], wrecked=True)
    return evolve(ship, modules=tuple(modules))


def _explode_if_burst(fight: Context, unit: ShipUnit) -> None:
    ship = unit.sheet
    if ship.spacefaring or ship.hull_left or suffered(ship, Component.FUEL) < BURST:
        return
    prompt = msg("The tank of {name} explodes. How many dice is its fuel worth?", name=unit.name)
    pool = Pool().add(f"{fight.amount(unit, prompt, 5, 3, 10)}d", NAMES[Component.FUEL])
    text = msg("{name} explodes: damage to everyone aboard", name=unit.name)
    log_roll(fight, Kind.CHECK, text, throw(fight, unit, text, pool), unit, detail=EXPLOSION)
