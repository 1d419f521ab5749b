"""A search over a hex grid for every way that no other beats on both time and fuel.

It knows two kinds of step, ordinary ones and shortcuts, and no game rules.
"""

import heapq
import sys
from collections.abc import Iterable
from typing import NamedTuple

from fernstern.rules.maps.areas import Area, Grid
from fernstern.rules.maps.hexes import Hex

_UNREACHED = sys.maxsize
_BLOCKED = -1

Cost = tuple[int, int]
"""Time and fuel."""
_Cells = tuple[int, ...]
"""No list: the garbage collector soon forgets a tuple of numbers, but sweeps lists again and again."""

# Inside the search a cost is one number, time above fuel. It adds and sorts as the pair does, but faster.
_FUEL_BITS = 40
_FUEL_MASK = (1 << _FUEL_BITS) - 1


def _packed(cost: Cost) -> int:
    return cost[0] << _FUEL_BITS | cost[1]


def _unpacked(cost: int) -> Cost:
    return cost >> _FUEL_BITS, cost & _FUEL_MASK


class Trail(NamedTuple):
    """The hexes of one way, and for each step between them whether it is a shortcut."""

    hexes: list[Hex]
    shortcuts: list[bool]


class Network:
    """The hexes of a grid as numbered cells, and the shortcuts between them. Many searches can share one.

    Cells are indices into flat lists with a blocked border. The width is even,
    so the lowest bit of a cell tells which of the two neighbour patterns it has.
    """

    def __init__(self, grid: Grid, shortcuts: Iterable[tuple[Hex, Hex]]) -> None:
        self.grid, self._flat = grid, grid.layout.flat
        lanes, length = (grid.columns, grid.rows) if self._flat else (grid.rows, grid.columns)
        self._width = lanes + 2 + lanes % 2
        self.size = self._width * (length + 2)
        self.neighbours = [
            [self.cell(near) - self.cell(hex_) for near in grid.layout.neighbours(hex_)]
            for hex_ in (Hex(2, 2), Hex(1, 1))
        ]
        self.exits: dict[int, _Cells] = {}
        self.entrances: dict[int, _Cells] = {}
        for start, end in shortcuts:
            start_cell, end_cell = self.cell(start), self.cell(end)
            self.exits[start_cell] = (*self.exits.get(start_cell, ()), end_cell)
            self.entrances[end_cell] = (*self.entrances.get(end_cell, ()), start_cell)

    def cell(self, hex_: Hex) -> int:
        col, row = hex_
        return row * self._width + col if self._flat else col * self._width + row

    def cells(self, row: int, first: int, last: int) -> slice:
        stride = 1 if self._flat else self._width
        return slice(self.cell(Hex(first, row)), self.cell(Hex(last, row)) + 1, stride)

    def hex(self, cell: int) -> Hex:
        along, lane = divmod(cell, self._width)
        return Hex(lane, along) if self._flat else Hex(along, lane)


class Search:
    """A search that spreads from one origin in order of time. It can pause, so a window stays responsive.

    A hex keeps a cost only if it needs less fuel than every quicker way there. No predecessors are stored: a
    trail is walked back through the neighbours whose costs fit.
    """

    def __init__(self, network: Network, passable: Area, origin: Hex, step: Cost, shortcut: Cost) -> None:
        self._network = network
        self._step, self._shortcut = _packed(step), _packed(shortcut)
        self._least_offer = [_BLOCKED] * network.size
        for row, first, last in passable.spans():
            self._least_offer[network.cells(row, first, last)] = [_UNREACHED] * (last - first + 1)
        self._costs: list[tuple[int, ...]] = [()] * network.size
        # Only where shortcuts start or end can an offer be beaten while it waits.
        self._least_fuel = {cell: self._least_offer[cell] for cell in (*network.exits, *network.entrances)}

        self._order: list[int] = []
        self._waiting: dict[int, _Cells] = {}
        if origin in passable:
            self._least_offer[network.cell(origin)] = 0
            self._queue(0, (network.cell(origin),))

    @property
    def finished(self) -> bool:
        return not self._order

    def advance(self, budget: int) -> None:
        """Looks at about `budget` more hexes."""
        least_fuel, least_offer, costs = self._least_fuel, self._least_offer, self._costs
        neighbours, exits = self._network.neighbours, self._network.exits
        order, step = self._order, self._step
        while order and budget > 0:
            cost = heapq.heappop(order)
            cells = self._waiting.pop(cost)
            budget -= len(cells) + 2
            kept, offer = (cost,), (cost + step) & _FUEL_MASK
            stepped = []
            for cell in cells:
                if cell in least_fuel:
                    if cost & _FUEL_MASK >= least_fuel[cell]:
                        continue
                    least_fuel[cell] = cost & _FUEL_MASK
                    self._queue(cost + self._shortcut, exits.get(cell, ()))
                costs[cell] += kept
                for offset in neighbours[cell & 1]:
                    # Ordinary steps are offered in order of time, so only less fuel can be news.
                    if offer < least_offer[cell + offset]:
                        least_offer[cell + offset] = offer
                        stepped.append(cell + offset)
            if stepped:
                self._queue(cost + step, tuple(stepped))

    def _queue(self, cost: int, cells: _Cells) -> None:
        if cost in self._waiting:
            self._waiting[cost] += cells
        else:
            self._waiting[cost] = cells
            heapq.heappush(self._order, cost)

    def knows(self, target: Hex) -> bool:
        """Whether searching on could no longer add a way to the target."""
        cell = self._network.cell(target)
        if self.finished or self._least_offer[cell] == _BLOCKED:
            return True
        return bool(self._costs[cell]) and self.knows_all_below(self._costs[cell][-1] & _FUEL_MASK)

    def knows_all_below(self, limit: int) -> bool:
        """Whether every way still to be found takes at least this much fuel."""
        if self.finished:
            return True
        # Any later way takes at least this long, and so burns at least this long's worth of fuel.
        time, rates = self._order[0] >> _FUEL_BITS, map(_unpacked, (self._step, self._shortcut))
        return all(time * fuel >= limit * duration for duration, fuel in rates)

    def costs(self, target: Hex) -> tuple[Cost, ...]:
        """The cost of each way found to the target, the fastest first."""
        return tuple(map(_unpacked, self._costs[self._network.cell(target)]))

    def trail(self, target: Hex, cost: Cost) -> Trail:
        cells, shortcuts = [self._network.cell(target)], [False]
        left = _packed(cost)
        while left:
            # Keeping to one kind of step for as long as possible gives the fewest legs.
            kind = shortcuts[-1]
            found = self._step_back(cells[-1], left, kind)
            if found is None:
                kind = not kind
                found = self._step_back(cells[-1], left, kind)
            assert found is not None
            cell, left = found
            cells.append(cell)
            shortcuts.append(kind)
        return Trail(list(map(self._network.hex, reversed(cells))), shortcuts[:0:-1])

    def _step_back(self, cell: int, cost: int, shortcut: bool) -> tuple[int, int] | None:
        before = cost - (self._shortcut if shortcut else self._step)
        sources = self._network.entrances.get(cell, ()) if shortcut else self._network.neighbours[cell & 1]
        for source in sources:
            source = source if shortcut else cell + source
            if before in self._costs[source]:
                return source, before
        return None

    def row_within(self, row: int, time: int | None, fuel: int | None) -> int:
        """One row of an `Area`: the hexes that some way reaches inside both limits."""
        most_time = _UNREACHED if time is None else time
        most_fuel = _UNREACHED if fuel is None else fuel
        bits, cells = 0, self._network.cells(row, 1, self._network.grid.columns)
        for col, costs in enumerate(self._costs[cells], start=1):
            for cost in costs:
                if cost >> _FUEL_BITS <= most_time and cost & _FUEL_MASK <= most_fuel:
                    bits |= 1 << col
                    break
        return bits
