from hypothesis import given
from hypothesis import strategies as st

from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.hexes import Hex, Layout
from fernstern.rules.maps.pathfinding import Network, Search
from tests import grid_oracle as oracle

STEP, SHORTCUT = (5, 3), (1, 2)


@given(st.sampled_from(Layout), st.randoms(use_true_random=True), st.integers(1, 100))
def test_a_hex_keeps_exactly_its_unbeaten_costs_however_the_search_is_sliced(layout, random, budget):
    grid, graph = Grid.rectangle(7, 6, layout), oracle.graph_of(layout.value, oracle.rectangle(7, 6))
    one_way = {(Hex(*start), Hex(*end)) for start, end in random.sample(list(graph.to_directed().edges), 60)}
    origin = Hex(*random.choice(list(graph)))

    search = Search(Network(grid, one_way), grid.area, origin, STEP, SHORTCUT)
    while not search.finished:
        search.advance(budget)

    expected = oracle.fronts(graph, lambda *step: SHORTCUT if step in one_way else STEP, origin)
    assert {hex_: list(search.costs(hex_)) for hex_ in grid.area} == expected
