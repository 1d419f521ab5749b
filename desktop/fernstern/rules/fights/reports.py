"""What a board tells of the last lines of the log."""

from collections.abc import Container, Mapping, Sequence

from fernstern.rules.fights.board import Hit, Report
from fernstern.rules.fights.events import Event
from fernstern.rules.messages import msg

_REPORTS = 4
_RECENT = 40


def _recent(log: Sequence[Event]) -> list[tuple[int, Event]]:
    first = max(len(log) - _RECENT, 0)
    return list(enumerate(log[first:], first))


def recent_hits(log: Sequence[Event], ids: Mapping[str, str]) -> tuple[Hit, ...]:
    return tuple(
        Hit(number, ids[event.units[0]], event.damage)
        for number, event in _recent(log)
        if event.damage and event.units
    )


def reports(log: Sequence[Event], known: Container[str]) -> tuple[Report, ...]:
    """The last rolls, and what they came to in the end. Only the `known` show their figures."""

    def report(number: int, event: Event) -> Report:
        open_ = bool(event.units) and event.units[0] in known
        against = msg("against {value}", value=event.value.total) if open_ and event.value else None
        results = (against, event.outcome, event.figures if open_ else None)
        return Report(number, event.text, event.faces, tuple(filter(None, results)), event.sides)

    told = [(n, event) for n, event in _recent(log) if event.faces or event.value or n == len(log) - 1]
    return tuple(report(*each) for each in told[-_REPORTS:])
