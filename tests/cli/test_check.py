import pytest

from tests.cli.running import answer, complaint, fernstern


@pytest.mark.parametrize(
    ("value", "dice", "result", "fumble"),
    [
        (12, "9", 9, False),
        (12, "12", 12, False),
        (12, "13", 0, False),
        (12, "1", 12, False),
        (20, "20", 0, True),
        (28, "1,8", 28, False),
        (28, "12,9", 12, False),
        (28, "20,3", 0, True),
        (44, "2,1,17", 39, False),
        (0, "2", 0, False),
        (0, "1", 1, False),
        (-5, "1", 1, False),
        (-5, "20", 0, True),
    ],
)
def test_typed_faces(value, dice, result, fumble):
    found = answer("check", value, "--dice", dice)
    assert found["faces"] == [int(face) for face in dice.split(",")]
    assert (found["success"], found["result"], found["fumble"]) == (result > 0, result, fumble)


@pytest.mark.parametrize(("value", "count"), [(-40, 1), (20, 1), (21, 2), (41, 3), (1000, 50)])
def test_the_app_rolls_one_die_for_every_twenty(value, count):
    faces = answer("check", value, "--seed", 3)["faces"]
    assert len(faces) == count
    assert faces == answer("check", value, "--seed", 3)["faces"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ((28, "--dice", "4"), "takes 2 dice, not 1"),
        ((12, "--dice", "4,5"), "takes 1 die, not 2"),
        ((12, "--dice", ""), "takes 1 die, not 0"),
        ((12, "--dice", "21"), "1 to 20, not 21"),
        ((12, "--dice", "x"), "“x” is not the face"),
        ((10**30,), "up to 1,000"),
        (("many",), "VALUE"),
    ],
)
def test_bad_input(words, cause):
    assert cause in complaint("check", *words)


def test_the_table_says_what_came_of_it():
    assert fernstern("check", 12, "--dice", 9).out.endswith("succeeds with 9\n")
