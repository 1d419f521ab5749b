"""Pictures as numpy arrays: noise, blur, light, and the way to and from a `QImage`."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor, QImage, QPainter

Array: TypeAlias = NDArray[Any]

_TILE = 512


def chance_for(name: str) -> np.random.RandomState:
    """The same name gives the same draws with every version of numpy."""
    return np.random.RandomState(crc32(name.encode(errors="replace")))


@lru_cache(maxsize=4)
def _tile(roughness: float) -> Array:
    """Fractal noise that repeats at its edges, with a mean of 0 and a spread of 1."""
    frequency = np.hypot(np.fft.fftfreq(_TILE)[:, None], np.fft.rfftfreq(_TILE)[None, :]) * _TILE
    white = np.fft.rfft2(chance_for(f"tile {roughness}").standard_normal((_TILE, _TILE)))
    tile = np.fft.irfft2(white * (frequency > 1.5) / np.maximum(frequency, 3) ** (2.6 - roughness))
    return np.asarray(tile / tile.std(), np.float32).ravel()


def noise(x: Array, y: Array, chance: np.random.RandomState, roughness: float = 0.7) -> Array:
    """Fractal noise at those points, from a random place of one tile. It repeats after a distance of 1."""
    left, top = chance.rand(2).tolist()
    x, y, tile = (x + left) * _TILE, (y + top) * _TILE, _tile(roughness)
    column, row = np.floor(x), np.floor(y)
    across, down = x - column, y - row
    c0, r0 = column.astype(np.int32) % _TILE, row.astype(np.int32) % _TILE * _TILE
    c1, r1 = (c0 + 1) % _TILE, (r0 + _TILE) % (_TILE * _TILE)
    upper = tile[r0 + c0] * (1 - across) + tile[r0 + c1] * across
    lower = tile[r1 + c0] * (1 - across) + tile[r1 + c1] * across
    return np.asarray(upper * (1 - down) + lower * down)


def coordinates(width: int, height: int) -> tuple[Array, Array]:
    """The coordinates of every pixel, from -1 to 1 along the longer side."""
    half = max(width, height) / 2
    x = (np.arange(width, dtype=np.float32) + 0.5 - width / 2) / half
    y = (np.arange(height, dtype=np.float32) + 0.5 - height / 2) / half
    across, down = np.meshgrid(x, y)
    return across, down


def step(low: float, high: float, values: Array) -> Array:
    """Rises smoothly from 0 at `low` to 1 at `high`."""
    share = np.clip((values - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def rgb(colour: str) -> Array:
    return np.array(QColor(colour).getRgbF()[:3], np.float32)  # type: ignore[index]


def blend(under: Array, over: Array, share: Array) -> Array:
    return np.asarray(under + (over - under) * share[..., None])


def gradient(values: Array, stops: Sequence[tuple[float, str]]) -> Array:
    places, colours = [place for place, _ in stops], np.array([rgb(colour) for _, colour in stops])
    channels = [np.interp(values, places, colours[:, channel]) for channel in range(3)]
    return np.stack(channels, axis=-1).astype(np.float32)


def blurred(values: Array, radius: float) -> Array:
    reach = max(round(radius / 2), 1)
    for _ in range(4):
        sums = np.cumsum(np.pad(values, ((reach + 1, reach), (0, 0))), axis=0, dtype=np.float32)
        values = ((sums[2 * reach + 1 :] - sums[: -2 * reach - 1]) / (2 * reach + 1)).T
    return values


def normals(height: Array) -> Array:
    """Of a surface whose height is given in pixels."""
    down, across = np.gradient(height)
    facing = np.stack([-across, -down, np.ones_like(height)], axis=-1)
    return np.asarray(facing / np.sqrt(across**2 + down**2 + 1)[..., None])


def direction(x: float, y: float, z: float) -> Array:
    return np.array([x, y, z], np.float32) / np.float32(np.sqrt(x * x + y * y + z * z))


def lit(facing: Array, x: float, y: float, z: float) -> Array:
    """How squarely a surface with these normals faces a light in that direction, from 0 to 1."""
    return np.asarray(np.clip(np.einsum("ijk,k", facing, direction(x, y, z)), 0, 1))


def mask_of(width: int, height: int, paint: Callable[[QPainter], None]) -> Array:
    """How much of each pixel is painted over, from 0 to 1."""
    image = QImage(width, height, QImage.Format.Format_Alpha8)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    rows = np.frombuffer(image.constBits(), np.uint8).reshape(height, image.bytesPerLine())
    return np.asarray(rows[:, :width] / np.float32(255))


def image_of(colour: Array, opacity: Array | None = None) -> QImage:
    height, width = colour.shape[:2]
    alpha = np.ones((height, width), np.float32) if opacity is None else opacity
    data = np.ascontiguousarray((np.clip(np.dstack([colour, alpha]), 0, 1) * 255 + 0.5).astype(np.uint8))
    image = QImage(data.data, width, height, 4 * width, QImage.Format.Format_RGBA8888)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
