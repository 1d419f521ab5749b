"""Psi paths."""

from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from fernstern.campaign.players.scene import Chart, PathShape
from fernstern.language import tr
from fernstern.views.drawing.canvas.camera import Camera
from fernstern.views.drawing.canvas.colours import colour_of
from fernstern.views.drawing.canvas.frame import Frame, pen
from fernstern.views.drawing.canvas.lettering import around
from fernstern.views.drawing.canvas.polyline import Polyline, is_sparse, rounded, stroke

_MOST_NAMES = 24
_TRIES = 14


def paint_thread(painter: QPainter, run: QPolygonF, colour: str, width: float) -> None:
    """A path as a bright thread. The bead at each end joins it to a path that bends there."""
    bright = QColor(colour).lighter(112)
    painter.strokePath(rounded(run), QPen(bright, width))
    painter.setPen(pen(bright, width * 2.6))
    painter.drawPoints([run.first(), run.last()])


class Paths:
    def __init__(self, chart: Chart) -> None:
        self._lines = [(track, Polyline(chart.grid.layout, track.hexes)) for track in chart.tracks]
        self._seen_by: Camera | None = None
        self._seen: list[tuple[PathShape, list[QPolygonF]]] = []

    def _in_view(self, frame: Frame) -> list[tuple[PathShape, list[QPolygonF]]]:
        if frame.camera != self._seen_by:
            self._seen_by = frame.camera
            self._seen = [(track, runs) for track, line in self._lines if (runs := line.in_view(frame))]
        return self._seen

    def paint(self, frame: Frame, *, in_gas: bool) -> None:
        """A path `in_gas` has its glow from that picture, which leaves time for soft bends."""
        seen = self._in_view(frame)
        smooth = is_sparse([run for _, runs in seen for run in runs])
        width = frame.style.weight * min(max(frame.scale / 11, 1.4), 2.4)
        for track, runs in seen:
            colour = colour_of(track)
            if in_gas and smooth and not track.dashed:
                for run in runs:
                    paint_thread(frame.painter, run, colour, width * 0.7)
            else:
                stroke(frame, runs, colour, width, smooth=smooth, dashed=track.dashed, glow=colour)

    def keep_labels_off(self, frame: Frame) -> None:
        for _, runs in self._in_view(frame):
            for run in runs:
                frame.lettering.keep_off(run)

    def write_names(self, frame: Frame) -> None:
        for track, runs in self._in_view(frame)[:_MOST_NAMES]:
            name = tr("{name} (hidden)", name=track.name) if track.dashed else track.name
            text = frame.lettering.text(name, frame.style.text * (0.92 if frame.style.fine_print else 1))
            run = max(runs, key=QPolygonF.size)
            points = [run.at(index) for index in range(0, run.size(), run.size() // _TRIES + 1)]
            # A third of the way along, as the middles of long paths tend to be where they cross.
            order = sorted(range(len(points)), key=lambda index: abs(index - len(points) / 3))
            spots = (spot for index in order for spot in around(points[index], 3, text.width, text.height))
            frame.lettering.write(text, colour_of(track), spots, over_lines=False)
