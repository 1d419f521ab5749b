import pytest

from fernstern.rules.maps.hexes import Hex
from fernstern.storage.importers.files import import_file
from tests.storage.importing.samples import COLUMNS, LEGACY, METADATA, TAB, WORLDS, placed, skipped, workbook

SECOND = "Other         0909 B564500-B    Ag                 100 Na\n"


@pytest.mark.parametrize(
    "content",
    [
        TAB,
        COLUMNS,
        LEGACY,
        COLUMNS.replace("\n", "\r\n").encode("utf-16"),
        LEGACY.replace("\n", "\r").encode("cp1252") + b"\x1a\0\0\0",
        "# Name, location, bases\n" + LEGACY,
        COLUMNS.split("\n", 2)[2],
        workbook(Sector=[line.split("\t") for line in TAB.splitlines()]),
    ],
    ids=range(8),
)
def test_every_layout_gives_the_same_sector(read, content):
    imported = read(content, "test.sec")
    galaxy = imported.map
    assert (placed(imported), skipped(imported)) == (WORLDS, [])
    assert (galaxy.grid.columns, galaxy.grid.rows) == (32, 40)
    assert galaxy.systems[0].notes.startswith("A788899-C")
    realms = [galaxy.region_at(system.hex) for system in galaxy.systems]
    assert [realm and realm.name for realm in realms] == ["Third Imperium", None, "Qq"]


@pytest.mark.parametrize(
    ("line", "name", "realm"),
    [
        ("Fourteenletter0304 B564500-B    Ag                 100 Qq", "Fourteenletter", "Qq"),
        ("Depot 12345678" + "0304 B564500-B  N Ag Ni          A  100 Qq G2 V", "Depot 12345678", "Qq"),
        ("345-2451      0304 E000000-0    As O:0305          004 Q- M9 V", "345-2451", "Q-"),
        ("0304          0304 X348002-0    Lo               R020Qq", "0304", "Qq"),
        ("              0304 XXXXXXX-X                       XX2 -- M4 V", "0304", None),
        ("              0304 ???????-?", "0304", None),
        ("Odd           0304 X0VVVVV-V   Ri Re           R 701 Qq M7 V", "Odd", "Qq"),
        ("Ends.         0304 D5A07M8-C", "Ends", None),
        ("Scanned+      O3O4 B5645OO-B    Ag                 100 Qq", "Scanned", "Qq"),
        ("Tabbed\t0304\tB564500-B\tAg\t100\tQq", "Tabbed", "Qq"),
        ("No Dash       0304 B564500 B    Ag                 100 Qq", "No Dash", "Qq"),
        ("Fuel Dump     0304 *1 Station", "Fuel Dump", None),
        ("0304 B564500-B N Ag Ni          Qq A G", "0304", "Qq"),
    ],
)
def test_a_hand_typed_world_lands_in_its_hex(read, line, name, realm):
    imported = read(f"{line}\n{SECOND * 2}", "test.sec")
    assert placed(imported)[0] == (name, (3, 4))
    assert [region.name for region in imported.map.regions] == ([realm] if realm else [])


def test_a_line_pushed_out_of_its_columns_keeps_its_name(read):
    imported = read(COLUMNS + "0304 Much Too Long 2001 B564500-B Ag - - 100 Qq\n0305 Uncharted\n")
    assert placed(imported)[3:] == [("Much Too Long 2001", (3, 4)), ("Uncharted", (3, 5))]


def test_what_is_no_world_is_listed(read):
    imported = read(
        f"Lost          03x4 B564500-B\n{SECOND}A remark\n{SECOND}{SECOND.replace('0909', '0009')}"
    )
    assert [system.id for system in imported.map.systems] == ["Other", "Other#2"]
    assert [line for line, _ in skipped(imported)] == [1, 3, 5]


def test_comments_name_the_sector_and_its_allegiances(read):
    galaxy = read(f'# Name: Far Shore\n#Alleg: 01: Qq: "Quiet Quorum"\n{LEGACY}').map
    assert (galaxy.name, galaxy.region_at(Hex(32, 40)).name) == ("Far Shore", "Quiet Quorum")


def test_an_old_header_names_them_too(read):
    head = (
        "Far Shore\nIn 1105 Edition-2\n# Allegiances:\n#  Qq: Quiet Quorum\n\n# Subsectors:\n#  Im: Not one\n"
    )
    imported = read(head + LEGACY)
    assert (imported.map.name, placed(imported)) == ("Far Shore", WORLDS)
    assert [region.name for region in imported.map.regions] == ["Third Imperium", "Quiet Quorum"]


def test_two_sectors_in_one_file_are_refused(refusal):
    assert "“Test” and “Next” share hexes" in refusal(TAB + "Next\tA\t0102\tTwin\tA788899-C\n")


@pytest.mark.parametrize("chosen", ["test.tab", "Test.XML"])
def test_the_xml_beside_it_brings_routes_and_names(tmp_path, chosen):
    (tmp_path / "test.tab").write_text(TAB, encoding="utf-8")
    (tmp_path / "Test.XML").write_text(METADATA)
    imported = import_file(tmp_path / chosen)
    galaxy, (path,) = imported.map, imported.map.paths
    assert (galaxy.name, galaxy.region_at(Hex(32, 40)).name) == ("Test Reach", "Quiet Quorum")
    assert path.name == "Route 1"
    assert path.hexes[:4] == ((1, 2), (1, 3), (1, 4), (1, 5))
    assert (len(path.hexes), path.hexes[-1]) == (6, (3, 5))
    assert skipped(imported) == [(line, "This route leads into another sector.") for line in (8, 9)]


def test_an_xml_of_another_name_is_found_by_the_file_it_names(tmp_path, read):
    (tmp_path / "meta.xml").write_text(METADATA.replace("<Routes>", "<DataFile>t.tab</DataFile><Routes>"))
    assert len(read(TAB, "t.tab").map.paths) == 1
    assert read(TAB, "u.tab").map.paths == ()


def test_a_typo_in_the_xml_costs_no_world(tmp_path, read):
    (tmp_path / "t.xml").write_text(METADATA.replace('Start="0305"', "Start=0305"))
    imported = read(TAB, "t.tab")
    assert (placed(imported), len(imported.map.paths[0].hexes)) == (WORLDS, 4)
    assert [(each.file, each.line) for each in imported.skipped] == [("t.xml", 7)]


def test_expanding_xml_is_refused(tmp_path, refusal):
    (tmp_path / "t.xml").write_text('<!DOCTYPE a [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><Sector>&b;</Sector>')
    assert "t.xml: Its XML defines entities" in refusal(TAB, "t.tab")
