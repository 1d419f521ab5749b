from collections import Counter

import networkx
import pytest

from tests import grid_oracle as oracle
from tests.book import FENDER_LABELS
from tests.cli.running import answer, complaint, fernstern


def test_typed_dice_give_the_label_the_hex_and_the_distances():
    (entry,) = answer("entry", "--dice", "5,12")["entries"]
    steps = networkx.shortest_path_length(oracle.graph_of("even-q", oracle.rectangle(29, 29)), (29, 12))
    distances = {
        body["name"]: steps[tuple(body["hex"])] for body in answer("map", "show", "fender")["bodies"]
    }
    assert entry == {"dice": [5, 12], "label": "5:7-13", "hex": [29, 12], "distances": distances}


def test_all_entries_have_the_books_chances():
    entries = answer("entry", "--all")["entries"]
    assert [set(entry) for entry in entries] == [{"chance", "label", "hex", "distances"}] * 84
    chances = {label: rolls / 400 for label, rolls in Counter(FENDER_LABELS.values()).items()}
    assert {entry["label"]: entry["chance"] for entry in entries} == chances


def test_a_seed_repeats_its_rolls():
    first, again, other = (answer("entry", "--seed", seed, "--count", 30)["entries"] for seed in (0, 0, 1))
    assert first == again != other
    assert len(first) == 30
    assert all(entry["label"] == FENDER_LABELS[tuple(entry["dice"])] for entry in first)


def test_without_a_seed_the_rolls_differ():
    assert answer("entry", "--count", 20) != answer("entry", "--count", 20)


def test_any_system_of_a_galaxy_has_entries():
    entries = answer("entry", "--system", "tarnara", "--all")["entries"]
    assert sum(entry["chance"] for entry in entries) == pytest.approx(1)
    assert "Tarnara I" in entries[0]["distances"]
    assert answer("entry", "--system", "Fender", "--all") == answer("entry", "--all")


def test_namesakes_each_keep_their_distance(tmp_path):
    path = tmp_path / "twins.toml"
    path.write_text(
        'format = 1\nkind = "system"\nname = "Twins"\nradius = 2\n'
        'bodies = [{name = "Rock", hex = [3, 2]}, {name = "Rock", hex = [3, 4]}]\n'
        'entries = [{roll = "1-20:1-20", hex = [3, 1]}]'
    )
    assert answer("entry", "--map", path)["entries"][0]["distances"] == {"Rock (3,2)": 1, "Rock (3,4)": 3}


def test_the_table():
    header, row = fernstern("entry", "--dice", "5 12").out.splitlines()
    assert header.split()[:4] == ["Dice", "Entry", "Hex", "Fender"]
    assert row.split()[:6] == ["5", "12", "5:7-13", "29,12", "14", "RT"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--dice 21,1", "1 to 20, not 21"),
        ("--dice 5", "takes 2 dice, not 1"),
        ("--dice a,b", "“a” is not the face of a die"),
        ("--dice 1,1 --seed 1", "--dice"),
        ("--count 0", "--count takes 1 to 100,000"),
        ("--count 999999999999", "--count takes 1 to 100,000"),
        ("--map galaxy", "a system map is needed"),
        ("--system 1,1", "no system in hex 1,1"),
        ("--system Raif --map fender", "a galaxy is needed"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(words, cause):
    assert cause in complaint("entry", *words.split())
