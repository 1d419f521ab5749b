"""How long a beat takes."""

from enum import Enum
from typing import TYPE_CHECKING

from fernstern.rules.fights.events import Kind

if TYPE_CHECKING:
    from fernstern.rules.fights.board import Report


class Pace(Enum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


_STRETCH = {Pace.SLOW: 1.5, Pace.NORMAL: 1.0, Pace.FAST: 0.6}
_ACTION_MS = {
    **dict.fromkeys((Kind.SHOT, Kind.LAUNCH, Kind.IMPACT, Kind.MANOEUVRE, Kind.COLLISION), 1200),
    **dict.fromkeys((Kind.DAMAGE, Kind.MOVE, Kind.ROUND, Kind.MISSILE_LOST, Kind.OBSTACLE), 1000),
    **dict.fromkeys((Kind.DOGFIGHT, Kind.INITIATIVE, Kind.DEFENCE, Kind.CHECK), 450),
}
_BIG_MS = {
    **dict.fromkeys((Kind.CRITICAL, Kind.APPEAR, Kind.OUTCOME, Kind.CLIMB), 1600),
    **dict.fromkeys((Kind.DESTROYED, Kind.DISABLED, Kind.ESCAPE, Kind.SURRENDER), 2100),
}
_USUAL_MS, _DICE_MS = 800, 550
_SHORTEST_MS = 400
"""A beat flashes once at most, so nothing flashes three times a second."""
_CALM_BACKLOG = 8


def milliseconds_of(report: "Report", pace: Pace, backlog: int = 0) -> int:
    """With a `backlog` of beats behind it, it plays up to three times as fast. A big moment hurries less."""
    hurry = min(1 + max(backlog - _CALM_BACKLOG, 0) / 12, 1.4 if report.kind in _BIG_MS else 3)
    length = _BIG_MS.get(report.kind) or _ACTION_MS.get(report.kind, _USUAL_MS)
    return max(round((length + _DICE_MS * bool(report.faces)) * _STRETCH[pace] / hurry), _SHORTEST_MS)
