import subprocess
import sys

import pytest

from fernstern.storage.saves.campaign_file import CampaignFile
from tests.cli.running import answer, complaint, fernstern


@pytest.fixture
def file(tmp_path):
    return tmp_path / "mine.fernstern"


def new(file, *options):
    return answer("campaign", "new", file, *options)


def figures(file, *options):
    shown = answer("campaign", "show", file, *options)
    return tuple(shown[key] for key in ("hours", "fuel", "credits", "system", "hex", "cooldown_hours"))


def test_from_serenissima_into_orbit_at_jankana(file):
    new(file, "--credits", 800)
    assert figures(file)[:4] == (0, 50, 800, "Serenissima")
    route = answer("route", "Serenissima", "Fender")["routes"][0]
    assert (route["hours"], route["fuel"]) == (96, 5.4)
    assert fernstern("campaign", "fly", file, "fender", "--dice", "5,12").status == 0
    assert figures(file) == (96, 43.6, 800, "Fender", [29, 12], 10)
    # The drive cools for 10 hours, the jump over 11 space days takes 11 hours and 11 TE, and the orbit 1 TE.
    shown = answer("campaign", "fly", file, "jankana")
    assert figures(file) == (117, 31.6, 800, "Fender", [20, 18], 10)
    assert (shown["body"], shown["cluster"]) == ("Jan'Kana", [21, 13])
    assert [line["dice"] for line in shown["log"] if line["dice"]] == [[5, 12]]
    assert sum(line["hours"] for line in shown["log"]) == 117
    assert sum(line["fuel"] for line in shown["log"]) == pytest.approx(31.6)


def test_a_hex_is_the_galaxys_unless_it_is_said_to_be_in_the_system(file):
    new(file, "--at", "Jan'Kana")
    assert answer("campaign", "fly", file, "20,17", "--in-system")["system"] == "Fender"
    answer("campaign", "fly", file, "21,12")
    assert figures(file)[3:5] == (None, [21, 12])


def test_a_ship_without_a_drive_takes_normal_space_and_stays_in_its_system(file):
    new(file, "--ship", "skuzy", "--at", "Jan'Kana")
    assert "no psi drive" in complaint("campaign", "fly", file, "Tarnara", status=1)
    assert answer("campaign", "fly", file, "20,16", "--in-system")["hours"] == 2 * 24


def test_without_the_fuel_to_enter_orbit_the_file_stays_as_it_is(file):
    new(file)
    answer("campaign", "fly", file, "Fender", "--dice", "5,12")
    file.write_bytes(content := file.read_bytes().replace(b'"fuel":436', b'"fuel":119'))
    assert "takes 12 TE, and the tank holds 11.9 TE" in complaint(
        "campaign", "fly", file, "jankana", status=1
    )
    assert file.read_bytes() == content


def test_the_players_learn_nothing_of_a_hidden_system(file):
    new(file)
    answer("campaign", "fly", file, "Skarn")
    hours, fuel, credits, system, *_ = figures(file)
    assert system == "Skarn"
    assert figures(file, "--players")[:5] == (hours, fuel, credits, None, None)
    assert answer("campaign", "show", file, "--players")["cluster"] is None
    for options in ((), ("--json",)):
        assert "Skarn" not in fernstern("campaign", "show", file, "--players", *options).out


def test_new_never_overwrites(file):
    file.write_text("my notes")
    assert "never overwrites" in complaint("campaign", "new", file)
    assert file.read_text() == "my notes"


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("--ship", "stryder"), "Did you mean “strider”?"),
        (("--at", "Tarnra"), "Did you mean “Tarnara”?"),
        (("--credits", "-5"), "from 0 to"),
    ],
)
def test_bad_input_makes_no_file(file, words, said):
    assert said in complaint("campaign", "new", file, *words)
    assert not list(file.parent.iterdir())


def test_bad_input_for_a_flight(file):
    assert "no such file" in complaint("campaign", "fly", file, "Fender")
    new(file)
    assert "not 21" in complaint("campaign", "fly", file, "Fender", "--dice", "21,1")
    assert "Did you mean" in complaint("campaign", "fly", file, "Fendr")
    assert "there already" in complaint("campaign", "fly", file, "Serenissima", status=1)


def test_an_open_campaign_can_be_shown_but_not_flown(file):
    new(file)
    window = CampaignFile(file)
    window.load()
    window.claim()
    assert "another Fernstern" in complaint("campaign", "fly", file, "Fender", status=1)
    assert figures(file)[0] == 0
    window.close()


def test_a_damaged_file_points_to_its_newest_good_version(file):
    new(file)
    answer("campaign", "fly", file, "Fender")
    file.write_text("")
    good = complaint("campaign", "show", file).partition("The newest good version is ")[2].removesuffix(".\n")
    assert figures(good)[3] == "Fender"
    assert "older version" in complaint("campaign", "fly", good, "Tarnara")


def test_the_window_refuses_a_newer_format_before_it_opens(file):
    file.write_text('{"format": 99}')
    program = [sys.executable, "-m", "fernstern", file]
    finished = subprocess.run(program, capture_output=True, text=True, timeout=60)
    assert (finished.returncode, "has format 99" in finished.stderr) == (2, True)


def test_it_loads_no_qt(file):
    program = [sys.executable, "-X", "importtime", "-m", "fernstern", "campaign", "new", file]
    assert b"PySide6" not in subprocess.run(program, capture_output=True, check=True).stderr


def test_deadlines_are_met_and_missed_and_a_flight_does_not_stop_for_them(file):
    new(file)
    for words in (
        ("Serum", "--hours", 117, "--at", "jankana"),
        ("Too tight", "--hours", 116.5, "--at", "Jan'Kana"),
        ("Bomb", "--hours", 24, "--hidden"),
        ("Rent", "--hours", 500),
    ):
        assert fernstern("campaign", "deadline", file, *words).status == 0
    answer("campaign", "fly", file, "fender", "--dice", "5,12")
    shown = answer("campaign", "fly", file, "jankana")
    assert shown["hours"] == sum(line["hours"] for line in shown["log"]) == 117
    assert shown["deadlines"] == [
        {"text": "Serum", "due": 117, "state": "met"},
        {"text": "Too tight", "due": 116.5, "state": "missed"},
        {"text": "Bomb", "due": 24, "state": "missed"},
        {"text": "Rent", "due": 500, "state": "open"},
    ]
    for form in ((), ("--json",)):
        told = fernstern("campaign", "show", file, "--players", *form).out
        assert ("Rent" in told, "Bomb" in told) == (True, False)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        *((("A", "--hours", hours), "hours must be") for hours in ("0", "-3", "nan", "1e30")),
        (("A", "--hours", 1, "--at", "Fendr"), "Did you mean"),
        (("A", "--hours", 1, "--at", "21,12"), "no system"),
        ((" ", "--hours", 1), "needs a text"),
    ],
)
def test_a_bad_deadline_leaves_the_file_alone(file, words, cause):
    new(file)
    before = file.read_bytes()
    assert cause in complaint("campaign", "deadline", file, *words)
    assert file.read_bytes() == before
