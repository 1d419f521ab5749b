"""What a combat rule works with: the fight so far, the dice, and the log."""

from collections.abc import Sequence
from typing import Any, ClassVar, TypeVar

from attrs import evolve

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.questions import Asker, Choice, Roll, Sum, Total
from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.events import Event, Kind, usual_roles
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.check import SIDES, Check, ask_check, dice_for
from fernstern.rules.starslayers.combat.actors import Actor, pilot_of, rolls_by_hand, turn_of
from fernstern.rules.starslayers.combat.state import Decision, FightState, Flight, Missile, Turn, Unit
from fernstern.rules.starslayers.ships.crew import Talent

_Part = TypeVar("_Part", FightState, Unit, Flight, Turn)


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


def require_ids(units: Sequence[Unit]) -> None:
    """An actor's id is that of the ship, a slash, and that of the character."""
    if len({unit.id for unit in units}) < len(units) or any("/" in unit.id for unit in units):
        raise Refusal(msg("Every ship needs an id of its own, without a slash."))


def verdict(check: Check) -> Message:
    if check.fumble:
        return msg("fumble")
    if check.natural_one:
        return msg("natural 1: {result}", result=check.result)
    return msg("succeeds with {result}", result=check.result) if check.success else msg("fails")


class FightContext:
    """A `Unit` in hand goes stale with every change, so `fight[unit]` looks it up."""

    logged: ClassVar[bool] = True

    def __init__(self, rules: Rulebook, state: FightState, ask: Asker) -> None:
        self.rules, self.state, self._ask = rules, state, ask

    def __getitem__(self, unit: Unit | str | None) -> Unit:
        return self.state.unit(unit.id if isinstance(unit, Unit) else unit)

    def set(self, **changes: Any) -> None:
        # Other units may be at other places, which a mere copy would not find out.
        self.state = evolve(self.state, **changes) if "units" in changes else _changed(self.state, changes)

    def change(self, unit: Unit, **changes: Any) -> Unit:
        units, place = self.state.units, self.state.places[unit.id]
        changed = _changed(units[place], changes)
        self.state = _changed(self.state, {"units": (*units[:place], changed, *units[place + 1 :])})
        return changed

    def change_flight(self, unit: Unit, **changes: Any) -> Unit:
        return self.change(unit, flight=_changed(self[unit].flight, changes))

    def change_ship(self, unit: Unit, **changes: Any) -> Unit:
        return self.change(unit, ship=evolve(self[unit].ship, **changes))

    def change_outfit(self, unit: Unit, **changes: Any) -> Unit:
        return self.change_ship(unit, outfit=evolve(self[unit].ship.outfit, **changes))

    def change_turn(self, actor: Actor, **changes: Any) -> None:
        self.set(turns={**self.state.turns, actor.id: _changed(turn_of(self.state, actor), changes)})

    def change_missile(self, missile: Missile, **changes: Any) -> None:
        self.set(
            missiles=tuple(evolve(m, **changes) if m.id == missile.id else m for m in self.state.missiles)
        )

    def remove_missile(self, missile: Missile) -> None:
        self.set(missiles=tuple(other for other in self.state.missiles if other.id != missile.id))

    def use(self, actor: Actor, talent: Talent, uses: int = 1) -> None:
        if uses:
            spent = self.state.spent.get(actor.id, {})
            self.set(
                spent={**self.state.spent, actor.id: {**spent, talent.value: spent.get(talent, 0) + uses}}
            )

    def note(
        self,
        kind: Kind,
        text: Message,
        *units: Unit,
        by: Actor | Unit | None = None,
        secret: bool = False,
        **details: Any,
    ) -> None:
        """`units` are all that the text names, its subject first. `details` are fields of `Event`."""
        secret = secret or any(self[unit].hidden for unit in units)
        about = tuple(unit.id for unit in units)
        actor, target = usual_roles(kind, about)
        roles: dict[str, Any] = {"actor": actor, "target": target}
        if by is not None:
            roles |= {"actor": by.unit.id, "crew": by.id} if isinstance(by, Actor) else {"actor": by.id}
        event = Event(
            round=self.state.round, kind=kind, text=text, units=about, secret=secret, **roles | details
        )
        self.set(log=(*self.state.log, event))
        self._ask.moments.append(self.state)

    def amend(self, **details: Any) -> None:
        """Completes the last line, once its outcome is known."""
        *earlier, last = self.state.log
        self.set(log=(*earlier, evolve(last, **details)))
        self._ask.moments.append(self.state)

    def _roll(
        self, by: Actor | Unit | None, prompt: Message, count: int, sides: int, value: Value | None
    ) -> Roll:
        """What nobody in particular rolls is the app's, unless everyone uses real dice.

        So is the roll of a hidden ship, which real dice would give away.
        """
        state = self.state
        if by is None:
            by_hand = all(state.side(unit.side).by_hand for unit in state.units if unit.present)
            return Roll(self._key(prompt, ""), prompt, count, sides, value, by_hand)
        actor = by if isinstance(by, Actor) else pilot_of(by)
        by_hand = rolls_by_hand(state, actor) and not self[actor.unit].hidden
        return Roll(
            self._key(prompt, actor.unit.id), prompt, count, sides, value, by_hand, whose=actor.unit.id
        )

    def _key(self, prompt: Message, unit: str) -> str:
        """With the ship in it, no other inherits the answer if the GM takes that one out in mid-roll."""
        self._ask.draft = self.state
        self._ask.moments.append(self.state)
        return f"{len(self._ask.given)} {unit} {prompt.id}"

    def dice(
        self, by: Actor | Unit | None, prompt: Message, count: int = 1, sides: int = SIDES
    ) -> tuple[int, ...]:
        return self._ask.roll(self._roll(by, prompt, count, sides, None))

    def pool(self, by: Actor | Unit | None, prompt: Message, count: int) -> Sum:
        """Rolls dice that are added up. The GM may type just their total."""
        roll = self._roll(by, prompt, count, SIDES, None)
        return self._ask.add_up(evolve(roll, total=Total.of(count, SIDES)))

    def check(
        self,
        kind: Kind,
        by: Actor | Unit,
        text: Message,
        value: Value,
        *others: Unit,
        unseen: bool = False,
        **details: Any,
    ) -> Check:
        """Rolls and logs a check. The text is both the question and the line.

        One that is `unseen` is the app's to roll and the GM's to read, whoever it is for.
        """
        roll = self._roll(by, text, dice_for(value.total), SIDES, value)
        if unseen:
            roll, details = evolve(roll, by_hand=False), details | {"secret": True}
        check = ask_check(self._ask, roll)
        if self.logged:
            subject = by.unit if isinstance(by, Actor) else by
            details |= {"value": value, "faces": check.faces, "success": check.success}
            self.note(kind, text, subject, *others, by=by, outcome=verdict(check), **details)
        return check

    def choose(
        self,
        about: Unit,
        prompt: Message,
        options: Sequence[Message],
        topic: Decision | None = None,
        stake: int | None = None,
    ) -> int:
        if len(options) < 2:
            return 0
        key = self._key(prompt, about.id)
        return self._ask.choose(Choice(key, prompt, tuple(options), about.id, topic, stake))


class UnloggedContext(FightContext):
    """For a fight that nobody watches. No rule reads the log."""

    logged = False

    def note(self, kind: Kind, text: Message, *units: Unit, **details: Any) -> None:
        pass

    def amend(self, **details: Any) -> None:
        pass
