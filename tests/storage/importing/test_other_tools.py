"""Lists as GMs and their other tools write them."""

import json
from itertools import combinations

import pytest

from fernstern.rules.maps.colours import colour_by_name
from fernstern.storage.importers.files import import_file
from tests.storage.importing.samples import CASES, LEGACY, placed, remarks, skipped


def case(name):
    return import_file(CASES / name)


def notes(imported):
    return [system.notes for system in imported.map.systems]


@pytest.mark.parametrize(
    "content",
    [
        "Name,Hex\nA,0003\nB,0101",
        "Name;Spalte;Zeile\nA;0;3\nB;1;1",
        'Name,Koordinaten\nA,"0,3"\nB,"1,1"',
        "Name,Location,Children,Neighbors\nA,3,1,\nB,101,1,",
    ],
)
def test_hexes_counted_from_zero_are_shifted(read, content):
    imported = read(content)
    assert (placed(imported), skipped(imported)) == ([("A", (1, 4)), ("B", (2, 2))], [])
    assert "counted from 0" in remarks(imported)


def test_sectors_without_number_counts_from_zero_even_where_no_zero_shows(read):
    assert len(case("swn-zero.csv").map.systems) == 6
    assert placed(read("Name,Standort,Kinder,Nachbarn\nA,0101,1,")) == [("A", (2, 2))]
    assert placed(read("Name,X,Y\nA,1,1\n,0,0\nSumme,0,0")) == [("A", (1, 1))]


def test_its_json_brings_planets_and_secrets(read):
    imported = case("swn-export.json")
    assert placed(imported) == [("Arden", (1, 1)), ("Bellis", (4, 6))]
    assert [system.hidden for system in imported.map.systems] == [False, True]
    assert imported.system_maps["Arden"].main_world.name == "Arden Prime"

    data = json.loads((CASES / "swn-export.json").read_text())
    data["planet"]["p"]["isHidden"] = True
    data["moon"] = {"m": {"name": "Io", "parent": "p", "parentEntity": "planet"}, "n": {"name": "Stray"}}
    data["blackHole"] = {"h": {"name": "Maw", "x": 9, "y": 2}, "i": {"name": "Nowhere"}}
    imported = read(json.dumps(data), "reach.json")
    assert notes(imported) == ["Planet: Arden Prime; Hidden; Tech level: TL4\nMoon: Io", "", "Black hole"]
    assert [each.text for each in imported.skipped] == ["Nowhere", "Moon: Stray"]
    assert [body.name for body in imported.system_maps["Arden"].bodies if body.hidden] == ["Arden Prime"]


@pytest.mark.parametrize(
    "content",
    [(CASES / "worlds.json").read_text(), '[{"Name": "A", "Hex": "0101"}]', '{"sector": {', "[" * 9999],
    ids=range(4),
)
def test_other_json_is_refused_as_such(refusal, content):
    assert "JSON" in refusal(content, "list.txt")


def test_a_gms_own_columns_go_into_the_notes(read):
    imported = case("gm-notes.csv")
    assert notes(imported) == ["pirates\nUWP: B564753-9\nZone: R", "spy\nUWP: C200314-A"]
    assert [system.hidden for system in imported.map.systems] == [False, True]
    assert notes(case("extra-columns.csv"))[0].split("\n")[:2] == [
        "Trade Class: Garden",
        "Population: 4000000",
    ]
    assert notes(read("Name;Hex;UWP;Herrscher\nA;0101;B564753-9;Ada")) == ["B564753-9\nHerrscher: Ada"]
    assert notes(read("Name,X,Y,Lage,\nA,1,1,am Rand,kalt")) == ["Lage: am Rand\nkalt"]


def test_a_hidden_system_does_not_show_by_its_region(read):
    galaxy = read("Name,Hex,Sichtbar,Gebiet\nA,0101,ja,Liga\nB,0505,nein,Piraten").map
    assert [region.name for region in galaxy.regions] == ["Liga"]
    assert (galaxy.systems[1].hidden, galaxy.systems[1].notes) == (True, "Region: Piraten")


@pytest.mark.parametrize(
    "content",
    [
        (CASES / "row-per-planet.csv").read_text(),
        "Planetenname;Sternsystem;Hexfeld\nArden II;Arden;304\nBellis I;Bellis;506\nArden IV;ÁRDEN.;3,4",
        "System,Hex,Welt\nArden,0304,Arden II\n,,Arden IV\nBellis,0506,Bellis I",
    ],
)
def test_a_row_for_each_planet(read, content):
    imported = read(content)
    assert (placed(imported), skipped(imported)) == ([("Arden", (3, 4)), ("Bellis", (5, 6))], [])
    assert [line.split(": ")[1] for line in notes(imported)[0].split("\n")] == ["Arden II", "Arden IV"]
    assert {"Arden II", "Arden IV"} <= set(imported.system_maps["Arden"].by_id)


def test_numbered_planets_beside_a_uwp_and_rows_of_other_things(read):
    imported = read("System,Hex,Planet,UWP\nA,0101,II,B564753-9\nA,0101,9,C200314-A")
    assert {"A II", "A 9"} <= set(imported.system_maps["A"].by_id)
    assert notes(read("Name,Hex,Station\nA,0101,Dock\nA,0101,Relay")) == ["Station: Dock\nStation: Relay"]


def test_many_planets_each_get_a_name_and_a_hex_of_their_own(read):
    names = ["A", "A I", *(f"P{n}" for n in range(30))]
    system = read("System,Hex,Planet\n" + "".join(f"A,0101,{name}\n" for name in names)).system_maps["A"]
    assert sorted(world.name for world in system.worlds) == sorted(names)
    assert len({body.hex for body in system.bodies}) == len(system.by_id) == 33


def test_the_planets_of_a_skipped_row_join_no_other_system(read):
    imported = read("System,Hex,Planet,Geheim\nA,0101,P,\nB,0202,Q,wohl\n,,R,")
    assert (notes(imported), len(imported.skipped)) == (["Planet: P"], 2)


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ((CASES / "name-last.sec").read_text(), ["Arden", "Bellis"]),
        ("0101 B564753-9 Ag Ri New Arden\n0304 C200314-A LoPop Va Öde", ["New Arden", "Öde"]),
        (
            "0101 B564753-9  Ag  Arden\n0304 C200314-A  Lo  Io\n0305 C200314-A  Lo  Ulm",
            ["Arden", "Io", "Ulm"],
        ),
        ("0101 B564753-9  Ag   810 ImDd\n0304 C200314-A  Lo   320 Na G2 III", ["0101", "0304"]),
    ],
)
def test_names_in_the_last_column(read, content, names):
    imported = read(content, "a.sec")
    assert [name for name, _ in placed(imported)] == names
    assert ("No names were found" in remarks(imported)) == names[0].isdecimal()


def test_route_lines(read):
    (path,) = case("dollar-routes.sec").map.paths
    assert (path.hexes[0], path.hexes[-1], len(path.hexes)) == ((1, 1), (3, 4), 5)
    # The offsets count subsectors, of 8 × 10 hexes.
    imported = read(
        LEGACY + "$0105 0102\n$0810 0911 1 1 10\n$0105 3204-1 0 10\n$0840 0801 0 1\n$01\n", "a.sec"
    )
    assert [(path.hexes[0], path.hexes[-1]) for path in imported.map.paths] == [
        ((1, 2), (1, 5)),
        ((8, 10), (9, 11)),
    ]
    assert [reason[:10] for _, reason in skipped(imported)] == ["This route", "This route", "A route is"]


def test_neighbouring_regions_differ_in_colour(read):
    crowd = "".join(
        f"S,{col},{row},R{(col * 7 + row * row) % 23}\n" for col in range(1, 13) for row in range(1, 13)
    )
    for galaxy in (case("same-colour.csv").map, read("Name,X,Y,Region\n" + crowd).map):
        for first, second in combinations(galaxy.regions, 2):
            if any(
                near in second.area for hex_ in first.area for near in galaxy.grid.layout.neighbours(hex_)
            ):
                assert len({each.colour or colour_by_name(each.name) for each in (first, second)}) == 2
