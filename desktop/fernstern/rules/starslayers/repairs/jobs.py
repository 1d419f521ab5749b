"""What a repair takes: a check, time and parts."""

from fractions import Fraction

from attrs import frozen

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.common.units import HOUR, MINUTE
from fernstern.rules.dice.terms import Term, Value
from fernstern.rules.messages import Message, msg, nmsg
from fernstern.rules.starslayers.check import SIDES
from fernstern.rules.starslayers.repairs.methods import Method, method_for, needs_parts
from fernstern.rules.starslayers.ships.crew import Character, Skill
from fernstern.rules.starslayers.ships.ship import Fault, Ship, Size, Stat
from fernstern.rules.starslayers.ships.values import STAT_NAMES, check_value, intact_value, unserviced
from fernstern.rules.starslayers.ships.words import CRITICAL_NAMES

REPAIRABLE = (Stat.STRUCTURE, Stat.HULL, Stat.GENERATOR, Stat.AGILITY, Stat.SPEED, Stat.WEAPONS)
METHOD_WORDS = {
    Method.TERMINAL: msg("At a terminal"),
    Method.MECHATRONICS: msg("By hand, at once"),
    Method.EITHER: msg("At a terminal or by hand"),
    Method.TIMED: msg("d20 minutes"),
    Method.OUTSIDE: msg("From outside, d20 minutes"),
    Method.WORKSHOP: msg("In a workshop, d20 hours"),
}
_SECONDS_A_PIP = {Method.TIMED: MINUTE, Method.OUTSIDE: MINUTE, Method.WORKSHOP: HOUR}


@frozen
class Job:
    """It is done after `steps` successful checks, each of which uses up `parts`."""

    name: Message
    method: Method
    parts: Value
    steps: int = 1

    @property
    def price(self) -> int:
        return self.steps * self.parts.total

    @property
    def seconds_a_pip(self) -> int:
        """A try lasts a d20 times this."""
        return _SECONDS_A_PIP.get(self.method, 0)

    def mean_seconds(self, value: int) -> Fraction:
        """With all the retries. A 1 always succeeds, and a 20 never."""
        chance = Fraction(min(max(value, 1), SIDES - 1), SIDES)
        return self.steps * self.seconds_a_pip * Fraction(SIDES + 1, 2) / chance


def point_key(stat: Stat, size: Size) -> str:
    return f"repair.point.{stat.value}.{size.value}"


def parts_for(prices: Rulebook, ship: Ship, stat: Stat, points: int) -> Term:
    key = point_key(stat, ship.size)
    rate = prices.whole(key) if key in prices else 0
    reason = msg("{stat}, {points} × {rate:credits}", stat=STAT_NAMES[stat], points=points, rate=rate)
    return Term(points * rate, reason)


def fault_job(prices: Rulebook, ship: Ship, fault: Fault) -> Job:
    lost = fault.lost if needs_parts(prices, fault.critical) else {}
    parts = Value(tuple(parts_for(prices, ship, stat, points) for stat, points in lost.items()))
    return Job(CRITICAL_NAMES[fault.critical], method_for(prices, fault.critical), parts)


def structure_to_repair(ship: Ship) -> int:
    return max(min(ship.structure_lost, intact_value(unserviced(ship), Stat.STRUCTURE).total), 0)


def structure_job(prices: Rulebook, ship: Ship, points: int) -> Job:
    name = nmsg("{count} point of structure", "{count} points of structure", points)
    parts = Value((parts_for(prices, ship, Stat.STRUCTURE, 1),))
    return Job(name, Method(prices.word("repair.structure_method")), parts, points)


def repair_value(rules: Rulebook, ship: Ship, who: Character | None, method: Method) -> Value:
    """Of a member of the crew or, given none, of a workshop's staff."""
    if who is None:
        return Value((Term(rules.whole("repair.workshop_value"), msg("the workshop's staff")),))
    skills = {Method.TERMINAL: [Skill.TERMINAL], Method.EITHER: [Skill.TERMINAL, Skill.MECHATRONICS]}
    values = (check_value(rules, ship, who, skill) for skill in skills.get(method, [Skill.MECHATRONICS]))
    return max(values, key=lambda value: value.total)


def best_mechanic(rules: Rulebook, ship: Ship) -> Character | None:
    return max(
        filter(None, ship.hands),
        key=lambda who: repair_value(rules, ship, who, Method.TIMED).total,
        default=None,
    )
