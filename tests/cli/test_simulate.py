import pytest

from fernstern.campaign.fights.replay import arrival
from fernstern.storage.recordings.examples import examples
from fernstern.storage.recordings.reading import read_recording
from fernstern.storage.rule_tables import book_rules
from tests.cli.running import answer, complaint, fernstern

SIMULATE = ("battle", "simulate", "shark-vs-strider")


def test_a_seed_gives_one_result_with_any_number_of_workers():
    alone, shared = (answer(*SIMULATE, "--runs", 41, "--seed", 5, "--workers", n) for n in (1, 3))
    assert alone == shared
    assert alone["runs"] == 41
    assert sum(alone["wins"].values()) + alone["undecided"] == pytest.approx(1)
    assert alone["wins"]["Strider"] > alone["wins"]["Shark"]
    assert alone["mean_rounds"] != answer(*SIMULATE, "--runs", 41, "--seed", 6)["mean_rounds"]


def test_the_table_names_the_seed_that_was_drawn():
    status, out, _ = fernstern(*SIMULATE, "--runs", 5)
    assert (status, out.split()[:3]) == (0, ["Strider", "Shark", "Wins"])
    assert fernstern(*SIMULATE, "--runs", 5, "--seed", out.split()[-1].rstrip(".")).out == out


def test_only_the_recorded_distance_is_kept():
    recording = read_recording(examples()["shark-vs-strider"])
    assert [each.faces for each in arrival(book_rules(), recording)] == [(12,)]


@pytest.mark.parametrize(
    ("flag", "value"), [("--runs", 0), ("--runs", 10**7), ("--runs", "x"), ("--workers", -1)]
)
def test_a_bad_number_is_named(flag, value):
    assert flag in complaint(*SIMULATE, flag, value)
