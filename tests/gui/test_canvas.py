from contextlib import nullcontext
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QInputDevice, QPointingDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.hexes import Hex, Layout
from fernstern.views.drawing.canvas.layers import markers, tokens
from fernstern.views.drawing.canvas.outlines import shape_of
from fernstern.views.maps.page.hover_card import HoverCard
from fernstern.views.table.screen import TableScreen
from tests.gui.driver import CTRL, LEFT, NONE, TARNARA, written


def scroll(canvas, at, notches=0, pixels=(0, 0), device=None):
    event = QWheelEvent(
        *(QPointF(at), QPointF(canvas.mapToGlobal(at)), QPoint(*pixels), QPoint(0, 120 * notches)),
        *(Qt.MouseButton.NoButton, NONE, Qt.ScrollPhase.NoScrollPhase, False),
        Qt.MouseEventSource.MouseEventNotSynthesized,
        device or QPointingDevice.primaryPointingDevice(),
    )
    QApplication.sendEvent(canvas, event)


def test_the_wheel_zooms_to_the_cursor_and_home_fits_again(gm):
    pixel, fitted = gm.pixel(TARNARA), gm.canvas.camera
    scroll(gm.canvas, pixel, notches=3)
    gm.wait_for_camera()
    assert gm.canvas.camera.scale > 2 * fitted.scale
    assert (gm.pixel(TARNARA) - pixel).manhattanLength() <= 3
    gm.key(Qt.Key.Key_Home)
    assert gm.canvas.goal == fitted


def test_dragging_pans_and_plans_nothing(gm):
    start = gm.pixel(TARNARA)
    QTest.mousePress(gm.canvas, LEFT, pos=start)
    for step in (QPoint(-30, -10), QPoint(-90, -40)):
        QTest.mouseMove(gm.canvas, start + step)
    QTest.mouseRelease(gm.canvas, LEFT, pos=start + step)
    assert gm.pixel(TARNARA) == start + step
    assert gm.cards() == []


def test_two_fingers_and_the_arrow_keys_pan(gm):
    kind, abilities = QInputDevice.DeviceType.TouchPad, QInputDevice.Capability.PixelScroll
    touchpad = QPointingDevice("pad", 7, kind, QPointingDevice.PointerType.Finger, abilities, 2, 1)
    start = gm.pixel(TARNARA)
    scroll(gm.canvas, start, pixels=(25, -15), device=touchpad)
    assert gm.pixel(TARNARA) == start + QPoint(25, -15)
    gm.key(Qt.Key.Key_Right)
    gm.wait_for_camera()
    assert gm.pixel(TARNARA).x() < start.x() - 50


def test_find_centres_on_the_place(gm):
    gm.key(Qt.Key.Key_F, CTRL)
    gm.type("tarna\n")
    gm.wait_for_camera()
    assert (gm.pixel(TARNARA) - gm.canvas.rect().center()).manhattanLength() <= 3
    assert gm.canvas.hasFocus()


def test_numbers_and_legend_are_switched_by_key_and_remembered(gm, start):
    assert "13,15" not in written(gm.canvas)
    gm.type("nl")
    assert "13,15" in written(gm.canvas)
    assert {"Aresweg", "Sector X"} <= set(gm.texts(gm.page.legend))
    assert start().page.legend.isVisible()


def test_the_heat_overlay_tells_likely_hexes_from_rare_ones(gm):
    gm.window.open_system("Fender")

    def shade(hex_):
        return gm.canvas.grab().toImage().pixelColor(gm.pixel(hex_) + QPoint(9, -6))

    likely, rare = Hex(29, 12), Hex(29, 19)
    assert shade(likely) == shade(rare)
    gm.type("hl")
    assert shade(likely).red() > shade(rare).red() + 50
    assert "Entry chance 1.75 %" in gm.texts(gm.page.legend)


@pytest.mark.parametrize("system", [None, "Fender"])
def test_labels_never_collide_at_any_zoom(gm, system):
    if system:
        gm.window.open_system(system)
    gm.click("Kallos" if system else TARNARA)
    gm.type("nh")
    for factor in (0.6, 1.3, 1.3, 1.4, 1.6, 2):
        gm.canvas.zoom(factor, smoothly=False)
        gm.canvas.grab()
        boxes = [(text, box.adjusted(0.5, 0.5, -0.5, -0.5)) for text, box in gm.canvas.renderer.written]
        assert boxes
        assert [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if one.intersects(other)] == []


def test_every_system_is_named_on_a_small_screen(gm):
    gm.window.resize(1366, 700)
    QApplication.processEvents()
    names = {text.removesuffix(" (hidden)") for text in written(gm.canvas)}
    assert {system.name for system in gm.campaign.atlas.galaxy.systems} <= names


@pytest.mark.parametrize("layout", [layout.value for layout in Layout])
def test_every_layout_is_drawn_and_clicked(start, galaxy_file, layout):
    body = '[[regions]]\nname = "R"\ncolour = "#ff0000"\nhexes = [[9, 9]]\n'
    gm = start(galaxy_file(body, layout=layout))
    picture = gm.canvas.grab().toImage()
    inside, outside = (picture.pixelColor(gm.pixel(hex_)) for hex_ in (Hex(9, 9), Hex(10, 9)))
    assert inside.red() > outside.red() + 10
    gm.click(Hex(30, 20))
    assert gm.panel.target.text() == "30,20"


def test_a_galaxy_of_one_empty_hex_opens(start, galaxy_file):
    gm = start(galaxy_file("", (1, 1)))
    gm.click(Hex(1, 1))
    gm.key(Qt.Key.Key_2, CTRL)
    assert gm.toast == "This galaxy has no systems."


@given(st.sampled_from(Layout), st.sets(st.builds(Hex, st.integers(1, 6), st.integers(1, 6))))
def test_an_areas_shape_holds_exactly_its_hexes(layout, hexes):
    shape = shape_of(layout, dict(enumerate(Area.of(hexes).rows)))
    everywhere = (Hex(col, row) for col in range(8) for row in range(8))
    assert {h for h in everywhere if shape.contains(QPointF(*layout.centre(h)) + QPointF(0.1, 0.1))} == hexes


@pytest.mark.parametrize("faces", [None, "1 1\n", "11 1\n"], ids=["top row", "top of the rim", "its bottom"])
def test_a_ship_at_the_edge_is_whole_on_both_screens(gm, monkeypatch, faces):
    gm.open_table()
    if faces:
        gm.click(TARNARA)
        gm.press("Jump now")
        gm.type(faces)
        gm.key(Qt.Key.Key_F2)
    else:
        gm.right_click("Xanthe", "Place the ship here")
    boxes = []

    def measure(frame, berth, progress):
        centre, reach = frame.at(berth.token.hex) + berth.aside, QPointF(berth.radius, berth.radius)
        boxes.append(
            (QRectF(0, 0, frame.camera.width, frame.camera.height), QRectF(centre - reach, centre + reach))
        )

    monkeypatch.setattr(tokens, "paint_ship", measure)
    gm.canvas.grab()
    gm.table.grab()
    assert [room.contains(ship) for room, ship in boxes] == [True, True]


@pytest.mark.parametrize("every", [3, 6], ids=["as points", "as symbols"])
def test_a_crowded_sector_names_landmarks_all_over_it(start, galaxy_file, every):
    hexes = list(product(range(1, 33), range(1, 41)))[::every]
    systems = "".join(f'[[systems]]\nname = "S{col}.{row}"\nhex = [{col}, {row}]\n' for col, row in hexes)
    gm = start(galaxy_file(systems, size=(32, 40)))
    named = [tuple(map(int, words[1:].split("."))) for words in written(gm.canvas) if words.startswith("S")]
    assert 30 < len(named) < 160
    assert len({((col - 1) // 8, (row - 1) // 10) for col, row in named}) == 16


def test_the_hover_card_keeps_short_facts_on_one_line(gm):
    gm.hover("Fender")
    facts = gm.window.findChild(HoverCard).facts
    assert facts.text() == "Hex 21,13 · Voidspace"
    assert facts.width() >= facts.fontMetrics().horizontalAdvance(facts.text())


def test_planets_shrink_with_the_tables_preview(gm, monkeypatch):
    gm.app.context.table.show_map("Serenissima")
    preview, radii = gm.window.side.findChild(TableScreen), []
    monkeypatch.setattr(
        markers, "placed", lambda painter, centre, radius: radii.append(radius) or nullcontext()
    )
    preview.grab()
    assert 0 < max(radii) < preview.height() / 30
