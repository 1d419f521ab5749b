"""Who will hunt whom, and whether they collide, as `position/roles.py` and `combat/dogfight.py` have it."""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from attrs import evolve

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.odds import Bar, Chance, Distribution, Odds, Tone
from fernstern.rules.messages import BadInput, msg
from fernstern.rules.starslayers.check import SIDES
from fernstern.rules.starslayers.combat.actors import pilot_of
from fernstern.rules.starslayers.combat.position.distances import next_round, with_changes
from fernstern.rules.starslayers.combat.position.roles import STAYING_ON, contest, in_dogfight
from fernstern.rules.starslayers.combat.state import FightState, Unit
from fernstern.rules.starslayers.odds.checks import results, success_chance
from fernstern.rules.starslayers.ships.crew import Skill

_FUMBLE = -1


class Pilot(NamedTuple):
    """`value` is that of the next dogfight check, and `swerves` the chance to avoid a collision."""

    unit: Unit
    value: int
    swerves: float

    @staticmethod
    def of(rules: Rulebook, unit: Unit) -> "Pilot":
        value = pilot_of(unit).value(rules, Skill.PILOT).total
        return Pilot(unit, value - unit.will_lag, success_chance(value))

    def rolls(self, against: "Pilot") -> dict[int, float]:
        """The results as they count against the other, with fumbles apart from the other failures."""
        return {self.counted(result, against): chance for result, chance in self.bare_rolls()}

    def bare_rolls(self) -> Iterator[tuple[int, float]]:
        yield _FUMBLE, 1 / SIDES
        yield from ((result, p if result else p - 1 / SIDES) for result, p in results(self.value).items())

    def counted(self, result: int, against: "Pilot") -> int:
        return result + STAYING_ON if result > 0 and self.unit.will_tail == against.unit.id else result


def hunts(one: Pilot, other: Pilot) -> float:
    if one.unit.jump or other.unit.jump:
        return float(one.unit.jump is None)
    theirs = other.rolls(one).items()

    def wins(ours: int, result: int) -> bool:
        if max(ours, result) > 0:
            return ours > result
        return one.value > other.value and not ours == result == _FUMBLE

    return sum(p * q for ours, p in one.rolls(other).items() for result, q in theirs if wins(ours, result))


def out_rolls(rules: Rulebook, unit: Unit, rival: Unit) -> float:
    """The chance that it passes its check with the higher result. What either has rolled stands."""

    def chances(ship: Unit) -> Distribution:
        if check := ship.dogfight_check:
            return {check.result: 1}
        return {0: 1} if ship.calculating else results(Pilot.of(rules, ship).value)

    theirs = chances(rival).items()
    return sum(p * q for ours, p in chances(unit).items() for result, q in theirs if ours > result)


def collides(one: Pilot, others: list[Pilot]) -> float:
    """It ties with any of the others, and one of the tied pilots fails to swerve."""
    if one.unit.jump:
        return 0
    rivals = [(other, other.rolls(one)) for other in others if not other.unit.jump]
    risk = 0.0
    for result, chance in one.bare_rolls():
        ties = [
            (other, rolls.get(one.counted(result, other), 0))
            for other, rolls in rivals
            if result > 0 or (result == _FUMBLE and other.unit.side != one.unit.side)
        ]
        alone = prod(1 - tie for _, tie in ties)
        nobody_else_fails = prod(1 - tie * (1 - other.swerves) for other, tie in ties)
        risk += chance * (1 - alone - one.swerves * (nobody_else_fails - alone))
    return risk


def meets_an_obstacle(one: Pilot, obstacles: int) -> float:
    if one.unit.jump:
        return 0
    matchable = sum(chance for result, chance in one.bare_rolls() if 0 < result <= SIDES)
    return matchable * (1 - (1 - 1 / SIDES) ** obstacles)


def coming_dogfight(rules: Rulebook, state: FightState, unit: Unit, enemy: Unit) -> Odds | None:
    """Next round's or, if they are apart then, that of their meeting. None if they would not roll."""
    coming = evolve(state, distances=next_round(state))
    at_hand = contest(coming, unit, enemy)
    if not at_hand:
        coming = evolve(coming, distances=with_changes(coming, [(unit, enemy, 0)]), drift=None)
        if not contest(coming, unit, enemy):
            return None
    near = (other for other in coming.units if other.id != unit.id and contest(coming, unit, other))
    others = [Pilot.of(rules, other) for other in near if in_dogfight(coming, other)]
    ours, theirs = Pilot.of(rules, unit), Pilot.of(rules, enemy)
    try:
        hunter, hunted, crash = hunts(ours, theirs), hunts(theirs, ours), collides(ours, others)
    except BadInput:
        return None
    notes = [
        Chance(msg("{ship} hunts", ship=unit.name), hunter, Tone.GOOD),
        Chance(msg("{ship} hunts", ship=enemy.name), hunted, Tone.BAD),
        Chance(msg("Collision"), crash),
    ]
    if state.obstacles:
        notes.append(Chance(msg("Obstacle in the way"), meets_an_obstacle(ours, state.obstacles)))
    bars = (
        Bar(msg("Hunts"), hunter),
        Bar(msg("Neither"), max(1 - hunter - hunted, 0), Tone.NOTHING),
        Bar(msg("Is hunted"), hunted, Tone.BAD),
    )
    title = msg("Next dogfight") if at_hand else msg("If it comes to a dogfight")
    return Odds(hunter, title, bars, tuple(notes))
