import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fernstern.storage.recordings.examples import examples
from tests.cli.running import answer, complaint, fernstern

EXAMPLE = "shark-vs-strider"
BOOK = (12, 6, 7, 11, 14, 4, 17, 16, 9, 5, 1, 8, 3, 16, 18, 10, 8, 12, 16, 2, 15, 12, 9, 13, 20)


def replayed(faces, state=EXAMPLE):
    return answer("battle", "replay", state, "--dice", ",".join(map(str, faces)))


def but(changes):
    """The book's faces, with others for these dice, counted from 1."""
    return [changes.get(die, face) for die, face in enumerate(BOOK, 1)]


def figures(result, ship, *keys):
    return tuple(result["ships"][ship][key] for key in keys)


@pytest.fixture
def edited(tmp_path):
    def write(old, new):
        text = examples()[EXAMPLE].read_text(encoding="utf-8")
        assert old in text
        path = tmp_path / "edited.toml"
        path.write_text(text.replace(old, new), encoding="utf-8")
        return path

    return write


def test_the_example_is_listed():
    assert [(b["name"], b["rules"]) for b in answer("battle", "list")["battles"]] == [
        ("1w6-small-convoy", "1w6"),
        ("d6-toll-collectors", "d6"),
        ("entaria-boarding", "entaria"),
        (EXAMPLE, "starslayers"),
        ("spacewar-toll-at-the-rocks", "spacewar"),
    ]
    assert EXAMPLE in fernstern("battle", "list").out


@pytest.mark.parametrize("name", examples())
def test_every_example_is_replayed_and_simulated(name):
    replayed = answer("battle", "replay", name)
    assert replayed["complete"]
    assert {ship["state"] for ship in replayed["ships"].values()} > {"active"}
    assert all(ship in fernstern("battle", "replay", name).out for ship in replayed["ships"])
    forecast = answer("battle", "simulate", name, "--runs", "4", "--seed", "1", "--workers", "1")
    assert sum(forecast["wins"].values()) + forecast["undecided"] == 1


def test_the_example_ends_as_the_book_says():
    result = answer("battle", "replay", EXAMPLE)
    assert (result["round"], result["complete"], result["faces"]) == (4, True, list(BOOK))
    keys = ("state", "structure", "shields", "hull", "generator", "agility", "speed", "weapons")
    assert figures(result, "Shark", *keys) == ("destroyed", 7, 0, 10, 10, 2, 12, 3)
    assert figures(result, "Strider", *keys) == ("active", 50, 15, 15, 15, 3, 10, 1)
    assert not [line for line in result["log"] if "skipped" in line or "out of order" in line]


def test_without_json_there_is_a_log_and_a_table():
    lines = fernstern("battle", "replay", "Shark vs Strider").out.splitlines()
    assert any("Jorin (Strider) fires at Shark" in line and "28" in line for line in lines)
    assert lines[-1].split()[:3] == ["Shark", "destroyed", "7"]


@pytest.mark.parametrize(
    ("changes", "ship", "key", "expected"),
    [
        ({13: 9}, "Shark", "structure", 40 - (24 - 9) - 12),
        ({8: 10}, "Shark", "structure", 40 - (28 - 10 - 3) - 12),
        ({10: 12, 18: 2}, "Strider", "shields", 15 - 12 + 2),
        ({14: 8}, "Shark", "agility", 4 - 1),
        ({25: 2}, "Shark", "state", "active"),
    ],
)
def test_other_faces_give_other_figures(changes, ship, key, expected):
    assert figures(replayed(but(changes)), ship, key) == (expected,)


def test_fewer_faces_leave_the_rest():
    assert replayed([13])["faces"] == [13, *BOOK[1:]]


def test_refused_orders_are_skipped_and_their_faces_go_to_the_next():
    # The Shark hunts, so the Strider's bow gun and Stay on are out. Its turret hits for 9 + 5, the Shark's
    # generator restores 3, and 10 + 8 then put 9 through the shields and a failed hull check.
    result = replayed(but({7: 10}))
    skipped = [line.split("Step ")[1].split()[0] for line in result["log"] if "is skipped" in line]
    assert skipped == ["11", "12", "16"]
    assert figures(result, "Shark", "state", "structure", "agility") == ("active", 31, 2)


def test_it_stops_before_the_order_that_lacks_faces():
    # A last critical of 5 asks for one more die.
    result = replayed(but({25: 5}))
    assert (result["complete"], result["steps"]) == (False, 22)
    assert "run out in step 23" in result["log"][-1]
    assert figures(result, "Shark", "structure") == (19,)
    assert figures(replayed([*but({25: 5}), 8]), "Shark", "structure", "hull") == (7, 10 - 4)


def test_even_the_opening_can_lack_faces(edited):
    text = examples()[EXAMPLE].read_text(encoding="utf-8")
    path = edited(text[text.index("faces = [") : text.index("[encounter]")], "")
    result = answer("battle", "replay", path)
    assert (result["round"], result["complete"], figures(result, "Shark", "structure")) == (0, False, (40,))
    assert figures(replayed(BOOK, path), "Shark", "structure") == (7,)


@pytest.mark.parametrize("choices", ["", "choices = [7]"])
def test_a_choice_that_is_not_recorded_takes_the_first_option(edited, choices):
    assert figures(replayed([], edited("choices = [1]", choices)), "Shark", "state") == ("destroyed",)


def test_the_other_choice_asks_for_more_criticals(edited):
    result = replayed([*BOOK, 8, 8, 2, 2, 2], edited("choices = [1]", "choices = [2]"))
    assert figures(result, "Shark", "state", "agility") == ("active", 0)


def test_a_typed_result_uses_no_face(edited):
    # The 12 now goes to the hull check and fails it, and the 9 is critical damage to the drive.
    result = replayed([], edited("choices = [1]", "results = { 1 = 5 }"))
    assert figures(result, "Shark", "structure", "speed") == (19 - 5, 12 - 2)


def test_ships_of_one_name_are_told_apart(edited):
    result = replayed([], edited('id = "Shark"\nname = "Shark"', 'id = "Shark"\nname = "Strider"'))
    assert list(result["ships"]) == ["Strider (Strider)", "Strider (Shark)"]


@settings(max_examples=60)
@given(st.lists(st.integers(1, 20), min_size=10, max_size=60))
def test_any_faces_give_a_result(faces):
    result = replayed(faces)
    assert 0 <= result["ships"]["Shark"]["structure"] <= 40
    assert result["complete"] != ("run out" in result["log"][-1])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ((EXAMPLE, "--dice", "12,21"), "1 to 20, not 21"),
        ((EXAMPLE, "--dice", "0"), "1 to 20, not 0"),
        ((EXAMPLE, "--dice", "a"), "“a” is not the face"),
        (("shark-v-strider",), EXAMPLE),
        (("missing.toml",), "missing.toml: There is no such file."),
    ],
)
def test_bad_input(words, cause):
    assert cause in complaint("battle", "replay", *words)


def test_no_qt_is_loaded():
    script = (
        "import sys; from fernstern.cli import main\n"
        f"assert main(['battle', 'replay', '{EXAMPLE}']) == main(['check', '12']) == 0\n"
        "assert 'PySide6' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_the_log_tells_of_a_face_that_was_made_to_fit():
    def remarks(*dice):
        log = answer("battle", "replay", "spacewar-toll-at-the-rocks", *dice)["log"]
        return [line for line in log if "so it counts as" in line]

    assert not remarks()
    assert any(
        "A d6 has no 19, so it counts as 1 (" in line for line in remarks("--dice", ",".join(["19"] * 30))
    )
