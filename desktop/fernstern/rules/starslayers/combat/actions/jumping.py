"""Escape by psi jump."""

from attrs import evolve, frozen

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.common.units import divide_up
from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.events import BY_JUMP, Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.actions.base import Action
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.condition import is_motionless
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.criticals import retire
from fernstern.rules.starslayers.combat.heights import why_not_in_open_space
from fernstern.rules.starslayers.combat.state import FightState, Jump, Manoeuvre, Unit
from fernstern.rules.starslayers.ships.crew import Skill
from fernstern.rules.starslayers.ships.ship import Mount, Stat
from fernstern.rules.starslayers.ships.values import stat_value, why_no_jump
from fernstern.rules.starslayers.travel.havens import Haven
from fernstern.rules.stored import stored


def _reach(fight: FightContext, unit: Unit, total: int) -> None:
    jump = fight[unit].jump
    assert jump is not None
    fight.change(unit, jump=evolve(jump, total=total))
    fight.amend(figures=msg("{total} of {target}", total=total, target=jump.target))
    if total >= jump.target:
        retire(fight, unit, Fate.ESCAPED, msg("jumps into psi space"), detail=BY_JUMP)


def compute(fight: FightContext, unit: Unit) -> None:
    jump = fight[unit].jump
    if jump is not None and is_motionless(fight[unit]):
        fight.change(unit, jump=None)
        fight.note(Kind.JUMP, msg("{ship} cannot move and loses its jump calculation", ship=unit.name), unit)
    elif jump is not None:
        fight.change_flight(unit, computed=True)
        text = msg("The computer of {ship} calculates the jump", ship=unit.name)
        _reach(
            fight,
            unit,
            jump.total + fight.check(Kind.JUMP, unit, text, stat_value(unit.ship, Stat.AUTOPILOT)).result,
        )


def has_held_course(unit: Unit) -> bool:
    """Whether this round can still count for a calculation."""
    flight = unit.flight
    turned = flight.tried not in (None, Manoeuvre.FLEE) or flight.launched or Mount.BOW in flight.fired
    return flight.check is None and not turned


@stored("StartJump")
@frozen
class StartJump(Action):
    """`target` is the sum to reach. The computer rolls at the start of every round.

    It also rolls at once, if the ship has held its course in this one.
    """

    target: int
    to: Haven | None = None

    @property
    def label(self) -> Message:
        return msg("Calculate a jump ({target})", target=self.target)

    def is_free(self, actor: Actor) -> bool:
        return True

    def outlasts_the_turn(self) -> bool:
        return True

    def stays_private(self) -> bool:
        return True

    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        unit = actor.unit
        if not actor.flies:
            return msg("Only the pilot can.")
        if unit.jump is not None:
            return msg("The jump is being calculated.")
        if unit.flight.computed:
            return msg("The computer has had its roll this round.")
        if unit.grip is not None:
            return msg("The ship is held by a tractor beam.")
        return (
            why_no_jump(unit.ship)
            or unit.grounded
            or why_not_in_open_space(unit)
            or (msg("The ship cannot move.") if is_motionless(unit) else None)
        )

    def perform(self, fight: FightContext, actor: Actor) -> None:
        unit = fight.change(actor.unit, jump=Jump(max(self.target, 1)))
        if self.to is not None:
            text = msg("{ship} plots a jump to {place}", ship=unit.name, place=self.to.name)
            fight.note(Kind.NOTE, text, unit, secret=True)
        if has_held_course(unit):
            compute(fight, fight.change(unit, lock=None))
        else:
            text = msg("{ship} will hold its course for a jump from the next round", ship=unit.name)
            fight.note(Kind.JUMP, text, unit)


@stored("AbortJump")
@frozen
class AbortJump(Action):
    @property
    def label(self) -> Message:
        return msg("Give up the jump")

    def is_free(self, actor: Actor) -> bool:
        return True

    def outlasts_the_turn(self) -> bool:
        return True

    def stays_private(self) -> bool:
        return True

    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        if not actor.flies:
            return msg("Only the pilot can.")
        return None if actor.unit.jump else msg("No jump is being calculated.")

    def perform(self, fight: FightContext, actor: Actor) -> None:
        fight.change(actor.unit, jump=None)
        fight.note(Kind.JUMP, msg("{ship} gives up the jump", ship=actor.unit.name), actor.unit)


@stored("Navigate")
@frozen
class Navigate(Action):
    @property
    def label(self) -> Message:
        return msg("Help with the jump calculation")

    def stays_private(self) -> bool:
        return True

    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        if actor.who is None or not actor.who.can_navigate:
            return msg("Cannot navigate without the talent Star navigator.")
        if actor.unit.jump is None:
            return msg("No jump is being calculated.")
        if not actor.unit.calculating:
            return msg("The calculation begins next round.")
        if is_motionless(actor.unit):
            return msg("The ship cannot move.")
        return msg("Only one navigator can help in a round.") if actor.unit.flight.navigated else None

    def value(self, rules: Rulebook, state: FightState, actor: Actor) -> Value:
        return actor.value(rules, Skill.NAVIGATE)

    def perform(self, fight: FightContext, actor: Actor) -> None:
        assert actor.unit.jump is not None
        total = actor.unit.jump.total
        fight.change_flight(actor.unit, navigated=True)
        text = msg("{name} helps with the jump calculation", name=actor.name)
        check = fight.check(Kind.JUMP, actor, text, actor.value(fight.rules, Skill.NAVIGATE))
        _reach(fight, actor.unit, divide_up(total, 2) if check.fumble else total + check.result)
