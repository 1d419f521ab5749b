from fernstern.storage.maps.atlas import read_atlas
from tests.cli.running import answer, complaint, fernstern
from tests.storage.importing.samples import CASES, LIST, LISTED, METADATA, TAB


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


def test_a_list_is_merged_into_a_map(tmp_path):
    onto, out = CASES / "reimport-onto.toml", tmp_path / "out.toml"
    told = answer("map", "import", CASES / "reimport.csv", "--into", onto, "-o", out)
    assert (told["added"], told["moved"], told["left"]) == (["Dunmar"], [], [])
    before, after = (answer("map", "show", each) for each in (onto, out))
    dunmar = {"name": "Dunmar", "hex": [6, 3], "hidden": False, "notes": "", "description": ""}
    assert after == before | {"systems": [*before["systems"], dunmar]}
    assert "a galaxy is needed" in complaint("map", "import", onto, "--into", "fender", "-o", out)


def test_drawn_systems_stay_linked_and_listed_planets_are_written(tmp_path):
    first, second = tmp_path / "a.toml", tmp_path / "b" / "b.toml"
    second.parent.mkdir()
    answer("map", "import", CASES / "swn-export.json", "-o", first)
    answer("map", "import", CASES / "row-per-planet.csv", "--into", first, "-o", second)
    atlas = read_atlas(str(second))
    assert (list(atlas.system_maps), atlas.system_map("Arden").main_world.name) == (["Arden"], "Arden Prime")


def test_hexes_counted_from_zero_keep_their_neighbours(tmp_path):
    out = tmp_path / "out.toml"
    assert "counted from 0" in fernstern("map", "import", CASES / "swn-zero.csv", "-o", out)[2]
    route = answer("route", "Dunmar", "0303", "--map", out)["routes"][0]
    assert (route["hours"], route["fuel"]) == (24, 1)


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
