"""One distance for each pair of ships. Moves are summed, and take effect when the next round starts."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from attrs import evolve

from fernstern.rules.starslayers.combat.state import FARTHEST, OUT_OF_REACH, Battle, Craft, Manoeuvre

Distances = tuple[tuple[int, ...], ...]

DRIFT = 2
_CLOSING = (Manoeuvre.APPROACH, Manoeuvre.PURSUE)
MOVES = (Manoeuvre.FLEE, *_CLOSING)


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
        return 0 if enemy.flight.flown is Manoeuvre.FLEE else 1
    return -1 if battle.distance(target, enemy) == 0 else 0


def _next_distance(battle: Battle, one: Craft, other: Craft) -> int:
    pairs = ((one, other), (other, one))
    gone = any(a.flight.flown is Manoeuvre.FLEE and a.flight.natural_one for a, _ in pairs)
    caught = any(
        a.flight.flown is Manoeuvre.PURSUE and a.flight.natural_one and a.flight.target == b.id
        for a, b in pairs
    )
    summed = battle.distance(one, other) + _change(battle, one, other) + _change(battle, other, one)
    if gone != caught:
        return min(max(summed, OUT_OF_REACH), FARTHEST) if gone else 0
    return min(max(summed, 0), FARTHEST)


def _drifting(battle: Battle) -> list[tuple[Craft, Craft, int]]:
    """A hidden ship that the GM has put elsewhere stays there."""
    if battle.drift is None:
        return []
    return [
        (one, other, min(abs(battle.drift - DRIFT), FARTHEST))
        for one, other in combinations(battle.crafts, 2)
        if one.side != other.side and battle.distance(one, other) == abs(battle.drift)
    ]


def next_round(battle: Battle) -> Distances:
    moving = [craft for craft in battle.crafts if craft.active and craft.flight.flown in MOVES]
    changes = _drifting(battle) + [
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
    _space_allies(battle, rows, present)
    while _merge_dogfights(rows, present):
        _space_allies(battle, rows, present)
    return tuple(map(tuple, rows))


def _space_allies(battle: Battle, rows: list[list[int]], present: Sequence[int]) -> None:
    """Allies are as far apart as their distances from an enemy differ, unless they share a dogfight."""
    for side in battle.sides:
        enemies = [place for place in present if battle.crafts[place].side != side.id]
        allies = [
            place for place, craft in enumerate(battle.crafts) if craft.side == side.id and craft.active
        ]
        bearings = {place: tuple(rows[place][enemy] for enemy in enemies) for place in allies}
        gaps = {(a, b): _gap(a, b) for a in set(bearings.values()) for b in set(bearings.values())}
        for first, second in combinations(allies, 2):
            rows[first][second] = rows[second][first] = gaps[bearings[first], bearings[second]]


def _gap(ours: Sequence[int], theirs: Sequence[int]) -> int:
    if (0, 0) in zip(ours, theirs, strict=True):
        return 0
    return max((abs(one - other) for one, other in zip(ours, theirs, strict=True)), default=0)


def _merge_dogfights(rows: list[list[int]], present: Sequence[int]) -> bool:
    """Ships that are linked at 0 clicks are all at 0 clicks. Returns whether that changed anything."""
    apart = [(a, b) for group in _linked(rows, present) for a, b in combinations(group, 2) if rows[a][b]]
    for first, second in apart:
        rows[first][second] = rows[second][first] = 0
    return bool(apart)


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
        if seen_from.side != craft.side:
            # From a third side it stays as far as it was, as nearly as can be.
            return min(max(battle.distance(craft, enemy), abs(between - clicks)), between + clicks, FARTHEST)
        # Beside an ally, it is put nearer the enemy, unless that would take it past him.
        return between - clicks if clicks <= between else min(between + clicks, FARTHEST)

    enemies = (enemy for enemy in battle.crafts if enemy.side != craft.side)
    return with_changes(battle, [(craft, enemy, wanted(enemy)) for enemy in enemies])


def after_fate(battle: Battle, craft: Craft) -> Distances:
    """A ship has left or returned. One that leaves an ally at the very same place changes nothing."""
    row = battle.distances[battle.places[craft.id]]
    twins = (other for other, its in zip(battle.crafts, battle.distances, strict=True) if its == row)
    if not craft.active and any(twin.present and twin.side == craft.side for twin in twins):
        return battle.distances
    return with_changes(battle, ())


def with_newcomer(battle: Battle, clicks: int) -> Distances:
    """For a battle whose last craft has no distances yet. At 0 it joins one dogfight, not all of them."""
    *others, craft = battle.crafts
    apart = clicks or FARTHEST
    rows = (*((*row, apart) for row in battle.distances), (*[apart] * len(others), 0))
    battle = evolve(battle, distances=rows)
    if clicks or not battle.enemies(craft):
        return with_changes(battle, [(craft, other, clicks) for other in others])

    def nearest_foe(enemy: Craft) -> int:
        return min((battle.distance(enemy, foe) for foe in battle.enemies(enemy)), default=FARTHEST)

    return placed(battle, craft, min(battle.enemies(craft), key=nearest_foe), 0)
