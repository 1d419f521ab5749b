"""Hex neighbours and routes worked out the slow, plain way, sharing no code with the product."""

from itertools import pairwise, product

import networkx

LAYOUTS = ("even-q", "odd-q", "even-r", "odd-r")


def neighbours(layout, hex_):
    col, row = hex_
    shifted = 0 if layout.startswith("even") else 1
    if layout.endswith("q"):
        rows = (row, row + 1) if col % 2 == shifted else (row - 1, row)
        return {(col, row - 1), (col, row + 1), *product((col - 1, col + 1), rows)}
    cols = (col, col + 1) if row % 2 == shifted else (col - 1, col)
    return {(col - 1, row), (col + 1, row), *product(cols, (row - 1, row + 1))}


def rectangle(columns, rows):
    return list(product(range(1, columns + 1), range(1, rows + 1)))


def graph_of(layout, hexes):
    hexes = set(hexes)
    return networkx.Graph({hex_: sorted(neighbours(layout, hex_) & hexes) for hex_ in sorted(hexes)})


def contiguous(layout, hexes):
    return all(tuple(end) in neighbours(layout, start) for start, end in pairwise(hexes))


def unbeaten(costs):
    costs = set(costs)
    return sorted(a for a in costs if not any(b != a and b[0] <= a[0] and b[1] <= a[1] for b in costs))


def fronts(graph, step_cost, origin, via=()):
    """Every unbeaten (time, fuel) to each hex, found by improving until nothing changes."""

    def passed(hex_, count):
        while count < len(via) and via[count] == hex_:
            count += 1
        return hex_, count

    best = {passed(origin, 0): [(0, 0)]}
    changed = list(best)
    for hex_, count in changed:
        for near in graph[hex_]:
            time, fuel = step_cost(hex_, near)
            state = passed(near, count)
            known = best.get(state, [])
            merged = unbeaten([*known, *((t + time, f + fuel) for t, f in best[hex_, count])])
            if merged != known:
                best[state] = merged
                changed.append(state)
    return {hex_: system_views for (hex_, count), system_views in best.items() if count == len(via)}
