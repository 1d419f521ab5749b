import json

import pytest

from fernstern.cli import main

TWO_HOPS = """format = 1
kind = "galaxy"
name = "Line"
size = [1, 20]
systems = [
    { name = "A", hex = [1, 1] },
    { name = "Den", hex = [1, 7], hidden = true },
    { name = "B", hex = [1, 8] },
    { name = "C", hex = [1, 15] },
]
"""


@pytest.fixture
def ask(capsys):
    def ask(*words):
        assert main([*map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


@pytest.fixture
def line(tmp_path):
    (tmp_path / "line.toml").write_text(TWO_HOPS)
    return tmp_path / "line.toml"


def test_best_mean_and_worst_follow_the_entry_table(ask):
    rolls = [(e["chance"], e["distances"]["Mol-Radam"]) for e in ask("entry", "--all")["entries"]]
    days = {
        "best": min(d for _, d in rolls),
        "mean": sum(chance * d for chance, d in rolls),
        "worst": max(d for _, d in rolls),
    }
    (option,) = ask("trip", "Serenissima", "Fender", "--ship", "strider")["options"]
    # 96 h and 5.4 TE to the rim, 10 h of cooldown, and 1 TE at each orbit.
    assert option["hours"] == pytest.approx({key: 106 + d for key, d in days.items()})
    assert option["fuel"] == pytest.approx({key: 7.4 + d for key, d in days.items()})
    assert option["credits"] == pytest.approx({key: 370 + 50 * d for key, d in days.items()})
    assert (option["stops"], option["chance"]) == ([], 1)

    first, *others = ask("trip", "Serenissima", "Fender", "--ship", "strider", "--fuel", "21,4")["options"]
    assert first["chance"] == pytest.approx(sum(chance for chance, d in rolls if d <= 14))
    assert [(other["stops"], other["chance"]) for other in others] == [([], 1), (["Serenissima"], 1)]
    assert others[0]["fuel"]["worst"] == 21.4
    assert others[0]["hours"]["worst"] == 96 + 24 * (days["worst"] - 14) + 14


def test_within_a_system_nothing_is_rolled(ask):
    jump, mix, _ = ask("trip", "mol radam", "jankana", "--ship", "shark", "--fuel", 5)["options"]
    assert (jump["hours"], jump["chance"]) == ({"best": 9, "mean": 9, "worst": 9}, 0)
    assert (mix["hours"]["worst"], mix["fuel"]["worst"]) == (6 * 24 + 3, 5)


def test_a_ship_without_a_drive_coasts(ask):
    (option,) = ask("trip", "Mol-Radam", "Jan'Kana", "--ship", "skuzy", "--map", "fender")["options"]
    assert (option["hours"]["mean"], option["fuel"]["mean"]) == (216, 2)


def test_a_refuelling_stop_is_found_with_its_full_cost(ask, line):
    direct, stopping = ask("trip", "A", "C", "--ship", "imperial-fighter", "--map", line)["options"]
    assert (direct["chance"], stopping["stops"], stopping["chance"]) == (0, ["B"], 1)
    # Twice: 1 TE out, 7 clusters, a jump of 1 RT, 1 TE in. Landing at B costs 2 × 5.
    assert (stopping["fuel"]["worst"], stopping["credits"]["worst"]) == (20, 1010)


def test_a_ship_low_on_fuel_is_sent_to_the_port_of_its_own_system(ask):
    *_, stopping = ask("trip", "Raif", "Tarnara", "--ship", "strider", "--fuel", 2)["options"]
    assert stopping["stops"] == ["Fender"]


@pytest.mark.parametrize(
    ("words", "code", "says"),
    [
        ("Serenissima Fender --ship skuzy", 1, "no psi drive"),
        ("Raif Tarnara --ship strider --fuel 0", 1, "Too little fuel"),
        ("Serenissima Fender --ship stridr", 2, "Did you mean “strider”?"),
        ("Serenissima Kalos --ship strider", 2, "Did you mean “Kallos”?"),
        ("Serenissima Fender --ship strider --fuel 51", 2, "0 to 50 TE"),
        ("Serenissima Fender --ship strider --fuel nan", 2, "0 to 50 TE"),
    ],
)
def test_what_cannot_be_answered_says_why(capsys, words, code, says):
    assert main(["trip", *words.split()]) == code
    assert says in capsys.readouterr().err
