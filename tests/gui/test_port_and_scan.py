"""The Port and Scan panels, and the jump calculation under the route."""

from attrs import evolve
from PySide6.QtCore import Qt

from fernstern.campaign.commands.fleet.crew import AddCharacter
from fernstern.campaign.commands.fleet.ships import AddShip, HideShip
from fernstern.campaign.state import Mooring
from fernstern.rules.starslayers.ships.cargo import Cargo, Lot
from fernstern.rules.starslayers.ships.crew import Character, Score
from fernstern.storage.ship_catalogue import find_design
from tests.campaign.in_port import refitted
from tests.gui.driver import CTRL, TARNARA, written


def panel(gm, name):
    gm.press(name)
    return getattr(gm.window.tab.panel, name.lower())


def choose(gm, field, text):
    field.setFocus()
    gm.key(Qt.Key.Key_Home)
    for _ in range(field.findText(text)):
        gm.key(Qt.Key.Key_Down)
    assert field.currentText() == text


def test_a_stop_at_the_starport(gm):
    gm.model.replace(refitted(gm.campaign, cargo=Cargo.of_worth(2000)))
    port = panel(gm, "Port")
    assert "Land at the starport first." in gm.button("Repaint").toolTip()
    for step in ("Leave orbit", "Berth", "Pay customs"):
        gm.press(step, port)
    assert "Customs paid here: 40 Cr" in gm.texts(port)
    gm.fill(port.services.fuel, "0.5")
    assert "25 Cr" in gm.texts(port)
    for step in ("Refuel", "Fill up", "Buy charts", "Maintain", "Repaint", "Take off"):
        gm.press(step, port)
    # Landing, the League's 2 %, 0.5 and 1.5 TE, charts, a day of maintenance and of berth, paint.
    assert [-line.credits for line in gm.campaign.log[1:] if line.credits] == [15, 40, 25, 75, 10, 45, 5, 50]
    assert (gm.model.vessel.fuel, gm.model.vessel.position.mooring) == (500, Mooring.ORBIT)
    gm.undo()
    assert gm.button("Take off", port).isEnabled()


def test_a_smuggler_is_scanned_and_sends_a_capsule_from_orbit(gm):
    cargo = Cargo((Lot(name="Spice", worth=9000),))
    gm.model.replace(refitted(gm.campaign, cargo=cargo, smugglers_holds=1))
    gm.key(Qt.Key.Key_4, CTRL)
    gm.press("In the smuggler's hold")
    gm.fill(gm.field("Capsules"), "4, 2\n")
    gm.key(Qt.Key.Key_1, CTRL)
    port = panel(gm, "Port")
    for step in ("Berth", "Customs scan", "Roll the customs scan"):
        gm.press(step, port)
    assert port.services.worth.value() == 0
    gm.type("4\n19\n")
    assert port.customs.content.outcome.text().endswith("Customs see: Spice")
    assert port.services.worth.value() == 9000
    gm.press("Pay customs", port)
    assert port.customs.content.outcome.text().endswith("Customs see: Spice")
    gm.undo()

    gm.press("Messages", port)
    gm.fill(gm.field("Range of the capsule"), "12")
    gm.press("Buy a capsule")
    gm.press("Take off")
    assert port.messages.content.capsules.text().endswith("1 × Capsule for 12 clusters")
    gm.fill(gm.field("Send to"), "Tarnara\n")
    gm.press("Send: Messenger capsule")
    assert (gm.campaign.credits, gm.model.vessel.ship.outfit.capsules) == (5000 - 15 - 1200, (2, 4))


def test_a_passenger_listens_in_and_orders_the_autopilot(gm):
    gm.model.run(AddCharacter("1", Character(id="", name="Kim", scores={Score.MIND: 8, Score.INTELLECT: 3})))
    gm.click("Fender")
    gm.press("Give the autopilot orders")
    gm.type("12\n")
    assert "Kim gives the autopilot new orders: failure against 11" in gm.texts()
    assert "The autopilot has not taken its orders. Roll again." in gm.texts()
    assert not gm.button("Jump now").isEnabled()
    gm.press("Give the autopilot orders")
    gm.type("11\n")
    assert gm.button("Jump now").isEnabled()
    scan = panel(gm, "Scan")
    gm.press("Listen in")
    gm.press("Roll to listen in")
    gm.type("9\n8\n")
    assert any(text.endswith("The crew listens in") for text in gm.texts(scan))


def test_the_gm_changes_a_price_buys_at_it_and_resets_it(gm):
    port = panel(gm, "Port")
    for step in ("Berth", "Equipment", "Prices here"):
        gm.press(step, port)
    prices = port.prices.content
    choose(gm, prices.choice, "Holostreamer")
    gm.fill(prices.price, "800\n")
    assert "* 800 Cr" in gm.texts(port.equipment)
    gm.press("Buy: Holostreamer")
    assert (gm.campaign.credits, port.equipment.content.held["holostreamer"].text()) == (
        5000 - 15 - 800,
        "×1",
    )
    choose(gm, prices.choice, "Customs rate")
    assert prices.price.text() == "2 %"
    gm.press("Reset: Holostreamer")
    assert gm.campaign.port_prices == {}

    gm.press("Starport", port.mooring)
    assert gm.model.vessel.position.mooring is Mooring.WILDS
    assert "There is no starport here." in gm.texts(port.mooring)


def test_a_message_is_quoted_and_sent(gm):
    port = panel(gm, "Port")
    gm.press("Messages", port)
    gm.fill(port.messages.content.target, "Tarnara\n")
    assert {"11 d", "1,100 Cr", "3 h", "275 Cr"} <= set(gm.texts(port.messages))
    gm.press("Send: Spacecom")
    assert "Spacecom to Tarnara, arriving: Day 1, 03:00" in gm.texts(port)


def test_a_system_scan_puts_the_planets_on_the_table(gm):
    gm.model.replace(evolve(gm.campaign, charted={}))
    gm.open_table()
    gm.app.context.table.show_map(gm.model.vessel.position.system)
    scan = panel(gm, "Scan")
    assert "Serenissima V" not in written(gm.table)
    gm.press("Scan the system")
    gm.type("12\n")
    assert "System scan · rolled 12 · 12 min" in gm.texts(scan)
    assert "Serenissima V" in written(gm.table)


def test_the_verdict_follows_the_fields_and_the_roll_is_shown(gm):
    scan = panel(gm, "Scan")
    form = scan.detection
    choose(gm, form.setting, "on a body")
    assert form.verdicts[False].text() == "Too small: this range needs class D."
    choose(gm, form.range, "up to 1 km")
    assert [label.text() for label in form.verdicts.values()] == [
        "Detected, without a roll",
        "Check against 10",
    ]
    gm.press("Interference")
    gm.fill(form.noise.rock, "3")
    assert form.verdicts[False].text() == "One try against 7"
    assert "−3 rock or steel" in form.verdicts[True].toolTip()
    gm.press("Active scan")
    gm.type("6\n")
    assert "success against 7, result 6" in scan.outcome.title.text()
    gm.press("Passive scan")
    gm.type("8\n")
    assert form.verdicts[False].text() == "Missed: no second try"
    assert not form.buttons[False].isEnabled()

    gm.press("Grid scan")
    choose(gm, form.area, "a continent")
    gm.press("Scan the area")
    gm.type("20\n")
    assert scan.outcome.title.text().endswith("fumble against 7 · rolled 20 · 10 d")


def test_a_hidden_ship_is_picked_up_and_revealed(gm):
    gm.model.run(AddShip(find_design("shark"), "<b>Raider", "Pilot", "1"))
    raider = gm.campaign.vessels[-1].id
    gm.model.run(HideShip(raider, True))
    scan = panel(gm, "Scan")
    assert {"<b>Raider", "Picked up by the passive scan"} <= set(gm.texts(scan))
    gm.press("Reveal <b>Raider", scan)
    assert not gm.campaign.vessel(raider).hidden


def test_a_jamming_ship_gets_one_roll(gm):
    gm.model.run(AddShip(find_design("shark"), "Raider", "Pilot", "1"))
    gm.model.replace(refitted(gm.campaign, gm.campaign.vessels[-1].id, jammer=3, jamming=True))
    scan = panel(gm, "Scan")
    gm.press("Roll for Raider", scan)
    gm.type("19\n")
    assert "Missed, for as long as the interference lasts" in gm.texts(scan)
    gm.undo()
    assert "Jamming at −3: one roll" in gm.texts(scan)


def test_a_jump_is_calculated_round_by_round(gm):
    row = gm.panel.calculation
    assert gm.texts(row) == []
    gm.click(TARNARA)
    for faces in ("1\n", "15\n", "10\n", "10\n4\n"):
        gm.press("Calculate")
        gm.type(faces)
    assert (row.sum.text(), row.state.text(), gm.campaign.clock) == ("30 of 30", "Holds for 4 rounds", 20)
    gm.press("Start over")
    assert row.sum.text() == "0 of 30"
