"""Approach, Flee and Pursue. `distances.py` works out where they lead."""

from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.check import Check
from fernstern.rules.starslayers.combat.condition import is_motionless
from fernstern.rules.starslayers.combat.fight import Fight
from fernstern.rules.starslayers.combat.manoeuvres.rule import Attempt, Rule
from fernstern.rules.starslayers.combat.roles import in_dogfight, prey_of
from fernstern.rules.starslayers.combat.state import OUT_OF_REACH, Craft, Manoeuvre
from fernstern.rules.starslayers.ships import Mount, Stat
from fernstern.rules.starslayers.values import stat_value
from fernstern.rules.terms import Value

_HUNTERS_LEAD = 4


class _Move(Rule):
    works_at_a_distance = True

    def value(self, attempt: Attempt) -> Value | None:
        return stat_value(attempt.craft.ship, Stat.SPEED)

    def roll(self, fight: Fight, craft: Craft, text: Message, value: Value, targets: list[Craft]) -> Check:
        return fight.check(craft, text, value, *targets)


class Approach(_Move):
    name = msg("Approach")
    about = msg("1 click nearer next round, with no roll.")
    needs_target = True

    def hindrance(self, attempt: Attempt) -> Message | None:
        if reason := attempt.why_no_enemy():
            return reason
        if attempt.target.fleeing:
            return msg("It is fleeing, so it has to be pursued.")
        there = attempt.battle.distance(attempt.craft, attempt.target) == 0 and attempt.battle.drift is None
        return msg("It is at 0 clicks already.") if there else None

    def value(self, attempt: Attempt) -> None:
        return None


class Flee(_Move):
    name = msg("Flee")
    about = msg("A speed check: 1 click further from every enemy next round. Beyond 3 the ship has escaped.")

    def hindrance(self, attempt: Attempt) -> Message | None:
        return msg("Not after firing the bow gun.") if Mount.BOW in attempt.craft.flight.fired else None

    def value(self, attempt: Attempt) -> Value | None:
        battle, craft = attempt.battle, attempt.craft
        if all(is_motionless(e) or battle.distance(craft, e) >= OUT_OF_REACH for e in battle.enemies(craft)):
            return None
        return stat_value(craft.ship, Stat.SPEED).plus(
            _HUNTERS_LEAD * bool(prey_of(battle, craft)), msg("as a hunter")
        )

    def succeed(self, fight: Fight, attempt: Attempt, check: Check | None) -> None:
        battle, craft = attempt.battle, attempt.craft
        at_a_distance = all(battle.distance(craft, enemy) for enemy in battle.enemies(craft))
        fight.change_flight(craft, natural_one=bool(check and check.natural_one and at_a_distance))


class Pursue(_Move):
    name = msg("Pursue")
    about = msg("A speed check: 1 click nearer to a fleeing ship next round.")
    needs_target = True

    def hindrance(self, attempt: Attempt) -> Message | None:
        if reason := attempt.why_no_enemy():
            return reason
        if in_dogfight(attempt.battle, attempt.craft) and attempt.target.flight.flown is not Manoeuvre.FLEE:
            return msg("Only after it has got away this round.")
        return None if attempt.target.fleeing else msg("It is not fleeing.")

    def succeed(self, fight: Fight, attempt: Attempt, check: Check | None) -> None:
        fight.change_flight(attempt.craft, natural_one=bool(check and check.natural_one))
