"""A fight that has a place and consequences, in the real window."""

import pytest

from fernstern.campaign.commands.fights.orders import GiveOrder
from fernstern.campaign.commands.fleet.ships import AddShip, HideShip
from fernstern.campaign.commands.travel.flights import PlaceShip
from fernstern.campaign.state import Mooring, Phase
from fernstern.language import tr
from fernstern.rules.common.units import TE
from fernstern.rules.fights.state import Fate
from fernstern.rules.maps.places import find_place
from fernstern.rules.starslayers.combat.actions.jumping import StartJump
from fernstern.rules.starslayers.combat.actions.leaving import LeaveOrbit
from fernstern.rules.starslayers.combat.actors import pilot_of
from fernstern.rules.starslayers.combat.overrides import SetFate, SetStat
from fernstern.rules.starslayers.combat.rounds import NextRound
from fernstern.rules.starslayers.ships.ship import Stat
from fernstern.storage.ship_catalogue import find_design
from fernstern.views.fights.play import action_row
from fernstern.views.kit.painting import draw_text
from tests.campaign.damaged import books_balance, damaged
from tests.campaign.playing import begin
from tests.campaign.test_closing import after, fighting, in_orbit, with_raider
from tests.campaign.test_closing import start as starting
from tests.gui.driver import CTRL, written
from tests.gui.fights import acting, announce, choose, click_in_the_order, from_menu, offered, state_of


def roll_all(gm):
    """The party's computer rolls its best, and the app all else."""
    while question := gm.model.question:
        gm.type("10\n" if "calculates the jump" in question.prompt.id else "\n")


def mira_does(gm, action):
    if acting(gm) != "1/m":
        click_in_the_order(gm, "1/m")
    gm.press(action)
    roll_all(gm)


def test_the_party_is_jumped_escapes_comes_back_and_tows_the_pirate_to_port(gm):
    gm.model.replace(damaged(begin("Jan'Kana")))
    gm.model.run(AddShip(find_design("shark"), "Pirate", "Redbeard", "1"))
    gm.model.run(PlaceShip("2", "Fender", find_place(gm.campaign.atlas.map("Fender"), "Mol-Radam")))
    gm.window.start_encounter(gm.campaign.vessels)
    gm.press("Hidden", gm.field("Pirate"))
    assert {"⚠ The ship is somewhere else.", "In orbit at Jan'Kana: no jump before leaving it"} <= set(
        gm.texts()
    )
    gm.press("Jumping in")
    gm.press("Start the fight")
    roll_all(gm)

    assert not any(name.startswith("Calculate a jump") for name in offered(gm))
    mira_does(gm, "Leave orbit")
    gm.press("Next round")
    roll_all(gm)
    click_in_the_order(gm, "1/m")
    announce(gm, "Calculate a jump (20)")
    choose(gm, "Jump to", "Mol-Radam: 11 TE, 9 h")
    mira_does(gm, "Calculate a jump (20)")
    while state_of(gm).unit("1").active:
        gm.press("Next round")
        roll_all(gm)
    gm.press("End the fight")
    # The pirate has paid 9 TE for its jump and 1 for each orbit, and the party is paying the same.
    assert (gm.campaign.party_vessel.voyage.phase, gm.window.tab) == (Phase.JUMPING, gm.window.system)
    gm.press("Fly on")
    assert [(each.position.body, each.fuel) for each in gm.campaign.vessels] == [
        ("Mol-Radam", 39 * TE),
        ("Jan'Kana", 19 * TE),
    ]

    gm.click("Jan'Kana")
    gm.press("Fly there")
    gm.right_click("Jan'Kana", "Prepare a fight here")
    gm.settle()
    gm.press("Start the fight")
    roll_all(gm)
    gm.model.run(GiveOrder(SetStat("2", Stat.STRUCTURE, 0)))
    assert state_of(gm).unit("2").fate is Fate.DISABLED
    for choice in ("Prize", "Everything", "Take it in tow"):
        gm.press(choice)
    fought = gm.campaign
    gm.press("End the fight")
    gm.undo()
    assert gm.campaign == fought
    gm.window.show_tab(gm.window.fight)
    from_menu(gm, "This fight", "End the fight")
    party, pirate = gm.campaign.vessels
    assert (party.fuel, pirate.fuel, pirate.owned) == ((28 + 19) * TE, 0, True)
    assert [(who.name, who.prisoner) for who in party.ship.crew] == [("Mira", False), ("Redbeard", True)]
    assert "Pirate (wreck)" in written(gm.canvas)

    gm.click("Mol-Radam")
    assert "With Pirate in tow" in gm.texts()
    assert not any("wreck" in text or "cannot make it" in text for text in gm.texts())
    gm.press("Fly there")
    gm.press("Port")
    gm.press("Berth")
    places = {(each.position.body, each.position.mooring) for each in gm.campaign.vessels}
    assert places == {("Mol-Radam", Mooring.BERTH)}
    assert books_balance(gm.campaign)


def test_a_ship_from_elsewhere_joins_by_the_gms_word_gives_up_and_is_towed_later(gm):
    gm.model.replace(damaged(begin("Jan'Kana")))
    gm.model.run(AddShip(find_design("skuzy"), "Raider", "Redbeard", "1"))
    gm.model.run(HideShip("2", False))
    gm.model.run(PlaceShip("2", "Fender", find_place(gm.campaign.atlas.map("Fender"), "Mol-Radam")))
    gm.model.run(starting(gm.campaign))
    roll_all(gm)
    gm.press("Add a ship to the fight")
    from_menu(gm, "From the campaign", "Raider (#2)")
    assert gm.toast == "Raider: The ship is somewhere else."
    gm.press("Also ships that are elsewhere")
    from_menu(gm, "From the campaign", "Raider (#2)")
    roll_all(gm)
    gm.model.run(GiveOrder(SetFate("3", Fate.SURRENDERED)))

    from_menu(gm, "This fight", "Closing sheet")
    assert "surrendered" in gm.texts(gm.field("Raider"))
    gm.press("End the fight")
    assert [each.position.body for each in gm.campaign.vessels] == ["Jan'Kana"] * 2
    gm.press("Errand and convoy")
    gm.press("Tow Raider")
    assert "With Raider in tow" in gm.texts()


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_jump_shows_its_destination_and_its_rounds_on_a_small_laptop(launch, monkeypatch, language):
    gm, whole = launch(language), set()

    def noting(painter, box, text, *style):
        used = draw_text(painter, box, text, *style)
        if used == painter.fontMetrics().horizontalAdvance(text):
            whole.add(text)
        return used

    monkeypatch.setattr(action_row, "draw_text", noting)
    gm.window.resize(1366, 740)
    gm.model.replace(fighting(in_orbit(), LeaveOrbit("1/m"), NextRound()))
    gm.key("3", CTRL)
    gm.settle()
    if acting(gm) != "1/m":
        click_in_the_order(gm, "1/m")
    button = gm.button(tr("Calculate a jump ({target})", target=20))
    whole.clear()
    button.grab()
    assert {"Raif", button.chance, button.accessibleName()} <= whole


def test_the_closing_sheet_hides_a_foe_that_has_jumped(gm):
    campaign, raider = with_raider(in_orbit())
    campaign = fighting(campaign, foe=raider)
    pilot = pilot_of(campaign.fight.state.unit("2")).id
    gm.model.replace(after(campaign, LeaveOrbit(pilot), NextRound(), StartJump(pilot, 1)))
    gm.open_table()
    gm.key("3", CTRL)
    gm.settle()
    gm.press("Closing sheet")
    assert "It is on its way to Raif, hidden from the players." in gm.texts()
    gm.press("End the fight")
    assert "Raider" not in repr(gm.table.view.scene)
