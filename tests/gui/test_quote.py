from attrs import evolve
from PySide6.QtCore import Qt

from tests.gui.driver import CTRL, FENDER, written


def with_fuel(gm, tenths):
    gm.model.replace(gm.campaign.with_vessel(evolve(gm.model.vessel, fuel=tenths)))


def test_the_quote_runs_from_door_to_door(gm):
    gm.click(FENDER)
    # Mol-Radam is 4 RT from the star, and the rim 14.
    assert [(figure.name, *figure.values) for figure in gm.panel.quote.items.figures] == [
        ("Leave orbit", "", "1 TE"),
        ("Psi jump", "4 d", "5.4 TE"),
        ("Cooldown at the rim", "10 h", ""),
        ("Jump to Mol-Radam", "10–18 h", "10–18 TE"),
        ("Enter orbit", "", "1 TE"),
        ("Landing and a day's berth", "", "20 Cr"),
    ]
    assert gm.panel.quote.left.text() == "24.6–32.6 TE"
    gm.press("Tank chart")
    *_, mean = gm.panel.quote.chart.plot.listDataItems()
    assert list(mean.yData[:3]) == [50, 49, 43.6]


def test_a_short_tank_gets_ways_out(gm):
    with_fuel(gm, 60)
    gm.click(FENDER)
    assert {"The fuel does not suffice.", "Refuel in Serenissima"} <= set(gm.texts())
    assert not gm.button("Jump now").isEnabled()


def test_the_mix_that_fits_is_one_click_away(gm):
    with_fuel(gm, 214)
    gm.click(FENDER)
    gm.press("Jump now")
    gm.type("5 9\n")
    gm.press("Plan this")
    gm.press("Fly there")
    # 15 TE at the rim: 4 days in normal space, a jump of 14 RT, and the orbit.
    assert (gm.window.strip.date.text(), gm.window.strip.fuel.text()) == ("Day 9, 14:00", "0 / 50 TE")


def test_the_strip_follows_the_cooldown(gm):
    gm.click(FENDER)
    gm.press("Jump now")
    gm.type("5 9\n")
    gm.key(Qt.Key.Key_T, CTRL)
    assert gm.window.strip.drive.text() == "Cooling, 9 h"
    gm.key(Qt.Key.Key_D, CTRL)
    assert (gm.window.strip.drive.text(), gm.window.strip.date.text()) == ("Drive ready", "Day 5, 10:00")


def test_a_ship_under_way_glides_on_both_screens_and_can_be_stopped(gm):
    gm.open_table()
    gm.window.open_system("Fender")
    gm.right_click("Mol-Radam", "Place the ship here")
    gm.click("Jan'Kana")
    gm.panel.routes.cards[-1].click()
    gm.press("Set off")
    gm.press("One day")
    for view in (gm.canvas, gm.table):
        (ship,) = view.motion.gliding
        assert ship.trail[0] == gm.hex_of("Mol-Radam")
    assert "Towards Jan'Kana: 8 d more in normal space." in gm.texts()
    gm.press("Stop here")
    assert gm.cards()[-1][0] == "8 d"


def test_an_uncharted_planet_stays_off_the_table_until_revealed(gm):
    gm.open_table()
    gm.window.open_system("Fender")
    gm.key(Qt.Key.Key_F9)
    assert {words for words in written(gm.table) if not words.isdigit()} == {"Fender", "Mol-Radam"}
    gm.right_click("Raif", "Reveal Raif")
    assert "Raif" in written(gm.table)
