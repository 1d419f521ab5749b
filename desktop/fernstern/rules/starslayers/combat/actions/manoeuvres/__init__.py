"""The manoeuvres, and the pilot's action that flies one. docs/developers/extending.md says how to add one."""

from attrs import field, frozen

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.actions.base import Action
from fernstern.rules.starslayers.combat.actions.gunnery import Shot
from fernstern.rules.starslayers.combat.actions.manoeuvres import attack, defence, moves
from fernstern.rules.starslayers.combat.actions.manoeuvres.rule import Attempt, Rule
from fernstern.rules.starslayers.combat.actors import Actor, pilot_of, turn_of
from fernstern.rules.starslayers.combat.condition import is_motionless, stat
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.dogfight import roll_late
from fernstern.rules.starslayers.combat.position.roles import bears_down_on, in_dogfight
from fernstern.rules.starslayers.combat.state import FightState, Manoeuvre
from fernstern.rules.starslayers.ships.ship import Size, Stat
from fernstern.rules.stored import stored

MANOEUVRES: dict[Manoeuvre, Rule] = {
    Manoeuvre.APPROACH: moves.Approach(),
    Manoeuvre.PURSUE: moves.Pursue(),
    Manoeuvre.FLEE: moves.Flee(),
    Manoeuvre.STAY_ON: attack.StayOn(),
    Manoeuvre.LOCK_ON: attack.LockOn(),
    Manoeuvre.SHAKE_OFF: defence.ShakeOff(),
    Manoeuvre.LOOP: defence.Loop(),
    Manoeuvre.FLIP: defence.Flip(),
    Manoeuvre.BARREL_ROLL: defence.BarrelRoll(),
    Manoeuvre.DIRTY_TRICK: defence.DirtyTrick(),
    Manoeuvre.HIDE: defence.Hide(),
    Manoeuvre.RAM: attack.Ram(),
    Manoeuvre.DRAW_LEVEL: attack.DrawLevel(),
    Manoeuvre.WIDE_ARC: attack.WideArc(),
    Manoeuvre.STRAFE: attack.Strafe(),
}


@stored("Steer")
@frozen
class Steer(Action):
    """`others` are further ships or missiles, for the manoeuvres that take them.

    `gaps` and `shot` are for Strafe.
    """

    manoeuvre: Manoeuvre
    target: str | None = None
    others: tuple[str, ...] | None = None
    gaps: int = 0
    shot: Shot = field(default=Shot())

    @property
    def label(self) -> Message:
        return MANOEUVRES[self.manoeuvre].name

    def stays_private(self) -> bool:
        return self.manoeuvre is Manoeuvre.APPROACH

    def attempt(self, rules: Rulebook, state: FightState, actor: Actor) -> Attempt:
        return Attempt(
            rules, state, actor, self.manoeuvre, self.target, self.others, max(self.gaps, 0), self.shot
        )

    def value(self, rules: Rulebook, state: FightState, actor: Actor) -> Value | None:
        return MANOEUVRES[self.manoeuvre].value(self.attempt(rules, state, actor))

    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        unit, rule = actor.unit, MANOEUVRES[self.manoeuvre]
        if not actor.flies:
            return msg("Only the pilot can.")
        if unit.grip is not None:
            return msg("The ship is held by a tractor beam.")
        if is_motionless(unit):
            return msg("The ship cannot move.")
        if not rule.works_at_a_distance or in_dogfight(state, unit):
            reason = self._why_no_manoeuvre(rules, state, actor)
        else:
            reason = msg("A move cannot be delayed.") if turn_of(state, actor).delayed else None
        return reason or rule.hindrance(self.attempt(rules, state, actor))

    def _why_no_manoeuvre(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        unit, check, allowed = actor.unit, actor.unit.flight.check, f"starship.{self.manoeuvre.value}"
        if stat(unit, Stat.AGILITY) <= 0:
            return msg("Without agility there are no manoeuvres.")
        if unit.ship.size is Size.D and allowed in rules and not rules.flag(allowed):
            return msg("A starship cannot fly this.")
        if unit.calculating:
            return msg("The ship holds its course for the jump.")
        if check is not None and not check.success:
            return msg("The dogfight check failed.")
        if turn_of(state, actor).delayed and not any(
            bears_down_on(state, unit, enemy) for enemy in state.enemies(unit)
        ):
            return msg("Only a hunter can delay a manoeuvre.")
        return None

    def perform(self, fight: FightContext, actor: Actor) -> None:
        rule, unit = MANOEUVRES[self.manoeuvre], actor.unit
        fleeing, attempt = self.manoeuvre is Manoeuvre.FLEE, self.attempt(fight.rules, fight.state, actor)
        if not unit.hidden:
            fight.set(drift=None)
        if unit.calculating and not fleeing:
            fight.change(unit, jump=None)
            text = msg("{ship} changes course and loses its jump calculation", ship=unit.name)
            fight.note(Kind.JUMP, text, unit)
        fight.change(unit, fleeing=fleeing)
        fight.change_flight(unit, tried=self.manoeuvre)
        # Where nobody contested the ship as the round began, the dogfight check is rolled only now.
        plain_move = rule.works_at_a_distance and not in_dogfight(attempt.state, unit)
        if plain_move or (unit.flight.check and not rule.rival(attempt)):
            rule.fly(fight, attempt)
        else:
            self._fly_after_the_check(fight, attempt)

    def _fly_after_the_check(self, fight: FightContext, announced: Attempt) -> None:
        rule, before = MANOEUVRES[self.manoeuvre], announced.unit
        roll_late(fight, before, rule.rival(announced))
        unit = fight[before]
        pilot = pilot_of(unit)
        passed = unit.flight.check and unit.flight.check.success
        if not (passed and unit.active) or turn_of(fight.state, pilot).done:
            return
        if unit.flight.obstacle and not before.flight.obstacle and self.manoeuvre is not Manoeuvre.SHAKE_OFF:
            # Had it rolled as the round began, the pilot would have seen the obstacle before choosing.
            fight.change_turn(pilot, acted=False)
            fight.change(fight.change_flight(unit, tried=None), fleeing=False)
            fight.note(Kind.NOTE, msg("{name} can choose anew", name=pilot.name), unit, by=pilot)
        elif reason := self.hindrance(fight.rules, fight.state, pilot):
            text = msg("{ship}: {manoeuvre}", ship=unit.name, manoeuvre=rule.name)
            fight.note(Kind.NOTE, text, unit, by=pilot, outcome=reason)
        else:
            rule.fly(fight, self.attempt(fight.rules, fight.state, pilot))
