"""Campaigns under the further rule systems, in the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from fernstern.campaign.parts.rule_systems import KIT_SYSTEMS, SYSTEMS, mechanics_of
from fernstern.language import formats, render
from fernstern.rules.skirmish.lasting import as_new
from fernstern.storage.fights.armoury import armoury
from fernstern.storage.saves.format import read_campaign
from tests.gui.driver import CTRL, LEFT, TARNARA
from tests.gui.fights import state_of
from tests.gui.test_rule_systems import menu_on_the_board, roll, start_fight

# The field for damage, and by hand from our usual prices what 2 points of it cost in credits and hours.
DAMAGE = {
    "spacewar": ("Hull lost", "Have a starport mend the hull", 200, 1),
    "d6": ("Hull points lost", "Restore the hull points", 200, 0),
    "1w6": ("Structure lost", "Restore the structure", 400, 8),
    "entaria": ("Life points lost", "Treat the wounds", 40, 4),
}


def begin(launch, system):
    gm = launch()
    gm.new_campaign(render(SYSTEMS[system].name)[:3])
    assert gm.campaign.system == system
    return gm


def hero(gm):
    return gm.campaign.roster.members[0]


def lost(gm, unit):
    gauge = mechanics_of(gm.campaign.system).look(unit, gm.campaign.roster.scene).gauges[-1]
    return gauge.most - gauge.level


def add_enemy(gm, system):
    gm.key(Qt.Key.Key_3, CTRL)
    gm.press(f"Add {list(armoury(system).templates.values())[1].name}", gm.field("Enemies"))


def fight(gm, field, damage):
    """The party's one has the sheet's damage raised to that, and the fight is ended."""
    gm.key(Qt.Key.Key_3, CTRL)
    start_fight(gm)
    went_in = state_of(gm).units[0]
    menu_on_the_board(gm, went_in.id, "Sheet")
    gm.fill(gm.field(field), f"{damage}\n")
    menu_on_the_board(gm, state_of(gm).units[1].id, "Leave the fight")
    gm.press("End the fight")
    return went_in


@pytest.mark.parametrize("system", KIT_SYSTEMS)
def test_three_fights_in_a_row_with_repairs_between(launch, system):
    gm, (field, repair, price, hours) = begin(launch, system), DAMAGE[system]
    gm.key(Qt.Key.Key_4, CTRL)
    gm.fill(gm.field("Name"), "Kestrel\n")
    assert not any("Strider" in text or " TE" in text for text in gm.texts())
    add_enemy(gm, system)

    assert lost(gm, fight(gm, field, 1)) == 0
    second = fight(gm, field, 2)
    assert (second.name, lost(gm, second)) == ("Kestrel", 1)
    owed = gm.app.context.table.view.members[0].owed
    assert (owed, gm.window.strip.drive.text()) == (price, f"Repairs owed: {formats.money(price)}")

    gm.press("Damage and repairs")
    before = gm.campaign.clock
    gm.press(repair)
    assert (gm.campaign.credits, gm.campaign.clock - before) == (5000 - price, hours * 3600)
    assert gm.window.strip.drive.text() == "No repairs due"

    assert lost(gm, fight(gm, field, 2)) == 0
    gm.press("Damage and repairs")
    gm.press(repair)
    assert (gm.campaign.credits, hero(gm).sheet) == (5000 - 2 * price, as_new(hero(gm).sheet))
    assert read_campaign(gm.app.context.files.path) == gm.campaign


def test_figures_tables_and_turns_of_a_d6_campaign(launch):
    gm = begin(launch, "d6")
    gm.key(Qt.Key.Key_6, CTRL)
    gm.fill(gm.field("Difficulty of a jump"), "25\n")
    add_enemy(gm, "d6")
    gm.press("Put on the roster")
    gm.press(hero(gm).name)
    gm.fill(gm.field("Armour"), "5d+1\n")
    assert gm.field("Hull points").text() == "auto: 36"  # 20 + 3 × 5 + 1
    gm.fill(gm.field("Hull points lost"), "6\n")
    assert (hero(gm).sheet.hull_left, len(gm.campaign.roster.members)) == (30, 2)

    start_fight(gm)
    assert state_of(gm).scene.jump_difficulty == 25
    turns = gm.field("Initiative")
    first, second = (turns.visualRect(turns.model().index(n, 0)).center() for n in (0, 1))
    QTest.mousePress(turns.viewport(), LEFT, pos=second)
    QTest.mouseRelease(turns.viewport(), LEFT, pos=first)
    assert state_of(gm).order == ("2", "1")
    menu_on_the_board(gm, "2", "Leave the fight")
    gm.press("End the fight")
    assert (hero(gm).sheet.hull, hero(gm).sheet.hull_left) == (0, 30)

    gm.key(Qt.Key.Key_4, CTRL)
    gm.press("Jump to hyperspace")
    assert (gm.model.question is not None, gm.window.tab) == (True, gm.window.fleet)
    roll(gm)
    assert any("plots a jump" in text for text in gm.texts())

    gm.key(Qt.Key.Key_1, CTRL)
    gm.click(TARNARA)
    gm.fill(gm.field("Days"), "2\n")
    gm.fill(gm.field("Hours"), "0\n")
    before = gm.campaign.clock
    gm.press("Travel there")
    assert (gm.campaign.party_vessel.position.system, gm.campaign.clock - before) == ("Tarnara", 48 * 3600)

    gm.new_campaign()
    gm.key(Qt.Key.Key_4, CTRL)
    assert "Strider" in gm.texts()
