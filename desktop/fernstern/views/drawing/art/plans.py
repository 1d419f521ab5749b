"""What the plan of a hull is made of. The nose is at 10,0, and one half is the mirror of the other."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

Point: TypeAlias = tuple[float, float]

REACH = 10.5
"""From the middle of a hull's picture to its edge, in the units of its plan."""


class Finish(Enum):
    METAL = auto()
    DARK = auto()
    GLASS = auto()
    PAINT = auto()
    """The side's colour, on whatever lies under it."""
    LIGHT = auto()


TINTS = {Finish.METAL: "#b4bfd2", Finish.DARK: "#465066", Finish.GLASS: "#1479b4", Finish.LIGHT: "#ffd98f"}


class Plate(NamedTuple):
    """Half of an outline. Its edge is rounded over `bevel`. Later plates lie on earlier ones."""

    finish: Finish
    bevel: float
    outline: tuple[Point, ...]


class Plan(NamedTuple):
    """`engines` are x, y and radius, for one half. Turrets stand around `deck` on the centre line."""

    plates: tuple[Plate, ...]
    engines: tuple[tuple[float, float, float], ...] = ()
    deck: float = 0


def _plate(finish: Finish, bevel: float, outline: str) -> Plate:
    pairs = (pair.split(",") for pair in outline.split())
    return Plate(finish, bevel, tuple((float(x), float(y)) for x, y in pairs))


def metal(bevel: float, outline: str) -> Plate:
    return _plate(Finish.METAL, bevel, outline)


def dark(bevel: float, outline: str) -> Plate:
    return _plate(Finish.DARK, bevel, outline)


def glass(outline: str) -> Plate:
    return _plate(Finish.GLASS, 0.7, outline)


def paint(outline: str) -> Plate:
    return _plate(Finish.PAINT, 0, outline)


def light(outline: str) -> Plate:
    return _plate(Finish.LIGHT, 0, outline)


def box(front: float, back: float, inner: float, outer: float, cut: float = 0.3) -> str:
    """An outline with cut corners. With an `inner` of 0 it lies on the centre line."""
    dent = cut if inner else 0
    corners = (
        *((front - dent, inner), (front, inner + dent), (front, outer - cut), (front - cut, outer)),
        *((back + cut, outer), (back, outer - cut), (back, inner + dent), (back + dent, inner)),
    )
    return " ".join(f"{x},{y}" for x, y in corners)


def disc(x: float, y: float, radius: float) -> str:
    turns = (1j ** (step / 6) for step in range(24))
    return " ".join(f"{x + radius * turn.real},{y + radius * turn.imag}" for turn in turns)


def half_ring(inner: float, outer: float) -> str:
    return " ".join([*disc(0, 0, outer).split()[:13], *disc(0, 0, inner).split()[12::-1]])


def in_plan_units(painter: QPainter, side: int) -> None:
    """For a square picture of so many pixels."""
    painter.translate(side / 2, side / 2)
    painter.scale(side / 2 / REACH, side / 2 / REACH)


def outline_of(plate: Plate) -> QPainterPath:
    """Both halves."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in plate.outline]))
    path.addPolygon(QPolygonF([QPointF(x, -y) for x, y in reversed(plate.outline)]))
    return path
