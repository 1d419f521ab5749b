"""Escape by psi jump."""

from attrs import evolve, frozen

from fernstern.rules.fights import Fate
from fernstern.rules.messages import Message, msg
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.combat.action import Action
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.condition import is_motionless
from fernstern.rules.starslayers.combat.criticals import retire
from fernstern.rules.starslayers.combat.fight import Fight
from fernstern.rules.starslayers.combat.state import Battle, Craft, Jump, Manoeuvre
from fernstern.rules.starslayers.crew import Skill
from fernstern.rules.starslayers.ships import Stat
from fernstern.rules.starslayers.values import stat_value, why_no_jump
from fernstern.rules.stored import stored
from fernstern.rules.terms import Value
from fernstern.rules.units import divide_up

JUMPED = msg("jumps into psi space")


def _reach(fight: Fight, craft: Craft, total: int) -> None:
    jump = fight[craft].jump
    assert jump is not None
    fight.change(craft, jump=evolve(jump, total=total))
    fight.amend(figures=msg("{total} of {target}", total=total, target=jump.target))
    if total >= jump.target:
        retire(fight, craft, Fate.ESCAPED, JUMPED)


def compute(fight: Fight, craft: Craft) -> None:
    jump = fight[craft].jump
    if jump is not None:
        fight.change_flight(craft, computed=True)
        text = msg("The computer of {ship} calculates the jump", ship=craft.name)
        _reach(
            fight, craft, jump.total + fight.check(craft, text, stat_value(craft.ship, Stat.AUTOPILOT)).result
        )


@stored("StartJump")
@frozen
class StartJump(Action):
    """`target` is the sum to reach. The computer rolls at once, and then at the start of every round."""

    target: int

    @property
    def label(self) -> Message:
        return msg("Calculate a jump ({target})", target=self.target)

    def is_free(self, actor: Actor) -> bool:
        return True

    def outlasts_the_turn(self) -> bool:
        return True

    def stays_private(self) -> bool:
        return True

    def hindrance(self, rules: Rulebook, battle: Battle, actor: Actor) -> Message | None:
        craft = actor.craft
        if not actor.flies:
            return msg("Only the pilot can.")
        if craft.jump is not None:
            return msg("The jump is being calculated.")
        if craft.flight.computed:
            return msg("The computer has had its roll this round.")
        if craft.grip is not None:
            return msg("The ship is held by a tractor beam.")
        if craft.flight.tried not in (None, Manoeuvre.FLEE):
            return msg("The ship has changed course this round.")
        return (
            why_no_jump(craft.ship)
            or craft.grounded
            or (msg("The ship cannot move.") if is_motionless(craft) else None)
        )

    def perform(self, fight: Fight, actor: Actor) -> None:
        compute(fight, fight.change(actor.craft, jump=Jump(max(self.target, 1)), lock=None))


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

    def hindrance(self, rules: Rulebook, battle: Battle, actor: Actor) -> Message | None:
        if not actor.flies:
            return msg("Only the pilot can.")
        return None if actor.craft.jump else msg("No jump is being calculated.")

    def perform(self, fight: Fight, actor: Actor) -> None:
        fight.change(actor.craft, jump=None)
        fight.note(msg("{ship} gives up the jump", ship=actor.craft.name), actor.craft)


@stored("Navigate")
@frozen
class Navigate(Action):
    @property
    def label(self) -> Message:
        return msg("Help with the jump calculation")

    def stays_private(self) -> bool:
        return True

    def hindrance(self, rules: Rulebook, battle: Battle, actor: Actor) -> Message | None:
        if actor.who is None or not actor.who.can_navigate:
            return msg("Cannot navigate without the talent Star navigator.")
        if actor.craft.jump is None:
            return msg("No jump is being calculated.")
        return msg("Only one navigator can help in a round.") if actor.craft.flight.navigated else None

    def value(self, rules: Rulebook, battle: Battle, actor: Actor) -> Value:
        return actor.value(rules, Skill.NAVIGATE)

    def perform(self, fight: Fight, actor: Actor) -> None:
        assert actor.craft.jump is not None
        total = actor.craft.jump.total
        fight.change_flight(actor.craft, navigated=True)
        text = msg("{name} helps with the jump calculation", name=actor.name)
        check = fight.check(actor, text, actor.value(fight.rules, Skill.NAVIGATE))
        _reach(fight, actor.craft, divide_up(total, 2) if check.fumble else total + check.result)
