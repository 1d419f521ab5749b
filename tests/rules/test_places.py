import pytest

from fernstern.language import render
from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Galaxy, StarSystem
from fernstern.rules.maps.places import Place, find_place
from fernstern.rules.messages import BadInput

NAMES = ("Jan'Kana", "Mol-Radam", "Éos Prime", "Straße", "Twin", "Twin", "Nova", "NOVA", "Ørsted")
GALAXY = Galaxy(
    name="Test",
    grid=Grid.rectangle(9, 9),
    systems=tuple(StarSystem(f"s{col}", name, Hex(col, 1)) for col, name in enumerate(NAMES, start=1)),
)


@pytest.mark.parametrize(
    ("col", "spellings"),
    [
        (1, ["jan'kana", "JAN’KANA", "Jan`Kana", "Jan\u00b4Kana", "Jan\u02bcKana", "jankana", "Jan Kana"]),
        (2, ["mol radam", "molradam", "Mol–Radam", "Mol\u2011Radam", "Mol—Radam", "  Mol-Radam "]),
        (3, ["eos prime", "E\u0301os Prime", "Éos\u00a0Prime", "éos   prime"]),
        (4, ["strasse", "STRASSE"]),
        (6, ["Twin (6,1)", "twin(6, 1)"]),
        (7, ["Nova"]),
        (8, ["NOVA"]),
        (9, ["orsted", "9,1", " 9 , 1 ", "[9, 1]", "(9;1)", "09,01"]),
    ],
)
def test_a_place_is_found_however_it_is_typed(col, spellings):
    for typed in spellings:
        assert find_place(GALAXY, typed) == Place(Hex(col, 1), f"s{col}"), typed


def test_an_empty_hex_is_a_place():
    assert find_place(GALAXY, "3,4") == Place(Hex(3, 4))


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("Mol-Radom", "Did you mean “Mol-Radam”?"),
        ("eos", "Did you mean “Éos Prime”?"),
        ("twin", "Twin (5,1), Twin (6,1)"),
        ("nova", "Nova (7,1), NOVA (8,1)"),
        ("Qqq", "no place “Qqq” on the map “Test”"),
        ("", "no place “”"),
        ("10,1", "Hex 10,1 is not on the map"),
        ("0,1", "Hex 0,1 is not on the map"),
        ("1,-1", "Hex 1,-1 is not on the map"),
    ],
)
def test_anything_else_is_explained(typed, told):
    with pytest.raises(BadInput) as caught:
        find_place(GALAXY, typed)
    assert told in render(caught.value.message)
