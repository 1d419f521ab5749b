"""Our own drawings of ships and people, seen from above."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QRadialGradient

from fernstern.views.drawing.board.ink import mixed
from fernstern.views.drawing.canvas.frame import pen
from fernstern.views.drawing.canvas.symbols import placed
from fernstern.views.kit import theme


class _Drawing(NamedTuple):
    """One half of a ship whose nose is at 10,0. The other half is its mirror image."""

    hull: str
    plates: tuple[str, ...]
    engines: str = ""


_DRAWINGS = {
    "imperial-fighter": _Drawing(
        "8,0 3,1.5 -1,1.9 0,5 7,7 -2,8.2 -6,5.4 -4.6,2.2 -7,1.4 -7,0",
        ("4.4,0 2,.8 -1,.8 -1.6,0", "3,6.6 -1.8,7.2 -3.8,5.6 -1,5.7"),
        "-7,0",
    ),
    "shark": _Drawing(
        "10,0 8.4,1.5 5,2.4 2,2.5 -2.6,7.4 -3.8,7.4 -2.2,2.2 -6,1.3 -9,4.2 -9.8,4.2 -8.2,.8 -8.2,0",
        ("7.8,0 6.6,1 4.8,1.2 5.4,0", "1.6,0 .8,1 -.8,1 -1.6,0"),
        "-8.2,0",
    ),
    "skuzy": _Drawing(
        "5.4,0 4.4,1.6 1.4,2.4 .6,4 7.6,4.4 7.6,5.2 2,6.6 -5.6,6.6 -6.4,5.8 -6.4,4.4 -3.4,3.6 -4,1.4 -4,0",
        ("3.8,0 3,1 .2,1.2 -.6,0", "0,5 0,5.8 -4.8,5.8 -4.8,5"),
        "-6.4,5.2",
    ),
    "strider": _Drawing(
        "9.6,0 9,1.6 6,2.2 4.6,4.6 0,7.2 -5,7.6 -6.4,6.2 -5.6,5 -8,4.6 -8,2 -6.4,1.4 -6.4,0",
        ("8.4,0 8,.9 6,1.1 6,0", "1.2,0 .6,1.4 -1.2,1.8 -2.6,1 -2.8,0", "2.2,4.4 -.4,6 -4,6.3 -4,4.4"),
        "-8,3.3",
    ),
    "vandenberg": _Drawing(
        "10,0 9.6,1.8 7,2.8 5.6,1.6 4.6,1.6 4.6,5.6 -4.4,5.6 -4.4,2.4 -5.4,2.4 -6,4.6 -8.6,4.2 -8.6,0",
        ("8.8,0 8.6,1.1 7.4,1.4 7.4,0", "3.5,1.6 3.5,4.6 .7,4.6 .7,1.6", "-.5,1.6 -.5,4.6 -3.3,4.6 -3.3,1.6"),
        "-8.6,2.4",
    ),
    "shuttle": _Drawing(
        "8,0 7.6,1.4 6,2.6 3,3.2 -1,3.3 -4.6,6.4 -6.4,6.4 -5.6,3.2 -6.8,2.6 -6.8,0",
        ("6.6,0 6,1.4 4.4,2 4.4,0", "2.6,1.4 2.6,2.2 -3.6,2.2 -3.6,1.4"),
        "-6.8,1.3",
    ),
    "size-a": _Drawing(
        "9,0 9,.6 5,.6 5,3 6,3.2 6,5.6 -6.6,5.6 -6.6,3.2 -5.6,3 -5.6,0",
        ("2.6,0 1.6,1.9 -1.8,2.1 -2.8,0", "5,3.9 5,4.8 -5.6,4.8 -5.6,3.9"),
    ),
    "size-b": _Drawing("9,0 1,2.4 -5,7 -7,7 -4.6,2 -6.2,1.2 -6.2,0", ("4.6,0 1.4,1 -.8,0",), "-6.2,0"),
    "size-c": _Drawing(
        "9.6,0 7.4,2.6 2,3.4 0,6 -7.6,6 -7.6,3.4 -6.4,2.6 -6.4,0",
        ("7.6,0 6.4,1.4 4.4,1.6 4.4,0", "1.6,0 1.6,2 -4.4,2 -4.4,0"),
        "-7.6,4.7",
    ),
    "size-d": _Drawing(
        "10,0 10,.9 3,2.6 2.6,3.8 -2,4.6 -2.4,5.8 -7.6,6.6 -8.8,5 -8.8,0",
        ("7,0 7,.4 -2,1 -2,0", "-3.6,0 -3.6,2.6 -6.4,3.2 -6.4,0", "1.4,2.2 1.4,3 -1.4,3.5 -1.4,2.4"),
        "-8.8,0 -8.8,3.4",
    ),
}
_STATION, _PERSON = "station", "person"


def _points(text: str, side: int = 1) -> list[QPointF]:
    pairs = (pair.split(",") for pair in text.split())
    return [QPointF(float(x), side * float(y)) for x, y in pairs]


def _add(path: QPainterPath, points: list[QPointF]) -> None:
    path.addPolygon(QPolygonF(points))
    path.closeSubpath()


@cache
def _paths(name: str) -> tuple[QPainterPath, QPainterPath, list[QPointF]]:
    hull, plates = QPainterPath(), QPainterPath()
    if name == _STATION:
        for radius in (8.6, 5.8):
            hull.addEllipse(QPointF(), radius, radius)
        plates.setFillRule(Qt.FillRule.WindingFill)
        plates.addEllipse(QPointF(), 2.6, 2.6)
        plates.addRect(-9.8, -0.7, 19.6, 1.4)
        plates.addRect(-0.7, -9.8, 1.4, 19.6)
        return hull, plates, []
    if name == _PERSON:
        hull.addRoundedRect(-4.6, -8, 7.4, 16, 3.7, 4.5)
        for side in (1, -1):
            arm = QPainterPath()
            _add(arm, _points("0,7.8 4,6.4 7,1.8 5.4,.6 2.6,3.8 0,4.4", side))
            hull = hull.united(arm)
        plates.setFillRule(Qt.FillRule.WindingFill)
        plates.addEllipse(QPointF(-0.6, 0), 3.5, 3.3)
        plates.addRect(4.4, -0.9, 6, 1.8)
        return hull, plates, []
    drawing = _DRAWINGS.get(name, _DRAWINGS["size-c"])
    _add(hull, _points(drawing.hull) + _points(drawing.hull, -1)[::-1])
    for plate in drawing.plates:
        for side in (1, -1):
            _add(plates, _points(plate, side))
    return hull, plates, _points(drawing.engines) + _points(drawing.engines, -1)


def paint_silhouette(
    painter: QPainter,
    name: str,
    centre: QPointF,
    radius: float,
    colour: str,
    *,
    leftwards: bool = False,
    turned: float = 0,
    ghostly: bool = False,
) -> None:
    hull, plates, engines = _paths(name)
    with placed(painter, centre, radius / 10, turned + 180 * leftwards):
        for engine in () if ghostly else engines:
            glow = QRadialGradient(engine, 3)
            glow.setColorAt(0, theme.faded(theme.PSI, 0.95))
            glow.setColorAt(1, theme.faded(theme.PSI, 0))
            painter.setBrush(glow)
            painter.drawEllipse(engine, 3, 2.4)
        painter.setPen(pen(colour, 11 / radius))
        painter.setBrush(Qt.BrushStyle.NoBrush if ghostly else mixed(theme.CARD, colour, 0.3))
        painter.drawPath(hull)
        painter.fillPath(plates, theme.faded(colour, 0.35) if ghostly else QColor(colour))


def paint_missile(painter: QPainter, centre: QPointF, colour: str) -> None:
    """Paints a missile that points to the left, where its target's name is."""
    body = "7,0 4,1.8 -2.5,1.8 -5.5,4.2 -5,1 -5,0"
    with placed(painter, centre, 1, 180):
        painter.setBrush(QColor(colour))
        painter.drawPolygon(QPolygonF(_points(body) + _points(body, -1)[::-1]))
