"""What the editor has selected, and what a drag would do."""

from attrs import field, frozen
from PySide6.QtGui import QPolygonF

from fernstern.rules.maps.areas import Area, Grid
from fernstern.rules.maps.hexes import Hex
from fernstern.views.drawing.canvas.frame import Frame, pen
from fernstern.views.drawing.canvas.layers.tints import Tints
from fernstern.views.kit import theme

_SMALLEST = 6
_HANDLES_FROM = 9


@frozen(kw_only=True)
class Sketch:
    """The editor's marks: `marked` is outlined and numbered, `line` gets handles, `wash` is filled."""

    marked: Hex | None = None
    tether: Hex | None = None
    """Where the marked hex was dragged from."""
    line: tuple[Hex, ...] = ()
    wash: Area = field(factory=Area)
    colour: str = theme.TEXT


def wash_tints(grid: Grid, sketch: Sketch, before: Tints | None) -> Tints:
    return Tints(grid, [(sketch.wash, theme.faded(sketch.colour, 0.35))], 0.6, before)


def paint_sketch(frame: Frame, sketch: Sketch) -> None:
    painter = frame.painter
    if sketch.line:
        _paint_line(frame, sketch)
    if sketch.marked is None:
        return
    if sketch.tether:
        painter.setPen(pen(sketch.colour, 1.4, dashed=True))
        painter.drawLine(frame.at(sketch.tether), frame.at(sketch.marked))
    painter.setPen(pen(sketch.colour, 2))
    painter.setBrush(theme.faded(sketch.colour, 0.12))
    painter.drawPolygon(frame.outline(sketch.marked, max(_SMALLEST / frame.scale, 1)))
    if sketch.tether:
        text = frame.lettering.text(str(sketch.marked), frame.style.text * 0.88, bold=True)
        frame.lettering.pill(text, sketch.colour, frame.at(sketch.marked), frame.scale)


def _paint_line(frame: Frame, sketch: Sketch) -> None:
    painter, near = frame.painter, frame.scale >= _HANDLES_FROM
    painter.setPen(pen(sketch.colour, 1))
    painter.drawPolyline(QPolygonF([frame.at(hex_) for hex_ in sketch.line]))
    painter.setPen(pen(sketch.colour, 1.4))
    painter.setBrush(theme.faded(theme.SPACE, 0.9))
    ends = (sketch.line[0], sketch.line[-1])
    for hex_ in filter(frame.sees, sketch.line if near else ends):
        radius = 5 if hex_ in ends else 3
        painter.drawEllipse(frame.at(hex_), radius, radius)
