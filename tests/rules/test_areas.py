from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fernstern.rules.maps.areas import Area, Grid
from fernstern.rules.maps.hexes import Hex, Layout
from fernstern.rules.maps.model import joined
from tests import grid_oracle as oracle

hex_sets = st.sets(st.builds(Hex, st.integers(1, 7), st.integers(1, 7)))


@given(hex_sets, hex_sets)
def test_an_area_behaves_as_a_set(ours, theirs):
    area = Area.of(ours)
    assert (set(area), len(area), bool(area)) == (ours, len(ours), bool(ours))
    assert {hex_ for hex_ in product(range(-2, 10), repeat=2) if hex_ in area} == ours
    assert area | Area.of(theirs) == Area.of(ours | theirs)
    assert area - Area.of(theirs) == Area.of(ours - theirs)
    assert Area.of_spans(area.spans()) == area


def test_a_rectangle_is_counted_from_one():
    assert set(Grid.rectangle(3, 2).area) == {(1, 1), (2, 1), (3, 1), (1, 2), (2, 2), (3, 2)}


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize(("radius", "count"), [(1, 7), (2, 19), (14, 631)])
def test_a_disc_fits_its_square(layout, radius, count):
    disc = Grid.disc(radius, layout)
    assert (len(disc.area), disc.middle) == (count, (radius + 1, radius + 1))
    assert set(disc.area) <= set(oracle.rectangle(disc.columns, disc.rows))


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("size", [(1, 6), (6, 1), (2, 5), (7, 6)])
def test_joined_corners_stay_on_the_map_even_along_its_jagged_edges(layout, size):
    grid = Grid.rectangle(*size, layout)
    for start, end in product(grid.area, repeat=2):
        hexes = joined(grid, [start, end])
        assert (hexes[0], hexes[-1], len(hexes)) == (start, end, layout.distance(start, end) + 1)
        assert all(hex_ in grid for hex_ in hexes)
        assert oracle.contiguous(layout.value, hexes)
