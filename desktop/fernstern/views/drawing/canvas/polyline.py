"""A long line over hexes, of which only the part in view is drawn."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import or_

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath, QPolygonF

from fernstern.rules.maps.hexes import Hex, Layout
from fernstern.views.drawing.canvas.frame import Frame, hairline, pen
from fernstern.views.kit import theme

_PIECE = 12
_SMOOTH_UP_TO = 130
"""Points in view up to which a line gets round joins and a glow. Both are slow to paint."""
_SHORTEST_STEP = 9
_BEND = 0.36


@lru_cache(maxsize=64)
def _laid_out(layout: Layout, hexes: tuple[Hex, ...]) -> tuple[list[QPointF], list[tuple[int, QRectF]]]:
    """The points, and the bounds of each piece. Every view of the map needs the same ones after an edit."""
    points = [QPointF(*layout.centre(hex_)) for hex_ in hexes]
    return points, [
        (first, QPolygonF(points[first : first + _PIECE + 1]).boundingRect().adjusted(-1, -1, 1, 1))
        for first in range(0, len(hexes), _PIECE)
    ]


class Polyline:
    def __init__(self, layout: Layout, hexes: Sequence[Hex]) -> None:
        self._points, self._pieces = _laid_out(layout, tuple(hexes))
        self._bounds = reduce(or_, (bounds for _, bounds in self._pieces), QRectF())
        self._runs: dict[tuple[int, int, int], QPolygonF] = {}

    def in_view(self, frame: Frame) -> list[QPolygonF]:
        """The runs of the line that are in view, in pixels, without bends too small to see."""
        if not frame.visible.intersects(self._bounds):
            return []
        stride = max(int(_SHORTEST_STEP / frame.scale), 1)
        runs: list[tuple[int, int, int]] = []
        for first, bounds in self._pieces:
            if frame.visible.intersects(bounds):
                start = runs.pop()[0] if runs and runs[-1][1] == first else first
                runs.append((start, first + _PIECE, stride))
        self._runs = {run: self._runs[run] if run in self._runs else self._run(*run) for run in runs}
        return [frame.to_pixels.map(run) for run in self._runs.values()]

    def _run(self, first: int, last: int, stride: int) -> QPolygonF:
        return QPolygonF([*self._points[first:last:stride], self._points[min(last, len(self._points) - 1)]])


def is_sparse(runs: Sequence[QPolygonF]) -> bool:
    return sum(run.size() for run in runs) <= _SMOOTH_UP_TO


def rounded(run: QPolygonF) -> QPainterPath:
    """The line with soft bends, each well within its hex."""
    points = run.toList()
    path = QPainterPath(points[0])
    for before, point, after in zip(points, points[1:], points[2:], strict=False):
        if (before + after - point * 2).manhattanLength() > 1:
            path.lineTo(point + (before - point) * _BEND)
            path.quadTo(point, point + (after - point) * _BEND)
    path.lineTo(points[-1])
    return path


def stroke(
    frame: Frame,
    runs: Sequence[QPolygonF],
    colour: str | QColor,
    width: float,
    *,
    smooth: bool,
    dashed: bool = False,
    glow: str | None = None,
) -> None:
    painter = frame.painter
    for run in runs:
        if smooth and glow and not dashed:
            painter.setPen(pen(theme.faded(glow, 0.16), width * 3.6))
            painter.drawPolyline(run)
        if smooth or dashed:
            painter.setPen(pen(colour, width, dashed=dashed))
            painter.drawPolyline(run)
            continue
        # A few hairlines side by side look much like one wide line.
        painter.setPen(hairline(colour))
        strands = round(width * frame.pixel_ratio)
        for strand in range(strands):
            aside = (strand - (strands - 1) / 2) * 0.7 / frame.pixel_ratio
            for slant in (1, -1) if aside else (1,):
                painter.drawPolyline(run.translated(aside, aside * slant))
