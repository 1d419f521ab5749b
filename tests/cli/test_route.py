import pytest

from tests import grid_oracle as oracle
from tests.cli.running import answer, complaint, fernstern


def figures(route):
    return route["hours"], route["fuel"], route["credits"], route["calculation"]


@pytest.mark.parametrize(
    ("flags", "expected", "steps"), [((), (114, 5.8, 290, 30), 22), (("--no-paths",), (264, 11, 550, 25), 11)]
)
def test_the_books_example(flags, expected, steps):
    (route,) = answer("route", "serenissima", "TARNARA", *flags)["routes"]
    assert figures(route) == expected
    assert (route["hexes"][0], route["hexes"][-1], len(route["hexes"])) == ([7, 13], [18, 13], steps + 1)
    assert oracle.contiguous("even-q", route["hexes"])


def test_the_table():
    status, out, _ = fernstern("route", "Serenissima", "Tarnara")
    assert status == 0
    assert out.splitlines() == [
        "Time      Fuel    Cost    Calculation  Route",
        "4 d 18 h  5.8 TE  290 Cr  30           Aresweg › Interspace",
    ]


def test_a_system_map_offers_the_mixes_fastest_first():
    routes = answer("route", "mol radam", "jan’kana", "--map", "fender")["routes"]
    assert (len(routes), figures(routes[0]), figures(routes[-1])) == (10, (9, 9, 450, 20), (216, 0, 0, 0))


def test_waypoints_are_passed_in_the_order_given():
    (route,) = answer("route", "1,1", "1,2", "--via", "1,5", "--via", "1,3", "--no-paths")["routes"]
    assert [row for _, row in route["hexes"]] == [1, 2, 3, 4, 5, 4, 3, 2]


def test_an_avoided_hex_costs_a_detour():
    (route,) = answer("route", "1,1", "1,3", "--avoid", "1,2", "--no-paths")["routes"]
    assert route["hexes"] == [[1, 1], [2, 1], [2, 2], [1, 3]]


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("1,1 Tarnara --avoid 1,2 --avoid 2,1", "block every way"),
        ("1,1 Tarnara --avoid Tarnara", "Tarnara is itself to be avoided"),
        ("1,1 Tarnara --via Fender --avoid Fender", "Fender is itself to be avoided"),
    ],
)
def test_no_route_exits_1_and_says_why(words, reason):
    assert reason in complaint("route", *words.split(), "--json", status=1)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("Serenisima Tarnara", "Did you mean “Serenissima”?"),
        ("1,1 27,1", "27,1 is not on the map"),
        ("1,1 2,2 --via Tarnra", "Did you mean “Tarnara”?"),
        ("1,1 2,2 --map nowhere.toml", "nowhere.toml: There is no such file"),
        ("1,1", "TO"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(words, cause):
    assert cause in complaint("route", *words.split())


def test_players_get_no_hidden_path_and_no_hidden_place(tmp_path):
    (galaxy := tmp_path / "own.toml").write_text(
        'format = 1\nkind = "galaxy"\nname = "Own"\nsize = [9, 9]\nlayout = "even-q"\n'
        '[[systems]]\nname = "Lair"\nhex = [5, 5]\nhidden = true\n'
        '[[paths]]\nname = "Run"\nhexes = [[2, 1], [2, 7]]\nhidden = true\n'
    )
    question = ("route", "2,1", "2,7", "--map", galaxy)
    assert [route["hours"] for route in answer(*question)["routes"]] == [6]
    assert [route["hours"] for route in answer(*question, "--players")["routes"]] == [6 * 24]
    assert "Lair" not in complaint("route", "2,1", "Lairr", "--map", galaxy, "--players").replace("Lairr", "")
    assert "no place" in complaint("route", "2,1", "Lair", "--map", galaxy, "--players")
