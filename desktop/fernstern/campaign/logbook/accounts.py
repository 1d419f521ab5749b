"""The logbook read as accounts: running sums, totals, and curves over time."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fernstern.campaign.parts.log import LogEntry


class Line(NamedTuple):
    """`tank` and `balance` are what is left afterwards. The tank is that of the entry's ship."""

    entry: LogEntry
    tank: int | None
    balance: int


class Flow(NamedTuple):
    gained: int
    spent: int

    @staticmethod
    def of(changes: Iterable[int]) -> "Flow":
        real = list(filter(None, changes))
        gained = sum(change for change in real if change > 0)
        return Flow(gained, gained - sum(real))


def running(entries: Iterable[LogEntry], before: Sequence[Line] = ()) -> list[Line]:
    """The lines for entries that follow those `before`."""
    tanks = {entry.vessel: tank or 0 for entry, tank, _ in before}
    balance = before[-1].balance if before else 0
    lines = []
    for entry in entries:
        balance += entry.credits
        tank = tanks[entry.vessel] = tanks.get(entry.vessel, 0) + entry.fuel
        lines.append(Line(entry, None if entry.vessel is None else tank, balance))
    return lines


def curve(changes: Sequence[tuple[int, int]], now: int, slices: int) -> list[tuple[int, int]]:
    """Steps up to `now` from (clock, change) pairs. Each slice of time keeps its lowest, highest and last.

    What was booked before the clock was set back is drawn no later than what followed it.
    """
    value, clock = sum(change for _, change in changes), now
    parts: dict[int, list[tuple[int, int]]] = {}
    for booked, change in reversed(changes):
        clock = booked if booked < clock else clock
        parts.setdefault(clock * slices // (now + 1), []).append((clock, value))
        value -= change
    points: list[tuple[int, int]] = []
    for part in reversed(parts.values()):
        values = [value for _, value in part]
        for place in sorted({0, values.index(min(values)), values.index(max(values))}, reverse=True):
            if points:
                points.append((part[place][0], points[-1][1]))
            points.append(part[place])
    return [*points, (now, points[-1][1])] if points else [(0, 0), (now, 0)]
