from pathlib import Path

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from fernstern.rules.maps.areas import Area
from fernstern.storage.bundled import HEXMAPS
from fernstern.storage.maps.files import read_map
from fernstern.storage.maps.format import map_from_data
from fernstern.storage.maps.writer import map_as_toml
from fernstern.storage.text_files import parse_toml

FILES = [*HEXMAPS.glob("*.toml"), *(Path(__file__).parent.parent / "old_saves").glob("format-1-[gs]*.toml")]
GALAXY = read_map(HEXMAPS / "galaxy.toml")


def read_back(map_):
    return map_from_data(parse_toml(Path(), map_as_toml(map_).decode()))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_written_map_reads_back_the_same(file):
    map_ = read_map(file)
    map_ = evolve(map_, no_go=Area.of(map_.grid.layout.ring(map_.grid.middle, 1)))
    assert read_back(map_) == map_


@given(st.text())
def test_any_note_survives(note):
    galaxy = evolve(GALAXY, notes=note, translations={"de": {note: note}})
    assert read_back(galaxy) == galaxy
