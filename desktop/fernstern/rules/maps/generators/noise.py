"""Smooth hills and valleys over a map."""

from fernstern.rules.dice.throws import Chance

_SIDE = 16


class Noise:
    """Smooth noise, made of sums and products alone so that every computer gets the same values."""

    def __init__(self, chance: Chance, wavelength: float) -> None:
        self._wavelength = wavelength
        self._heights = [[chance.between(0, 100) / 100 for _ in range(_SIDE)] for _ in range(_SIDE)]

    def at(self, x: float, y: float) -> float:
        """The value at that point, from 0 to 1."""
        (col, across), (row, down) = divmod(x / self._wavelength, 1), divmod(y / self._wavelength, 1)
        upper, lower = self._heights[int(row) % _SIDE], self._heights[int(row + 1) % _SIDE]
        left, right = int(col) % _SIDE, int(col + 1) % _SIDE
        top = upper[left] + (upper[right] - upper[left]) * across
        bottom = lower[left] + (lower[right] - lower[left]) * across
        return top + (bottom - top) * down
