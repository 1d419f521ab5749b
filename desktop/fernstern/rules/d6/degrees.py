"""How far each component is damaged, and how damaged it behaves while power is rerouted."""

from attrs import evolve

from fernstern.rules.d6.codes import Code, read_code
from fernstern.rules.d6.components import CEILINGS, Component
from fernstern.rules.d6.ships import GUN_DEAD, GUN_TORN_OFF, D6Ship, Gun

RADIO_DEGREES = 2
BURST = 2
"""The degree at which the tank of an atmospheric unit bursts."""


def last_degree(ship: D6Ship, component: Component) -> int:
    """The worst degree that the component can reach, or 0 if the ship does not have it."""
    match component:
        case Component.CEILING:
            return len(CEILINGS) - 1 - CEILINGS.index(ship.ceiling)
        case Component.SHIELDS:
            return 0 if read_code(ship.shields) == Code(0) else 3
        case Component.WEAPONS:
            return GUN_TORN_OFF if ship.guns else 0
        case Component.EQUIPMENT:
            return len(ship.modules) + RADIO_DEGREES
        case Component.FUEL:
            return ship.tanks if ship.spacefaring else BURST
        case Component.HULL | Component.NAVIGATION:
            return 2
    return 3


def suffered(ship: D6Ship, component: Component) -> int:
    """The degrees of real damage, which a repair has to mend. Those of all guns are added up."""
    if component is Component.WEAPONS:
        return sum(gun.degree for gun in ship.guns)
    if component is Component.EQUIPMENT:
        return ship.degrees.radio + sum(module.wrecked for module in ship.modules)
    stored: int = getattr(ship.degrees, component.value)
    return stored and min(stored, last_degree(ship, component))


def can_suffer(ship: D6Ship, component: Component) -> bool:
    if component is Component.WEAPONS:
        return any(gun.degree < GUN_TORN_OFF for gun in ship.guns)
    return suffered(ship, component) < last_degree(ship, component)


def burden(ship: D6Ship, component: Component) -> int:
    return sum(detour.burden for detour in ship.detours if detour.onto is component)


def bypassed(ship: D6Ship, component: Component) -> int:
    return sum(detour.bypassed for detour in ship.detours if detour.source is component)


def gun_degree(ship: D6Ship, gun: Gun) -> int:
    """The degree at which a gun works. Rerouting affects all guns alike, except those torn off."""
    if gun.degree == GUN_TORN_OFF:
        return GUN_TORN_OFF
    own = max(gun.degree - bypassed(ship, Component.WEAPONS), 0)
    return min(own + burden(ship, Component.WEAPONS), GUN_DEAD)


def degree(ship: D6Ship, component: Component) -> int:
    """The degree at which a component works, rerouting included. For the weapons it is the worst gun's."""
    if component is Component.WEAPONS:
        return max((gun_degree(ship, gun) for gun in ship.guns), default=0)
    if not ship.detours:
        return suffered(ship, component)
    own = max(suffered(ship, component) - bypassed(ship, component), 0)
    return min(own + burden(ship, component), last_degree(ship, component))


def with_degree(ship: D6Ship, component: Component, new: int) -> D6Ship:
    """The ship with a new degree of damage to any component but the weapons and the equipment."""
    return evolve(ship, degrees=evolve(ship.degrees, **{component.value: new}))


def with_gun(ship: D6Ship, index: int, gun: Gun) -> D6Ship:
    return evolve(ship, guns=(*ship.guns[:index], gun, *ship.guns[index + 1 :]))
