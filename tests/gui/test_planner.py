import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from fernstern.campaign.parts.atlas import GALAXY
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.places import Place
from fernstern.storage.maps.atlas import read_atlas
from fernstern.storage.new_campaigns import fresh_campaign
from tests.gui.driver import CTRL, FENDER, LEFT, NONE, SERENISSIMA, SHIFT, TARNARA, written


def test_hovering_previews_without_planning(gm):
    gm.hover(TARNARA)
    # The book's 5.8 TE, and 1 to leave the orbit.
    assert gm.texts(gm.page.card) == ["Tarnara", "Hex 18,13 · Voidspace", "4 d 18 h · 6.8 TE · 340 Cr"]
    assert gm.canvas.overlay.preview.stretches[-1].hexes[-1] == TARNARA
    assert gm.cards() == []


def test_the_legs_and_the_running_time_are_the_books(gm):
    gm.click(TARNARA)
    assert [(figure.name, *figure.values) for figure in gm.panel.legs.figures] == [
        ("Off path, 1 cluster", "1 d", "1 TE"),
        ("Aresweg, 5 clusters", "5 h", "0.5 TE"),
        ("Interspace, 13 clusters", "13 h", "1.3 TE"),
        ("Off path, 3 clusters", "3 d", "3 TE"),
    ]
    assert gm.panel.calculation.sum.text() == "0 of 30"
    assert {"1 d", "1 d 5 h", "1 d 18 h", "4 d 18 h"} <= set(written(gm.canvas))


def test_the_direct_route_can_be_chosen(gm):
    gm.click(TARNARA)
    QTest.mouseClick(gm.panel.routes.cards[1], LEFT)
    assert gm.panel.legs.figures[0].name == "Off path, 11 clusters"
    assert gm.panel.calculation.sum.text() == "0 of 25"


@pytest.mark.parametrize("typed", ["tarn\n", "TARNARA\n", "18,13\n"])
def test_a_destination_can_be_typed(gm, typed):
    gm.fill(gm.panel.target, typed)
    assert gm.panel.target.text() == "Tarnara"
    assert gm.cards()[0][0] == "4 d 18 h"


def test_a_typo_gets_the_nearest_name(gm):
    gm.fill(gm.panel.target, "Tarnarra\n")
    assert gm.toast == "There is no place “Tarnarra”. Did you mean “Tarnara”?"


def test_waypoints_and_avoided_hexes_are_set_on_the_map(gm):
    gm.click(Hex(7, 16))
    assert gm.cards()[0][:2] == ("3 d", "4 TE")
    gm.click(Hex(7, 14), CTRL)
    assert Hex(7, 14) not in gm.page.planning.route.hexes
    gm.press("Avoid nothing")
    gm.click(Hex(7, 17), SHIFT)
    assert gm.cards()[0][:2] == ("5 d", "6 TE")
    gm.undo()
    assert gm.cards()[0][:2] == ("3 d", "4 TE")


def test_the_avoid_tool_explains_a_walled_in_target(gm):
    gm.click(Hex(1, 1))
    gm.key(Qt.Key.Key_A)
    gm.click(Hex(1, 2))
    gm.click(Hex(2, 1))
    assert any(text.startswith("There is no route from Serenissima to 1,1") for text in gm.texts())
    assert not gm.button("Jump now").isEnabled()


def test_a_plan_from_elsewhere_says_why_it_cannot_be_flown(gm):
    gm.right_click("Fender", "Plan from here")
    gm.click(TARNARA)
    assert "The ship is not where this route starts." in gm.texts()
    gm.press("Start at the ship")
    assert gm.cards()[0][0] == "4 d 18 h"


def test_a_system_offers_jump_normal_space_and_the_mixes(gm):
    QTest.mouseDClick(gm.canvas, LEFT, pos=gm.pixel("Fender"))
    gm.fill(gm.panel.origin, "mol radam\n")
    gm.fill(gm.panel.target, "jankana\n")
    assert (gm.cards()[0], gm.cards()[-1]) == (("9 h", "9 TE", "450 Cr"), ("9 d", "0 TE", "0 Cr"))
    QTest.keyClick(gm.panel.routes.mix, Qt.Key.Key_Right)
    assert gm.cards()[1] == ("1 d 8 h", "8 TE", "400 Cr")
    assert gm.panel.routes.cards[1].isChecked()


def test_the_reach_follows_its_limits(gm):
    gm.key(Qt.Key.Key_E)
    gm.fill(gm.page.reach_bar.fuel, "1\n")
    gm.wait_for_search()
    layout = gm.canvas.scene.chart.grid.layout
    assert set(gm.canvas.overlay.reach) == {SERENISSIMA, *layout.neighbours(SERENISSIMA)}
    for fuel, reaches in (("5.7", False), ("5.8", True)):
        gm.fill(gm.page.reach_bar.fuel, f"{fuel}\n")
        gm.wait_for_search()
        assert (TARNARA in gm.canvas.overlay.reach) == reaches
    gm.fill(gm.page.reach_bar.days, "4\n")
    gm.wait_for_search()
    assert TARNARA not in gm.canvas.overlay.reach


def test_each_system_of_a_cluster_can_be_clicked(gm):
    middle = gm.pixel("Merrow")
    for offset, name in ((-10, "Merrow"), (10, "Merrow Minor")):
        QTest.mouseClick(gm.canvas, LEFT, pos=middle + type(middle)(offset, 0))
        assert gm.panel.target.text() == name


def test_a_long_search_runs_between_events(start, galaxy_file):
    body = '[[systems]]\nname = "A"\nhex = [1, 1]\n[[paths]]\nname = "P"\nhexes = [[1, 1], [1, 400]]\n'
    gm = start(galaxy_file(body, (400, 400)))
    gm.fill(gm.panel.target, "3,400\n")
    assert gm.panel.status.text() == "Searching…"
    gm.wait_for_search()
    # 398 hours along the path to 1,399, then two days off it.
    assert gm.cards()[0][:2] == ("18 d 14 h", "42.8 TE")


def test_names_stay_text(start, galaxy_file):
    name = "<b>R&D</b>"
    body = f'[[systems]]\nname = "A"\nhex = [1, 1]\n[[systems]]\nname = "{name}"\nhex = [9, 9]\n'
    gm = start(galaxy_file(body + f'[[paths]]\nname = "{name}"\nhexes = [[1, 1], [9, 9]]\n'))
    gm.click(name)
    gm.hover(name)
    assert name in written(gm.canvas)
    assert "<b>" not in gm.panel.routes.cards[0].toolTip()
    showing = [label for label in gm.window.findChildren(QLabel) if name in label.text()]
    assert {label.textFormat() for label in showing} == {Qt.TextFormat.PlainText}


def test_a_double_click_brings_back_no_target_from_another_campaign(gm, galaxy_file):
    for place in (FENDER, TARNARA):
        gm.click(place)
    own = galaxy_file('[[systems]]\nname = "Sol"\nhex = [3, 3]\n')
    gm.model.replace(fresh_campaign(read_atlas(str(own)), seed=1))
    gm.wait_for_camera()
    QTest.mouseDClick(gm.canvas, LEFT, NONE, gm.pixel(Hex(3, 3)))
    assert gm.campaign.party_vessel.plan(GALAXY).target is None
    gm.window.galaxy.planning.set_target(Place(FENDER, "Fender"))
    assert gm.toast == "That place is no longer on the map."
