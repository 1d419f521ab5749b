"""The shape of a manoeuvre's rule."""

from typing import ClassVar, NamedTuple

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.check import Check
from fernstern.rules.starslayers.combat.actions.base import why_no_enemy
from fernstern.rules.starslayers.combat.actions.gunnery import Shot
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.dogfight import pilot_check
from fernstern.rules.starslayers.combat.position.roles import bears_down_on, lumbers, outflies
from fernstern.rules.starslayers.combat.state import FightState, Manoeuvre, Unit
from fernstern.rules.starslayers.ships.crew import Skill


class Attempt(NamedTuple):
    """A manoeuvre as it is announced, with the fight as it stood then."""

    rules: Rulebook
    state: FightState
    pilot: Actor
    manoeuvre: Manoeuvre
    target_id: str | None
    others: tuple[str, ...] | None
    gaps: int
    shot: Shot

    @property
    def unit(self) -> Unit:
        return self.pilot.unit

    @property
    def target(self) -> Unit:
        return self.state.unit(self.target_id)

    def why_no_enemy(self) -> Message | None:
        return why_no_enemy(self.state, self.unit, self.target_id)

    def why_not_hunting(self) -> Message | None:
        if reason := self.why_no_enemy():
            return reason
        unit, target = self.unit, self.target
        hunting = bears_down_on(self.state, unit, target)
        if lumbers(unit, target) and unit.flight.check and target.dogfight_check:
            hunting = hunting and outflies(unit, target)
        return None if hunting else msg("Only against a ship that this one hunts.")

    def why_not_close(self) -> Message | None:
        close = any(self.state.distance(self.unit, enemy) == 0 for enemy in self.state.enemies(self.unit))
        return None if close else msg("Only in a dogfight.")


class Rule:
    """By default: a manoeuvre check, and on success the manoeuvre counts as flown for this round."""

    name: ClassVar[Message]
    about: ClassVar[Message]
    needs_target: ClassVar[bool] = False
    works_at_a_distance: ClassVar[bool] = False

    def hindrance(self, attempt: Attempt) -> Message | None:
        return attempt.why_not_close()

    def value(self, attempt: Attempt) -> Value | None:
        """None if no roll is needed."""
        return attempt.pilot.value(attempt.rules, Skill.PILOT)

    def rival(self, attempt: Attempt) -> Unit | None:
        """A ship that has to be out-rolled first, although the two are in no dogfight."""
        return None

    def fly(self, fight: FightContext, attempt: Attempt) -> None:
        value, aimed = self.value(attempt), self.needs_target and attempt.target_id in attempt.state.places
        targets = [attempt.target] if aimed else []
        text = msg("{ship}: {manoeuvre}", ship=attempt.unit.name, manoeuvre=self.name)
        if aimed:
            text = msg("{action}, against {ship}", action=text, ship=attempt.target.name)
        if value is None:
            fight.note(
                Kind.MANOEUVRE, text, attempt.unit, *targets, by=attempt.pilot, detail=attempt.manoeuvre.value
            )
        check = None if value is None else self.roll(fight, attempt, text, value, targets)
        if check is None or check.success:
            fight.change_flight(
                attempt.unit, flown=attempt.manoeuvre, target=attempt.target.id if aimed else None
            )
            self.succeed(fight, attempt, check)
        else:
            self.fail(fight, attempt)

    def roll(
        self, fight: FightContext, attempt: Attempt, text: Message, value: Value, targets: list[Unit]
    ) -> Check:
        which = attempt.manoeuvre.value
        return pilot_check(fight, Kind.MANOEUVRE, attempt.unit, text, value, *targets, detail=which)

    def succeed(self, fight: FightContext, attempt: Attempt, check: Check | None) -> None:
        pass

    def fail(self, fight: FightContext, attempt: Attempt) -> None:
        pass
