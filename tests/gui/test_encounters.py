import pytest
from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton

from fernstern.campaign.commands.fleet.ships import AddShip
from fernstern.campaign.players.view import players_view
from fernstern.models.fights.fight import FightModel
from fernstern.rules.starslayers.combat.encounters import Opening
from fernstern.rules.starslayers.ships.crew import Skill
from fernstern.rules.starslayers.ships.ship import Ordnance, Stat
from fernstern.storage.saves.format import Encoder, parse_campaign
from fernstern.storage.ship_catalogue import find_design
from fernstern.views.fights.starslayers.joining import JoinPanel
from tests.campaign.damaged import damaged
from tests.gui.driver import SERENISSIMA, once_a_menu_opens


@pytest.fixture
def gm(gm):
    gm.window.show_tab(gm.window.fight)
    return gm


def add(gm, side, *ships):
    for ship in ships:
        gm.press(f"Add {ship}", gm.field(side))


def choose(gm, field, text):
    field.setFocus()
    while field.currentText() != text:
        gm.key(Qt.Key.Key_Down if field.findText(text) > field.currentIndex() else Qt.Key.Key_Up)
    if field.is_undecided:
        gm.key(Qt.Key.Key_Return)


def from_menu(gm, button, entry, within):
    """The click returns only once the menu has closed."""
    offered = {}

    def pick():
        menu = QApplication.activePopupWidget()
        offered.update({action.text(): action.isEnabled() for action in menu.actions()})
        if offered.get(entry):
            gm.pick(menu, entry)
        menu.close()

    once_a_menu_opens(pick)
    gm.press(button, within)
    gm.qtbot.waitUntil(lambda: bool(offered))
    return offered


def names(holder):
    return [unit.name for unit in holder.units]


def launch(gm, name, design):
    gm.model.run(AddShip(design, name, "Pilot", gm.campaign.party))


def test_a_strider_and_two_skuzys_meet_two_sharks_in_seven_clicks(gm):
    gm.press("Add a typical crew")
    add(gm, "The party", "Skuzy", "Skuzy")
    add(gm, "Enemies", "Shark", "Shark")
    gm.press("Asteroid field")
    gm.press("Start the fight")

    state = gm.campaign.fight.state
    assert names(state) == ["Strider", "Skuzy", "Skuzy 2", "Shark", "Shark 2"]
    assert [state.side(unit.side).by_hand for unit in state.units] == [True] * 3 + [False] * 2
    assert [len(unit.ship.crew) for unit in state.units] == [2, 1, 1, 2, 2]
    assert (state.obstacles, state.distances[0][3], state.roll_offs) == (2, 3, {})
    assert len(gm.campaign.encounters) == 1


def test_preparing_is_secret_and_undone_back_to_nothing(gm):
    before = gm.campaign
    assert not gm.button("Start the fight").isEnabled()
    assert "A fight needs ships on two sides." in gm.texts()
    add(gm, "Enemies", "Shark")
    gm.fill(gm.field("Notes"), "A trap")
    gm.key(Qt.Key.Key_Tab)
    assert gm.campaign.encounters[0].notes == "A trap"
    assert players_view(gm.campaign, "en") == players_view(before, "en")
    assert gm.campaign.log == before.log
    gm.press("Intercepted")
    gm.undo()
    gm.undo()
    assert gm.campaign == before
    assert "No enemies yet" in gm.texts()


def test_encounters_are_named_copied_and_deleted(gm):
    gm.fill(gm.field("Name of the encounter"), "<b>Toll\n")
    gm.press("Duplicate")
    add(gm, "Enemies", "Starship")
    gm.press("New encounter")
    assert [(each.name, names(each)) for each in gm.campaign.encounters] == [
        ("<b>Toll", ["Strider"]),
        ("<b>Toll 2", ["Strider", "Starship"]),
        ("", ["Strider"]),
    ]
    gm.press("<b>Toll")
    gm.press("Delete")
    gm.press("Encounter 2")
    assert [each.name for each in gm.campaign.encounters] == ["<b>Toll 2", ""]
    gm.undo()
    assert gm.field("Name of the encounter").text() == "<b>Toll"


def test_a_ship_is_edited_and_a_half_typed_figure_counts(gm):
    add(gm, "Enemies", "Shark", "Gun post")
    card = gm.field("Shark")
    gm.press("Edit the ship", card)
    gm.press("Hidden", card)
    for name, text in (("Name of the ship", "Maw"), ("Top turret: Attack", "11"), ("Flares", "3")):
        gm.fill(gm.field(name, card), text + "\n")
    gm.fill(gm.field("Hull", card), "17")
    gm.press("Start the fight")

    _, maw, post = gm.campaign.fight.state.units
    assert (maw.name, maw.hidden, maw.stationary, post.stationary) == ("Maw", True, False, True)
    assert (maw.ship.design.stats[Stat.HULL], maw.ship.outfit.ordnance[Ordnance.FLARES]) == (17, 3)
    assert [who.typed_value(Skill.ATTACK) for who in maw.ship.crew] == [15, 11]


def test_a_third_side_lies_in_ambush_and_is_removed_with_its_ships(gm):
    assert not gm.button("Remove the side").isEnabled()
    add(gm, "Enemies", "Shark", "Skuzy")
    gm.press("Add a side")
    assert not gm.button("Add Starship", gm.field("Third party")).visibleRegion().isEmpty()
    gm.press("Edit the ship", gm.field("Skuzy"))
    choose(gm, gm.field("Side", gm.field("Skuzy")), "Third party")
    gm.press("Ambush")
    choose(gm, gm.field("Side that opens"), "Third party")
    gm.fill(gm.field("Clicks"), "1\n")
    gm.press("Start the fight")
    state = gm.campaign.fight.state
    assert [unit.ambusher for unit in state.units] == [False, False, True]
    assert state.distances[0] == (0, 1, 1)

    gm.model.undo()
    gm.press("Remove the side", gm.field("Third party"))
    gm.press("Remove Strider", gm.field("Strider"))
    (encounter,) = gm.campaign.encounters
    assert (names(encounter), encounter.opening, encounter.opener) == (["Shark"], Opening.AMBUSH, "2")


def test_campaign_ships_come_once_and_own_designs_often(gm):
    launch(gm, "Wasp", evolve(find_design("skuzy"), id="", name="Hornet"))
    enemies = gm.field("Enemies")
    from_menu(gm, "From the campaign", "Wasp (#2)", enemies)
    offered = from_menu(gm, "From the campaign", "A new ship built like Wasp", enemies)
    assert offered["Wasp (#2): takes part already"] is False
    units = gm.campaign.encounters[0].units[1:]
    assert [(c.name, c.vessel, c.hidden) for c in units] == [("Wasp", "2", True), ("Hornet", None, False)]


def test_the_map_prepares_a_fight_with_the_ships_there(gm):
    launch(gm, "Raider", find_design("shark"))
    for _ in range(2):
        gm.window.show_tab(gm.window.galaxy)
        gm.right_click(SERENISSIMA, "Prepare a fight here")
    assert gm.window.tab is gm.window.fight
    (encounter,) = gm.campaign.encounters
    assert [(c.name, c.side, c.hidden) for c in encounter.units] == [
        ("Strider", "1", False),
        ("Raider", "2", True),
    ]


def test_the_tab_key_follows_the_page(gm):
    add(gm, "The party", "Skuzy")
    gm.field("Temperament", gm.field("Skuzy")).setFocus()
    gm.key(Qt.Key.Key_Tab)
    assert QApplication.focusWidget() is gm.field("Name of the side", gm.field("Enemies"))


@pytest.fixture
def panel(gm, qtbot):
    add(gm, "Enemies", "Shark", "Shark")
    gm.press("Start the fight")
    panel = JoinPanel(FightModel(gm.model, gm.window))
    qtbot.addWidget(panel)
    with qtbot.waitActive(panel):
        panel.show()
        panel.activateWindow()
    return panel


def test_a_hidden_ship_joins_a_new_side(gm, panel):
    choose(gm, gm.field("Side", panel), "A new side")
    choose(gm, gm.field("Distance from its enemies", panel), "1 click")
    gm.press("Hidden", panel)
    gm.press("Add Shark", panel)
    state = gm.campaign.fight.state
    newcomer = state.units[-1]
    assert (newcomer.name, newcomer.hidden) == ("Shark 3", True)
    assert (state.side(newcomer.side).name, state.distances[0][-1]) == ("Third party", 1)


def test_reinforcements_are_one_step_and_bring_no_ship_twice(gm, panel):
    before, entry = gm.campaign, "Encounter 1 · Enemies: 2 × Shark"
    assert list(from_menu(gm, "Reinforcements from an encounter", entry, panel)) == [entry]
    state = gm.campaign.fight.state
    assert (names(state)[3:], state.roll_offs) == (["Shark 3", "Shark 4"], {})
    assert {unit.side for unit in state.units[1:]} == {"2"}
    assert "Joined: Shark 3, Shark 4." in gm.texts(panel)
    gm.model.undo()
    assert gm.campaign == before


def test_a_wreck_is_pointed_out_before_the_fight(gm):
    warning = "⚠ The ship is a wreck: no structure is left."
    assert warning not in gm.texts()
    gm.model.replace(damaged(gm.campaign, structure_lost=999))
    gm.window.show_tab(gm.window.fight)
    assert warning in gm.texts()


def test_the_surroundings_are_kept_with_the_encounter(gm, start, tmp_path):
    gm.press("Asteroid field")
    gm.press("Debris field")
    gm.undo()
    again = start()
    again.model.replace(parse_campaign(tmp_path, Encoder().encode(gm.campaign)))
    again.window.show_tab(again.window.fight)
    lit = {each.accessibleName() for each in again.window.findChildren(QPushButton) if each.isChecked()}
    assert lit & {"Asteroid field", "Debris field"} == {"Asteroid field"}
