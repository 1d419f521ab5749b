"""The context in which a rule runs: the fight state so far, the dice and the log."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic

from attrs import evolve

from fernstern.rules.dice.questions import Amount, Asker, Choice, Roll, Sum, Total
from fernstern.rules.fights.events import Event, Kind, usual_roles
from fernstern.rules.fights.state import FATE_KINDS, FATE_NAMES, Fate
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.state import C, Outlay, S, SkirmishState, Unit


class SkirmishContext(Generic[S, C]):
    """Carries the fight state through one order, and asks for dice and decisions.

    A `Unit` in hand goes stale with every change, so `fight[unit]` looks it up afresh.
    What is done between fights is not `on_the_board`, so no screen shows its states.
    """

    def __init__(self, state: SkirmishState[S, C], ask: Asker, *, on_the_board: bool = True) -> None:
        self.state, self._ask, self._on_the_board = state, ask, on_the_board

    def __getitem__(self, unit: Unit[S] | str | None) -> Unit[S]:
        return self.state.unit(unit.id if isinstance(unit, Unit) else unit)

    def set(self, **changes: Any) -> None:
        self.state = evolve(self.state, **changes)

    def change_scene(self, **changes: Any) -> None:
        self.set(scene=evolve(self.state.scene, **changes))

    def change_unit(self, unit: Unit[S], **changes: Any) -> Unit[S]:
        changed = evolve(self[unit], **changes)
        self.set(units=tuple(changed if each.id == unit.id else each for each in self.state.units))
        return changed

    def change(self, unit: Unit[S], **changes: Any) -> Unit[S]:
        """Changes fields of the unit's sheet."""
        return self.change_unit(unit, sheet=evolve(self[unit].sheet, **changes))

    def spend(self, unit: Unit[S], cost: int = 0, seconds: int = 0) -> None:
        """Notes what a repair or the like has taken, for the campaign to book."""
        self.change_unit(unit, outlay=self[unit].outlay + Outlay(cost, seconds))

    def retire(
        self,
        unit: Unit[S],
        fate: Fate,
        how: Message | None = None,
        *,
        by: Unit[S] | None = None,
        detail: str = "",
    ) -> None:
        """Gives the unit its fate, and logs who caused it."""
        self.change_unit(unit, fate=fate)
        text = msg("{name}: {fate}", name=unit.name, fate=how or FATE_NAMES[fate])
        self.note(FATE_KINDS[fate], text, unit, by=by, detail=detail)

    def note(
        self,
        kind: Kind,
        text: Message,
        *units: Unit[S],
        by: Unit[S] | None = None,
        secret: bool = False,
        **details: Any,
    ) -> None:
        """Logs an event, after the change that it tells of. `details` are fields of `Event`.

        `units` are all that the text names, its subject first. `by` is the cause, if the text leaves it out.
        """
        secret = secret or any(self[unit].hidden for unit in units)
        about = tuple(unit.id for unit in units)
        actor, target = usual_roles(kind, about)
        roles: dict[str, Any] = {"actor": by.id if by else actor, "target": target}
        event = Event(
            round=self.state.round, kind=kind, text=text, units=about, secret=secret, **roles | details
        )
        self.set(log=(*self.state.log, event))
        self._show(as_draft=False)

    def dice(
        self, by: Unit[S] | None, prompt: Message, count: int, sides: int, working: Message | None = None
    ) -> tuple[int, ...]:
        """Rolls dice and logs nothing."""
        return self._ask.roll(self._roll(by, prompt, count, sides, working)) if count > 0 else ()

    def pool(
        self, by: Unit[S] | None, prompt: Message, count: int, sides: int, working: Message, total: Total
    ) -> Sum:
        """Rolls dice that are added up, and logs nothing. The GM may type just their total."""
        if count < 1:
            return Sum((), total.bonus)
        return self._ask.add_up(self._roll(by, prompt, count, sides, working, total))

    def _roll(
        self,
        by: Unit[S] | None,
        prompt: Message,
        count: int,
        sides: int,
        working: Message | None,
        total: Total | None = None,
    ) -> Roll:
        """The app rolls for a hidden unit, as real dice would betray it."""
        state = self.state
        if by is None:
            by_hand = all(map(state.rolls_by_hand, state.present))
        else:
            by_hand = state.rolls_by_hand(self[by]) and not self[by].hidden
        return Roll(
            self._key(prompt, by), prompt, count, sides, None, by_hand, working, total, by.id if by else None
        )

    def choose(
        self,
        about: Unit[S] | None,
        prompt: Message,
        options: Sequence[Message],
        outcomes: Iterable[Message] = (),
    ) -> int:
        """Asks the GM for the index of an option. Automatic play takes the first."""
        if len(options) < 2:
            return 0
        whose = about.id if about else None
        key = self._key(prompt, about)
        return self._ask.choose(Choice(key, prompt, tuple(options), whose, outcomes=tuple(outcomes)))

    def amount(self, about: Unit[S] | None, prompt: Message, usual: int, least: int, most: int) -> int:
        """Asks the GM for a figure that the rule text leaves to them. Automatic play takes the `usual`."""
        return self._ask.amount(Amount(self._key(prompt, about), prompt, usual, least, most))

    def _key(self, prompt: Message, unit: Unit[S] | None) -> str:
        self._show(as_draft=True)
        return f"{len(self._ask.given)} {unit.id if unit else ''} {prompt.id}"

    def _show(self, *, as_draft: bool) -> None:
        if self._on_the_board:
            self._ask.moments.append(self.state)
            if as_draft:
                self._ask.draft = self.state
