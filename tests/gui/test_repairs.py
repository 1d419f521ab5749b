"""Damage in the Ship & crew tab, the workshop, and the warnings on the maps."""

from fernstern.campaign.commands.logbook import CorrectFuel
from fernstern.rules.starslayers.ships.ship import Mount
from tests.campaign.damaged import HEAVY_DRIVE, LEAK, STEERING, WEAPONS, air, damaged
from tests.campaign.in_port import berthed, refitted
from tests.gui.driver import CTRL


def test_the_crew_repairs_with_real_dice(gm):
    gm.model.replace(refitted(damaged(gm.campaign, STEERING, WEAPONS, structure_lost=6), spares=600))
    gm.window.show_tab(gm.window.fleet)
    assert {"Agility −1", "d20 minutes", "Check 13", "Parts: 250 Cr from the spares"} <= set(gm.texts())
    assert "Replace this first" in gm.button("Try once: Weapon systems damaged").toolTip()
    gm.press("Try once: Steering damaged")
    gm.type("12\n")
    gm.type("9\n")
    assert (gm.campaign.clock, gm.model.vessel.ship.faults) == (12 * 60, (WEAPONS,))
    assert not gm.button("Until done: Structure").isEnabled()
    gm.fill(gm.field("Points to repair"), "2")
    gm.press("Until done: Structure")
    assert (gm.model.vessel.ship.structure_lost, gm.model.vessel.ship.outfit.spares) == (4, 100)


def test_the_workshop_shows_the_total_first(gm):
    gm.model.replace(refitted(damaged(berthed(money=20_000), HEAVY_DRIVE, WEAPONS), guns=(Mount.TOP,)))
    gm.press("Port")
    assert "11,764 Cr" in gm.texts()
    gm.press("Replace: Bow gun")
    assert "4,264 Cr" in gm.texts()
    gm.press("Repair everything")
    assert "Nothing is damaged." in gm.texts()
    gm.undo()
    assert gm.model.vessel.ship.faults == (HEAVY_DRIVE, WEAPONS)


def test_the_map_warns_before_air_and_fuel_run_out(gm):
    gm.model.replace(damaged(gm.campaign, LEAK, air(14)))
    assert "The air runs out in 14 h.\nLeaking 1 TE an hour: empty in 2 d 2 h." in gm.texts()
    gm.click("Tarnara")
    assert "50 / 50 TE · leak" in gm.texts(gm.window.strip)
    assert gm.panel.alerts.text().splitlines()[2:] == [
        "The tank runs dry on the way.",
        "The air runs out on the way.",
    ]
    assert "The fuel suffices, whatever the entry roll." not in gm.texts()


def test_a_ship_too_dry_to_enter_orbit_is_told_the_way_out(gm):
    gm.press("Port")
    gm.press("Leave orbit")
    advice = gm.window.tab.panel.port.mooring.stranded
    assert not advice.isVisible()
    gm.model.run(CorrectFuel(gm.campaign.party, -485, "Siphoned off", True))
    assert advice.text().startswith("Entering orbit takes 1 TE")
    gm.key("5", CTRL)
    gm.press("Fuel")
    gm.type("2\nA tanker\n")
    assert gm.model.vessel.fuel == 25
    gm.key("1", CTRL)
    assert not advice.isVisible()
