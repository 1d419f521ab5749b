"""The manoeuvres that bring guns, or the ship itself, to bear."""

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.terms import Term, Value
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.check import Check
from fernstern.rules.starslayers.combat.actions.base import engage
from fernstern.rules.starslayers.combat.actions.gunnery import (
    attack_value,
    land_hit,
    pull_trigger,
    spend_talents,
    why_gun_is_silent,
    why_no_talents,
)
from fernstern.rules.starslayers.combat.actions.manoeuvres.rule import Attempt, Rule
from fernstern.rules.starslayers.combat.actors import pilot_of
from fernstern.rules.starslayers.combat.condition import is_stationary_to, stat
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.damage import collide
from fernstern.rules.starslayers.combat.position.arcs import why_unseen
from fernstern.rules.starslayers.combat.position.roles import Role, lumbers, role
from fernstern.rules.starslayers.combat.state import FightState, Lock, Manoeuvre, Unit
from fernstern.rules.starslayers.ships.ship import Mount, Size, Stat

LAG = 2
_BEST_LOCK = 5
_PER_FURTHER_TARGET = 2


class _HuntersRule(Rule):
    needs_target = True

    def hindrance(self, attempt: Attempt) -> Message | None:
        return attempt.why_not_hunting()

    def rival(self, attempt: Attempt) -> Unit | None:
        return attempt.target if lumbers(attempt.unit, attempt.target) else None


class StayOn(_HuntersRule):
    name = msg("Stay on its tail")
    about = msg("The next dogfight result counts 4 more against this prey.")

    def hindrance(self, attempt: Attempt) -> Message | None:
        if reason := attempt.why_not_hunting():
            return reason
        hunting = role(attempt.state, attempt.unit, attempt.target) is Role.HUNTER
        return None if hunting else msg("There is no dogfight with this ship.")

    def succeed(self, fight: FightContext, attempt: Attempt, check: Check | None) -> None:
        fight.change(attempt.unit, will_tail=attempt.target.id)


class LockOn(_HuntersRule):
    name = msg("Lock on")
    about = msg("+1 with the bow gun while this ship stays the prey, up to +5.")

    def succeed(self, fight: FightContext, attempt: Attempt, check: Check | None) -> None:
        lock, target = attempt.unit.lock, attempt.target.id
        bonus = lock.bonus if lock and lock.target == target else 0
        fight.change(attempt.unit, lock=Lock(target, min(bonus + 1, _BEST_LOCK)))


class DrawLevel(_HuntersRule):
    name = msg("Draw level")
    about = msg("The guns of one side bear on a slower prey this round.")

    def hindrance(self, attempt: Attempt) -> Message | None:
        if reason := attempt.why_not_hunting():
            return reason
        faster = (
            stat(attempt.unit, Stat.SPEED) > stat(attempt.target, Stat.SPEED) or attempt.target.stationary
        )
        return None if faster else msg("Only against a slower ship.")


class Ram(_HuntersRule):
    name = msg("Ram")
    about = msg("Both ships take collision damage. On a natural 1, the rammer takes half and no critical.")

    def succeed(self, fight: FightContext, attempt: Attempt, check: Check | None) -> None:
        engage(fight, attempt.unit)
        collide(fight, attempt.target, [attempt.unit])
        collide(fight, attempt.unit, [attempt.target], cushioned=bool(check and check.natural_one))


class WideArc(Rule):
    name = msg("Wide arc")
    about = msg(
        "The guns of one side bear, and with a check those of both. The next dogfight check is at −2."
    )

    def hindrance(self, attempt: Attempt) -> Message | None:
        return None

    def value(self, attempt: Attempt) -> Value | None:
        return (
            super().value(attempt)
            if {Mount.LEFT, Mount.RIGHT} <= set(attempt.unit.ship.outfit.guns)
            else None
        )

    def succeed(self, fight: FightContext, attempt: Attempt, check: Check | None) -> None:
        fight.change_flight(attempt.unit, flown=Manoeuvre.WIDE_ARC, both_sides=check is not None)
        fight.change(attempt.unit, will_lag=LAG)

    def fail(self, fight: FightContext, attempt: Attempt) -> None:
        self.succeed(fight, attempt, None)


def strafeable(attempt: Attempt) -> list[Unit]:
    state, unit = attempt.state, attempt.unit
    return [
        enemy
        for enemy in state.enemies(unit)
        if is_stationary_to(enemy, unit)
        and enemy.ship.size in (Size.A, Size.B)
        and state.distance(unit, enemy) == 0
        and not why_unseen(unit, enemy)
    ]


class Strafe(Rule):
    name = msg("Strafe")
    about = msg(
        "One attack with the bow gun hits a row of small stationary targets, at −2 for each further one."
    )

    @staticmethod
    def row(attempt: Attempt) -> list[Unit]:
        return [each for each in strafeable(attempt) if attempt.others is None or each.id in attempt.others]

    @staticmethod
    def attack(rules: Rulebook, state: FightState, attempt: Attempt) -> Value:
        row, pilot = Strafe.row(attempt), pilot_of(state.unit(attempt.unit.id))
        spread = Term(-_PER_FURTHER_TARGET * (len(row) - 1 + attempt.gaps), msg("further targets and gaps"))
        return attack_value(rules, state, pilot, row[0], attempt.shot, spread)

    def hindrance(self, attempt: Attempt) -> Message | None:
        if not self.row(attempt):
            return msg("Only against stationary targets of class A or B at 0 clicks.")
        if attempt.shot.dirty_shot and len(self.row(attempt)) > 1:
            return msg("Dirty shot works against a single target only.")
        if attempt.shot.aim is not None:
            return msg("That damage cannot be aimed for.")
        state, pilot = attempt.state, attempt.pilot
        return why_gun_is_silent(state, pilot) or why_no_talents(state, pilot, attempt.shot)

    def succeed(self, fight: FightContext, attempt: Attempt, check: Check | None) -> None:
        row, pilot = self.row(attempt), pilot_of(fight[attempt.unit])
        value = self.attack(fight.rules, fight.state, attempt)
        text = msg("{name} fires at {ship}", name=pilot.name, ship=tuple(target.name for target in row))
        spend_talents(fight, pilot, attempt.shot)
        attack = pull_trigger(fight, pilot, text, value, row)
        for target in row if attack.success else ():
            land_hit(fight, pilot, target, attack, attempt.shot)
