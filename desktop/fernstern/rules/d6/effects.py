"""What each degree of damage does, in figures and in words."""

from enum import Enum

from fernstern.rules.d6.codes import Pool
from fernstern.rules.d6.components import CEILING_NAMES, CEILINGS, NAMES, Ceiling, Component
from fernstern.rules.d6.degrees import BURST, RADIO_DEGREES, bypassed, degree, gun_degree
from fernstern.rules.d6.fuel import jump_fuel
from fernstern.rules.d6.scene import D6Scene
from fernstern.rules.d6.ships import D6Ship, Gun, Module
from fernstern.rules.messages import Message, msg
from fernstern.rules.stored import stored


@stored("d6.Skill")
class Skill(Enum):
    PILOTING = "piloting"
    SENSORS = "sensors"
    ASTROGATION = "astrogation"
    REPAIR = "repair"


SKILL_NAMES = {
    Skill.PILOTING: msg("Piloting skill"),
    Skill.SENSORS: msg("Sensors"),
    Skill.ASTROGATION: msg("Astrogation"),
    Skill.REPAIR: msg("Repair skill"),
}

_LOST_DICE: dict[Skill, dict[Component, tuple[int, ...]]] = {
    Skill.PILOTING: {Component.HANDLING: (0, 1, 3, 3), Component.SENSORS: (0, 0, 0, 1)},
    Skill.SENSORS: {Component.SENSORS: (0, 1, 1, 1)},
    Skill.ASTROGATION: {Component.NAVIGATION: (0, 1, 1)},
    Skill.REPAIR: {},
}

_WORDS = {
    Component.SHIELDS: (msg("weakened by 1d"), msg("−1d, and one side open"), msg("drained")),
    Component.ACCELERATION: (msg("speed −2"), msg("speed 1"), msg("drive dead")),
    Component.HULL: (msg("no air in the hold"), msg("no air in the ship, no jump")),
    Component.HANDLING: (msg("piloting −1d"), msg("piloting −3d"), msg("controls locked ahead")),
    Component.WEAPONS: (
        msg("−1d to hit"),
        msg("−1d to hit, −3d damage"),
        msg("cannot fire"),
        msg("torn off, with anyone in it"),
    ),
    Component.SENSORS: (
        msg("−1d, half range"),
        msg("search mode only, at −1d and half range"),
        msg("no sensors, piloting −1d"),
    ),
    Component.LIFE_SUPPORT: (
        msg("crew −1d"),
        msg("crew −1d, masks needed"),
        msg("deadly without a full spacesuit"),
    ),
    Component.NAVIGATION: (msg("astrogation −1d"), msg("navigation computer off, no jump")),
}
_RADIO_WORDS = (msg("radio cannot send"), msg("radio cannot send or receive"))


def by_the_crew(ship: D6Ship, code: str, reason: Message) -> Pool:
    unwell = degree(ship, Component.LIFE_SUPPORT) > 0
    return Pool().add(code, reason).plus(-unwell, NAMES[Component.LIFE_SUPPORT])


def skill_pool(ship: D6Ship, skill: Skill) -> Pool:
    pool = by_the_crew(ship, getattr(ship, skill.value), SKILL_NAMES[skill])
    for component, lost in _LOST_DICE[skill].items():
        pool = pool.plus(-lost[degree(ship, component)], msg("damage to {part}", part=NAMES[component]))
    return pool


def ceiling(ship: D6Ship) -> Ceiling:
    return CEILINGS[CEILINGS.index(ship.ceiling) + degree(ship, Component.CEILING)]


def speed(ship: D6Ship) -> int:
    """The speed after damage. The first degree leaves at least the 1 that the second does."""
    burst = not ship.spacefaring and degree(ship, Component.FUEL) == BURST
    if burst or ceiling(ship) is Ceiling.GROUNDED:
        return 0
    crawl = min(ship.speed, 1)
    return (ship.speed, max(ship.speed - 2, crawl), crawl, 0)[degree(ship, Component.ACCELERATION)]


def too_high(ship: D6Ship, scene: D6Scene) -> bool:
    """Whether damage has put the fight above the ship's ceiling. A craft built to fly lower stays below."""
    built, needed, now = map(CEILINGS.index, (ship.ceiling, scene.height, ceiling(ship)))
    return built <= needed < now


def why_no_jump(ship: D6Ship, scene: D6Scene) -> Message | None:
    if ceiling(ship) is not Ceiling.SPACE:
        return msg("It cannot fly in space.")
    if degree(ship, Component.NAVIGATION) == 2:
        return msg("The navigation computer is off.")
    if degree(ship, Component.HULL) == 2:
        return msg("A ship without air cannot jump.")
    if not (fuel := jump_fuel(ship)):
        return msg("It has no jump fuel.")
    if fuel < scene.jump_units:
        return msg(
            "A jump takes {units} units of fuel, and it has {left}.", units=scene.jump_units, left=fuel
        )
    return None


def name_of(item: Gun | Module, index: int) -> Message:
    if item.name.strip():
        return msg("{name}", name=item.name)
    if isinstance(item, Gun):
        return msg("Weapon {number}", number=index + 1)
    return msg("Module {number}", number=index + 1)


def effect(ship: D6Ship, component: Component) -> Message | None:
    if not (now := degree(ship, component)):
        return None
    match component:
        case Component.CEILING:
            return CEILING_NAMES[ceiling(ship)]
        case Component.WEAPONS:
            return msg("{value}", value=_gun_effects(ship))
        case Component.EQUIPMENT:
            return msg("{value}", value=_equipment_effects(ship, now))
        case Component.FUEL if ship.spacefaring:
            return msg("{units} units of jump fuel left", units=jump_fuel(ship))
        case Component.FUEL:
            return msg("tank burst") if now == BURST else msg("fuel for half the distance")
    return _WORDS[component][now - 1]


def _gun_effects(ship: D6Ship) -> tuple[Message, ...]:
    return tuple(
        msg("{key}: {problem}", key=name_of(gun, index), problem=_WORDS[Component.WEAPONS][now - 1])
        for index, gun in enumerate(ship.guns)
        if (now := gun_degree(ship, gun))
    )


def _equipment_effects(ship: D6Ship, now: int) -> tuple[Message, ...]:
    """What is out of action. Rerouted degrees switch off sound modules from the top, then the radio."""
    radio = max(ship.degrees.radio - bypassed(ship, Component.EQUIPMENT), 0)
    wrecked_first = sorted(enumerate(ship.modules), key=lambda each: not each[1].wrecked)
    out = [msg("{module} is out", module=name_of(module, index)) for index, module in wrecked_first]
    out = out[: max(now - radio, 0)]
    radio = min(now - len(out), RADIO_DEGREES)
    return (*out, _RADIO_WORDS[radio - 1]) if radio else tuple(out)
