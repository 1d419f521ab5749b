"""The GM gives names for the players in the fleet, the encounter editor and the fight."""

import pytest
from PySide6.QtCore import Qt

from fernstern.campaign.parts.rule_systems import KIT_SYSTEMS
from fernstern.models.sample import sample_campaign
from tests.gui.driver import CTRL
from tests.gui.fights import begin, click_on_the_board, crewed, state_of
from tests.gui.test_rule_systems import prepare, start_fight

ALIAS, CREW = "Name for the players", "The players know the crew by name"


def on_the_table(gm):
    gm.settle()
    return sorted(piece.name for piece in gm.app.context.table.view.board.pieces)


def test_a_ship_and_a_character_get_names_in_the_fleet(gm):
    gm.model.replace(sample_campaign())
    gm.key(Qt.Key.Key_4, CTRL)
    gm.press("Red Moray")
    assert gm.field(ALIAS).text() == "Unmarked ship"
    gm.fill(gm.field(ALIAS), " Grey  hull\n")
    gm.press(CREW)
    assert gm.campaign.vessel("2").alias == "Grey hull"
    assert [who.known for who in gm.campaign.vessel("2").ship.crew] == [True, True]
    gm.press("Captain Rask")
    gm.press("The players know this name")
    gm.fill(gm.field(ALIAS), "The voice\n")
    crew = gm.campaign.vessel("2").ship.crew
    assert [(who.alias, who.known) for who in crew] == [("The voice", False), ("", True)]
    gm.undo()
    assert gm.field(ALIAS).text() == ""


def test_the_crew_of_a_ship_added_by_type_is_named_in_the_editor(gm):
    gm.key(Qt.Key.Key_3, CTRL)
    gm.press("Add Shark", gm.field("Enemies"))
    card = gm.field("Shark")
    gm.press("Edit the ship", card)
    for name, text in ((ALIAS, "Blip"), ("Pilot: Name", "Rask"), (f"Top turret: {ALIAS}", "Eye")):
        gm.fill(gm.field(name, card), text + "\n")
    gm.press(CREW, card)
    gm.press("Start the fight")
    while gm.model.question:
        gm.type("\n")
    crew = state_of(gm).units[1].ship.crew
    assert [(who.name, who.alias, who.known) for who in crew] == [("Rask", "", True), ("Gunner", "Eye", True)]
    assert on_the_table(gm) == ["Blip", "Strider"]


def test_a_ship_of_the_campaign_is_named_from_the_editor_and_the_fight(gm):
    gm.model.replace(sample_campaign())
    gm.key(Qt.Key.Key_3, CTRL)
    card = gm.field("Red Moray")
    gm.press("Edit the ship", card)
    gm.fill(gm.field(ALIAS, card), "Blip\n")
    assert gm.campaign.vessel("2").alias == "Blip"
    gm.press("Hidden", card)
    start_fight(gm)
    gm.press("Ship's sheet")
    click_on_the_board(gm, "2")
    gm.fill(gm.field(ALIAS), "Grey hull\n")
    assert (gm.campaign.vessel("2").alias, state_of(gm).unit("2").alias) == ("Grey hull", "Grey hull")


def test_names_change_on_the_sheet_while_a_roll_is_open(gm):
    gm.window.resize(1600, 900)
    ships = crewed("Strider", "party", "strider", 20), crewed("Shark", "foes", "shark", 10)
    begin(gm.model, *ships, by_hand=(True, True))
    gm.type("12\n5\n")
    gm.press("Ship's sheet")
    click_on_the_board(gm, "Shark")
    gm.press("Fire")
    question = gm.model.question
    gm.fill(gm.field(ALIAS), "Blip\n")
    gm.fill(gm.field("Name of the character"), "Rask\n")
    assert gm.model.question.key == question.key
    assert [who.name for who in state_of(gm).unit("Shark").ship.crew] == ["Rask", "Gunner"]
    assert on_the_table(gm) == ["Blip", "Strider"]
    gm.undo()
    gm.undo()
    assert on_the_table(gm) == ["Shark", "Strider"]


@pytest.mark.parametrize("system", KIT_SYSTEMS)
def test_a_unit_under_other_rules_is_named_and_revealed(gm, system):
    prepare(gm, system)
    gm.fill(gm.field(ALIAS), "Blip\n")
    start_fight(gm)
    assert "Blip" in on_the_table(gm)
    masked = next(unit for unit in state_of(gm).units if unit.alias)
    gm.press("Sheet")
    click_on_the_board(gm, masked.id)
    gm.field(ALIAS).setFocus()
    gm.field(ALIAS).selectAll()
    gm.key(Qt.Key.Key_Delete)
    gm.type("\n")
    assert on_the_table(gm) == sorted(unit.name for unit in state_of(gm).units)
