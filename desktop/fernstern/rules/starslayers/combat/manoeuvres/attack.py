"""The manoeuvres that bring guns, or the ship itself, to bear."""

from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.check import Check
from fernstern.rules.starslayers.combat.action import engage
from fernstern.rules.starslayers.combat.actors import pilot_of
from fernstern.rules.starslayers.combat.arcs import why_unseen
from fernstern.rules.starslayers.combat.condition import is_motionless, stat
from fernstern.rules.starslayers.combat.damage import collide
from fernstern.rules.starslayers.combat.fight import Fight
from fernstern.rules.starslayers.combat.gunnery import (
    Shot,
    attack_value,
    land_hit,
    pull_trigger,
    why_gun_is_silent,
)
from fernstern.rules.starslayers.combat.manoeuvres.rule import Attempt, Rule
from fernstern.rules.starslayers.combat.roles import Role, role
from fernstern.rules.starslayers.combat.state import Craft, Lock, Manoeuvre
from fernstern.rules.starslayers.ships import Mount, Size, Stat
from fernstern.rules.terms import Term, Value

LAG = 2
_BEST_LOCK = 5
_PER_FURTHER_TARGET = 2


class _HuntersRule(Rule):
    needs_target = True

    def hindrance(self, attempt: Attempt) -> Message | None:
        return attempt.why_not_hunting()


class StayOn(_HuntersRule):
    name = msg("Stay on its tail")
    about = msg("The next dogfight result counts 4 more against this prey.")

    def hindrance(self, attempt: Attempt) -> Message | None:
        if reason := attempt.why_not_hunting():
            return reason
        hunting = role(attempt.battle, attempt.craft, attempt.target) is Role.HUNTER
        return None if hunting else msg("There is no dogfight with this ship.")

    def succeed(self, fight: Fight, attempt: Attempt, check: Check | None) -> None:
        fight.change(attempt.craft, will_tail=attempt.target.id)


class LockOn(_HuntersRule):
    name = msg("Lock on")
    about = msg("+1 with the bow gun while this ship stays the prey, up to +5.")

    def succeed(self, fight: Fight, attempt: Attempt, check: Check | None) -> None:
        lock, target = attempt.craft.lock, attempt.target.id
        bonus = lock.bonus if lock and lock.target == target else 0
        fight.change(attempt.craft, lock=Lock(target, min(bonus + 1, _BEST_LOCK)))


class DrawLevel(_HuntersRule):
    name = msg("Draw level")
    about = msg("The guns of one side bear on a slower prey this round.")

    def hindrance(self, attempt: Attempt) -> Message | None:
        if reason := attempt.why_not_hunting():
            return reason
        faster = (
            stat(attempt.craft, Stat.SPEED) > stat(attempt.target, Stat.SPEED) or attempt.target.stationary
        )
        return None if faster else msg("Only against a slower ship.")


class Ram(_HuntersRule):
    name = msg("Ram")
    about = msg("Both ships take collision damage. On a natural 1, the rammer takes half and no critical.")

    def succeed(self, fight: Fight, attempt: Attempt, check: Check | None) -> None:
        engage(fight, attempt.craft)
        collide(fight, attempt.target, [attempt.craft])
        collide(fight, attempt.craft, [attempt.target], cushioned=bool(check and check.natural_one))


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
            if {Mount.LEFT, Mount.RIGHT} <= set(attempt.craft.ship.outfit.guns)
            else None
        )

    def succeed(self, fight: Fight, attempt: Attempt, check: Check | None) -> None:
        fight.change_flight(attempt.craft, flown=Manoeuvre.WIDE_ARC, both_sides=check is not None)
        fight.change(attempt.craft, will_lag=LAG)

    def fail(self, fight: Fight, attempt: Attempt) -> None:
        self.succeed(fight, attempt, None)


def strafeable(attempt: Attempt) -> list[Craft]:
    battle, craft = attempt.battle, attempt.craft
    return [
        enemy
        for enemy in battle.enemies(craft)
        if is_motionless(enemy)
        and enemy.ship.size in (Size.A, Size.B)
        and battle.distance(craft, enemy) == 0
        and not why_unseen(craft, enemy)
    ]


class Strafe(Rule):
    name = msg("Strafe")
    about = msg(
        "One attack with the bow gun hits a row of small stationary targets, at −2 for each further one."
    )

    def _row(self, attempt: Attempt) -> list[Craft]:
        return [each for each in strafeable(attempt) if attempt.others is None or each.id in attempt.others]

    def hindrance(self, attempt: Attempt) -> Message | None:
        if not self._row(attempt):
            return msg("Only against stationary targets of class A or B at 0 clicks.")
        return why_gun_is_silent(attempt.battle, attempt.pilot)

    def succeed(self, fight: Fight, attempt: Attempt, check: Check | None) -> None:
        row, pilot = self._row(attempt), pilot_of(fight[attempt.craft])
        spread = Term(-_PER_FURTHER_TARGET * (len(row) - 1 + attempt.gaps), msg("further targets and gaps"))
        value = attack_value(fight.rules, fight.battle, pilot, row[0], Shot(), spread)
        text = msg("{name} fires at {ship}", name=pilot.name, ship=tuple(target.name for target in row))
        attack = pull_trigger(fight, pilot, text, value, row)
        for target in row if attack.success else ():
            land_hit(fight, pilot, target, attack, Shot())
