"""A ship's combat values and its crew's check values, each with its terms."""

from attrs import evolve

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.common.units import divide_up
from fernstern.rules.dice.terms import Term, Value
from fernstern.rules.messages import Message, msg, pmsg
from fernstern.rules.starslayers.ships.crew import (
    INITIATIVE_SCORES,
    STEERED_WITH,
    Character,
    Score,
    Skill,
    Species,
    Talent,
    Vehicle,
)
from fernstern.rules.starslayers.ships.ship import Critical, Ship, Stat
from fernstern.rules.starslayers.ships.words import SKILL_NAMES

STAT_NAMES = {
    Stat.STRUCTURE: msg("Structure"),
    Stat.SHIELDS: msg("Shields"),
    Stat.HULL: pmsg("Starslayers", "Hull"),
    Stat.GENERATOR: msg("Generator"),
    Stat.AGILITY: msg("Agility"),
    Stat.SPEED: msg("Speed"),
    Stat.WEAPONS: pmsg("Starslayers", "Weapons"),
    Stat.AUTOPILOT: msg("Autopilot"),
}
SCORE_NAMES = {
    Score.BODY: msg("BOD"),
    Score.AGILITY: msg("AGI"),
    Score.MIND: msg("MND"),
    Score.STRENGTH: msg("ST"),
    Score.TOUGHNESS: msg("TO"),
    Score.MOVEMENT: msg("MO"),
    Score.DEXTERITY: msg("DX"),
    Score.INTELLECT: msg("IN"),
    Score.AURA: msg("AU"),
}
TALENT_NAMES = {
    Talent.GUNNERY: msg("Gunnery"),
    Talent.DAREDEVIL: msg("Daredevil"),
    Talent.DIRTY_SHOT: msg("Dirty shot"),
    Talent.DRIVE_LAND_VEHICLES: msg("Drive land vehicles"),
    Talent.FLYING_ACE: msg("Flying ace"),
    Talent.GUN_TECH: msg("Gun tech"),
    Talent.INTERCEPTOR: msg("Interceptor"),
    Talent.COMBAT_PILOT: msg("Combat pilot"),
    Talent.MECHATRONICS: msg("Mechatronics"),
    Talent.FLY_SPACECRAFT: msg("Fly spacecraft"),
    Talent.SCAN_TECH: msg("Scan tech"),
    Talent.SHIELD_TECH: msg("Shield tech"),
    Talent.WRECKER: msg("Wrecker"),
    Talent.MARKSMAN: msg("Marksman"),
    Talent.STAR_NAVIGATOR: msg("Star navigator"),
    Talent.HOTSHOT: msg("Hotshot"),
    Talent.STEER_MECHS: msg("Steer mechs"),
    Talent.STEER_WATERCRAFT: msg("Steer watercraft"),
    Talent.STEER_VEHICLES: msg("Steer vehicles"),
    Talent.DIRECT_HIT: msg("Direct hit"),
    Talent.PERCEPTION: msg("Perception"),
    Talent.HACKER: msg("Hacker"),
}

_KEPT_BY = {
    Stat.WEAPONS: Talent.GUN_TECH,
    Stat.SHIELDS: Talent.SHIELD_TECH,
    Stat.GENERATOR: Talent.SHIELD_TECH,
}
_SHIP_PART = {Skill.PILOT: Stat.AGILITY, Skill.ATTACK: Stat.WEAPONS}
_STEERING = (Talent.FLY_SPACECRAFT, Talent.STEER_VEHICLES)
_THINKING = (Score.MIND, Score.INTELLECT)
_BASES: dict[Skill, tuple[tuple[Score, ...], tuple[Talent, ...]]] = {
    Skill.PILOT: ((Score.MIND, Score.DEXTERITY), (*_STEERING, Talent.COMBAT_PILOT)),
    Skill.ATTACK: ((Score.MIND, Score.DEXTERITY), (Talent.GUNNERY, Talent.MARKSMAN)),
    Skill.NAVIGATE: (_THINKING, (Talent.STAR_NAVIGATOR,)),
    Skill.SCAN: ((), (Talent.SCAN_TECH,)),
    Skill.RESTART_SHIELDS: (_THINKING, (Talent.SHIELD_TECH, *_STEERING)),
    Skill.TERMINAL: (_THINKING, (Talent.MECHATRONICS, *_STEERING)),
    Skill.MECHATRONICS: (_THINKING, (Talent.MECHATRONICS,)),
    Skill.NOTICE: (_THINKING, (Talent.PERCEPTION,)),
    Skill.CLIMB: ((Score.AGILITY, Score.STRENGTH), ()),
    Skill.CHARM: ((Score.MIND, Score.AURA), ()),
    Skill.HACK: (_THINKING, (Talent.HACKER,)),
}
_LEAST_NOTICE = 8
_UNTRAINED_SHARE = 4


def unserviced(ship: Ship) -> Ship:
    """Prices and repairs do not count the bonus that lasts for one fight."""
    return evolve(ship, serviced=False)


def intact_value(ship: Ship, stat: Stat) -> Value:
    """Only the best technician aboard maintains the ship, and nobody improves what it lacks."""
    value = Value((Term(ship.design.stats.get(stat, 0), STAT_NAMES[stat]),))
    value = value.plus(ship.outfit.upgrades.get(stat, 0), msg("upgrades"))
    if value.total > 0 and stat in _KEPT_BY and (crew := [who for who in ship.hands if who]):
        talent = _KEPT_BY[stat]
        keeper = max(crew, key=lambda member: member.rank(talent))
        reason = msg("{talent} ({name})", talent=TALENT_NAMES[talent], name=keeper.name)
        value = value.plus(keeper.rank(talent), reason)
    return value.plus(1, msg("serviced")) if ship.serviced and value.total > 0 else value


def stat_value(ship: Ship, stat: Stat) -> Value:
    known = ship.known_values
    if stat not in known:
        known[stat] = _damaged_value(ship, stat)
    return known[stat]


def _damaged_value(ship: Ship, stat: Stat) -> Value:
    value = intact_value(ship, stat)
    lost = ship.structure_lost if stat is Stat.STRUCTURE else 0
    lost += sum(value.total if stat in fault.ruins else fault.lost.get(stat, 0) for fault in ship.faults)
    return value.plus(-min(lost, max(value.total, 0)), msg("damage"))


def pilot_value(rules: Rulebook, ship: Ship) -> Value:
    """For dogfight checks and manoeuvres."""
    pilot = ship.pilot
    return check_value(rules, ship, pilot, Skill.PILOT) if pilot else stat_value(ship, Stat.AUTOPILOT)


def check_value(rules: Rulebook, ship: Ship, who: Character, skill: Skill) -> Value:
    known = ship.known_checks.get((who.id, skill))
    if known is None or known[0] is not rules or known[1] is not who:
        known = ship.known_checks[who.id, skill] = rules, who, _check_value(rules, ship, who, skill)
    return known[2]


def _check_value(rules: Rulebook, ship: Ship, who: Character, skill: Skill) -> Value:
    stat, typed = _SHIP_PART.get(skill), who.typed_value(skill)
    if typed is None:
        value = _own_value(rules, who, skill, ship.design.vehicle)
    else:
        value = Value((Term(typed, SKILL_NAMES[skill]),))
    if stat is None:
        return value
    built, *changes = stat_value(ship, stat).terms
    if typed is None:
        value = value.plus(built.amount, built.reason)
    return Value((*value.terms, *changes))


def _talents_for(skill: Skill, vehicle: Vehicle) -> list[Talent]:
    """Another kind of vehicle has its own steering talent, and Combat pilot is no use in it."""
    return [
        STEERED_WITH[vehicle] if talent is Talent.FLY_SPACECRAFT else talent
        for talent in _BASES[skill][1]
        if talent is not Talent.COMBAT_PILOT or vehicle is Vehicle.SPACECRAFT
    ]


def _own_value(rules: Rulebook, who: Character, skill: Skill, vehicle: Vehicle) -> Value:
    scores = _BASES[skill][0]
    value = Value(tuple(Term(who.score(score), SCORE_NAMES[score]) for score in scores))
    if skill is Skill.SCAN:
        value = value.plus(rules.whole("scan.value"), msg("scanner"))
    if skill is Skill.NOTICE:
        value = value.plus(max(_LEAST_NOTICE - value.total, 0), msg("up to the minimum"))
    if skill is Skill.PILOT and who.can_steer(vehicle) and not who.is_trained_for(vehicle):
        quarter = divide_up(value.total, _UNTRAINED_SHARE)
        value = value.plus(quarter - value.total, msg("quartered without the talent"))
    for talent in _talents_for(skill, vehicle):
        rank = who.gunnery_rank(talent) if talent is Talent.MARKSMAN else who.rank(talent)
        value = value.plus(rank * rules.whole(f"talent.{talent}"), TALENT_NAMES[talent])
    if who.species is Species.VITARI:
        value = value.plus(1 if Score.AGILITY in scores else 0, msg("Athletic"))
        value = value.plus(3 if skill is Skill.CLIMB else 0, msg("Claws"))
        value = value.plus(3 if skill is Skill.CHARM else 0, msg("Beguiling, to other species"))
    return value


def why_untrained(ship: Ship, who: Character, skill: Skill) -> Message | None:
    if skill is Skill.PILOT and not who.can_steer(ship.design.vehicle):
        if ship.design.vehicle is Vehicle.WATERCRAFT:
            return msg("Cannot steer without the talent Steer watercraft or Steer vehicles.")
        return msg("Cannot fly without the talent Fly spacecraft or Steer vehicles.")
    if skill is Skill.NAVIGATE and not who.can_navigate and who.overall is None:
        return msg("Cannot navigate without the talent Star navigator.")
    return None


def initiative(who: Character) -> Value:
    if who.typed_initiative is not None:
        return Value((Term(who.typed_initiative, msg("typed value")),))
    return Value(tuple(Term(who.score(s), SCORE_NAMES[s]) for s in INITIATIVE_SCORES))


def why_no_jump(ship: Ship) -> Message | None:
    if ship.design.cooldown is None:
        return msg("This ship has no psi drive.")
    if ship.suffers(Critical.PSI_DRIVE):
        return msg("The psi drive is damaged.")
    if ship.suffers(Critical.NAV_COMPUTER):
        return msg("The navigation computer is damaged.")
    return None
