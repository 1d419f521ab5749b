"""One distance for each pair of ships. Moves are summed, and take effect when the next round starts."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from attrs import evolve

from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.combat.state import FARTHEST, OUT_OF_REACH, FightState, Manoeuvre, Unit

Distances = tuple[tuple[int, ...], ...]

DRIFT = 2
_CLOSING = (Manoeuvre.APPROACH, Manoeuvre.PURSUE)
MOVES = (Manoeuvre.FLEE, *_CLOSING)
DRIFTING = (Fate.DISABLED, Fate.SURRENDERED, Fate.DESTROYED)


def at_the_start(units: Sequence[Unit], clicks: int) -> Distances:
    return tuple(tuple(0 if one.side == other.side else clicks for other in units) for one in units)


def _change(state: FightState, mover: Unit, enemy: Unit) -> int:
    """What the mover's flight does to its distance from this enemy."""
    flight = mover.flight
    if flight.flown is Manoeuvre.FLEE:
        return 1
    if flight.flown not in _CLOSING:
        return 0
    target = state.unit(flight.target)
    if enemy is target:
        return -1
    if flight.flown is Manoeuvre.APPROACH and state.distance(mover, enemy):
        return -1 if state.distance(target, enemy) == 0 else 0
    # Whoever has fled as well is a click further away already.
    return 0 if enemy.flight.flown is Manoeuvre.FLEE else 1


def _next_distance(state: FightState, one: Unit, other: Unit) -> int:
    pairs = ((one, other), (other, one))
    gone = any(a.flight.flown is Manoeuvre.FLEE and a.flight.natural_one for a, _ in pairs)
    caught = any(
        a.flight.flown is Manoeuvre.PURSUE and a.flight.natural_one and a.flight.target == b.id
        for a, b in pairs
    )
    summed = state.distance(one, other) + _change(state, one, other) + _change(state, other, one)
    if gone != caught:
        return min(max(summed, OUT_OF_REACH), FARTHEST) if gone else 0
    return min(max(summed, 0), FARTHEST)


def _drifting(state: FightState) -> list[tuple[Unit, Unit, int]]:
    """A hidden ship that the GM has put elsewhere stays there."""
    if state.drift is None:
        return []
    return [
        (one, other, min(abs(state.drift - DRIFT), FARTHEST))
        for one, other in combinations(state.units, 2)
        if one.side != other.side and state.distance(one, other) == abs(state.drift)
    ]


def next_round(state: FightState) -> Distances:
    """Beaten ships drift along with the fight, and only a ship that flees leaves them behind."""
    moving = [unit for unit in state.units if unit.active and unit.flight.flown in MOVES]
    changes = _drifting(state) + [
        (mover, other, _next_distance(state, mover, other))
        for mover in moving
        for other in state.units
        if other.side != mover.side and other.active
    ]
    changes += [
        (mover, other, min(state.distance(mover, other) + 1, FARTHEST))
        for mover in moving
        for other in state.units
        if mover.flight.flown is Manoeuvre.FLEE and other.fate in DRIFTING
    ]
    return with_changes(state, changes) if changes else state.distances


def with_changes(state: FightState, changes: Iterable[tuple[Unit, Unit, int]]) -> Distances:
    """Sets distances between enemies. Those between allies, and who shares a dogfight, follow from them."""
    rows = [list(row) for row in state.distances]
    for one, other, clicks in changes:
        first, second = state.places[one.id], state.places[other.id]
        rows[first][second] = rows[second][first] = clicks
    present = [place for place, unit in enumerate(state.units) if unit.present]
    _space_allies(state, rows, present)
    while _merge_dogfights(rows, present):
        _space_allies(state, rows, present)
    return tuple(map(tuple, rows))


def _space_allies(state: FightState, rows: list[list[int]], present: Sequence[int]) -> None:
    """Allies are as far apart as their distances from an enemy differ, unless they share a dogfight."""
    for side in state.sides:
        enemies = [place for place in present if state.units[place].side != side.id]
        allies = [place for place, unit in enumerate(state.units) if unit.side == side.id and unit.active]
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


def placed(state: FightState, unit: Unit, seen_from: Unit, clicks: int) -> Distances:
    """The GM puts a ship at a distance from another, and so from every ship that is with that one."""

    def wanted(enemy: Unit) -> int:
        between = 0 if enemy is seen_from else state.distance(seen_from, enemy)
        if enemy.side == seen_from.side or clicks == 0 or between == 0:
            return min(clicks + between, FARTHEST)
        if seen_from.side != unit.side:
            # From a third side it stays as far as it was, as nearly as can be.
            return min(max(state.distance(unit, enemy), abs(between - clicks)), between + clicks, FARTHEST)
        # Beside an ally, it is put nearer the enemy, unless that would take it past him.
        return between - clicks if clicks <= between else min(between + clicks, FARTHEST)

    enemies = (enemy for enemy in state.units if enemy.side != unit.side)
    return with_changes(state, [(unit, enemy, wanted(enemy)) for enemy in enemies])


def after_fate(state: FightState, unit: Unit) -> Distances:
    """A ship has left or returned. One that leaves an ally at the very same place changes nothing."""
    row = state.distances[state.places[unit.id]]
    twins = (other for other, its in zip(state.units, state.distances, strict=True) if its == row)
    if not unit.active and any(twin.present and twin.side == unit.side for twin in twins):
        return state.distances
    return with_changes(state, ())


def with_newcomer(state: FightState, clicks: int) -> Distances:
    """For a fight whose last unit has no distances yet. At 0 it joins one dogfight, not all of them."""
    *others, unit = state.units
    apart = clicks or FARTHEST
    rows = (*((*row, apart) for row in state.distances), (*[apart] * len(others), 0))
    state = evolve(state, distances=rows)
    if clicks or not state.enemies(unit):
        return with_changes(state, [(unit, other, clicks) for other in others])

    def nearest_foe(enemy: Unit) -> int:
        return min((state.distance(enemy, foe) for foe in state.enemies(enemy)), default=FARTHEST)

    return placed(state, unit, min(state.enemies(unit), key=nearest_foe), 0)
