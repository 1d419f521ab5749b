"""The plans of our ships, seen from above. The nose is at 10,0, and one half is the mirror of the other."""

from enum import Enum, auto
from functools import lru_cache
from random import Random
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]


class Finish(Enum):
    METAL = auto()
    DARK = auto()
    GLASS = auto()
    PAINT = auto()
    """The side's colour, on whatever lies under it."""
    LIGHT = auto()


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


def _metal(bevel: float, outline: str) -> Plate:
    return _plate(Finish.METAL, bevel, outline)


def _dark(bevel: float, outline: str) -> Plate:
    return _plate(Finish.DARK, bevel, outline)


def _glass(outline: str) -> Plate:
    return _plate(Finish.GLASS, 0.7, outline)


def _paint(outline: str) -> Plate:
    return _plate(Finish.PAINT, 0, outline)


def _light(outline: str) -> Plate:
    return _plate(Finish.LIGHT, 0, outline)


def _box(front: float, back: float, inner: float, outer: float, cut: float = 0.3) -> str:
    """An outline with cut corners. With an `inner` of 0 it lies on the centre line."""
    dent = cut if inner else 0
    corners = (
        *((front - dent, inner), (front, inner + dent), (front, outer - cut), (front - cut, outer)),
        *((back + cut, outer), (back, outer - cut), (back, inner + dent), (back + dent, inner)),
    )
    return " ".join(f"{x},{y}" for x, y in corners)


def _disc(x: float, y: float, radius: float) -> str:
    turns = (1j ** (step / 6) for step in range(24))
    return " ".join(f"{x + radius * turn.real},{y + radius * turn.imag}" for turn in turns)


def _half_ring(inner: float, outer: float) -> str:
    return " ".join([*_disc(0, 0, outer).split()[:13], *_disc(0, 0, inner).split()[12::-1]])


_PLANS = {
    "imperial-fighter": Plan(
        (
            _dark(0.3, "0.5,1 -0.5,5.4 -3.4,5.4 -3.8,1"),
            _dark(0.2, _box(8.6, 2, 6.5, 6.9, 0.1)),
            _metal(0.7, "0,4.6 7.4,7.2 -1.6,8.4 -6.6,5.8 -4.6,4.2"),
            _paint("4.4,6.6 6,7.3 -1.6,8.3 -3.4,7.3 -1.2,7.2"),
            _dark(0.6, _box(-4, -7.4, 0, 1.4)),
            _metal(1.5, "8.6,0 7.6,.7 3,1.8 -1,2.4 -5,2 -5.8,0"),
            _paint("-2,0 -2,2.4 -3,2.3 -3,0"),
            _glass("5,0 4.2,.7 1.4,1.1 0,.8 -.4,0"),
        ),
        ((-7.4, 0, 1.15),),
        -3.6,
    ),
    "shark": Plan(
        (
            _metal(0.5, "-5,.6 -8.6,4.2 -9.9,4.6 -8.4,.6"),
            _paint("-7.6,3.1 -8.6,4.2 -9.9,4.6 -9.3,3"),
            _dark(0.3, _box(2.6, -1.6, 3.6, 4.4, 0.25)),
            _metal(0.7, "3.4,1.6 0.6,3.6 -2.8,7.4 -4.6,7.9 -3.2,4.4 -3.4,1.4"),
            _paint("-.6,4.9 -1.8,6.3 -3.95,6.3 -3.4,4.9"),
            _dark(0.5, _box(-5.6, -8.8, 0, 1.15)),
            _metal(1.7, "10,0 9.2,1 7.4,1.9 4.6,2.5 1,2.6 -3,2.1 -7.4,1.1 -7.8,0"),
            _dark(0.1, "4,1.3 3.7,1.3 3.2,2.4 3.5,2.4"),
            _dark(0.1, "3.2,1.3 2.9,1.3 2.4,2.5 2.7,2.5"),
            _dark(0.1, "2.4,1.3 2.1,1.3 1.6,2.5 1.9,2.5"),
            _paint("10,0 9.2,1 8.4,1.45 8.9,0"),
            _metal(0.4, "-2,0 -3.4,.45 -7,.25 -7.2,0"),
            _glass("7.9,0 7.2,.8 5.4,1.15 4.7,.7 4.6,0"),
        ),
        ((-8.8, 0, 1),),
        0,
    ),
    "skuzy": Plan(
        (
            _dark(0.4, "1.6,1 0.6,5 -3.4,5 -3.6,1"),
            _metal(0.4, "0.6,1.6 -0.2,4.6 -2.4,4.6 -2.6,1.6"),
            _dark(0.5, _box(-4.6, -7, 4.4, 6.2)),
            _metal(1, "9.2,4.5 8.6,5.2 2,6.8 -5.2,6.8 -5.9,6.1 -5.9,4.4 -4.6,3.9 1.6,3.9"),
            _paint("9.2,4.5 8.6,5.2 2,6.8 -3,6.8 -3,5.8 2,5.7"),
            _metal(1.6, "6,0 5.3,1.3 3,2.3 -2.4,2.4 -4.4,1.5 -4.7,0"),
            _glass("4.5,0 3.9,.9 1.2,1.4 0,1 -.3,0"),
        ),
        ((-7, 5.3, 0.85),),
        -2.4,
    ),
    "strider": Plan(
        (
            _dark(0.7, _box(-4, -8.8, 2.3, 5)),
            _dark(0.7, _box(-4, -8.2, 0, 1.3)),
            _metal(1.3, "5.6,0 5.4,3 3.6,5.4 0,7.4 -4.6,7.7 -6.4,6.2 -6.6,0"),
            _paint("2.9,4.9 3.4,5.5 0,7.4 -4.6,7.7 -5.4,7 -5.2,6.4 -.3,6.2"),
            _dark(0.3, _box(1, -2, 3.4, 5)),
            _metal(0.8, _box(-2.8, -7.4, 2.5, 4.8, 0.6)),
            _metal(1.2, "9.8,0 9.4,1.3 7,2.1 3,2.4 1.6,2.9 -3,2.6 -5.6,1.6 -5.8,0"),
            _paint("4.6,0 4.6,2.3 3.9,2.35 3.9,0"),
            _light(_box(0.4, -1.4, 4.05, 4.35, 0.05)),
            _glass("8.9,0 8.6,.9 6.6,1.4 5.8,1.1 5.8,0"),
        ),
        ((-8.8, 3.65, 1.15), (-8.2, 0, 1.05)),
        -1,
    ),
    "vandenberg": Plan(
        (
            _dark(0.4, _box(7, -7, 0, 1.7)),
            *(_metal(0.5, _box(4.8 - 3.3 * n, 1.8 - 3.3 * n, 1.2, 5.6)) for n in range(3)),
            *(_paint(_box(4.8 - 3.3 * n, 1.8 - 3.3 * n, 4.2, 5, 0)) for n in range(3)),
            _dark(0.6, _box(-7, -9.6, 1.2, 3.8)),
            _metal(1, "-5.2,0 -5.2,2.6 -6.2,4.7 -8.4,4.4 -8.6,0"),
            _metal(0.6, _box(6, -6, 0, 0.85)),
            _metal(1.2, "10,0 9.6,1.8 7.2,2.9 5.4,1.8 5.2,0"),
            _glass("9.3,0 9,1.3 8,1.7 8,0"),
        ),
        ((-9.6, 2.5, 1.1),),
        0,
    ),
    "shuttle": Plan(
        (
            _metal(0.6, "1,2.4 -4.6,6.6 -6.6,6.8 -5.6,2.4"),
            _paint("-3.2,5.55 -4.6,6.6 -6.6,6.8 -6.3,5.55"),
            _dark(0.5, _box(-5, -7.8, 0.4, 2.3)),
            _metal(2.4, "8.6,0 8.2,1.3 6.6,2.6 3.4,3.3 -4.4,3.3 -6.6,2.5 -6.9,0"),
            _paint("3.6,0 3.6,.5 -6.8,.5 -6.9,0"),
            *(_light(_box(3.2 - 1.3 * n, 2.5 - 1.3 * n, 2, 2.5, 0.1)) for n in range(6)),
            _glass("7.5,0 7.1,1.2 5.8,2 5,1.8 5.4,0"),
        ),
        ((-7.8, 1.35, 0.8),),
        -1,
    ),
    "size-a": Plan(
        (
            _dark(0.4, _box(6.4, -7, 3.2, 5.8, 0.6)),
            _metal(0.9, _box(5.6, -6, 0, 4.2, 0.9)),
            _paint(_box(-4, -5, 0, 4.2, 0)),
            _dark(0.3, _box(9.4, 1, 0, 0.45, 0.1)),
            _metal(1.3, "2.8,0 2,2 -1.8,2.4 -3,1.2 -3,0"),
        ),
    ),
    "station": Plan(
        (
            _dark(0.4, _box(9.9, -9.9, 0, 0.7)),
            _dark(0.4, _box(0.7, -0.7, 0, 9.9)),
            _metal(1.1, _half_ring(6, 8.6)),
            *(_paint(_disc(x, 5.15, 0.8)) for x in (5.15, -5.15)),
            *(_light(_disc(x, y, 0.25)) for x, y in ((7, 1.9), (-7, 1.9), (1.9, 7), (-1.9, 7))),
            _metal(2, _disc(0, 0, 3.2)),
            _glass(_disc(0, 0, 1.4)),
        ),
    ),
    "person": Plan(
        (
            _dark(0.3, _box(10, 3, 0, 0.7, 0.1)),
            _dark(1, "0,7.6 4,6.4 7,1.6 5.4,.4 2.6,3.8 0,4.4"),
            _dark(0.8, _box(-3, -6.4, 0, 4, 0.9)),
            _metal(2.4, "2.8,0 2.6,5 1.2,7.6 -1.6,8 -3.8,6.4 -4.6,0"),
            _paint("2.6,4.4 2.6,5 1.2,7.6 -1.6,8 -3.8,6.4 -4.1,4.4"),
            _metal(2.6, _disc(-0.4, 0, 3.6)),
            _glass("3.2,0 2.8,1.7 1.7,2.7 1.2,0"),
        ),
    ),
}


@lru_cache(maxsize=128)
def plan_of(shape: str) -> Plan:
    """Any other shape is invented from its name, which begins with its class, as in `size-d Leviathan`."""
    return _PLANS.get(shape) or _PLANS.get(shape.partition(" ")[0]) or _invented(shape)


def _invented(shape: str) -> Plan:
    between = Random(shape).uniform
    bulk = {"size-b": 0, "size-d": 2}.get(shape.partition(" ")[0], 1)
    waist, span, tail = between(1.6, 2.3) + 0.6 * bulk, between(6, 8) - 0.5 * bulk, between(-8, -6.8)
    root, tip, chord = between(0, 4), between(-5, 2 - bulk), between(1.5, 3) + 1.4 * bulk
    back, nose, pod = between(-6, -4), between(0.4, 0.9) + 0.3 * bulk, between(waist + 0.6, span - 1.2)
    nozzle, shoulder = between(0.7, 0.95) + 0.1 * bulk, between(3, 7)
    stripe = span - 1.4
    plates = [
        _metal(0.6 + 0.2 * bulk, f"{root},1 {tip},{span} {tip - chord},{span} {back},{waist} {back},1"),
        _paint(f"10,{stripe} 10,{stripe + 0.9} -10,{stripe + 0.9} -10,{stripe}"),
        _dark(0.5, _box(tail + 3, tail - 1.2, pod - nozzle, pod + nozzle)),
        _metal(0.9, _box(between(-1, 5), tail, pod - nozzle - 0.2, pod + nozzle + 0.2, 0.7)),
        _metal(
            1.6, f"10,0 9.6,{nose} {shoulder},{waist * 0.8} -2,{waist} {tail},{waist * 0.7} {tail - 0.4},0"
        ),
        _paint(f"{shoulder - 3},0 {shoulder - 4},{waist} {shoulder - 4.7},{waist} {shoulder - 3.7},0"),
    ]
    if bulk < 2:
        plates.append(_glass(f"7.6,0 7,{0.7} 4.6,1.1 3.8,0"))
    else:
        plates += [_light(_box(4 - n, 3.6 - n, waist * 0.55, waist * 0.55 + 0.25, 0.03)) for n in range(7)]
        plates += [_metal(0.6, _box(-3.2, tail + 0.6, 0, waist * 0.6, 0.6)), _glass(_box(-3.7, -4.5, 0, 1.1))]
    return Plan(tuple(plates), ((tail - 1.2, pod, nozzle),), 1 if bulk == 2 else -2)
