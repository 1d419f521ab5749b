"""Asteroids."""

from functools import lru_cache

import numpy as np
from PySide6.QtGui import QImage

from fernstern.views.drawing.art.pixels import (
    chance_for,
    coordinates,
    gradient,
    image_of,
    lit,
    noise,
    normals,
    rgb,
    step,
)


@lru_cache(maxsize=48)
def rock(number: int, side: int) -> QImage:
    """One of endlessly many, lit from the upper left."""
    chance, (x, y) = chance_for(f"rock {number}"), coordinates(side, side)
    angle = np.arctan2(y, x)
    waves = ((2, 0.12), (3, 0.07), (4, 0.04), (5, 0.035), (8, 0.015))
    rim = 0.76 + sum(depth * np.sin(count * angle + chance.uniform(0, 7)) for count, depth in waves) * 0.8
    distance = np.hypot(x, y)
    out = distance / (0.76 + (rim - 0.76) * step(0.05, 0.6, distance))
    grain = noise(x * 0.16, y * 0.16, chance)
    height = 0.62 * np.sqrt(np.clip(1 - out**2, 0, 1)) + 0.028 * grain
    for across, down, width in chance.uniform((-0.5, -0.5, 0.07), (0.5, 0.5, 0.2), (7, 3)).tolist():
        near = np.hypot(x - across, y - down) / width
        height += width * (0.1 * np.exp(-14 * (near - 1) ** 2) - 0.32 * (1 - step(0.35, 1, near)))
    facing = normals(height * side / 2)
    light = lit(facing, -0.7, -0.6, 0.42) ** 1.2
    back = lit(facing, 0.8, 0.6, 0.05) ** 2
    stone = gradient(grain, ((-2, "#6b615e"), (2, "#a1948a")))
    colour = stone * (0.1 + light)[..., None] + back[..., None] * rgb("#1c2a48")
    return image_of(colour, np.clip((1 - out) * side * 0.38, 0, 1))
