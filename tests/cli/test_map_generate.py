import os
import subprocess
import sys

import pytest

from tests.cli.running import answer, complaint, fernstern


@pytest.mark.parametrize("kind", ["galaxy", "system"])
def test_the_same_seed_gives_the_same_file_in_any_process_and_language(kind, tmp_path):
    here, there, other = (tmp_path / name for name in ("here.toml", "there.toml", "other.toml"))
    assert fernstern("map", "generate", kind, "-o", here, "--seed", 7).status == 0
    assert fernstern("map", "generate", kind, "-o", other, "--seed", 8).status == 0
    command = [sys.executable, "-m", "fernstern", "map", "generate", kind, "-o", there, "--seed", "7"]
    subprocess.run(command, check=True, env=os.environ | {"LANGUAGE": "de", "PYTHONHASHSEED": "5"})
    assert here.read_bytes() == there.read_bytes() != other.read_bytes()


def test_a_galaxy_is_as_ordered_and_can_be_flown_in(tmp_path):
    file = tmp_path / "own.toml"
    fernstern("map", "generate", "galaxy", "-o", file, "--seed", 1, "--size", "40X12", "--systems", 33)
    shown = answer("map", "show", file)
    assert (shown["size"], len(shown["systems"])) == ([40, 12], 33)
    assert answer("route", shown["systems"][0]["name"], shown["systems"][1]["name"], "--map", file)["routes"]


def test_the_seed_that_was_drawn_is_told(tmp_path):
    first, second = tmp_path / "first.toml", tmp_path / "second.toml"
    seed = fernstern("map", "generate", "system", "-o", first, "--radius", 5).out.split()[-1].rstrip(".")
    fernstern("map", "generate", "system", "-o", second, "--radius", 5, "--seed", seed)
    assert first.read_bytes() == second.read_bytes()
    assert len(answer("entry", "--all", "--map", first)["entries"]) == 6 * 5


def test_the_map_grows_to_hold_its_systems(tmp_path):
    fernstern("map", "generate", "galaxy", "-o", tmp_path / "own.toml", "--seed", 1, "--systems", 800)
    assert answer("map", "show", tmp_path / "own.toml")["size"] == [120, 80]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("galaxy --size 1001x1000", "1,000,000"),
        ("galaxy --size 0x5", "at least one column"),
        ("galaxy --size big", "30x20"),
        ("galaxy --systems 100001", "100,000"),
        ("galaxy --systems -1", "negative"),
        ("galaxy --size 3x3 --systems 10", "do not fit"),
        ("galaxy --radius 5", "--radius"),
        ("system --radius 61", "1 to 60"),
        ("system --radius 0", "1 to 60"),
        ("system --systems 5", "--systems"),
    ],
)
def test_what_cannot_be_had_is_refused(words, cause, tmp_path):
    assert cause in complaint("map", "generate", *words.split(), "-o", tmp_path / "own.toml")
    assert not (tmp_path / "own.toml").exists()


def test_generate_and_export_answer_in_json_too(tmp_path):
    file, sheet = tmp_path / "own.toml", tmp_path / "own.csv"
    made = answer("map", "generate", "galaxy", "-o", file, "--seed", 7)
    assert made == {"file": str(file), "name": answer("map", "show", file)["name"], "seed": 7}
    assert answer("map", "export", file, "-o", sheet) == {"file": str(sheet)}
    assert sheet.stat().st_size
