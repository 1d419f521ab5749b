"""A long line over hexes that costs only what is in view."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPolygonF

from fernstern.rules.hexes import Hex, Layout
from fernstern.views import theme
from fernstern.views.canvas.frame import Frame, pen

_PIECE = 8
_SMOOTH_UP_TO = 130
"""Points in view up to which a line gets round joins and a glow. Both are slow to paint."""
_SHORTEST_STEP = 9


class Polyline:
    def __init__(self, layout: Layout, hexes: Sequence[Hex]) -> None:
        self.points = [QPointF(*layout.centre(hex_)) for hex_ in hexes]
        self._pieces: list[tuple[int, QRectF]] = [
            (first, QPolygonF(self.points[first : first + _PIECE + 1]).boundingRect().adjusted(-1, -1, 1, 1))
            for first in range(0, len(hexes), _PIECE)
        ]

    def in_view(self, frame: Frame) -> list[list[QPointF]]:
        """The runs of the line that are in view, in pixels, without bends too small to see."""
        view = frame.camera.visible
        runs: list[list[int]] = []
        for first, bounds in self._pieces:
            if view.intersects(bounds):
                if runs and runs[-1][1] == first:
                    runs[-1][1] = first + _PIECE
                else:
                    runs.append([first, first + _PIECE])
        stride = max(int(_SHORTEST_STEP / frame.scale), 1)
        to_screen, final = frame.camera.transform, len(self.points) - 1
        return [
            to_screen.map(
                QPolygonF([*self.points[first:last:stride], self.points[min(last, final)]])
            ).toList()
            for first, last in runs
        ]


def is_sparse(runs: Sequence[Sequence[QPointF]]) -> bool:
    return sum(map(len, runs)) <= _SMOOTH_UP_TO


def stroke(
    frame: Frame,
    runs: Sequence[Sequence[QPointF]],
    colour: str | QColor,
    width: float,
    *,
    smooth: bool,
    dashed: bool = False,
    glow: str | None = None,
) -> None:
    painter = frame.painter
    line = pen(colour, width, dashed=dashed)
    for run in runs:
        if smooth and glow and not dashed:
            painter.setPen(pen(theme.faded(glow, 0.16), width * 3.6))
            painter.drawPolyline(run)
        if smooth or dashed:
            painter.setPen(line)
            painter.drawPolyline(run)
        else:
            line.setCapStyle(Qt.PenCapStyle.SquareCap)
            painter.setPen(line)
            painter.drawLines([point for point in run for _ in range(2)][1:-1])
