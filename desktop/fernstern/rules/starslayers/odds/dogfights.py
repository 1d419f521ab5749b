"""Who will hunt whom, and whether they collide, as `combat/roles.py` and `combat/dogfight.py` have it."""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from attrs import evolve

from fernstern.rules.messages import BadInput, msg
from fernstern.rules.odds import Bar, Chance, Odds, Tone
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.check import SIDES
from fernstern.rules.starslayers.combat.actors import pilot_of
from fernstern.rules.starslayers.combat.distances import next_round, with_changes
from fernstern.rules.starslayers.combat.roles import STAYING_ON, contest, in_dogfight
from fernstern.rules.starslayers.combat.state import Battle, Craft
from fernstern.rules.starslayers.crew import Skill
from fernstern.rules.starslayers.odds.checks import results, success_chance

_FUMBLE = -1


class Pilot(NamedTuple):
    """`value` is that of the next dogfight check, and `swerves` the chance to avoid a collision."""

    craft: Craft
    value: int
    swerves: float

    @staticmethod
    def of(rules: Rulebook, craft: Craft) -> "Pilot":
        value = pilot_of(craft).value(rules, Skill.PILOT).total
        return Pilot(craft, value - craft.will_lag, success_chance(value))

    def rolls(self, against: "Pilot") -> dict[int, float]:
        """The results as they count against the other, with fumbles apart from the other failures."""
        return {self.counted(result, against): chance for result, chance in self.bare_rolls()}

    def bare_rolls(self) -> Iterator[tuple[int, float]]:
        yield _FUMBLE, 1 / SIDES
        yield from ((result, p if result else p - 1 / SIDES) for result, p in results(self.value).items())

    def counted(self, result: int, against: "Pilot") -> int:
        return result + STAYING_ON if result > 0 and self.craft.will_tail == against.craft.id else result


def hunts(one: Pilot, other: Pilot) -> float:
    if one.craft.jump or other.craft.jump:
        return float(one.craft.jump is None)
    theirs = other.rolls(one).items()

    def wins(ours: int, result: int) -> bool:
        if max(ours, result) > 0:
            return ours > result
        return one.value > other.value and not ours == result == _FUMBLE

    return sum(p * q for ours, p in one.rolls(other).items() for result, q in theirs if wins(ours, result))


def collides(one: Pilot, others: list[Pilot]) -> float:
    """It ties with any of the others, and one of the tied pilots fails to swerve."""
    if one.craft.jump:
        return 0
    rivals = [(other, other.rolls(one)) for other in others if not other.craft.jump]
    risk = 0.0
    for result, chance in one.bare_rolls():
        ties = [(other, rolls.get(one.counted(result, other), 0)) for other, rolls in rivals if result]
        alone = prod(1 - tie for _, tie in ties)
        nobody_else_fails = prod(1 - tie * (1 - other.swerves) for other, tie in ties)
        risk += chance * (1 - alone - one.swerves * (nobody_else_fails - alone))
    return risk


def meets_an_obstacle(one: Pilot, obstacles: int) -> float:
    if one.craft.jump:
        return 0
    matchable = sum(chance for result, chance in one.bare_rolls() if 0 < result <= SIDES)
    return matchable * (1 - (1 - 1 / SIDES) ** obstacles)


def coming_dogfight(rules: Rulebook, battle: Battle, craft: Craft, enemy: Craft) -> Odds | None:
    """Next round's or, if they are apart then, that of their meeting. None if they would not roll."""
    coming = evolve(battle, distances=next_round(battle))
    at_hand = contest(coming, craft, enemy)
    if not at_hand:
        coming = evolve(coming, distances=with_changes(coming, [(craft, enemy, 0)]), drift=None)
        if not contest(coming, craft, enemy):
            return None
    near = (other for other in coming.crafts if other.id != craft.id and contest(coming, craft, other))
    others = [Pilot.of(rules, other) for other in near if in_dogfight(coming, other)]
    ours, theirs = Pilot.of(rules, craft), Pilot.of(rules, enemy)
    try:
        hunter, hunted, crash = hunts(ours, theirs), hunts(theirs, ours), collides(ours, others)
    except BadInput:
        return None
    notes = [
        Chance(msg("{ship} hunts", ship=craft.name), hunter, Tone.GOOD),
        Chance(msg("{ship} hunts", ship=enemy.name), hunted, Tone.BAD),
        Chance(msg("Collision"), crash),
    ]
    if battle.obstacles:
        notes.append(Chance(msg("Obstacle in the way"), meets_an_obstacle(ours, battle.obstacles)))
    bars = (
        Bar(msg("Hunts"), hunter),
        Bar(msg("Neither"), max(1 - hunter - hunted, 0), Tone.NOTHING),
        Bar(msg("Is hunted"), hunted, Tone.BAD),
    )
    title = msg("Next dogfight") if at_hand else msg("If it comes to a dogfight")
    return Odds(hunter, title, bars, tuple(notes))
