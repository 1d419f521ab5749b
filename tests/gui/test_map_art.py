"""The art of a map comes from its chart alone, and after the first frame."""

import pytest
from attrs import evolve
from PySide6.QtCore import QPointF

from fernstern.campaign.parts.underlays import Picture, Underlay
from fernstern.campaign.players.charts import whole_chart
from fernstern.campaign.players.scene import Chart, Marker, PathShape, RegionShape, Scene, Token
from fernstern.rules.maps.areas import Area, Grid
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.looks import Look
from fernstern.storage.maps.atlas import read_atlas
from fernstern.views.drawing.art.cache import studio
from fernstern.views.drawing.canvas.frame import Style
from fernstern.views.drawing.canvas.pictures import body_order, gas_order, sky_order
from fernstern.views.drawing.canvas.view import MapView


def _made_anew(order):
    return order.make(*order.arguments)


def _half(columns, colour):
    return RegionShape(colour, Area.of(Hex(col, row) for col in columns for row in range(1, 4)), colour)


REACH = Chart(
    "",
    "Reach",
    Grid.rectangle(20, 3),
    shades=(_half(range(1, 11), "#ff0000"), _half(range(11, 21), "#00ff00")),
)
FENDER = whole_chart(read_atlas().map("Fender"), "en")


@pytest.fixture
def show(qtbot):
    def shown(chart):
        view = MapView(Scene(chart))
        qtbot.addWidget(view)
        view.resize(640, 480)
        return view

    return shown


def test_the_gas_has_its_regions_colours_and_goes_by_the_name():
    gas = gas_order(REACH).made()
    west, east = (gas.pixelColor(gas.width() * share // 10, gas.height() // 2) for share in (3, 7))
    assert west.red() > 2 * west.green()
    assert east.green() > 2 * east.red()
    assert gas == _made_anew(gas_order(REACH))
    assert gas != gas_order(evolve(REACH, title="Deep")).made()


def test_a_hidden_path_has_no_glow_and_a_huge_map_no_gas():
    hidden = PathShape("Run", (Hex(1, 1), Hex(2, 1)), "", dashed=True)
    assert gas_order(evolve(REACH, tracks=(hidden,))) == gas_order(REACH)
    assert gas_order(evolve(REACH, grid=Grid.rectangle(500, 500))) is None


def test_a_traced_map_keeps_its_gas_and_a_huge_one_has_a_nebula_in_its_sky():
    assert gas_order(evolve(REACH, underlay=Underlay(Picture(8, 8, "")))) == gas_order(REACH)
    huge = evolve(REACH, grid=Grid.rectangle(500, 500))
    assert sky_order(huge) == sky_order(evolve(REACH, shades=())) != sky_order(REACH)


@pytest.mark.parametrize("look", [Look.TERRAN, Look.GAS, Look.BELT, Look.NEBULA])
def test_a_body_goes_by_its_name(look):
    one, same, other = (_made_anew(body_order(Marker(name, Hex(1, 1), look), 12, 0)) for name in "AAB")
    assert one == same != other


def test_worlds_are_lit_from_their_sun(show):
    sun = next(marker for marker in FENDER.markers if marker.look is Look.STAR)
    west, east = (Hex(sun.hex.col + step, sun.hex.row) for step in (-10, 10))
    view = show(evolve(FENDER, markers=(sun, Marker("W", west, Look.ICE), Marker("E", east, Look.ICE))))
    picture = view.grab_with_art()

    def light(hex_, side):
        centre = view.camera.to_screen(FENDER.grid.layout.centre(hex_))
        return picture.pixelColor((centre + QPointF(side * 0.7 * view.camera.scale, 0)).toPoint()).lightness()

    assert light(west, 1) > 2 * light(west, -1)
    assert light(east, -1) > 2 * light(east, 1)


def test_art_arrives_by_itself_after_the_first_frame(qtbot, show):
    chart = evolve(REACH, title="Late")
    view = show(chart)
    qtbot.waitUntil(lambda: not studio().busy, timeout=60_000)
    bare = view.grab().toImage()
    assert not studio().busy
    qtbot.waitUntil(lambda: view.renderer.artwork.deliveries == 1 and view.motion.art == 1, timeout=60_000)
    assert bare != view.grab().toImage() == show(chart).grab_with_art()


def test_the_glow_of_a_path_goes_the_moment_that_it_is_hidden(show):
    chart = Chart("", "Lanes", Grid.rectangle(20, 3), shades=REACH.shades)
    view = show(evolve(chart, tracks=(PathShape("Run", (Hex(1, 2), Hex(19, 2)), ""),)))
    view.grab_with_art()
    view.show_scene(Scene(chart))
    assert view.grab().toImage() == show(chart).grab().toImage()


def test_each_of_several_ships_of_the_party_is_named(show):
    view = show(REACH)
    ships = (Token("Wren", Hex(3, 2), party=True), Token("Lark", Hex(17, 2), party=True))
    for tokens, names in ((ships[:1], set()), (ships, {"Wren", "Lark"})):
        view.show_scene(Scene(REACH, tokens))
        view.grab()
        assert {text for text, _ in view.renderer.written} & {"Wren", "Lark"} == names


def test_without_fine_print_the_rim_shows_each_face_of_the_first_die(show):
    view = show(FENDER)
    view.map_style = lambda: Style(12, 0.8, fine_print=False)
    view.grab()
    assert sorted(int(text) for text, _ in view.renderer.written if text.isdigit()) == list(range(1, 21))
