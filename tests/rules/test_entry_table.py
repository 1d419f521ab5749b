from itertools import product

import pytest

from fernstern.rules.maps.entry_table import RimEntry, first_fault, table_for
from fernstern.rules.maps.hexes import Hex

ALL_ROLLS = list(product(range(1, 21), repeat=2))
SOMEWHERE = Hex(1, 1)


def test_a_table_for_any_rim_uses_every_hex_and_every_roll_once():
    for radius in range(1, 61):
        rim = [Hex(number, 1) for number in range(6 * radius)]
        table = table_for(rim)
        assert [entry.hex for entry in table] == rim
        assert sorted(roll for entry in table for roll in entry.rolls) == ALL_ROLLS
        chances = [entry.chance for entry in table]
        assert max(chances) <= 2 * min(chances)


@pytest.mark.parametrize(
    ("first", "second", "label"),
    [((5, 5), (7, 13), "5:7-13"), ((1, 3), (1, 20), "1-3:1-20"), ((2, 2), (9, 9), "2:9")],
)
def test_labels(first, second, label):
    assert RimEntry(SOMEWHERE, first, second).label == label


def test_a_gap_and_an_overlap_are_found():
    whole = RimEntry(SOMEWHERE, (1, 20), (1, 20))
    assert first_fault([whole]) is None
    assert first_fault([RimEntry(SOMEWHERE, (1, 19), (1, 20))]) == ((20, 1), 0)
    assert first_fault([whole, RimEntry(SOMEWHERE, (3, 3), (4, 4))]) == ((3, 4), 2)
