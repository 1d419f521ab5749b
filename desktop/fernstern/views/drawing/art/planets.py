"""Worlds, lit by their star."""

from math import cos, radians, sin
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QImage

from fernstern.rules.maps.looks import Look
from fernstern.views.drawing.art.pixels import (
    Array,
    blend,
    chance_for,
    coordinates,
    direction,
    gradient,
    image_of,
    noise,
    rgb,
    step,
)

HALO = 1.12
"""A picture's radius with its rim of air, as a multiple of the world's."""


class _Surface(NamedTuple):
    """The `ground` goes by height, in spreads of the noise. Below `sea` it shines, or glows if `molten`."""

    ground: tuple[tuple[float, str], ...]
    air: str = ""
    clouds: float = 0
    sea: float = -9
    ice: float = 0
    molten: bool = False


def _wet(coast: float) -> tuple[tuple[float, str], ...]:
    heights = (-2, -0.35, -0.04, 0, 0.12, 0.7, 1.3, 1.9, 2.4)
    colours = "#06204d #0c3f86 #1f86ad #c9bb86 #4d8a42 #2c6534 #8f7f52 #7a6c5c #f1f3f5".split()  # noqa: SIM905
    return tuple((coast + height, colour) for height, colour in zip(heights, colours, strict=True))


_SURFACES = {
    Look.TERRAN: _Surface(_wet(0), "#5fb0ff", 0.9, 0, 0.2),
    Look.OCEAN: _Surface(_wet(0.85), "#58c2ff", 0.9, 0.85, 0.12),
    Look.DESERT: _Surface(
        ((-2, "#7d4322"), (-0.5, "#b9793f"), (0.6, "#dcae6c"), (2, "#f3dcae")), "#f0b070", 0.2
    ),
    Look.ICE: _Surface(
        ((-2, "#4d7fae"), (-0.6, "#9cc4e2"), (0.2, "#dcebf6"), (2, "#ffffff")), "#a8d8ff", 0.3
    ),
    Look.LAVA: _Surface(((-1, "#3c1c14"), (0, "#2a2122"), (2, "#5c4a44")), "#ff6a30", molten=True),
    Look.ROCK: _Surface(((-2, "#463a35"), (0, "#86715f"), (2, "#bcab96"))),
    Look.MOON: _Surface(((-1.5, "#4c505a"), (-0.3, "#6f737d"), (0.1, "#9da1a9"), (2, "#d3d5da"))),
}
_GIANTS = (
    ("#6f4327", "#c08a55", "#f0d9b0", "#a8683d", "#e8c48f"),
    ("#153f7a", "#2f7fb8", "#a6dbe8", "#2a62a8", "#6cc0d8"),
    ("#5b3a6e", "#a2729c", "#ecd0d2", "#7d5590", "#cfa1b4"),
    ("#8a6a2c", "#cdb068", "#f5ebc4", "#b08c48", "#e4d29a"),
)


def planet(name: str, look: Look, radius: int, light: float = 200, *, settled: bool = False) -> QImage:
    """`light` is the direction of its star, in degrees. A `settled` world has cities on its night side."""
    chance, side = chance_for(f"planet {name}"), 2 * round(radius * HALO)
    x, y = (each * np.float32(side / 2 / radius) for each in coordinates(side, side))
    distance = np.hypot(x, y)
    z = np.sqrt(np.clip(1 - distance**2, 0, 1))
    tilt = chance.uniform(-0.45, 0.45)
    east, north = x * cos(tilt) + y * sin(tilt), y * cos(tilt) - x * sin(tilt)
    # Stereographic, so that the ground shrinks towards the rim and has no pole.
    u, v = east / (1 + z) * 0.36, north / (1 + z) * 0.36
    star = direction(cos(radians(light)), sin(radians(light)), 0.55)
    facing = x * star[0] + y * star[1] + z * star[2]
    day = step(-0.12, 0.95, facing) ** 0.75
    if look is Look.GAS:
        colour, air = _giant(u, north, chance)
        colour *= (0.035 + day * (0.55 + 0.5 * z))[..., None]
    else:
        surface = _SURFACES.get(look, _SURFACES[Look.ROCK])
        colour, air = _ground(surface, u, v, north, facing, day, chance, settled), surface.air
    inside = np.clip((1 - distance) * radius + 0.5, 0, 1)
    if not air:
        return image_of(colour, inside)
    lit = step(-0.45, 0.6, x * star[0] + y * star[1] + z * 0.3)
    colour = blend(colour, rgb(air), (1 - z) ** 2.4 * (0.06 + 0.8 * lit))
    halo = (1 - step(0.96, HALO, distance)) ** 3 * (0.04 + 0.85 * lit)
    return image_of(blend(rgb(air), colour, inside), np.maximum(inside, halo))


def _giant(u: Array, north: Array, chance: np.random.RandomState) -> tuple[Array, str]:
    palette = _GIANTS[chance.randint(len(_GIANTS))]
    latitude = np.arcsin(np.clip(north, -1, 1))
    swirl = noise(u * 0.9, latitude * 0.7, chance)
    bands = noise(u * 0.03, latitude * 0.42 + 0.005 * swirl, chance, 0.95)
    return gradient(bands, list(zip((-1.8, -0.7, 0.1, 0.8, 1.8), palette, strict=True))), palette[2]


def _ground(
    surface: _Surface,
    u: Array,
    v: Array,
    north: Array,
    facing: Array,
    day: Array,
    chance: np.random.RandomState,
    settled: bool,
) -> Array:
    height, detail = noise(u, v, chance, 0.85), noise(u * 2.3, v * 2.3, chance, 1.25)
    land = step(surface.sea - 0.04, surface.sea + 0.04, height)
    colour = gradient(height, surface.ground) * (1 + 0.09 * detail * land)[..., None]
    colour += (step(0.93, 1.0, facing) ** 2 * (1 - land) * 0.22)[..., None]
    if surface.ice:
        colour = blend(colour, rgb("#eef4fa"), step(0, 0.03, abs(north) + 0.05 * height - 1 + surface.ice))
    swept = u * 0.8 + 0.012 * noise(u, v, chance, 0.45)
    clouds = step(0.25, 1.7, noise(swept, v * 1.7, chance, 0.95)) * surface.clouds
    colour = blend(colour, rgb("#ffffff"), clouds) * (0.03 + 1.05 * day)[..., None]
    if surface.molten:
        colour += gradient(
            abs(height + 0.12 * detail), ((0, "#ffc14d"), (0.06, "#d8400c"), (0.26, "#000000"))
        )
    if settled:
        towns = step(0.7, 1.9, noise(u * 3, v * 3, chance, 1.9) + 0.4 * detail) * land * (1 - clouds)
        colour += (towns * (1 - step(-0.15, 0.15, facing)))[..., None] * rgb("#ffc266")
    return colour
