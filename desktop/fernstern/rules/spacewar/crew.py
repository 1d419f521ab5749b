"""Who does what on board, and which actions they have left."""

from typing import Any

from attrs import evolve

from fernstern.rules.messages import Message, msg
from fernstern.rules.spacewar.ships import Control, Role, Ship
from fernstern.rules.spacewar.space import Context, ShipUnit

_ACTIONS = 3
"""Standard, bonus and move."""


def pilot(ship: Ship) -> int:
    """The pilot's index in the crew. Without a pilot, the first member takes the seat."""
    return next((place for place, member in enumerate(ship.crew) if member.role is Role.PILOT), 0)


def posted(ship: Ship, role: Role) -> list[int]:
    flying = pilot(ship)
    return [place for place, member in enumerate(ship.crew) if member.role is role and place != flying]


def specialist(ship: Ship, role: Role) -> int:
    """The index of the crew member in that role. The pilot stands in for an empty post."""
    return next(iter(posted(ship, role)), pilot(ship))


def at_post(ship: Ship, role: Role) -> list[int]:
    """Everyone in that role. Whoever flies counts as a pilot."""
    return [pilot(ship), *posted(ship, role)] if role is Role.PILOT else posted(ship, role)


def gunner(ship: Ship, gun: int) -> int | None:
    control = ship.guns[gun].control
    if control is Control.GUNNER:
        earlier = sum(each.control is Control.GUNNER for each in ship.guns[:gun])
        return next(iter(posted(ship, Role.GUNNER)[earlier:]), None)
    if control is Control.COPILOT_REMOTE:
        return next(iter(posted(ship, Role.COPILOT)), None)
    return None if control is Control.NOBODY else pilot(ship)


def remote_guns(ship: Ship, member: int) -> int:
    return sum(gun.control.remote and gunner(ship, place) == member for place, gun in enumerate(ship.guns))


def helping_copilot(ship: Ship) -> int | None:
    """The index of a co-pilot who can help the pilot. One who serves remote guns cannot."""
    return next((each for each in posted(ship, Role.COPILOT)[:1] if not remote_guns(ship, each)), None)


def _actions_left(ship: Ship, member: int) -> int:
    turn = ship.turn
    flown = turn.squares > 0 and member == pilot(ship)
    return _ACTIONS - (member in turn.acted) - turn.remote_shots.count(member) - flown


def why_busy(ship: Ship, member: int, *, standard: bool = True) -> Message | None:
    if _actions_left(ship, member) < 1 or (standard and member in ship.turn.acted):
        return msg("{name} has no action left for this.", name=ship.crew[member].title)
    return None


def squares_left(ship: Ship) -> int:
    if not ship.turn.squares and _actions_left(ship, pilot(ship)) < 1:
        return 0
    return max(ship.speed_now - ship.turn.squares, 0)


def mark(fight: Context, unit: ShipUnit, **changes: Any) -> None:
    """Records what the ship has used up this round."""
    fight.change(unit, turn=evolve(fight[unit].sheet.turn, **changes))


def spend_action(fight: Context, unit: ShipUnit, member: int) -> None:
    mark(fight, unit, acted=fight[unit].sheet.turn.acted | {member})


def spend_squares(fight: Context, unit: ShipUnit, squares: int) -> None:
    mark(fight, unit, squares=fight[unit].sheet.turn.squares + squares)
