import math
from itertools import product

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fernstern.rules.maps.hexes import Hex, Layout
from tests import grid_oracle as oracle

layouts = st.sampled_from(Layout)
hexes = st.builds(Hex, st.integers(-20, 300), st.integers(-20, 300))


def test_even_columns_sit_half_a_hex_lower():
    assert set(Layout.EVEN_Q.neighbours(Hex(2, 2))) == {(2, 1), (2, 3), (1, 2), (1, 3), (3, 2), (3, 3)}
    assert Layout.EVEN_Q.centre(Hex(2, 1))[1] > Layout.EVEN_Q.centre(Hex(1, 1))[1]


@given(layouts, hexes)
def test_neighbours(layout, hex_):
    assert set(layout.neighbours(hex_)) == oracle.neighbours(layout.value, hex_)


@pytest.mark.parametrize("layout", Layout)
def test_distance_is_the_fewest_steps(layout):
    graph = oracle.graph_of(layout.value, oracle.rectangle(7, 8))
    steps = dict(networkx.all_pairs_shortest_path_length(graph))
    for start, end in product(graph, graph):
        assert layout.distance(Hex(*start), Hex(*end)) == steps[start][end]


@given(layouts, hexes, hexes, st.sampled_from([1, -1]))
def test_a_line_joins_its_ends_without_gap_or_detour(layout, start, end, lean):
    line = layout.line(start, end, lean)
    assert (line[0], line[-1], len(line)) == (start, end, layout.distance(start, end) + 1)
    assert oracle.contiguous(layout.value, line)


@given(layouts, hexes, st.integers(1, 20))
def test_a_ring_is_a_closed_loop_at_one_distance(layout, centre, radius):
    ring = layout.ring(centre, radius)
    assert len(ring) == len(set(ring)) == 6 * radius
    assert {layout.distance(centre, hex_) for hex_ in ring} == {radius}
    assert oracle.contiguous(layout.value, [*ring, ring[0]])


@given(layouts, hexes)
def test_points_just_inside_the_corners_belong_to_the_hex(layout, hex_):
    x, y = layout.centre(hex_)
    assert {layout.hex_at(x + 0.98 * dx, y + 0.98 * dy) for dx, dy in layout.corners()} == {hex_}


@given(layouts, hexes)
def test_each_edge_faces_the_neighbour_of_its_number(layout, hex_):
    (x, y), corners = layout.centre(hex_), layout.corners()
    for number, near in enumerate(layout.neighbours(hex_)):
        (x1, y1), (x2, y2) = corners[number], corners[(number + 1) % 6]
        assert math.dist((x + x1 + x2, y + y1 + y2), layout.centre(near)) < 1e-9
