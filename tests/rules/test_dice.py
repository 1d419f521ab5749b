from collections import Counter

import pytest

from fernstern.rules.dice.throws import DiceSeed, check_faces, parse_faces
from fernstern.rules.messages import BadInput


def test_a_cup_repeats_its_throw_and_the_next_cup_does_not():
    faces, after = DiceSeed(7).throw(10, 20)
    assert DiceSeed(7).throw(10, 20) == (faces, after)
    assert faces not in (after.throw(10, 20)[0], DiceSeed(8).throw(10, 20)[0])


def test_successive_throws_are_fair():
    dice_seed, seen = DiceSeed(1), Counter()
    for _ in range(2000):
        faces, dice_seed = dice_seed.throw(2, 20)
        seen.update(faces)
    assert sorted(seen) == list(range(1, 21))
    # Chi-squared with 19 degrees of freedom passes 43.8 once in a thousand times.
    assert sum((count - 200) ** 2 / 200 for count in seen.values()) < 43.8


@pytest.mark.parametrize("typed", ["5 12", "5,12", " 5 , 12 ", "5:12", "05;12", "5/12", "5+12"])
def test_typed_faces(typed):
    assert parse_faces(typed) == (5, 12)


@pytest.mark.parametrize("typed", ["five 12", "5.5 3", "", "5", "1 2 3", "0 4", "21 4", "-1 4", "9" * 5000])
def test_what_two_d20_cannot_show_is_refused(typed):
    with pytest.raises(BadInput):
        check_faces(parse_faces(typed), 2, 20)
