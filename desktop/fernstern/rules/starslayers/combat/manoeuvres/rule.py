"""The shape of a manoeuvre's rule."""

from typing import ClassVar, NamedTuple

from fernstern.rules.messages import Message, msg
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.check import Check
from fernstern.rules.starslayers.combat.action import why_no_enemy
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.dogfight import pilot_check
from fernstern.rules.starslayers.combat.fight import Fight
from fernstern.rules.starslayers.combat.roles import bears_down_on
from fernstern.rules.starslayers.combat.state import Battle, Craft, Manoeuvre
from fernstern.rules.starslayers.crew import Skill
from fernstern.rules.terms import Value


class Attempt(NamedTuple):
    """A manoeuvre as it is announced, with the battle as it stood then."""

    rules: Rulebook
    battle: Battle
    pilot: Actor
    manoeuvre: Manoeuvre
    target_id: str | None
    others: tuple[str, ...] | None
    gaps: int

    @property
    def craft(self) -> Craft:
        return self.pilot.craft

    @property
    def target(self) -> Craft:
        return self.battle.craft(self.target_id)

    def why_no_enemy(self) -> Message | None:
        return why_no_enemy(self.battle, self.craft, self.target_id)

    def why_not_hunting(self) -> Message | None:
        if reason := self.why_no_enemy():
            return reason
        hunting = bears_down_on(self.battle, self.craft, self.target)
        return None if hunting else msg("Only against a ship that this one hunts.")

    def why_not_close(self) -> Message | None:
        close = any(self.battle.distance(self.craft, enemy) == 0 for enemy in self.battle.enemies(self.craft))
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

    def fly(self, fight: Fight, attempt: Attempt) -> None:
        value, aimed = self.value(attempt), self.needs_target and attempt.target_id in attempt.battle.places
        targets = [attempt.target] if aimed else []
        text = msg("{ship}: {manoeuvre}", ship=attempt.craft.name, manoeuvre=self.name)
        if aimed:
            text = msg("{action}, against {ship}", action=text, ship=attempt.target.name)
        if value is None:
            fight.note(text, attempt.craft, *targets)
        check = None if value is None else self.roll(fight, attempt.craft, text, value, targets)
        if check is None or check.success:
            fight.change_flight(
                attempt.craft, flown=attempt.manoeuvre, target=attempt.target.id if aimed else None
            )
            self.succeed(fight, attempt, check)
        else:
            self.fail(fight, attempt)

    def roll(self, fight: Fight, craft: Craft, text: Message, value: Value, targets: list[Craft]) -> Check:
        return pilot_check(fight, craft, text, value, *targets)

    def succeed(self, fight: Fight, attempt: Attempt, check: Check | None) -> None:
        pass

    def fail(self, fight: Fight, attempt: Attempt) -> None:
        pass
