"""Turns the plan of a hull into a lit picture of metal, paint and glass."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPen, QPolygonF

from fernstern.views.drawing.art.hulls import Finish, Plate, plan_of
from fernstern.views.drawing.art.pixels import (
    Array,
    blend,
    blurred,
    chance_for,
    coordinates,
    image_of,
    lit,
    mask_of,
    noise,
    normals,
    rgb,
    step,
)

REACH = 10.5
"""From the middle of a hull's picture to its edge, in the units of its plan."""
WORST_WEAR = 3

_COLOURS = {Finish.METAL: "#b4bfd2", Finish.DARK: "#465066", Finish.GLASS: "#1479b4"}
_GLOSS = {Finish.METAL: 0.35, Finish.DARK: 0.3, Finish.GLASS: 1.1}


class _Shaded(NamedTuple):
    """A hull before it has a side's colour. `paint` says where that goes."""

    bare: Array
    paint: Array
    light: Array
    shine: Array
    opacity: Array


def _in_plan_units(painter: QPainter, side: int) -> None:
    painter.translate(side / 2, side / 2)
    painter.scale(side / 2 / REACH, side / 2 / REACH)


def _mask(plate: Plate, side: int) -> Array:
    def paint(painter: QPainter) -> None:
        _in_plan_units(painter, side)
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in plate.outline]))
        path.addPolygon(QPolygonF([QPointF(x, -y) for x, y in reversed(plate.outline)]))
        painter.fillPath(path, Qt.GlobalColor.black)

    return mask_of(side, side, paint)


def _panels(shape: str, side: int) -> Array:
    """The brightness of the hull's panels and of the seams between them."""
    chance = chance_for(f"panels {shape}")

    def paint(painter: QPainter) -> None:
        _in_plan_units(painter, side)
        y = 0.0
        while y < REACH:
            x, height = -REACH, chance.uniform(0.9, 1.7)
            while x < REACH:
                width = chance.uniform(1, 3.2)
                for top in (y, -y - height):
                    painter.setOpacity(0.5)
                    painter.setPen(QPen(Qt.GlobalColor.black, 0.06))
                    painter.drawRect(QRectF(x, top, width, height))
                    painter.setOpacity((x * 7.3 + y * 3.1) % 1 * 0.3)
                    painter.fillRect(QRectF(x, top, width, height), Qt.GlobalColor.black)
                x += width
            y += height

    return 1.06 - 0.55 * mask_of(side, side, paint)


@lru_cache(maxsize=12)
def _shaded(shape: str, side: int) -> _Shaded:
    unit, panels = side / 2 / REACH, _panels(shape, side)
    bare, facing, glow = (np.zeros((side, side, 3), np.float32) for _ in range(3))
    paint, gloss, opacity, shadow = (np.zeros((side, side), np.float32) for _ in range(4))
    drop = max(round(0.28 * unit), 1)
    for plate in plan_of(shape).plates:
        mask = _mask(plate, side)
        if plate.finish is Finish.PAINT:
            paint = np.maximum(paint, mask * opacity)
        elif plate.finish is Finish.LIGHT:
            glow += mask[..., None] * rgb("#ffd98f")
        else:
            soft = blurred(mask, plate.bevel * unit)
            dome = np.sqrt(np.clip(2 * soft - 0.8, 0.02, None)) * plate.bevel * unit * 0.8
            seam = 0.5 + 0.5 * step(0.55, 1, blurred(mask, 0.07 * unit))
            shadow = np.maximum(shadow, np.roll(blurred(mask, 0.35 * unit), (drop, drop // 2), (0, 1)))
            texture = seam * panels if plate.finish is not Finish.GLASS else seam
            bare = blend(bare, rgb(_COLOURS[plate.finish]) * texture[..., None], mask)
            facing = blend(facing, normals(dome), mask)
            gloss += (_GLOSS[plate.finish] - gloss) * mask
            paint, shadow, glow = paint * (1 - mask), shadow * (1 - mask), glow * (1 - mask)[..., None]
            opacity += mask * (1 - opacity)
    light = (0.2 + 0.95 * lit(facing, 0.25, -0.68, 0.69) ** 1.3) * (1 - 0.7 * shadow)
    spark = lit(facing, 0.14, -0.4, 0.9) ** 40 * gloss * (1 - shadow)
    rim = lit(facing, -0.3, 0.95, 0.05) ** 2
    shine = spark[..., None] * rgb("#fff6e8") + rim[..., None] * rgb("#24406e") + glow
    return _Shaded(bare, paint, light, shine, opacity)


def hull_picture(shape: str, colour: str, side: int, wear: int = 0) -> QImage:
    """With its nose to the right. From a `wear` of 1 to `WORST_WEAR` it is ever more burnt."""
    hull = _shaded(shape, side)
    painted = blend(hull.bare, rgb(colour) * hull.bare[..., 2:] * 1.25, hull.paint)
    picture = painted * hull.light[..., None] + hull.shine
    if wear:
        x, y = coordinates(side, side)
        burns = noise(x * 0.42, y * 0.42, chance_for(f"burns {shape}"), 0.9) + 0.6 * wear - 1.75
        picture = blend(picture, rgb("#15110f"), 0.9 * step(-0.35, 0.55, burns))
        embers = step(0.75, 0.95, burns) * (1 - step(0.95, 1.25, burns)) * (wear > 1)
        picture += embers[..., None] * rgb("#ff6a1e")
    return image_of(picture, hull.opacity)
