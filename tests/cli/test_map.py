import pytest

from tests.book import FENDER_PLANETS
from tests.cli.running import answer, complaint, fernstern

GALAXY = """
format = 1
kind = "galaxy"
name = "Test reach"
size = [30, 20]
systems = [{name = "Alpha", hex = [3, 4], hidden = true}]
paths = [{name = "North run", hexes = [[4, 4], [4, 6]]}]
"""


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "reach.toml"
    path.write_text(GALAXY)
    return path


def test_a_galaxy_as_json(path):
    assert answer("map", "show", path) == {
        "name": "Test reach",
        "kind": "galaxy",
        "size": [30, 20],
        "reconstructed": False,
        "systems": [{"name": "Alpha", "hex": [3, 4], "hidden": True, "notes": "", "description": ""}],
        "paths": [{"name": "North run", "hexes": [[4, 4], [4, 5], [4, 6]], "hidden": False}],
    }


def test_a_galaxy_as_a_table(path):
    lines = [" ".join(line.split()) for line in fernstern("map", "show", path).out.splitlines()]
    assert {"Test reach: 30 × 20 hexes", "Alpha 3,4 hidden", "North run 4,4 4,6 3"} <= set(lines)


def test_a_system_map_lists_its_bodies():
    fender = answer("map", "show", "fender")
    assert (fender["kind"], fender["size"]) == ("system", [29, 29])
    assert {body["name"] for body in fender["bodies"]} == {"Fender", *FENDER_PLANETS}


def test_a_bundled_map_says_that_it_is_reconstructed():
    assert "Reconstructed" in fernstern("map", "show").out


def test_a_fault_exits_2_and_names_file_and_key(path):
    path.write_text(GALAXY.replace("[3, 4]", "[3, 21]"))
    assert f"{path}: systems[1] (Alpha).hex: Hex 3,21 is outside" in complaint("map", "show", path)


@pytest.mark.parametrize("hex_", ["[3, 4]", "[3, 21]"])
def test_control_characters_in_a_name_never_reach_the_terminal(path, hex_):
    path.write_text(GALAXY.replace("Alpha", "Al\\u001b[2Jpha").replace("[3, 4]", hex_))
    _, out, err = fernstern("map", "show", path)
    assert "Al [2Jpha" in out + err
    assert "\x1b" not in out + err
