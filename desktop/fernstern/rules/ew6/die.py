"""The ±d6, whose odd faces subtract and whose even faces add, and the sums it is added to."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from fernstern.rules.dice.terms import Value
from fernstern.rules.ew6.scene import Ew6Scene
from fernstern.rules.ew6.ships import Context, Ew6Ship, ShipUnit
from fernstern.rules.ew6.systems import NAMES, System
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg

AVERAGE = 12
_ROLLED_AGAIN = (5, 6)
_LONGEST_RUN = 3


def signed(face: int) -> int:
    return -face if face % 2 else face


def threes(points: int) -> int:
    """The number of full threes in the points, above or below zero."""
    return points // 3 if points >= 0 else -(-points // 3)


def hampered(value: Value, ship: Ew6Ship, scene: Ew6Scene, *systems: System) -> Value:
    for system in systems:
        penalty = scene.penalty * ship.penalties(system)
        value = value.plus(-penalty, msg("damage to {part}", part=NAMES[system]))
    return value


def _terms(value: Value) -> tuple[Message, ...]:
    return tuple(
        Message("{why} {amount:signed}" if place else "{why} {amount:number}", {"why": why, "amount": amount})
        for place, (amount, why) in enumerate((term.amount, term.reason) for term in value.terms)
    )


def working(value: Value) -> Message:
    pattern = ("{total}", "{terms}", "{total:number} ({terms})")[min(len(value.terms), 2)]
    return Message(pattern, {"total": value.total, "terms": _terms(value)})


@cache
def odds(*, open_ended: bool) -> Mapping[int, float]:
    """The chance of each amount that the die can add."""
    found = {signed(face): 1 / 6 for face in range(1, 7)}
    for face in _ROLLED_AGAIN if open_ended else ():
        for run in range(1, _LONGEST_RUN + 1):
            found[run * signed(face)] = 6**-run * (1 if run == _LONGEST_RUN else 5 / 6)
    return found


def chance_of(value: int, target: int, scene: Ew6Scene) -> float:
    amounts = odds(open_ended=scene.open_ended)
    return min(sum(chance for amount, chance in amounts.items() if value + amount >= target), 1.0)


class Throw(NamedTuple):
    value: Value
    faces: tuple[int, ...]

    @property
    def amount(self) -> int:
        return signed(self.faces[0]) * self.faces.count(self.faces[0])

    @property
    def total(self) -> int:
        return self.value.total + self.amount

    @property
    def _sum(self) -> Message:
        return msg("{working}, die {amount:signed}", working=_terms(self.value) or 0, amount=self.amount)

    @property
    def figures(self) -> Message:
        return Message("{total:number} ({sum})", {"total": self.total, "sum": self._sum})

    def against(self, target: int) -> Message:
        return msg("{total:number} against {target} ({sum})", total=self.total, target=target, sum=self._sum)


def throw(fight: Context, by: ShipUnit, prompt: Message, value: Value, target: int | None = None) -> Throw:
    told = working(value)
    if target is not None:
        told = msg("{roll}, target number {target}", roll=told, target=target)
    about = msg("{working}; an odd face subtracts, an even face adds", working=told)
    faces = fight.dice(by, prompt, 1, 6, about)
    if fight.state.scene.open_ended and faces[0] in _ROLLED_AGAIN:
        while faces[-1] == faces[0] and len(faces) < _LONGEST_RUN:
            faces += fight.dice(
                by, msg("{name}: does the {face} come again?", name=by.name, face=faces[0]), 1, 6
            )
    return Throw(value, faces)


def log_roll(
    fight: Context,
    kind: Kind,
    text: Message,
    faces: tuple[int, ...],
    figures: Message,
    *units: ShipUnit,
    success: bool | None = None,
) -> None:
    outcome = None if success is None else msg("succeeds") if success else msg("fails")
    fight.note(kind, text, *units, faces=faces, sides=6, success=success, outcome=outcome, figures=figures)
