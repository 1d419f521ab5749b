"""Approach, Flee and Pursue. `distances.py` works out where they lead."""

from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.check import Check
from fernstern.rules.starslayers.combat.actions.manoeuvres.rule import Attempt, Rule
from fernstern.rules.starslayers.combat.condition import is_stationary_to
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.heights import why_too_low
from fernstern.rules.starslayers.combat.position.roles import in_dogfight, lumbers, prey_of
from fernstern.rules.starslayers.combat.state import OUT_OF_REACH, FightState, Manoeuvre, Unit
from fernstern.rules.starslayers.ships.ship import Mount, Stat
from fernstern.rules.starslayers.ships.values import stat_value

_HUNTERS_LEAD = 4


class _Move(Rule):
    works_at_a_distance = True

    def value(self, attempt: Attempt) -> Value | None:
        return stat_value(attempt.unit.ship, Stat.SPEED)

    def roll(
        self, fight: FightContext, attempt: Attempt, text: Message, value: Value, targets: list[Unit]
    ) -> Check:
        return fight.check(
            Kind.MANOEUVRE, attempt.unit, text, value, *targets, detail=attempt.manoeuvre.value
        )


def _is_engaged(state: FightState, unit: Unit) -> bool:
    """In a dogfight, or beside a starship, from which there is no getting away without a check either."""
    if unit.hidden or state.drift is not None:
        return False
    return in_dogfight(state, unit) or any(
        state.distance(unit, enemy) == 0 and lumbers(enemy, unit) and not is_stationary_to(enemy, unit)
        for enemy in state.enemies(unit)
    )


class Approach(_Move):
    name = msg("Approach")
    about = msg("1 click nearer next round, with no roll.")
    needs_target = True

    def hindrance(self, attempt: Attempt) -> Message | None:
        if reason := attempt.why_no_enemy():
            return reason
        if attempt.target.fleeing:
            return msg("It is fleeing, so it has to be pursued.")
        there = attempt.state.distance(attempt.unit, attempt.target) == 0 and attempt.state.drift is None
        if there:
            return msg("It is at 0 clicks already.")
        engaged = _is_engaged(attempt.state, attempt.unit)
        return msg("A dogfight is left only by Flee or Pursue.") if engaged else None

    def value(self, attempt: Attempt) -> None:
        return None


class Flee(_Move):
    name = msg("Flee")
    about = msg("A speed check: 1 click further from every enemy next round. Beyond 3 the ship has escaped.")

    def hindrance(self, attempt: Attempt) -> Message | None:
        flight = attempt.unit.flight
        if reason := why_too_low(attempt.unit):
            return reason
        if flight.launched:
            return msg("Not after launching a missile.")
        return msg("Not after firing the bow gun.") if Mount.BOW in flight.fired else None

    def value(self, attempt: Attempt) -> Value | None:
        state, unit = attempt.state, attempt.unit
        near = (enemy for enemy in state.enemies(unit) if state.distance(unit, enemy) < OUT_OF_REACH)
        if all(is_stationary_to(enemy, unit) for enemy in near):
            return None
        return stat_value(unit.ship, Stat.SPEED).plus(
            _HUNTERS_LEAD * bool(prey_of(state, unit)), msg("as a hunter")
        )

    def succeed(self, fight: FightContext, attempt: Attempt, check: Check | None) -> None:
        state, unit = attempt.state, attempt.unit
        at_a_distance = all(state.distance(unit, enemy) for enemy in state.enemies(unit))
        fight.change_flight(unit, natural_one=bool(check and check.natural_one and at_a_distance))


class Pursue(_Move):
    name = msg("Pursue")
    about = msg("A speed check: 1 click nearer to a fleeing ship, and 1 further from enemies that stay.")
    needs_target = True

    def hindrance(self, attempt: Attempt) -> Message | None:
        if reason := attempt.why_no_enemy():
            return reason
        if in_dogfight(attempt.state, attempt.unit) and attempt.target.flight.flown is not Manoeuvre.FLEE:
            return msg("Only after it has got away this round.")
        return None if attempt.target.fleeing else msg("It is not fleeing.")

    def succeed(self, fight: FightContext, attempt: Attempt, check: Check | None) -> None:
        fight.change_flight(attempt.unit, natural_one=bool(check and check.natural_one))
