"""What keeps hidden units and unknown figures from the players, under any rules."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from fernstern.rules.common.names import series_of
from fernstern.rules.common.units import divide_up
from fernstern.rules.fights.board import Gauge
from fernstern.rules.fights.state import AnyUnit
from fernstern.rules.messages import Message

UnitT = TypeVar("UnitT", bound=AnyUnit)


def public_ids(units: Iterable[AnyUnit]) -> dict[str, str]:
    """The players' id for each unit's id. Gaps in the GM's ids would betray hidden units."""
    ids, taken = {}, Counter[str]()
    for unit in units:
        taken[unit.name] += 1
        ids[unit.id] = f"{unit.name}/{taken[unit.name]}"
    return ids


def roughly(gauge: Gauge, words: Sequence[Message]) -> Gauge:
    """The gauge without its figures. The five `words` are for empty, for each third, and for full."""
    top = len(words) - 1
    step = top if gauge.level >= gauge.most > 0 else divide_up(gauge.level * 3, max(gauge.most, 1))
    step = min(max(step, 0), top)
    return Gauge(gauge.name, gauge.tone, step, top, words[step])


def hidden_forerunner(unit: AnyUnit, among: Iterable[UnitT]) -> UnitT | None:
    """The hidden unit of the same name with the lowest number, if that is lower than this unit's.

    The two swap names, since a “Raider 3” beside a lone “Raider” would betray a second one.
    One with an alias shows no number of its own.
    """
    if unit.alias:
        return None
    stem, number = series_of(unit.name)
    siblings = (other for other in among if other.hidden and series_of(other.name)[0] == stem)
    lowest = min(siblings, key=lambda other: series_of(other.name), default=None)
    return lowest if lowest and series_of(lowest.name)[1] < number else None
