"""Descriptions and habitability in map files and tables."""

import pytest
from attrs import evolve

from fernstern.storage.importers.files import import_file
from fernstern.storage.maps.csv_export import map_csv
from fernstern.storage.maps.files import locate_map, read_map
from fernstern.storage.maps.writer import map_as_toml


@pytest.mark.parametrize("habitable", [True, False, None])
def test_they_come_back_from_a_map_file_and_from_a_table(tmp_path, habitable):
    fender = read_map(locate_map("fender"))
    bodies = tuple(evolve(body, habitable=habitable, description='="Hot"\nand dry') for body in fender.bodies)
    system = evolve(fender, bodies=bodies)
    (tmp_path / "a.toml").write_bytes(map_as_toml(system))
    (tmp_path / "a.csv").write_bytes(map_csv(system))
    assert read_map(tmp_path / "a.toml") == import_file(tmp_path / "a.csv").map == system


def test_a_column_called_description_stays_the_gms(tmp_path):
    (tmp_path / "a.csv").write_text("name,hex,record,description\nAlpha,0304,system,A trap\n")
    (alpha,) = import_file(tmp_path / "a.csv").map.systems
    assert (alpha.notes, alpha.description) == ("A trap", "")
