"""Deadlines, lots and handing over, in the real window."""

from attrs import evolve
from PySide6.QtCore import Qt

from fernstern.campaign.commands.deadlines import AddDeadline
from fernstern.campaign.commands.fleet.cargo import AddLot
from fernstern.campaign.commands.fleet.ships import AddShip
from fernstern.campaign.commands.travel.flights import PlaceShip, Wait
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.deadlines import Deadline
from fernstern.rules.common.units import DAY, HOUR
from fernstern.rules.maps.places import Destination, Place
from fernstern.rules.starslayers.ships.cargo import Lot
from fernstern.storage.ship_catalogue import find_design
from tests.gui.driver import FENDER


def choose(gm, name, typed):
    gm.field(name).setFocus()
    gm.type(f"{typed}\n")


def test_medicine_is_promised_loaded_and_delivered(gm):
    table = gm.app.context.table
    gm.menu("Clock", "Deadlines and what comes next")
    gm.settle()
    gm.press("Add a deadline")
    gm.type("Medicine")
    choose(gm, "Place to reach", "Fender")
    gm.fill(gm.field("Days"), "6")
    assert table.view.countdowns == ()
    gm.press("Save")
    (countdown,) = table.view.countdowns
    assert (countdown.text, countdown.place, countdown.left) == ("Medicine", "Mol-Radam", 6 * DAY)

    gm.window.show_tab(gm.window.fleet)
    gm.press("Add a lot")
    gm.type("Serum\n")
    gm.fill(gm.field("Worth"), "2000\n")
    gm.fill(gm.field("Pay"), "800\n")
    choose(gm, "Destination", "Fender")
    lot = Lot(name="Serum", worth=2000, destination=Destination("Fender"), pay=800)
    assert gm.model.vessel.ship.outfit.cargo.lots == (lot,)
    assert not gm.button("Deliver").isEnabled()

    gm.window.show_tab(gm.window.galaxy)
    gm.model.run(PlaceShip("1", GALAXY, Place(FENDER, "Fender")))
    assert table.view.countdowns[0].met
    before = gm.campaign.credits
    gm.press("Port")
    gm.press("Deliver")
    assert (gm.campaign.credits - before, gm.model.vessel.ship.outfit.cargo.lots) == (800, ())
    gm.undo()
    assert gm.model.vessel.ship.outfit.cargo.lots == (lot,)


def test_a_hidden_reminder_is_dated_waited_for_and_removed(gm):
    before = gm.app.context.table.view
    gm.press("Time")
    gm.press("Add a deadline")
    gm.press("Save")
    assert gm.toast == "A deadline needs a text."
    gm.type("The bomb")
    gm.press("Hidden from the players")
    gm.fill(gm.field("Day"), "3")
    gm.fill(gm.field("Hour of the day"), "6\n")
    assert gm.app.context.table.view == before
    assert "Day 3, 06:00 · in 2 d 6 h · hidden" in gm.texts()
    gm.press("Wait until then")
    assert gm.campaign.clock == 2 * DAY + 6 * HOUR
    assert "Time is up · Day 3, 06:00 · hidden" in gm.texts()
    gm.press("Edit the deadline")
    gm.key(Qt.Key.Key_Escape)
    gm.press("Edit the deadline")
    gm.press("Remove")
    assert gm.campaign.deadlines == ()


def test_fuel_and_a_pilot_come_over_from_another_ship(gm):
    gm.press("Port")
    gm.press("Between ships")
    assert "No other ship is in this hex." in gm.texts()
    gm.model.replace(gm.campaign.with_vessel(evolve(gm.campaign.party_vessel, fuel=0)))
    gm.model.run(AddShip(find_design("strider"), "Tender", "Ada", "1"))
    choose(gm, "From which ship to which", "Tender")
    gm.fill(gm.field("Fuel to hand over"), "12.5")
    gm.press("Ada")
    gm.press("Hand over")
    assert [vessel.fuel for vessel in gm.campaign.vessels] == [125, 375]
    assert gm.campaign.party_vessel.ship.crew[-1].name == "Ada"
    assert not gm.button("Hand over").isEnabled()


def test_a_route_that_needs_refuelling_says_when_that_arrives(gm):
    gm.model.run(AddDeadline(Deadline(id=0, text="Medicine", due=7 * DAY, place=Destination("Fender"))))
    gm.model.replace(gm.campaign.with_vessel(evolve(gm.campaign.party_vessel, fuel=20)))
    gm.click("Fender")
    gm.texts()
    paths, direct = gm.panel.routes.cards
    # A full tank is to be had at once, and the jump takes 4 d.
    assert paths.arrival.text().startswith("With refuelling: Day 5,")
    assert (paths.chance.text(), direct.arrival.text()) == ("in time", "Too little in the tank")


def test_the_gm_names_the_pay_for_a_late_delivery(gm):
    fender = Destination("Fender")
    gm.model.run(AddDeadline(Deadline(id=0, text="Medicine", due=HOUR, place=fender)))
    gm.model.run(AddLot("1", Lot(name="Serum", destination=fender, pay=800, deadline=1)))
    gm.model.run(Wait(HOUR))
    gm.model.run(PlaceShip("1", GALAXY, Place(FENDER, "Fender")))
    before = gm.campaign.credits
    gm.press("Port")
    assert "too late" in gm.texts()
    gm.fill(gm.field("Pay for the late delivery"), "300")
    gm.press("Deliver")
    assert (gm.campaign.credits - before, gm.model.vessel.ship.outfit.cargo.lots) == (300, ())
