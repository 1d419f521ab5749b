"""Turns the plan of a hull into a lit picture of metal, paint and glass."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen

from fernstern.views.drawing.art.hulls import plan_of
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
from fernstern.views.drawing.art.plans import REACH, TINTS, Finish, Plate, in_plan_units, outline_of

_GLOSS = {Finish.METAL: 0.35, Finish.DARK: 0.3, Finish.GLASS: 1.1}


class _Shaded(NamedTuple):
    """A hull before it has a side's colour. `paint` says where that goes."""

    bare: Array
    paint: Array
    light: Array
    shine: Array
    opacity: Array


def _mask(plate: Plate, side: int) -> Array:
    def paint(painter: QPainter) -> None:
        in_plan_units(painter, side)
        painter.fillPath(outline_of(plate), Qt.GlobalColor.black)

    return mask_of(side, side, paint)


def _around(plate: Plate, side: int) -> tuple[slice, slice]:
    """The rows and columns that a plate and its shadow can reach."""
    unit, box = side / 2 / REACH, outline_of(plate).boundingRect()
    margin = (plate.bevel + 1) * unit + 4
    rows, columns = (
        slice(max(int(side / 2 + low * unit - margin), 0), int(side / 2 + high * unit + margin) + 1)
        for low, high in ((box.top(), box.bottom()), (box.left(), box.right()))
    )
    return rows, columns


def _panels(shape: str, side: int) -> Array:
    """The brightness of the hull's panels and of the seams between them."""
    chance = chance_for(f"panels {shape}")

    def paint(painter: QPainter) -> None:
        in_plan_units(painter, side)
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
        at = _around(plate, side)
        mask = _mask(plate, side)[at]
        if plate.finish is Finish.PAINT:
            paint[at] = np.maximum(paint[at], mask * opacity[at])
        elif plate.finish is Finish.LIGHT:
            glow[at] += mask[..., None] * rgb(TINTS[plate.finish])
        else:
            soft, rest = blurred(mask, plate.bevel * unit), 1 - mask
            dome = np.sqrt(np.clip(2 * soft - 0.8, 0.02, None)) * plate.bevel * unit * 0.8
            seam = 0.5 + 0.5 * step(0.55, 1, blurred(mask, 0.07 * unit))
            cast = np.roll(blurred(mask, 0.35 * unit), (drop, drop // 2), (0, 1))
            texture = seam * panels[at] if plate.finish is not Finish.GLASS else seam
            bare[at] = blend(bare[at], rgb(TINTS[plate.finish]) * texture[..., None], mask)
            facing[at] = blend(facing[at], normals(dome), mask)
            shadow[at] = np.maximum(shadow[at], cast) * rest
            gloss[at] += (_GLOSS[plate.finish] - gloss[at]) * mask
            paint[at] *= rest
            glow[at] *= rest[..., None]
            opacity[at] += mask * (1 - opacity[at])
    light = (0.2 + 0.95 * lit(facing, 0.25, -0.68, 0.69) ** 1.3) * (1 - 0.7 * shadow)
    spark = lit(facing, 0.14, -0.4, 0.9) ** 40 * gloss * (1 - shadow)
    rim = lit(facing, -0.3, 0.95, 0.05) ** 2
    shine = spark[..., None] * rgb("#fff6e8") + rim[..., None] * rgb("#24406e") + glow
    return _Shaded(bare, paint, light, shine, opacity)


def lit_hull(shape: str, colour: str, side: int, wear: int) -> QImage:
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
