import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from fernstern.campaign.commands.travel.flights import Wait
from fernstern.rules.starslayers.ships.crew import Skill
from fernstern.rules.starslayers.ships.ship import Critical, Size, Stat
from tests.gui.driver import CTRL


@pytest.fixture
def gm(gm):
    gm.window.resize(1600, 900)
    gm.key(Qt.Key.Key_4, CTRL)
    return gm


def field(gm, name):
    QApplication.processEvents()
    return next(w for w in gm.page.findChildren(QWidget) if w.isVisible() and w.accessibleName() == name)


def choose(gm, button, entry):
    gm.press(button, gm.page)
    gm.pick(QApplication.activePopupWidget(), entry)
    gm.settle()


def select(gm, name, typed):
    field(gm, name).setFocus()
    gm.type(typed)


def test_the_party_gets_another_type_and_a_name(gm):
    choose(gm, "Change type", "Vandenberg")
    assert (gm.model.vessel.name, gm.model.vessel.fuel) == ("Vandenberg", 600)
    gm.fill(field(gm, "Name of the ship"), "<b>Rusty & Co\n")
    choose(gm, "Change type", "Shark")
    assert "<b>Rusty & Co" in gm.texts(gm.page.ships)
    assert gm.page.values.totals[Stat.STRUCTURE].text() == "40"


def test_a_ship_is_added_named_handed_over_and_the_old_one_removed(gm):
    assert "The party needs a ship" in gm.button("Remove", gm.page).toolTip()
    choose(gm, "Add a ship", "Shark")
    gm.type("Widow\n")
    assert (gm.model.vessel.name, gm.model.vessel.hidden) == ("Widow", True)
    gm.press("Give to the party")
    gm.press("Strider", gm.page.ships)
    gm.press("Remove", gm.page)
    assert [(v.name, v.hidden, v.owned) for v in gm.campaign.vessels] == [("Widow", False, True)]
    assert field(gm, "Name of the ship").text() == "Widow"


def test_a_design_is_steered_as_a_mech(gm):
    select(gm, "Steered as", "Mech\n")
    assert gm.model.vessel.ship.design.vehicle.value == "mech"
    gm.undo()
    assert field(gm, "Steered as").currentText() == "Spacecraft"


def test_an_own_design_of_any_size(gm):
    choose(gm, "Add a ship", "Own design")
    select(gm, "Size class", "D\n")
    gm.fill(field(gm, "Structure: base"), "1200\n")
    gm.fill(field(gm, "Tank"), "400\n")
    gm.fill(field(gm, "Typical pilot"), "17\n")
    gm.press("Psi drive, with cooldown")
    vessel = gm.model.vessel
    design = vessel.ship.design
    assert (design.size, design.stats[Stat.STRUCTURE], design.cooldown) == (Size.D, 1200, None)
    assert (vessel.fuel, vessel.ship.pilot.overall) == (4000, 17)


def test_edits_of_one_field_are_one_step_and_show_their_working(gm):
    before, hull = gm.campaign, gm.page.values.totals[Stat.HULL]
    field(gm, "Hull: upgrades").setFocus()
    for _ in range(3):
        gm.key(Qt.Key.Key_Up)
    assert hull.text() == "18"
    assert "15 Hull\n+3 upgrades" in hull.toolTip()
    gm.undo()
    assert (gm.campaign, hull.text()) == (before, "15")


def test_half_typed_text_survives_a_change_and_stays_with_its_ship(gm):
    for name, text in (("Name of the ship", "Rus"), ("Spares", "12")):
        gm.fill(field(gm, name), text)
        gm.model.run(Wait(60))
        gm.type("0\n")
    assert (gm.model.vessel.name, gm.model.vessel.ship.outfit.spares) == ("Rus0", 120)
    choose(gm, "Add a ship", "Shark")
    gm.fill(field(gm, "Spares"), "77")
    gm.undo()
    gm.type("\n")
    assert gm.model.vessel.ship.outfit.spares == 120


def test_a_refused_edit_says_why_and_springs_back(gm):
    gm.fill(field(gm, "Name of the ship"), " \n")
    assert (gm.toast, field(gm, "Name of the ship").text()) == ("The name is empty.", "Strider")
    gm.press("The party pays for it")
    assert gm.button("The party pays for it").isChecked()


def test_damage_and_too_many_bays(gm):
    gm.fill(field(gm, "Structure lost"), "12\n")
    choose(gm, "Add critical damage", "Psi drive damaged")
    gm.fill(field(gm, "Missile bays"), "3\n")
    assert {"38/50", "More missile bays than this type has room for (2)."} <= set(gm.texts())
    assert gm.model.vessel.ship.suffers(Critical.PSI_DRIVE)
    gm.press("Clear the damage, at no cost")
    assert (gm.model.vessel.ship.faults, gm.model.vessel.ship.outfit.bays) == ((), 3)


def test_a_pilot_is_made_from_a_sheet(gm):
    choose(gm, "Add crew", "Player character")
    gm.type("Loot\n")
    assert "The autopilot flies this ship." in gm.texts()
    gm.fill(field(gm, "Mind (attribute)"), "8\n")
    gm.fill(field(gm, "Dexterity"), "5\n")
    select(gm, "Talent", "spacecr\n")
    gm.qtbot.waitUntil(lambda: gm.model.vessel.ship.pilot is not None)
    gm.settle()
    assert gm.model.vessel.ship.pilot.talents == {"fly-spacecraft": 1}
    gm.fill(field(gm, "Fly spacecraft: rank"), "6\n")
    piloting = gm.page.character_sheet.checks.totals[Skill.PILOT]
    assert piloting.text() == str(8 + 5 + 12 + 3)
    assert "Only rank 5 is within reach." in gm.texts()
    gm.press("Remove Fly spacecraft")
    assert piloting.text() == "–"
    assert "Cannot fly" in piloting.toolTip()
    select(gm, "Talent", "steer")
    for key in (Qt.Key.Key_Down,) * 2 + (Qt.Key.Key_Return,):
        gm.key(key)
    gm.qtbot.waitUntil(lambda: gm.model.vessel.ship.pilot is not None)
    assert gm.model.vessel.ship.pilot.talents == {"steer-vehicles": 1}
    assert field(gm, "Talent").currentText() == ""


def test_an_npc_needs_one_value_and_can_change_ships(gm):
    choose(gm, "Add a ship", "Shark")
    gm.press("Pilot", gm.page.crew)
    assert "TALENTS" not in gm.texts()
    gm.fill(field(gm, "Ship's guns: typed"), "9\n")
    totals = gm.page.character_sheet.checks.totals
    assert (totals[Skill.PILOT].text(), totals[Skill.ATTACK].text()) == ("15", "9")
    gm.press("Show the whole sheet")
    assert "TALENTS" in gm.texts()
    choose(gm, "Move to", "Strider  #1")
    assert [len(vessel.ship.crew) for vessel in gm.campaign.vessels] == [1, 0]
    assert gm.page.ship_sheet.isVisible()


@pytest.mark.parametrize("width", [1024, 1366])
def test_the_german_sheet_fits_beside_a_roll(start, width):
    gm = start(language="de")
    gm.key(Qt.Key.Key_4, CTRL)
    gm.press("Psiliumfilter")
    gm.model.run(Wait(60))
    gm.window.resize(width, 740)
    assert gm.window.side.isVisible()
    sheet = gm.page.ship_sheet
    gm.qtbot.waitUntil(lambda: sheet.widget().width() == sheet.viewport().width())
