"""What is painted for a map: the gas of its regions, and the bodies of a system."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QTransform

from fernstern.rules.maps.looks import Look
from fernstern.views.drawing.art.pixels import (
    Array,
    blend,
    blurred,
    chance_for,
    coordinates,
    image_of,
    mask_of,
    noise,
    rgb,
    step,
)
from fernstern.views.drawing.art.planets import planet
from fernstern.views.drawing.art.rocks import rock
from fernstern.views.drawing.art.sky import tints_for

Coloured = Sequence[tuple[QPainterPath, str]]
"""Shapes in pixels, each with its colour."""

_COARSE = 3
"""The regions' colours are worked out for squares of this many pixels a side."""
_RING = (1.28, 1.95)
_RING_SQUASH = 0.3


def _light_of(shapes: Coloured, size: QSize, blur: float, line: float = 0) -> tuple[Array, Array]:
    """The colour and the cover of blurred shapes, which are filled unless a `line` width is given."""

    def channel(number: int) -> Array:
        def paint(painter: QPainter) -> None:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            for shape, colour in shapes:
                ink = QColor(Qt.GlobalColor.black)
                ink.setAlphaF(float((*rgb(colour), 1)[number]))
                if line:
                    painter.strokePath(shape, QPen(ink, line))
                else:
                    painter.fillPath(shape, ink)

        return np.maximum(blurred(mask_of(size.width(), size.height(), paint), blur), 0)

    *colour, cover = map(channel, range(4))
    return np.dstack(colour) / np.maximum(cover, 1e-3)[..., None], cover


def region_gas(name: str, size: QSize, regions: Coloured, paths: Coloured, unit: float) -> QImage:
    """Gas in the colours of the regions, and the light round the paths. `unit` is a hex's radius."""
    width, height = size.width(), size.height()
    chance, (x, y) = chance_for(f"gas {name}"), coordinates(width, height)
    border = step(0, 0.16, x.max() - abs(x)) * step(0, 0.16, y.max() - abs(y))
    x, y = x * 0.4, y * 0.4
    east, south = noise(x, y, chance, 0.45), noise(x, y, chance, 0.45)
    x, y = x + 0.016 * east, y + 0.016 * south
    gas = step(-1.9, 2.6, noise(x, y, chance))
    wisps = (1 - step(0, 0.9, abs(noise(x * 1.2, y * 1.2, chance)))) ** 2
    dust = step(-0.1, 1.9, noise(x * 1.8, y * 1.8, chance, 0.95))
    coarse = QTransform.fromScale(1 / _COARSE, 1 / _COARSE)
    regions = [(coarse.map(shape), colour) for shape, colour in regions]
    small, blur = size / _COARSE + QSize(1, 1), max(width, height) / _COARSE / 45
    tint, cover = _light_of(regions, small, blur)
    far_tint, far_cover = _light_of(regions, small, blur * 3.2)
    tint = blend(far_tint, tint, step(0, 0.5, cover))
    # The gas frays across a border by less than a hex, and trails off into empty space.
    rows, columns = np.indices((height, width))
    frayed = (
        np.clip(rows + south * unit * 0.45, 0, height - 1).astype(int) // _COARSE,
        np.clip(columns + east * unit * 0.45, 0, width - 1).astype(int) // _COARSE,
    )
    cover = step(0, 0.85, far_cover[frayed] * (0.55 + gas)) * border
    thickness = (0.035 + 0.3 * gas + 0.09 * wisps * gas) * (1 - 0.75 * dust) * cover
    light = (tint[frayed] ** 1.5 + (0.2 * gas**3)[..., None]) * thickness[..., None]
    colour, glow = _light_of(paths, size, unit * 0.26, unit * 0.3)
    light += colour * (0.5 * glow)[..., None]
    opacity = np.clip(np.maximum(light.max(axis=-1), 0.6 * cover), 1e-3, 1)
    return image_of(light / opacity[..., None], opacity)


def body(name: str, look: Look, radius: int, reach: float, light: float, settled: bool) -> QImage:
    """A world, a belt or a cloud, in a picture that extends `reach` radii from its middle."""
    side = 2 * round(radius * reach)
    if look is Look.NEBULA:
        return _cloud(name, side)
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(side / 2, side / 2)
        if look is Look.BELT:
            _paint_rocks(painter, name, radius, light)
            return image
        globe = planet(name, look, radius, light, settled=settled)
        painter.drawImage(-QRectF(globe.rect()).center(), globe)
        if look is Look.GAS:
            painter.drawImage(-QRectF(image.rect()).center(), _rings(name, side, radius, light))
    return image


def _paint_rocks(painter: QPainter, name: str, radius: int, light: float) -> None:
    chance = chance_for(f"belt {name}")
    # Turned so that they are lit by the star, and strung out along their orbit.
    painter.rotate(light + 135)
    for number in reversed(range(14)):
        size = 1.45 * radius / (1 + 0.33 * number)
        along, across = chance.uniform(-1, 1, 2) * radius * (1.05, 0.36) * min(number / 2, 1)
        corner = QPointF(across + along - size / 2, across - along - size / 2)
        painter.drawImage(corner, rock(chance.randint(24), max(round(size), 3)))


def _rings(name: str, side: int, radius: int, light: float) -> QImage:
    chance = chance_for(f"rings {name}")
    # The first draw of a planet is the tilt of its bands.
    tilt = chance_for(f"planet {name}").uniform(-0.45, 0.45)
    x, y = (each * side / 2 / radius for each in coordinates(side, side))
    along, down = x * np.cos(tilt) + y * np.sin(tilt), y * np.cos(tilt) - x * np.sin(tilt)
    out, (inner, outer) = np.hypot(along, down / _RING_SQUASH), _RING
    grooves = noise(out * 0.12, out * 0, chance, 0.95)
    soft = 2 / radius
    opacity = step(inner, inner + soft, out) * (1 - step(outer - soft, outer, out))
    opacity *= (0.5 + 0.4 * step(-1, 1, grooves)) * (0.25 + 0.75 * step(0.015, 0.05, abs(out - 1.68)))
    opacity *= np.where(down < 0, np.clip((np.hypot(x, y) - 1) * radius + 0.5, 0, 1), 1)
    towards, aside = np.cos(np.radians(light)), np.sin(np.radians(light))
    shadow = step(0, 0.7, -x * towards - y * aside) * (1 - step(0.6, 1, abs(x * aside - y * towards)))
    return image_of(rgb("#e6d3ae") * (1 - 0.6 * shadow)[..., None], opacity)


def _cloud(name: str, side: int) -> QImage:
    chance, (x, y) = chance_for(f"cloud {name}"), coordinates(side, side)
    distance = np.hypot(x, y)
    gas = step(-0.45, 1.5, 0.85 - 1.05 * distance + 0.26 * noise(x * 0.16, y * 0.16, chance))
    heart, veil = map(rgb, tints_for(name))
    colour = veil + (heart - veil) * gas[..., None] + (0.1 + 0.22 * gas**3)[..., None]
    return image_of(colour, gas * (1 - step(0.55, 1, distance)))
