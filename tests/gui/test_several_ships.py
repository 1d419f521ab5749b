"""A convoy with a hidden pirate after it, in the real window."""

from fernstern.campaign.commands.fleet.ships import AddShip, HideShip, SetOwned
from fernstern.campaign.commands.travel.flights import PlaceShip
from fernstern.rules.common.units import DAY, HOUR
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.places import Place
from fernstern.storage.ship_catalogue import find_design
from tests.gui.driver import written


def add_ship(gm, name, *, ours=False):
    model = gm.window.context.model
    model.run(AddShip(find_design("shark"), name, "Pilot", "1"))
    id_ = gm.campaign.vessels[-1].id
    if ours:
        model.run(HideShip(id_, False))
        model.run(SetOwned(id_, True))
    return id_


def give_orders_to(gm, id_):
    gm.window.context.model.select(id_)


def test_a_convoy_is_headed_off_by_a_hidden_pirate(gm, qtbot):
    add_ship(gm, "Escort", ours=True)
    pirate = add_ship(gm, "Pirate")
    gm.open_table()
    table = gm.window.context.table
    seen = table.view
    give_orders_to(gm, pirate)
    gm.press("Errand and convoy")
    gm.press("Head off")
    assert "Heads off Strider." in gm.texts()
    gm.press("To the party")
    assert table.view == seen
    gm.press("Errand and convoy")

    gm.click("Fender")
    assert "Escort stays behind." in gm.texts()
    gm.press("Take along")
    assert gm.cards()[0][1:] == ("2 × 6.4 TE", "640 Cr")  # At 50 Cr each.
    assert {"Together with Escort", "Day 5, 00:00, if it flies as planned"} <= set(gm.texts())
    assert "Meeting from Day 5, 00:00" in written(gm.canvas)
    gm.press("Jump now")
    gm.type("5 9\n")
    assert [each.position.hex for each in gm.campaign.vessels[:2]] == [Hex(29, 12)] * 2

    gm.press("Fly there")
    # The slower drive cools for 10 h, and the main world is 18 hexes away.
    assert gm.campaign.clock <= 4 * DAY + 28 * HOUR
    while not gm.campaign.stop:
        gm.press("Time")
        qtbot.waitUntil(lambda: any("Pirate meets" in text for text in gm.texts()))
        gm.press("Wait until then")
    gm.press("Prepare the fight")
    [encounter] = gm.campaign.encounters
    assert [(unit.name, unit.side) for unit in encounter.units] == [
        ("Strider", "1"),
        ("Escort", "1"),
        ("Pirate", "2"),
    ]


def test_a_patrol_on_its_course_is_picked_up_in_passing(gm):
    model, patrol = gm.window.context.model, add_ship(gm, "Patrol")
    model.run(PlaceShip("1", "Fender", Place(Hex(25, 13))))
    model.run(PlaceShip(patrol, "Fender", Place(Hex(24, 10))))
    give_orders_to(gm, patrol)
    gm.window.open_system("Fender")
    gm.press("Errand and convoy")
    gm.press("Makes no system jumps")
    gm.fill(gm.field("Next leg"), "24,16\n")
    gm.right_click("Kallos", "Add to the course")
    assert {"1. hex 24,16 in Fender", "2. Kallos"} <= set(gm.texts())
    gm.menu("Clock", "Wait 7 d")
    assert "2. Kallos" not in gm.texts()
    assert "Day 3, 00:00: The passive scan picks up Patrol: class C, in hex 24,12." in gm.texts()
    gm.press("Reveal Patrol")
    assert not gm.campaign.vessel(patrol).hidden
