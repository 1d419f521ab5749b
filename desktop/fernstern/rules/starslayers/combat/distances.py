"""One distance for each pair of ships. Moves are summed, and take effect when the next round starts."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from fernstern.rules.starslayers.combat.state import FARTHEST, OUT_OF_REACH, Battle, Craft, Manoeuvre

Distances = tuple[tuple[int, ...], ...]

DRIFT = 2
_CLOSING = (Manoeuvre.APPROACH, Manoeuvre.PURSUE)


def at_the_start(crafts: Sequence[Craft], clicks: int) -> Distances:
    return tuple(tuple(0 if one.side == other.side else clicks for other in crafts) for one in crafts)


def _change(battle: Battle, mover: Craft, enemy: Craft) -> int:
    """What the mover's flight does to its distance from this enemy."""
    flight = mover.flight
    if flight.flown is Manoeuvre.FLEE:
        return 1
    if flight.flown not in _CLOSING:
        return 0
    target, beside_us = battle.craft(flight.target), battle.distance(mover, enemy) == 0
    if enemy is target:
        return -1
    if beside_us:
        # Whoever has fled as well is a click away already.
        return 0 if enemy.flight.flown is Manoeuvre.FLEE else int(enemy.present)
    return -1 if target.present and battle.distance(target, enemy) == 0 else 0


def _next_distance(battle: Battle, one: Craft, other: Craft) -> int:
    pairs = ((one, other), (other, one))
    gone = any(a.flight.flown is Manoeuvre.FLEE and a.flight.natural_one for a, _ in pairs)
    caught = any(
        a.flight.flown is Manoeuvre.PURSUE and a.flight.natural_one and a.flight.target == b.id
        for a, b in pairs
    )
    summed = battle.distance(one, other) + _change(battle, one, other) + _change(battle, other, one)
    if gone != caught:
        return max(summed, OUT_OF_REACH) if gone else 0
    return min(max(summed, 0), FARTHEST)


def next_round(battle: Battle) -> Distances:
    if battle.drift is not None:
        return at_the_start(battle.crafts, min(abs(battle.drift - DRIFT), FARTHEST))
    moving = [craft for craft in battle.crafts if craft.flight.flown in (Manoeuvre.FLEE, *_CLOSING)]
    changes = [
        (mover, other, _next_distance(battle, mover, other))
        for mover in moving
        for other in battle.crafts
        if other.side != mover.side and other.active
    ]
    return with_changes(battle, changes) if changes else battle.distances


def with_changes(battle: Battle, changes: Iterable[tuple[Craft, Craft, int]]) -> Distances:
    """Sets distances between enemies. Those between allies, and who shares a dogfight, follow from them."""
    rows = [list(row) for row in battle.distances]
    for one, other, clicks in changes:
        first, second = battle.places[one.id], battle.places[other.id]
        rows[first][second] = rows[second][first] = clicks
    present = [place for place, craft in enumerate(battle.crafts) if craft.present]
    for side in battle.sides:
        enemies = [place for place in present if battle.crafts[place].side != side.id]
        allies = [
            place for place, craft in enumerate(battle.crafts) if craft.side == side.id and craft.active
        ]
        bearings = {place: tuple(rows[place][enemy] for enemy in enemies) for place in allies}
        gaps = {
            (a, b): max(map(_gap, a, b), default=0)
            for a in set(bearings.values())
            for b in set(bearings.values())
        }
        for first, second in combinations(allies, 2):
            rows[first][second] = rows[second][first] = gaps[bearings[first], bearings[second]]
    for group in _linked(rows, present):
        for first, second in combinations(group, 2):
            rows[first][second] = rows[second][first] = 0
    return tuple(map(tuple, rows))


def _gap(one: int, other: int) -> int:
    return abs(one - other)


def _linked(rows: Sequence[Sequence[int]], places: Iterable[int]) -> Iterable[list[int]]:
    left = list(places)
    while left:
        group = [left.pop()]
        for place in group:
            group += [other for other in left if rows[place][other] == 0]
            left = [other for other in left if rows[place][other]]
        yield group


def placed(battle: Battle, craft: Craft, seen_from: Craft, clicks: int) -> Distances:
    """The GM puts a ship at a distance from another, and so from every ship that is with that one."""

    def wanted(enemy: Craft) -> int:
        between = 0 if enemy is seen_from else battle.distance(seen_from, enemy)
        if enemy.side == seen_from.side or clicks == 0 or between == 0:
            return min(clicks + between, FARTHEST)
        # Beside an ally, it is put nearer the enemy, unless that would take it past him.
        return between - clicks if clicks <= between else min(between + clicks, FARTHEST)

    enemies = (enemy for enemy in battle.crafts if enemy.side != craft.side)
    return with_changes(battle, [(craft, enemy, wanted(enemy)) for enemy in enemies])
