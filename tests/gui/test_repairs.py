"""Damage in the Ship & crew tab, the workshop, and the warnings on the maps."""

from fernstern.rules.starslayers.ships import Mount
from tests.campaign.damaged import HEAVY_DRIVE, LEAK, STEERING, WEAPONS, air, damaged
from tests.campaign.in_port import berthed, refitted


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
    for step in ("Port", "Workshop"):
        gm.press(step)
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
    assert gm.panel.quote.dangers.text().splitlines()[1:] == [
        "The tank runs dry on the way.",
        "The air runs out on the way.",
    ]
    assert "The fuel suffices, whatever the entry roll." not in gm.texts()
