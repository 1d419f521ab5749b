"""Convoys with a ship that is lost, stuck, leaking or in tow, on both screens."""

from attrs import evolve

from fernstern.campaign.commands.fights.orders import GiveOrder
from fernstern.campaign.commands.fleet.ships import AddShip, HideShip, SetOwned, SetStructureLost
from fernstern.campaign.commands.travel.convoys import TakeAlong, Tow
from fernstern.campaign.players.log import players_log
from fernstern.language import render
from fernstern.language.log_export import as_markdown
from fernstern.rules.common.units import TE
from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.combat.overrides import SetFate
from fernstern.storage.ship_catalogue import find_design
from tests.campaign.damaged import LEAK, air, books_balance, damaged
from tests.campaign.playing import begin
from tests.gui.driver import CTRL
from tests.gui.test_after_a_fight import roll_all


def with_a_mule(gm, *faults):
    gm.model.replace(damaged(begin("Jan'Kana"), *faults))
    for command in (
        AddShip(find_design("strider"), "Mule", "Otto", "1"),
        HideShip("2", False),
        SetOwned("2", True),
        TakeAlong("1", ("2",)),
    ):
        gm.model.run(command)
    gm.open_table()


def fight_a_pirate(gm, fates):
    gm.model.run(AddShip(find_design("shark"), "Pirate", "Redbeard", "1"))
    gm.window.start_encounter(gm.campaign.vessels)
    gm.settle()
    gm.press("Hidden", gm.field("Pirate"))
    gm.press("Start the fight")
    roll_all(gm)
    for unit, fate in fates.items():
        gm.model.run(GiveOrder(SetFate(unit, fate)))
        roll_all(gm)
    gm.settle()


def plan_a_flight(gm):
    gm.key("2", CTRL)
    gm.click("Mol-Radam")


def test_the_survivor_becomes_the_partys_ship_and_flies_on(gm):
    with_a_mule(gm)
    fight_a_pirate(gm, {"1": Fate.DESTROYED, "3": Fate.ESCAPED})
    gm.press("Closing sheet")
    assert gm.field("The spoils go to").currentText() == "Mule"
    gm.press("Everything")
    gm.press("End the fight")
    mule = gm.campaign.party_vessel
    assert (mule.name, [who.name for who in mule.ship.crew]) == ("Mule", ["Otto", "Mira"])
    assert [ship.name for ship in gm.table.view.ships] == ["Mule"]
    assert b"| The campaign begins | Strider |" in as_markdown(gm.campaign, players=True)
    plan_a_flight(gm)
    gm.press("Fly there")
    assert gm.campaign.party_vessel.position.body == "Mol-Radam"
    assert books_balance(gm.campaign)


def test_a_lost_ship_with_a_players_sheet_aboard_holds_nobody_up(gm):
    with_a_mule(gm)
    fight_a_pirate(gm, {"1": Fate.DESTROYED, "3": Fate.ESCAPED})
    gm.press("End the fight")
    plan_a_flight(gm)
    gm.press("Fly there")
    assert [each.position.body for each in gm.campaign.vessels[:2]] == ["Jan'Kana", "Mol-Radam"]


def test_the_players_log_counts_the_prisoners_whose_names_they_dont_know(gm):
    with_a_mule(gm)
    fight_a_pirate(gm, {"3": Fate.SURRENDERED})
    gm.press("Everything")
    gm.press("End the fight")
    lines = "\n".join(render(line.text) for line in players_log(gm.campaign))
    assert "1 prisoner" in lines
    assert "Redbeard" not in lines


def test_a_stuck_ship_is_offered_a_tow_and_cast_off_once_repaired(gm):
    with_a_mule(gm, air(5))
    gm.model.run(SetStructureLost("1", 500))
    plan_a_flight(gm)
    assert sum("The ship is a wreck" in text for text in gm.texts()) == 1
    gm.press("Take it in tow")
    assert "The air runs out on the way." in gm.panel.alerts.text()
    assert render(gm.table.view.ships[0].drive) == gm.window.strip.drive.text() == "In tow"

    gm.model.run(SetStructureLost("1", 0))
    gm.press("Cast off")
    assert "Together with Mule" in gm.texts()
    assert gm.window.strip.drive.text() == "Drive ready"


def test_a_leak_takes_no_more_than_the_tank_holds(gm):
    with_a_mule(gm, LEAK, air(0))
    gm.model.run(Tow("1", "2"))
    plan_a_flight(gm)
    gm.panel.planning.choose(len(gm.panel.planning.offer.choices) - 1)
    # Nine days at 1 TE an hour would be 216 TE. The tank has 50, and the orbit takes one more.
    assert gm.panel.quotes.quote.fuel.worst == 51 * TE
    assert "The tank runs dry on the way." in gm.panel.alerts.text()
    assert "The air runs out" not in gm.panel.alerts.text()

    gm.model.replace(gm.campaign.with_vessel(evolve(gm.campaign.party_vessel, fuel=0)))
    assert gm.window.strip.drive.text() == "No fuel to jump"
