"""A map written as CSV is safe in a spreadsheet and reads back unchanged, and no file causes a traceback."""

import csv
import io
import tempfile
import tomllib
from pathlib import Path

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from fernstern.language import render
from fernstern.rules.maps.areas import Area, Grid
from fernstern.rules.maps.hexes import Hex, Layout
from fernstern.rules.maps.model import Galaxy, PsiPath, Region, StarSystem, joined
from fernstern.rules.messages import BadInput
from fernstern.storage.importers.files import import_file
from fernstern.storage.maps.csv_export import map_csv
from fernstern.storage.maps.files import locate_map, read_map
from fernstern.storage.maps.format import map_from_data
from fernstern.storage.maps.writer import map_as_toml
from tests.storage.importing.samples import COLUMNS, LEGACY, LIST, METADATA, TAB, skipped, workbook

TEXTS = st.text("aÖ1 '\"=+-@,;\t\n#", max_size=8)
NAMES = TEXTS.map(lambda text: " ".join(text.split()) or "Name")
HEXES = st.builds(Hex, st.integers(1, 12), st.integers(1, 9))
AREAS = st.lists(HEXES, max_size=8).map(Area.of)


@st.composite
def galaxies(draw):
    grid = Grid.rectangle(12, 9, draw(st.sampled_from(Layout)))
    ids = st.lists(NAMES, unique=True, max_size=4)
    lines = st.lists(HEXES, min_size=1, max_size=3).map(lambda corners: joined(grid, corners))
    secrets = {"hidden": st.booleans(), "notes": TEXTS}
    colours = st.sampled_from(["", "#4cc9f0"])
    return Galaxy(
        name=draw(NAMES),
        grid=grid,
        notes=draw(TEXTS),
        no_go=draw(AREAS),
        systems=tuple(
            draw(st.builds(StarSystem, st.just(id_), NAMES, HEXES, **secrets)) for id_ in draw(ids)
        ),
        paths=tuple(
            draw(st.builds(PsiPath, st.just(id_), NAMES, lines, colours, **secrets)) for id_ in draw(ids)
        ),
        regions=tuple(
            draw(
                st.lists(
                    st.builds(Region, NAMES, AREAS, colours, st.none() | st.integers(0, 100)), max_size=3
                )
            )
        ),
    )


def imported(files):
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        return import_file(Path(folder, next(iter(files))))


@pytest.mark.parametrize("name", ["galaxy", "fender"])
def test_the_bundled_maps_come_back_unchanged(read, name):
    map_ = read_map(locate_map(name))
    back = read(map_csv(map_))
    assert (back.map, skipped(back)) == (map_, [])


@settings(max_examples=100, derandomize=True, deadline=None)
@given(galaxies())
def test_any_galaxy_is_safe_and_comes_back_unchanged(galaxy):
    content = map_csv(galaxy)
    for separator in ",;\t":
        rows = csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator)
        assert not any(cell.lstrip(" ").startswith(tuple("=+-@")) for row in rows for cell in row)
    back = imported({"a.csv": content})
    assert (back.map, back.skipped) == (galaxy, ())


def test_an_export_may_be_sorted_edited_and_saved_by_a_german_spreadsheet(read):
    galaxy = read_map(locate_map("galaxy"))
    header, *rows = csv.reader(io.StringIO(map_csv(galaxy).decode("utf-8-sig")))
    rows[0][header.index("region")] = "Voidspace"
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows([header, ["Newfound", 2, 2], *sorted(rows)])
    back = read(text.getvalue()).map
    assert set(back.systems[1:]) == set(galaxy.systems)
    assert (back.systems[0].hex, back.grid, set(back.paths)) == ((2, 2), galaxy.grid, set(galaxy.paths))
    assert back.region_at(galaxy.systems[0].hex).name == "Voidspace"


def small(name):
    map_ = evolve(read_map(locate_map(name)), notes="", translations={"de": {"a": "b"}})
    if isinstance(map_, Galaxy):
        return map_csv(evolve(map_, systems=map_.systems[:2], paths=map_.paths[:1], regions=map_.regions[:1]))
    return map_csv(evolve(map_, entries=()))


SEEDS = [
    *(text.encode() for text in (LIST, TAB, COLUMNS, LEGACY)),
    small("galaxy"),
    small("fender"),
    workbook(Stars=[["Name", "Hex"], ["A", 304]]),
]
SCRAPS = st.binary(max_size=3) | st.sampled_from(
    [
        text.encode()
        for text in ("", *'",;\t\n\r-0 ²٣', "99999", "sep=", "Hex", "UWP", "record", "\n---- --\n")
    ]
)
EDITS = st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 9), SCRAPS), max_size=5)


def edited(content, edits):
    for place, length, scrap in edits:
        place %= len(content) + 1
        content = content[:place] + scrap + content[place + length :]
    return content


@settings(max_examples=500, derandomize=True, deadline=None)
@given(st.sampled_from(SEEDS), EDITS, EDITS)
def test_a_damaged_file_gives_a_sound_map_or_a_clear_error(seed, edits, xml_edits):
    try:
        result = imported({"a.txt": edited(seed, edits), "a.xml": edited(METADATA.encode(), xml_edits)})
    except BadInput as error:
        complaint = render(error.message)
    else:
        assert map_from_data(tomllib.loads(map_as_toml(result.map).decode())) == result.map
        assert all(reason for _, reason in skipped(result))
        return
    assert "a.txt: " in complaint or "a.xml: " in complaint
