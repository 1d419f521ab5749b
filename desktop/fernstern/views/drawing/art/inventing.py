"""Invents the plan of a hull from a name."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from fernstern.views.drawing.art.plans import (
    Plan,
    Plate,
    box,
    dark,
    disc,
    glass,
    light,
    metal,
    paint,
)


class _Frame(NamedTuple):
    """The measures that a ship's parts share. `bulk` is 0 to 2, from fighter to capital ship."""

    between: Callable[[float, float], float]
    bulk: int
    waist: float
    span: float
    tail: float


def _stripe(y: float, width: float = 0.9) -> Plate:
    return paint(box(10, -10, y, y + width, 0))


def _swept_wings(frame: _Frame) -> list[Plate]:
    between, bulk, waist, span, _ = frame
    root, tip, chord = between(1, 6), between(-5.5, -1), between(1.2, 2.6) + bulk
    fin = metal(0.4, f"7.4,1 5,{waist + 2} 4.2,{waist + 2} 4,1")
    wing = f"{root},1 {tip},{span} {tip - chord},{span} {between(-6, -3)},{waist} -5,1"
    return [*[fin] * (root < 3.5), metal(0.6 + 0.2 * bulk, wing), _stripe(span - 1.6)]


def _claws(frame: _Frame) -> list[Plate]:
    between, bulk, waist, span, tail = frame
    reach, elbow, inner = between(3, 8.5), between(-4, -1), span - 1.9 - 0.4 * bulk
    claw = f"-1,1 {elbow + 2},{inner} {reach},{span - 1.2} {elbow},{span} {tail + 1},{waist + 1} {tail + 1},1"
    return [metal(0.8, claw), _stripe(span - 1.5, 0.8)]


def _outriggers(frame: _Frame) -> list[Plate]:
    between, bulk, _, span, tail = frame
    front, spar, inner = between(1, 6.5), between(-3, 0), span - 1.9 - 0.3 * bulk
    return [
        dark(0.3, box(spar + 1, spar - 2.4, 0, inner + 0.5)),
        dark(0.2, box(front + 2.6, 0, inner + 0.7, inner + 1.15, 0.1)),
        metal(1, box(front, tail + between(0.4, 2), inner, span, 0.8)),
        paint(box(front - 1, front - 2.8, inner, span, 0)),
    ]


def _holds(frame: _Frame) -> list[Plate]:
    between, _, waist, span, _ = frame
    count, outer = int(between(2, 4.99)), max(span - 1.6, waist + 1.8)
    pitch = 9 / count
    holds = (metal(0.5, box(4 - pitch * n, 4.3 - pitch * (n + 1), 1, outer, 0.5)) for n in range(count))
    return [dark(0.3, box(3, -6, 0, outer - 0.8)), *holds, _stripe(outer - 1.1, 0.7)]


def _wedge(frame: _Frame) -> list[Plate]:
    between, _, waist, span, tail = frame
    front, knee, corner = between(6, 9), between(0, 3), between(-6, -3.5)
    outline = (
        f"{front},0 {front},1.2 {knee},{between(0.5, 0.8) * span} {corner},{span} {tail},{span - 1} {tail},0"
    )
    trench = dark(0.2, box(-1, tail + 1.5, waist + 0.5, waist + 1.1, 0.1))
    return [metal(1, outline), _stripe(span - 1.7), trench]


def _saucer(frame: _Frame) -> list[Plate]:
    radius, x = frame.span - 0.8, frame.between(-2, 1)
    return [metal(2, disc(x, 0, radius)), _stripe(radius - 1.5, 0.8), dark(0.3, disc(x, radius * 0.55, 0.8))]


_FLANKS = (
    (_swept_wings, _swept_wings, _claws, _outriggers, _wedge),
    (_swept_wings, _claws, _outriggers, _holds, _wedge, _saucer),
    (_outriggers, _holds, _wedge, _wedge),
)


def invented(shape: str) -> Plan:
    """A saved seed must keep its shape, so the draws are never reordered."""
    between = Random(shape).uniform
    bulk = {"size-b": 0, "size-d": 2}.get(shape.partition(" ")[0], 1)
    waist, span, tail = between(1.5, 2.2) + 0.45 * bulk, between(6, 8) - 0.4 * bulk, between(-8, -6.8)
    nose, shoulder, nozzle = between(0.3, 1.1) + 0.3 * bulk, between(3, 7), between(0.75, 1) + 0.08 * bulk
    pod = waist + between(0, 1) if bulk or between(0, 1) < 0.5 else 0
    flanks = _FLANKS[bulk][int(between(0, len(_FLANKS[bulk]) - 0.001))]
    body = f"10,0 9.6,{nose} {shoulder},{waist * 0.8} -2,{waist} {tail},{waist * 0.7} {tail - 0.4},0"
    plates = [
        dark(0.5, box(tail + 4, tail - 1.4, max(pod - nozzle, 0), pod + nozzle)),
        *flanks(_Frame(between, bulk, waist, span, tail)),
        *([metal(0.9, box(between(-4, 0), tail, pod - nozzle, pod + nozzle + 0.2, 0.7))] if pod else []),
        metal(1.6, body),
        paint(f"{shoulder - 3},0 {shoulder - 4},{waist} {shoulder - 4.7},{waist} {shoulder - 3.7},0"),
    ]
    if bulk < 2:
        plates.append(glass("7.6,0 7,.7 4.6,1.1 3.8,0"))
    else:
        plates += [light(box(4 - n, 3.6 - n, waist * 0.55, waist * 0.55 + 0.25, 0.03)) for n in range(7)]
        plates += [metal(0.6, box(-3.2, tail + 0.6, 0, waist * 0.6, 0.6)), glass(box(-3.7, -4.5, 0, 1.1))]
    return Plan(tuple(plates), ((tail - 1.4, pod, nozzle),), 1 if bulk == 2 else -2)
