"""Routes: the chosen one with its running time, and faint ones to compare."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPolygonF

from fernstern.campaign.players.scene import Line
from fernstern.language import formats
from fernstern.rules.maps.hexes import Layout
from fernstern.views.drawing.canvas.frame import Frame
from fernstern.views.drawing.canvas.polyline import Polyline, is_sparse, stroke
from fernstern.views.kit import theme

_CORE = "#d9f6ff"
_DOTS_FROM = 11
_MARK_EVERY = 17
"""In heights of text along the line."""


class Course:
    def __init__(self, layout: Layout, line: Line) -> None:
        self.line = line
        self._stretches = [(stretch, Polyline(layout, stretch.hexes)) for stretch in line.stretches]

    def paint(self, frame: Frame) -> None:
        painter, weight = frame.painter, frame.style.weight
        seen = [(stretch, polyline.in_view(frame)) for stretch, polyline in self._stretches]
        smooth = is_sparse([run for _, runs in seen for run in runs])
        for stretch, runs in seen:
            stroke(frame, runs, _CORE, 2.6 * weight, smooth=smooth, dashed=stretch.coasting, glow=theme.PSI)
        for run in (run for _, runs in seen for run in runs):
            frame.lettering.pass_under(run)
            if smooth and frame.scale >= _DOTS_FROM:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.PSI))
                for point in run.toList():
                    painter.drawEllipse(point, 3 * weight, 3 * weight)

    def paint_faintly(self, frame: Frame, colour: str, width: float) -> None:
        for _, polyline in self._stretches:
            runs = polyline.in_view(frame)
            sparse = is_sparse(runs)
            stroke(frame, runs, colour, width * frame.style.weight, smooth=sparse, dashed=sparse)

    def write_times(self, frame: Frame, ring: float) -> None:
        """Writes the time at the end of each leg, the last first, and then along legs that look long."""
        every = max(round(_MARK_EVERY * frame.style.text / (1.7 * frame.scale)), 1)
        ends: list[tuple[QPointF, int]] = []
        between: list[tuple[QPointF, int]] = []
        before = 0
        for stretch, _ in self._stretches:
            steps = len(stretch.hexes) - 1
            for step in (*range(every, steps - every // 2, every), steps):
                elapsed = stretch.elapsed - stretch.seconds * (steps - step) // steps
                if elapsed > 0 and frame.sees(stretch.hexes[step]):
                    (ends if step == steps else between).append((frame.at(stretch.hexes[step]), elapsed))
            before = stretch.elapsed
        pixels = frame.style.text * (0.88 if frame.style.fine_print else 1)
        for point, elapsed in (*reversed(ends), *between):
            text = frame.lettering.text(formats.duration(elapsed), pixels, bold=elapsed == before)
            frame.lettering.pill(
                text, theme.PSI, point, ring if elapsed == before else 5 * frame.style.weight
            )

    def write_total(self, frame: Frame, words: str) -> None:
        if runs := [run for _, polyline in self._stretches for run in polyline.in_view(frame)]:
            run = max(runs, key=QPolygonF.size)
            text = frame.lettering.text(words, frame.style.text * 0.88)
            frame.lettering.pill(text, theme.LINES, run.at(run.size() // 2), 5)
