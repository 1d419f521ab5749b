from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from fernstern.campaign.commands.deadlines import AddDeadline
from fernstern.campaign.commands.travel.flights import Wait
from fernstern.campaign.parts.deadlines import Deadline
from fernstern.rules.common.units import DAY, HOUR
from fernstern.rules.maps.places import Destination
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
    assert gm.panel.summary.left.text() == "24.6–32.6 TE"
    gm.press("Tank chart")
    *_, mean = gm.panel.quote.chart.plot.listDataItems()
    assert list(mean.yData[:3]) == [50, 49, 43.6]


def test_a_short_tank_gets_ways_out(gm):
    with_fuel(gm, 60)
    gm.click(FENDER)
    assert {"The fuel does not suffice.", "Refuel in Serenissima"} <= set(gm.texts())
    assert not gm.button("Jump now").isEnabled()


def test_the_mix_that_fits_is_one_click_away(gm):
    with_fuel(gm, 100)
    gm.click(FENDER)
    assert gm.panel.summary.verdict.text() == "The fuel suffices only by coasting from the rim."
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


def to_the_rim(gm):
    gm.click(FENDER)
    gm.press("Jump now")
    gm.type("5 9\n")


def blue_buttons(gm):
    buttons = gm.panel.findChildren(QPushButton)
    return [b.text() for b in buttons if b.isVisible() and b.isEnabled() and b.property("role") == "primary"]


def chosen_card(gm):
    card = next(card for card in gm.panel.routes.cards if card.isChecked())
    return tuple(label.text() for label in (card.time, card.fuel, card.arrival, card.chance))


def test_the_figures_hold_from_the_rim_through_the_flight(gm):
    with_fuel(gm, 244)
    to_the_rim(gm)
    # 18 TE are left: 10 h of cooldown and a jump of 18 RT leave nothing for the orbit.
    assert gm.cards()[0][:2] == ("1 d 4 h", "19 TE")
    assert gm.panel.summary.verdict.text() == "Stranded beside Mol-Radam, without the fuel to enter orbit."
    gm.panel.routes.mix.setValue(9)
    gm.press("Set off")
    for _ in range(3):
        gm.press("One day")
    assert chosen_card(gm) == ("6 d 9 h", "10 TE", "Arrives Day 14, 09:00", "")
    assert (gm.table.view.plan.routes[0].seconds, blue_buttons(gm)) == (6 * DAY + 9 * HOUR, ["Fly on"])
    gm.click("Raif")
    assert blue_buttons(gm) == ["Fly there"]
    gm.click("Mol-Radam")
    gm.model.run(Wait(6 * DAY + HOUR))
    assert (gm.cards(), gm.panel.summary.left.text()) == ([("8 h", "1 TE", "50 Cr")], "8 TE")
    gm.press("One day")
    assert "Strider has reached Mol-Radam." in gm.texts()
    assert (gm.window.strip.date.text(), gm.window.strip.fuel.text()) == ("Day 14, 09:00", "8 / 50 TE")


def test_one_click_plans_for_a_deadline(gm):
    gm.model.run(AddDeadline(Deadline(id=0, text="Medicine", due=7 * DAY, place=Destination("Fender"))))
    with_fuel(gm, 30)
    gm.press("Plan in time")
    assert "Cheapest sure plan: Refuel in Serenissima." in gm.texts()
    with_fuel(gm, 500)
    assert chosen_card(gm) == ("4 d", "6.4 TE", "Arrives Day 5, 20:00 – Day 6, 04:00", "in time")
    assert gm.panel.routes.cards[1].chance.text() == "too late"
    to_the_rim(gm)
    gm.press("Plan in time")
    # Of the 3 days that are left, coasting 2 RT and jumping 16 take all but 8 h.
    assert chosen_card(gm) == ("2 d 16 h", "17 TE", "Arrives Day 7, 16:00", "in time")
    gm.press("Fly there")
    assert (gm.window.strip.date.text(), gm.campaign.deadlines[0].state.value) == ("Day 7, 16:00", "met")
