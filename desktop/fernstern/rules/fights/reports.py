"""What a board tells of the last lines of the log."""

from collections.abc import Container, Mapping, Sequence

from fernstern.rules.fights.board import Hit, Report
from fernstern.rules.fights.events import Event, Kind
from fernstern.rules.messages import msg

_REPORTS = 12
_RECENT = 40
_PLAIN_TO_SEE = (
    Kind.SHOT,
    Kind.MANOEUVRE,
    Kind.DEFENCE,
    Kind.DAMAGE,
    Kind.APPEAR,
    Kind.ESCAPE,
    Kind.CLIMB,
    Kind.COUNTERMEASURE,
    Kind.FIRE,
)
"""Anyone can see the detail of these."""


def _recent(log: Sequence[Event]) -> list[tuple[int, Event]]:
    first = max(len(log) - _RECENT, 0)
    return list(enumerate(log[first:], first))


def recent_hits(log: Sequence[Event], ids: Mapping[str, str]) -> tuple[Hit, ...]:
    return tuple(
        Hit(number, ids[event.units[0]], event.damage)
        for number, event in _recent(log)
        if event.damage and event.units
    )


def reports(log: Sequence[Event], ids: Mapping[str, str], known: Container[str]) -> tuple[Report, ...]:
    """The last events. Only the `known` show their figures, and only the units in `ids` exist."""

    def report(number: int, event: Event) -> Report:
        open_ = bool(event.units) and event.units[0] in known
        against = msg("against {value}", value=event.value.total) if open_ and event.value else None
        return Report(
            number=number,
            kind=event.kind,
            text=event.text,
            actor=ids.get(event.actor or ""),
            target=ids.get(event.target or ""),
            detail=event.detail if event.kind in _PLAIN_TO_SEE else "",
            faces=event.faces,
            sides=event.sides,
            results=tuple(filter(None, (against, event.outcome, event.figures if open_ else None))),
            success=event.success,
            damage=event.damage,
            count=event.count if event.kind is Kind.LAUNCH else 0,
        )

    return tuple(report(*each) for each in _recent(log)[-_REPORTS:])
