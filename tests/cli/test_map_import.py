from tests.cli.running import answer, complaint, fernstern
from tests.storage.importing.samples import LIST, LISTED, METADATA, TAB


def test_it_writes_a_map_and_lists_what_it_skipped(tmp_path):
    source, out = tmp_path / "reach.csv", tmp_path / "reach.toml"
    source.write_text(LIST + "Lost,,\n", encoding="utf-8")
    assert fernstern("map", "import", source, "-o", out) == (
        0,
        "reach: 3 systems · 0 psi paths · 2 regions · 21 × 16 hexes\n",
        "Skipped, line 5: The hex is missing. (Lost)\n",
    )
    assert [(each["name"], tuple(each["hex"])) for each in answer("map", "show", out)["systems"]] == LISTED
    assert answer("map", "import", source, "-o", out)["skipped"] == [
        {"file": "reach.csv", "line": 5, "text": "Lost", "reason": "The hex is missing."}
    ]


def test_a_sectors_routes_speed_up_a_jump(tmp_path):
    (tmp_path / "t.tab").write_text(TAB, encoding="utf-8")
    (tmp_path / "t.xml").write_text(METADATA)
    answer("map", "import", tmp_path / "t.tab", "-o", tmp_path / "t.toml")
    question = ("route", "briere", "0105", "--map", tmp_path / "t.toml")
    assert answer(*question)["routes"][0]["hours"] < answer(*question, "--no-paths")["routes"][0]["hours"]


def test_a_failed_import_leaves_every_file_alone(tmp_path):
    source, out = tmp_path / "reach.csv", tmp_path / "reach.toml"
    source.write_text("Name,Spalte\nA,1")
    out.write_text("old")
    assert "“Row” is missing" in complaint("map", "import", source, "-o", out)
    source.write_text("Name,Hex\nA,0101")
    assert "This is the file being imported" in complaint("map", "import", source, "-o", source)
    assert (out.read_text(), source.read_text()) == ("old", "Name,Hex\nA,0101")


def test_links_to_system_maps_hold_in_another_folder(tmp_path):
    (tmp_path / "a.toml").write_text('format = 1\nkind = "system"\nname = "A"\nradius = 3')
    (tmp_path / "g.csv").write_text("name,hex,record,map\nA,0101,system,a.toml")
    (tmp_path / "out").mkdir()
    answer("map", "import", tmp_path / "g.csv", "-o", tmp_path / "out" / "g.toml")
    assert 'map = "../a.toml"' in (tmp_path / "out" / "g.toml").read_text()
