"""What a combat rule works with: the battle so far, the dice, and the log."""

from collections.abc import Sequence
from typing import Any, ClassVar, TypeVar

from attrs import evolve

from fernstern.rules.fights import Event
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.questions import Asker, Choice, Roll
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.check import SIDES, Check, ask_check, dice_for
from fernstern.rules.starslayers.combat.actors import Actor, pilot_of, rolls_by_hand, turn_of
from fernstern.rules.starslayers.combat.state import Battle, Craft, Decision, Flight, Missile, Turn
from fernstern.rules.starslayers.crew import Talent
from fernstern.rules.terms import Value

_Part = TypeVar("_Part", Battle, Craft, Flight, Turn)


def _changed(old: _Part, changes: dict[str, Any]) -> _Part:
    """`evolve`, but many times as fast, which is why these classes have no slots."""
    values = {**old.__dict__, **changes}
    assert len(values) == len(old.__dict__), changes
    new = object.__new__(type(old))
    object.__setattr__(new, "__dict__", values)
    return new


def require(reason: Message | None) -> None:
    if reason is not None:
        raise Refusal(reason)


def require_ids(crafts: Sequence[Craft]) -> None:
    """An actor's id is that of the ship, a slash, and that of the character."""
    if len({craft.id for craft in crafts}) < len(crafts) or any("/" in craft.id for craft in crafts):
        raise Refusal(msg("Every ship needs an id of its own, without a slash."))


def verdict(check: Check) -> Message:
    if check.fumble:
        return msg("fumble")
    if check.natural_one:
        return msg("natural 1: {result}", result=check.result)
    return msg("succeeds with {result}", result=check.result) if check.success else msg("fails")


class Fight:
    """A `Craft` in hand goes stale with every change, so `fight[craft]` looks it up."""

    logged: ClassVar[bool] = True

    def __init__(self, rules: Rulebook, battle: Battle, ask: Asker) -> None:
        self.rules, self.battle, self._ask = rules, battle, ask

    def __getitem__(self, craft: Craft | str | None) -> Craft:
        return self.battle.craft(craft.id if isinstance(craft, Craft) else craft)

    def set(self, **changes: Any) -> None:
        # Other crafts may be at other places, which a mere copy would not find out.
        self.battle = (
            evolve(self.battle, **changes) if "crafts" in changes else _changed(self.battle, changes)
        )

    def change(self, craft: Craft, **changes: Any) -> Craft:
        crafts, place = self.battle.crafts, self.battle.places[craft.id]
        changed = _changed(crafts[place], changes)
        self.battle = _changed(self.battle, {"crafts": (*crafts[:place], changed, *crafts[place + 1 :])})
        return changed

    def change_flight(self, craft: Craft, **changes: Any) -> Craft:
        return self.change(craft, flight=_changed(self[craft].flight, changes))

    def change_ship(self, craft: Craft, **changes: Any) -> Craft:
        return self.change(craft, ship=evolve(self[craft].ship, **changes))

    def change_outfit(self, craft: Craft, **changes: Any) -> Craft:
        return self.change_ship(craft, outfit=evolve(self[craft].ship.outfit, **changes))

    def change_turn(self, actor: Actor, **changes: Any) -> None:
        self.set(turns={**self.battle.turns, actor.id: _changed(turn_of(self.battle, actor), changes)})

    def change_missile(self, missile: Missile, **changes: Any) -> None:
        self.set(
            missiles=tuple(evolve(m, **changes) if m.id == missile.id else m for m in self.battle.missiles)
        )

    def remove_missile(self, missile: Missile) -> None:
        self.set(missiles=tuple(other for other in self.battle.missiles if other.id != missile.id))

    def use(self, actor: Actor, talent: Talent, uses: int = 1) -> None:
        if uses:
            spent = self.battle.spent.get(actor.id, {})
            self.set(
                spent={**self.battle.spent, actor.id: {**spent, talent.value: spent.get(talent, 0) + uses}}
            )

    def note(self, text: Message, *crafts: Craft, secret: bool = False, **details: Any) -> None:
        secret = secret or any(self[craft].hidden for craft in crafts)
        about = tuple(craft.id for craft in crafts)
        event = Event(round=self.battle.round, text=text, crafts=about, secret=secret, **details)
        self.set(log=(*self.battle.log, event))

    def amend(self, **details: Any) -> None:
        """Completes the last line, once its outcome is known."""
        *earlier, last = self.battle.log
        self.set(log=(*earlier, evolve(last, **details)))

    def _roll(
        self, by: Actor | Craft | None, prompt: Message, count: int, sides: int, value: Value | None
    ) -> Roll:
        """What nobody in particular rolls is the app's, unless everyone uses real dice.

        So is the roll of a hidden ship, which real dice would give away.
        """
        battle = self.battle
        if by is None:
            by_hand = all(battle.side(craft.side).by_hand for craft in battle.crafts if craft.present)
            return Roll(self._key(prompt, ""), prompt, count, sides, value, by_hand)
        actor = by if isinstance(by, Actor) else pilot_of(by)
        by_hand = rolls_by_hand(battle, actor) and not self[actor.craft].hidden
        return Roll(self._key(prompt, actor.craft.id), prompt, count, sides, value, by_hand)

    def _key(self, prompt: Message, craft: str) -> str:
        """With the ship in it, no other inherits the answer if the GM takes that one out in mid-roll."""
        self._ask.draft = self.battle
        return f"{len(self._ask.given)} {craft} {prompt.id}"

    def dice(
        self, by: Actor | Craft | None, prompt: Message, count: int = 1, sides: int = SIDES
    ) -> tuple[int, ...]:
        return self._ask.roll(self._roll(by, prompt, count, sides, None))

    def check(self, by: Actor | Craft, text: Message, value: Value, *others: Craft) -> Check:
        """Rolls and logs a check. The text is both the question and the line."""
        check = ask_check(self._ask, self._roll(by, text, dice_for(value.total), SIDES, value))
        if self.logged:
            subject = by.craft if isinstance(by, Actor) else by
            self.note(text, subject, *others, value=value, faces=check.faces, outcome=verdict(check))
        return check

    def choose(
        self,
        about: Craft,
        prompt: Message,
        options: Sequence[Message],
        topic: Decision | None = None,
        stake: int | None = None,
    ) -> int:
        if len(options) < 2:
            return 0
        key = self._key(prompt, about.id)
        return self._ask.choose(Choice(key, prompt, tuple(options), about.id, topic, stake))


class UnloggedFight(Fight):
    """For a fight that nobody watches. No rule reads the log."""

    logged = False

    def note(self, text: Message, *crafts: Craft, secret: bool = False, **details: Any) -> None:
        pass

    def amend(self, **details: Any) -> None:
        pass
