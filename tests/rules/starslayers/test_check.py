from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fernstern.rules.starslayers.check import dice_for, evaluate


@pytest.mark.parametrize(
    ("value", "faces", "result"),
    [
        (12, [12], 12),
        (12, [13], 0),
        (12, [1], 12),
        (20, [20], 0),
        (-3, [1], 1),
        (0, [2], 0),
        (28, [1, 8], 28),
        (28, [12, 9], 12),
        (28, [20, 1], 0),
        (28, [5, 20], 25),
        (44, [2, 1, 17], 39),
    ],
)
def test_results(value, faces, result):
    check = evaluate(value, faces)
    assert (dice_for(value), check.result, check.success) == (len(faces), result, result > 0)


def test_only_the_first_die_fumbles_or_is_a_natural_one():
    assert evaluate(28, [20, 3]).fumble
    assert evaluate(28, [1, 3]).natural_one
    assert not evaluate(28, [3, 20]).fumble
    assert not evaluate(28, [3, 1]).natural_one


@given(st.integers(1, 80), st.lists(st.integers(1, 20), min_size=4, max_size=4))
def test_the_faces_go_to_the_best_slots(value, faces):
    slots = [min(rest, 20) for rest in range(value, 0, -20)]
    faces = faces[: len(slots)]
    best = max(
        sum(slot if face == 1 else face * (face <= slot) for face, slot in zip(order, slots, strict=True))
        for order in permutations(faces)
    )
    assert evaluate(value, faces).result == (0 if faces[0] == 20 else best)
