import io
import zipfile

import pytest

from fernstern.rules.common.progress import Cancelled
from fernstern.rules.maps.hexes import Hex
from fernstern.storage.importers.files import import_file
from tests.storage.importing.samples import LIST, LISTED, placed, skipped, workbook

SEMICOLONS = LIST.replace(",", ";").replace('"Markt; Werft"', "Markt, Werft")
ROWS = [["Hex", "System"], [304, "Grüntal"], [], ["1207", "Ka’Tesh"], [2015.0, "Öd 9"]]


@pytest.mark.parametrize(
    "content",
    [
        LIST,
        LIST.encode("utf-8-sig"),
        LIST.replace("\n", "\r"),
        LIST.replace("\n", "\n,,,,\n\n"),
        LIST.replace("Name,Column,Row,Region,Notes", " NAME ,x,Y (1-20),Gebiet,Notizen:"),
        f"Meine Galaxie;;;;\n;;;;\n{SEMICOLONS}".replace("Column;Row", "Spalte;Zeile").encode("cp1252"),
        SEMICOLONS.replace(";", "\t").replace("\n", "\r\n").encode("utf-16"),
        "sep=§\n" + SEMICOLONS.replace(";", "§"),
        SEMICOLONS.replace(";", " | "),
        SEMICOLONS.replace(";", ":"),
        SEMICOLONS.replace(";3;4", ";3,0;4,00"),
        LIST.replace('"', ""),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(read, content):
    imported = read(content)
    assert (placed(imported), skipped(imported)) == (LISTED, [])
    assert [system.notes for system in imported.map.systems] == ["Markt, Werft", "", "=kein Hafen"]
    assert {region.name: set(region.area) for region in imported.map.regions} == {
        "Liga": {(3, 4), (20, 15)},
        "Imperium": {(12, 7)},
    }


@pytest.mark.parametrize(
    "text", ["0304", "304", "304.0", "'0304", '="0304"', "3,4", "(3, 4)", "03/04", "3 4"]
)
def test_a_hex_in_one_cell(read, text):
    assert placed(read(f"Hex;Name\n{text};A")) == [("A", (3, 4))]


def test_columns_lined_up_with_blanks(read):
    assert placed(read("Name      Hex\nNew Home  0304")) == [("New Home", (3, 4))]


def test_the_title_or_the_file_names_the_map(read):
    assert read(f"Outer reach,,\n{LIST}").map.name == "Outer reach"
    assert read(LIST).map.name == "reach"


def test_each_skipped_line_says_why(read):
    lines = [
        "Name,Column,Row,Hidden,Size",
        'A,1,1,ja,"two\nlines"',
        ",2,2",
        "C,three,3",
        "D,-1,4",
        "E,5,5,perhaps",
        "F,6,6,,1,5",
        "Name,Column,Row,Hidden,Size",
        "A,1,1",
        "Summe,18,22",
    ]
    imported = read("\n".join(lines))
    assert [(system.id, system.hidden) for system in imported.map.systems] == [("A", True), ("A#2", False)]
    assert skipped(imported) == [
        (4, "The name is empty."),
        (5, "Column: Expected a whole number from 1 up, but found “three”."),
        (6, "Column: Expected a whole number from 1 up, but found “-1”."),
        (7, "Hidden: Expected yes or no, but found “perhaps”."),
        (8, "It has more cells than there are headings. Put quotes round a text that holds “,”."),
        (9, "It repeats the headings."),
        (11, "It looks like a row of totals."),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "The file is empty."),
        ("Alpha,3,4\n", "Found neither Traveller worlds nor a row of headings"),
        ("Name,Column,Rwo\nA,1,1", "Line 1: The heading “Row” is missing. Found: Name, Column"),
        ("Name,System,Hex\nA,B,0101", "The columns “Name” and “System” mean the same"),
        ("Name,Hex\nA,12107", "Line 2: “12107” does not tell column from row"),
        ("Name,Hex,X,Y\nA,0304,4,3", "It names two hexes, 0304 and 4,3."),
        ("Name;Hex\nA;304\nB;1,207", "Line 3: “1,207” could be one number or a column and a row"),
        ('Name,Hex,Notes\nA,0101,"open\nB,0102,\n', "Line 2: A quotation mark opens here"),
        ("Name,X,Y\nA,1001,1\nB,1,1000", "Line 3: 1001 × 1000 hexes are more than the limit"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "It is not a text file."),
        (b"\xd0\xcf\x11\xe0" + bytes(20), "Save it as xlsx or CSV."),
        (b"PK\x03\x04 cut off", "The workbook is damaged"),
    ],
)
def test_an_unclear_file_is_refused_with_its_cause(refusal, content, cause):
    message = refusal(content)
    assert cause in message
    assert message.count("reach.csv") == 1


def test_the_limits(read, refusal):
    assert read("Name,X,Y\nA,1000,1000").map.grid.columns == 1000
    assert "more systems than the limit of 100,000" in refusal("Name,Hex\n" + "A,0101\n" * 100_001)
    realms = "".join(f"A,{n // 1000 + 1},{n % 1000 + 1},R{n}\n" for n in range(2001))
    assert "2,001 regions are too many" in refusal("Name,X,Y,Region\n" + realms)
    assert "more lines than the limit" in refusal("Name,Hex" + "\n" * 1_100_000)


def test_a_workbook_is_read_from_the_sheet_with_the_list(read):
    imported = read(workbook(Cover=[["Read me"]], Stars=[["Outer reach"], [], *ROWS], Blank=[]), "a.xlsx")
    assert (imported.map.name, placed(imported)) == ("Outer reach", LISTED)
    assert [each.text for each in imported.skipped] == ["Cover"]


def with_part(name, change):
    content = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(Stars=ROWS))) as old,
        zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part.endswith(name) else old.read(part))
    return content.getvalue()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda xml: xml + b" " * 70_000_000, "Unpacked, it is larger than the limit of 64 MB."),
        (lambda xml: xml + b" " * 9_000_000, "It unpacks to far more"),
        (lambda xml: xml.replace(b"?>", b'?><!DOCTYPE a [<!ENTITY a "aa">]>'), "defines entities"),
        (lambda xml: xml.replace(b'<row r="5"', b'<row r="99999999999"'), "more lines than the limit"),
        (lambda xml: xml[:-200], "The workbook is damaged"),
    ],
)
def test_an_expanding_or_damaged_workbook_is_refused(refusal, change, cause):
    assert cause in refusal(with_part("sheet1.xml", change), "a.xlsx")


def test_a_workbook_that_misstates_its_size_is_read_whole(read):
    content = with_part("sheet1.xml", lambda xml: xml.replace(b'ref="B1:C5"', b'ref="A1"'))
    assert placed(read(content, "a.xlsx")) == LISTED


@pytest.mark.parametrize("content", [LIST.encode(), workbook(Stars=ROWS)], ids=["csv", "xlsx"])
def test_reading_can_be_cancelled(tmp_path, content):
    def stop_half_way(share):
        if share > 0.5:
            raise Cancelled

    (tmp_path / "list").write_bytes(content)
    with pytest.raises(Cancelled):
        import_file(tmp_path / "list", stop_half_way)


def test_a_missing_system_map_costs_only_its_link(read):
    systems = (
        'systems = [{name = "A", hex = [1, 1], map = "fender"}, {name = "B", hex = [2, 2], map = "b.toml"}]'
    )
    imported = read(f'format = 1\nkind = "galaxy"\nname = "G"\nsize = [3, 3]\n{systems}', "g.toml")
    assert [(system.map, system.hex) for system in imported.map.systems] == [
        ("fender", Hex(1, 1)),
        ("", Hex(2, 2)),
    ]
    assert list(imported.system_maps) == ["A"]
    assert "There is no such file." in skipped(imported)[0][1]


def test_a_region_is_one_however_it_is_typed(read):
    regions = read("Name,Hex,Region\nA,0101,Süd\nB,0102,SÜD\nC,0103,su\u0308d\nD,0104,Sud").map.regions
    assert [(region.name, len(region.area)) for region in regions] == [("Süd", 3), ("Sud", 1)]
