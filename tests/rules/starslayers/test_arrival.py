from collections import Counter
from fractions import Fraction

from fernstern.rules.dice.questions import Answer, Asker
from fernstern.rules.starslayers.travel.arrival import roll_arrival
from fernstern.storage.maps.files import locate_map, read_system_map
from tests import grid_oracle as oracle
from tests.book import FENDER_LABELS

FENDER = read_system_map(locate_map("fender"))


def test_all_400_rolls_land_on_the_books_label():
    arrivals = [roll_arrival(FENDER, Asker([Answer("entry", dice)], None)) for dice in FENDER_LABELS]
    assert len(arrivals) == 400
    assert {arrival.dice: arrival.entry.label for arrival in arrivals} == FENDER_LABELS


def test_the_chances_are_as_uneven_as_the_books():
    chances = Counter(entry.chance for entry in FENDER.entries)
    assert chances == {Fraction(4, 400): 40, Fraction(5, 400): 32, Fraction(6, 400): 4, Fraction(7, 400): 8}


def test_the_84_entry_hexes_go_round_the_rim_in_order():
    rim = [entry.hex for entry in sorted(FENDER.entries, key=lambda entry: (entry.first, entry.second))]
    assert len(set(rim)) == 84
    assert oracle.contiguous("even-q", [*rim, rim[0]])
    assert all(any(near not in FENDER.grid for near in oracle.neighbours("even-q", hex_)) for hex_ in rim)
