"""One ship flees every round and another pursues, until it is out of reach or they are at 0 clicks."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from fernstern.rules.dice.odds import Distribution
from fernstern.rules.starslayers.check import SIDES
from fernstern.rules.starslayers.combat.state import OUT_OF_REACH
from fernstern.rules.starslayers.odds.checks import success_chance

_NEGLIGIBLE = 1e-13


class Move(NamedTuple):
    """The chances that a ship's move succeeds in the ordinary way, and with a natural 1."""

    ordinary: float = 0
    natural: float = 0

    @staticmethod
    def rolled(speed: int, lead: float = 1) -> "Move":
        """`lead` is the chance that it gets to roll at all."""
        return Move(lead * (success_chance(speed) - 1 / SIDES), lead / SIDES)

    def without_luck(self) -> "Move":
        return Move(self.ordinary + self.natural)

    def outcomes(self) -> Iterator[tuple[int, bool, float]]:
        yield 0, False, 1 - self.ordinary - self.natural
        yield 1, False, self.ordinary
        yield 1, True, self.natural


class Chase(NamedTuple):
    """By the round at whose end it is over. This round is 1."""

    escapes: Distribution
    catches: Distribution


def _step(clicks: int, flight: Move, pursuit: Move) -> Iterator[tuple[int, float]]:
    for away, gone, p in flight.outcomes():
        for nearer, caught, q in pursuit.outcomes():
            yield (clicks + away - nearer if gone == caught else OUT_OF_REACH if gone else 0), p * q


@lru_cache(maxsize=256)
def chase(clicks: int, now: tuple[Move, Move], speeds: tuple[int, int]) -> Chase:
    """`now` is this round's flight and pursuit. The later ones are rolled against the two `speeds`."""
    escapes: dict[int, float] = defaultdict(float)
    catches: dict[int, float] = defaultdict(float)
    later = Move.rolled(speeds[0]), Move.rolled(speeds[1])
    steps = {apart: list(_step(apart, *later)) for apart in range(1, OUT_OF_REACH)}
    moves, round_ = list(_step(clicks, *now)), 1
    while True:
        running: dict[int, float] = defaultdict(float)
        for apart, chance in moves:
            if apart in steps:
                running[apart] += chance
            else:
                (escapes if apart > 0 else catches)[round_] += chance
        if sum(running.values()) < _NEGLIGIBLE:
            return Chase(dict(escapes), dict(catches))
        moves = [(then, p * q) for apart, p in running.items() for then, q in steps[apart]]
        round_ += 1
