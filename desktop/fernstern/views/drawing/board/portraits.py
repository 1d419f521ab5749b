"""Ships at rest, as the GM sees them on cards, tokens and icons."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from fernstern.rules.common.units import divide_up
from fernstern.rules.fights.board import Piece
from fernstern.rules.fights.scenery import Hull
from fernstern.views.drawing.art.plating import WORST_WEAR
from fernstern.views.drawing.art.ships import Pose, paint_ship

_GHOST = 0.4
_IDLING = 0.3


def wear_of(piece: Piece) -> int:
    """A step for each third that its last gauge has begun to lose."""
    if not piece.gauges:
        return 0
    gauge = piece.gauges[-1]
    return min(max(divide_up((gauge.most - gauge.level) * WORST_WEAR, max(gauge.most, 1)), 0), WORST_WEAR)


def paint_portrait(
    painter: QPainter,
    hull: Hull,
    centre: QPointF,
    radius: float,
    colour: str,
    *,
    heading: float = 0,
    wear: int = 0,
    ghostly: bool = False,
    plumes: bool = True,
) -> None:
    """It fills the `radius`, but for a hint at its size. A ghost is faint, and its engines are cold."""
    length = 2 * radius * min(max(0.72 + 0.25 * hull.size, 0.85), 1.05)
    thrust, opacity = (0, _GHOST) if ghostly else (_IDLING * plumes, 1)
    paint_ship(painter, hull, Pose(centre, length, heading, thrust=thrust, opacity=opacity), colour, wear)
