import tomllib

import pytest

from fernstern.language import render
from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.hexes import Layout
from fernstern.rules.messages import BadInput
from fernstern.storage.maps.atlas import read_atlas
from fernstern.storage.maps.files import locate_map, read_map

GALAXY = 'format = 1\nkind = "galaxy"\nname = "Test"\nsize = [30, 20]\n'
SYSTEM = 'format = 1\nkind = "system"\nname = "Test"\nradius = 2\n'
ALPHA = '[[systems]]\nname = "Älpha"\nhex = [3, 4]\n'
RUN = '[[paths]]\nname = "Run"\n'
ROCK = '[[bodies]]\nname = "Rock"\nhex = [3, 3]\n'
ENDLESS = "0x" + "f" * 5000


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "map.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def complaint(read, source):
    with pytest.raises(BadInput) as caught:
        read(source)
    return render(caught.value.message)


def test_the_smallest_galaxy(saved):
    galaxy = read_map(saved(GALAXY))
    assert (galaxy.grid, galaxy.systems, galaxy.paths) == (Grid.rectangle(30, 20, Layout.EVEN_Q), (), ())


def test_a_system_without_entries_gets_a_table_for_its_rim(saved):
    entries = read_map(saved(SYSTEM)).entries
    assert (len(entries), sum(entry.chance for entry in entries)) == (12, 1)


def test_hexes_of_a_path_that_do_not_touch_are_joined(saved):
    (path,) = read_map(saved(GALAXY + RUN + "hexes = [[4, 1], [4, 1], [4, 4]]")).paths
    assert path.hexes == ((4, 1), (4, 2), (4, 3), (4, 4))


def test_namesakes_get_ids_of_their_own(saved):
    assert len(read_map(saved(GALAXY + ALPHA * 3)).by_id) == 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(saved, encoding, line_end):
    galaxy = read_map(saved((GALAXY + ALPHA).replace("\n", line_end).encode(encoding)))
    assert [(system.name, system.hex) for system in galaxy.systems] == [("Älpha", (3, 4))]


def test_keys_and_choices_are_read_whatever_their_case(saved):
    assert read_map(saved(GALAXY.upper() + 'Layout = " Odd-R "')).grid.layout is Layout.ODD_R


FAULTS = {
    "format: This key is missing": "",
    "line 5": GALAXY + "size [1, 2]\n",
    "Line 3, column 8: TOML does not allow U+201C LEFT DOUBLE": GALAXY.replace('"Test"', "“Test”"),
    "Line 1, column 9: TOML does not allow U+00A0 NO-BREAK SPACE": GALAXY.replace("= 1", "=\u00a01"),
    "not valid TOML": "a = " + "[" * 5000,
    "not a text file": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "Please update Fernstern": GALAXY.replace("= 1", "= 2") + "novelty = true",
    "format: Expected a number from 1": GALAXY.replace("= 1", "= 0"),
    "format: Expected a whole number, but found true": GALAXY.replace("= 1", "= true"),
    "format: Expected a whole number, but found …": GALAXY.replace("= 1", f"= {ENDLESS}"),
    "size: Expected a size": GALAXY.replace("30", ENDLESS),
    "notes: Expected text": GALAXY + "notes" + ".a" * 995 + " = 1",
    "kind: Expected one of galaxy, system": GALAXY.replace("galaxy", "sector"),
    "layout: Expected one of even-q, odd-q, even-r, odd-r": GALAXY + 'layout = "flat"',
    "name: The name is empty": GALAXY.replace("Test", " "),
    "Name: This key is given twice": GALAXY + 'Name = "Other"',
    "each at least 1": GALAXY.replace("30", "0"),
    "radius: Unknown key": GALAXY + "radius = 3",
    "systems: Expected a list": GALAXY + '[systems]\nname = "A"',
    "systems[1] (Älpha).hiden: Unknown key. Did you mean “hidden”?": GALAXY + ALPHA + "hiden = true",
    "hidden: Expected true or false": GALAXY + ALPHA + 'hidden = "no"',
    "systems[2] (Älpha).hex: Hex 31,4 is outside": GALAXY + ALPHA + ALPHA.replace("3,", "31,"),
    "Hex 0,4 is outside": GALAXY + ALPHA.replace("3,", "0,"),
    "Expected a hex as [column, row], but found [3.5, 4]": GALAXY + ALPHA.replace("3,", "3.5,"),
    "The id “a” is used twice": GALAXY + (ALPHA + 'id = "a"\n') * 2,
    "A path needs at least one hex": GALAXY + RUN,
    "colour: Expected a colour": GALAXY + RUN + 'hexes = [[1, 1]]\ncolour = "red"',
    "spans: Hex 40,2 is outside": GALAXY + '[[regions]]\nname = "R"\nspans = [[2, 1, 40]]',
    "translations.de: Expected a table of texts": GALAXY + "[translations.de]\nTest = 1",
    "bodies[1] (Rock).hex: Hex 1,1 is outside": SYSTEM + ROCK.replace("3, 3", "1, 1"),
    "type: Expected one of rock": SYSTEM + ROCK + 'type = "cheese"',
    "roll: Expected faces of two d20": SYSTEM + 'entries = [{roll = "1:1-21", hex = [3, 1]}]',
    "The roll 2:1 is covered 0 times": SYSTEM + 'entries = [{roll = "1:1-20", hex = [3, 1]}]',
    "size: 1001 × 1000 hexes are more than the limit of 1,000,000": GALAXY.replace("30, 20", "1001, 1000"),
    "999999999999 × 20 hexes are more": GALAXY.replace("30", "999999999999"),
    "radius: Expected a number from 1 to 60, but found 61": SYSTEM.replace("= 2", "= 61"),
    "from 1 to 60, but found 999999999999": SYSTEM.replace("= 2", "= 999999999999"),
    "All paths together pass the limit": (
        GALAXY.replace("30, 20", "1000, 1000") + RUN + f"hexes = {[[1, 1], [1, 1000]] * 600}"
    ),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_is_named_with_its_file(saved, cause):
    path = saved(FAULTS[cause])
    told = complaint(read_map, path)
    assert told.startswith(f"{path}: ")
    assert cause in told


def test_maps_at_the_limits_open(saved):
    assert len(read_map(saved(GALAXY.replace("30, 20", "1000, 1000"))).grid.area) == 1_000_000
    assert len(read_map(saved(SYSTEM.replace("= 2", "= 60"))).entries) == 360


@pytest.mark.parametrize("heading", ["[[systems]]", "  [[ Systems ]]"])
def test_too_many_systems_are_refused_before_parsing(saved, monkeypatch, heading):
    monkeypatch.delattr(tomllib, "loads")
    told = complaint(read_map, saved(GALAXY + ALPHA.replace("[[systems]]", heading) * 100_001))
    assert "100,001 systems are more than the limit of 100,000" in told


def test_too_many_systems_in_an_inline_list_are_refused(saved):
    assert "limit of 100,000" in complaint(read_map, saved(GALAXY + f"systems = [{'{},' * 100_001}]"))


def test_too_large_a_file_is_refused(saved):
    path = saved(GALAXY)
    with path.open("ab") as file:
        file.truncate(64 * 1024 * 1024 + 1)
    assert "limit of 64 MB" in complaint(read_map, path)


def test_a_missing_file_and_a_folder(tmp_path):
    assert "no such file" in complaint(read_map, tmp_path / "nowhere.toml")
    assert "cannot be read" in complaint(read_map, tmp_path)


def test_bundled_names(tmp_path):
    assert locate_map("FENDER", tmp_path).name == "fender.toml"
    assert "Did you mean “galaxy”?" in complaint(locate_map, "galaxie")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("gone.toml", "gone.toml: There is no such file"),
        ("map.toml", "a system map is needed"),
        ("a\\u0000.toml", "cannot be the name of a file"),
    ],
)
def test_a_broken_link_to_a_system_map(saved, link, cause):
    assert cause in complaint(read_atlas, str(saved(GALAXY + ALPHA + f'map = "{link}"')))
