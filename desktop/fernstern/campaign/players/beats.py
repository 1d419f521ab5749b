"""What the table plays: each public event of a fight, with the board after it.

A fight's record holds orders and dice, so the states in between are found by carrying the orders out again.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import evolve

from fernstern.campaign.parts.fight_record import FightRecord, begin_record
from fernstern.campaign.players.fight import has_two_sides, outcome_of, staged
from fernstern.campaign.players.names import Masks
from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.questions import Asker, Done, resolve
from fernstern.rules.fights.board import Beat, Report
from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.scenery import Setting
from fernstern.rules.fights.state import AnyFightState, changed
from fernstern.rules.messages import Message, msg


def goes_on(before: FightRecord | None, after: FightRecord | None) -> bool:
    """Whether the one record is the other, or the other with further steps."""
    if before is None or after is None:
        return before is None
    count = len(before.steps)
    same_steps = len(after.steps) >= count and (not count or after.steps[count - 1] is before.steps[-1])
    return after.opening is before.opening and after.encounter is before.encounter and same_steps


class _Again:
    """Carries out a step once more, as a rule that `resolve` can run."""

    def __init__(self, rules: Rulebook, record: FightRecord, number: int | None) -> None:
        self._rules, self._record, self._number = rules, record, number
        self.moments: list[AnyFightState] = []

    def apply(self, fight: FightRecord, ask: Asker) -> FightRecord:
        ask.moments = self.moments
        if self._number is None:
            return begin_record(self._rules, self._record.encounter, ask)
        return fight.after(self._rules, self._record.steps[self._number].order, ask)


def moments_between(rules: Rulebook, before: FightRecord | None, after: FightRecord) -> list[AnyFightState]:
    """The states on the way from one record to a later one. They end early where today's rules differ."""
    if after.playback:
        rules = evolve(rules, house=after.playback.recording.house_rules)
    fight, moments = before or after, []
    for number in [*([] if before else [None]), *range(len(before.steps) if before else 0, len(after.steps))]:
        again = _Again(rules, after, number)
        outcome = resolve(fight, again, after.opening if number is None else after.steps[number].answers)
        if not isinstance(outcome, Done):
            break
        fight = outcome.state
        moments += again.moments
    return moments


def beats(shown: AnyFightState | None, moments: Sequence[AnyFightState], setting: Setting) -> Iterator[Beat]:
    """Those that follow the state that is `shown`. Each is made only when it is asked for."""
    if not moments:
        return
    masks = Masks(moments[-1])
    lines = len(shown.log) if shown else 0
    round_, over = (shown.round, outcome_of(shown) is not None) if shown else (0, False)
    # Of the states with the same last line, the latest has all that followed from that line.
    for _, alike in groupby(moments, key=lambda moment: (moment.round, len(moment.log))):
        *_, moment = alike
        new_round, new_line = moment.round > round_, len(moment.log) > lines and _ends_in_public(moment)
        round_, lines = moment.round, max(len(moment.log), lines)
        if not ((new_round or new_line) and has_two_sides(moment)):
            continue
        if new_round:
            # Where a line opens the round, the board must not tell of that line yet.
            opening = changed(moment, log=moment.log[:-1]) if new_line else moment
            yield Beat(
                _own(Kind.ROUND, msg("Round {round}", round=round_)), staged(masks.state(opening), setting)
            )
        if new_line:
            board = staged(masks.state(moment), setting)
            yield Beat(board.reports[-1], board)
    if not over and (outcome := outcome_of(moments[-1])):
        board = staged(masks.state(moments[-1]), setting)
        yield Beat(_own(Kind.OUTCOME, outcome.title), evolve(board, outcome=outcome, turn=None))


def _ends_in_public(state: AnyFightState) -> bool:
    event = state.log[-1]
    return not event.secret and not any(unit.hidden and unit.id in event.units for unit in state.units)


def _own(kind: Kind, text: Message) -> Report:
    """The report of a beat that is no line of the log."""
    return Report(number=-1, kind=kind, text=text)
