"""What the encounter editor does alike under all rules, and how it follows the campaign."""

import pytest
from attrs import evolve

from fernstern.campaign.parts.rule_systems import SYSTEMS
from fernstern.models.sample import sample_campaign
from fernstern.rules.fights.board import Cell
from fernstern.storage.saves.format import Encoder, parse_campaign
from fernstern.views.drawing.board.field_widget import FieldBoard
from fernstern.views.fights.registry import editor_of
from tests.gui.bare import fill, named, press
from tests.rules.skirmish.test_starting_squares import starting_in


@pytest.fixture
def page(gm):
    gm.window.show_tab(gm.window.fight)
    return gm.window.fight.page.encounters


def add_encounter(gm, page, rules):
    page.preparation.add(editor_of(rules).fresh_encounter(gm.campaign))


def test_a_new_campaign_follows_a_fight_that_began_from_a_copy(gm, page):
    fresh = gm.campaign
    gm.model.replace(sample_campaign())
    gm.window.show_tab(gm.window.fight)
    gm.press("Duplicate")
    assert page.preparation.place == 1
    gm.press("Start the fight")
    gm.model.replace(fresh)
    gm.window.show_tab(gm.window.fight)
    assert (page.preparation.place, gm.field("Name of the encounter").text()) == (0, "")


def test_an_encounter_that_is_undone_out_of_sight_takes_its_editor_along(gm, page):
    add_encounter(gm, page, "spacewar")
    stale = page.editor
    gm.window.show_tab(gm.window.galaxy)
    gm.undo()
    gm.window.show_tab(gm.window.fight)
    assert (page.editor.isVisible(), stale.isVisible()) == (True, False)


def test_a_half_typed_name_does_not_reach_the_next_encounter(gm, page):
    for rules in ("d6", "spacewar"):
        add_encounter(gm, page, rules)
    gm.fill(gm.field("Name of the side"), "Half")
    gm.model.undo()
    assert [side.name for side in gm.campaign.encounters[0].sides] == ["The party", "Enemies"]
    assert len(gm.campaign.encounters) == 1


@pytest.mark.parametrize("rules", SYSTEMS)
def test_sides_are_added_and_named_on_a_small_screen(gm, page, rules):
    add_encounter(gm, page, rules)
    press(page, "Add a side")
    fill(named(named(page, "Third party"), "Name of the side"), "Customs")
    assert [side.name for side in gm.campaign.encounters[0].sides] == ["The party", "Enemies", "Customs"]
    assert page.minimumSizeHint().width() <= 960


def test_without_room_for_both_a_switch_leads_to_the_board(gm, page):
    add_encounter(gm, page, "spacewar")
    gm.window.resize(1100, 600)
    press(page, "Starting places")
    assert page.editor.findChild(FieldBoard).isVisible()
    press(page, "Sides")
    assert not page.editor.findChild(FieldBoard).isVisible()


def test_a_ship_is_duplicated_unless_it_is_the_campaigns(gm, page):
    gm.press("Add Shark", gm.field("Enemies"))
    gm.press("Duplicate Shark")
    units = gm.campaign.encounters[0].units
    assert [(unit.name, unit.side) for unit in units] == [("Strider", "1"), ("Shark", "2"), ("Shark 2", "2")]
    with pytest.raises(IndexError):
        named(page, "Duplicate Strider")


def test_a_save_with_two_on_one_square_opens_and_they_start_apart(gm, page, tmp_path):
    crowded = starting_in("spacewar", Cell(0, 0, 1), Cell(0, 0, 1), Cell(0, 1, 1))
    gm.model.replace(parse_campaign(tmp_path, Encoder().encode(evolve(gm.campaign, encounters=(crowded,)))))
    assert [unit.cell[:2] for unit in page.preparation.encounter.units] == [(0, 0), (1, 0), (0, 1)]
