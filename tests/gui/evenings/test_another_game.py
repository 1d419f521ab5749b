"""An evening of D6 and a fight under each of the other three systems.

It is played in German in the least window, with the table upright. The prices are our usual ones.
"""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from fernstern.campaign.parts.deadlines import DeadlineState
from fernstern.campaign.parts.rule_systems import SYSTEMS
from fernstern.campaign.players.log import players_log
from fernstern.language import formats, render, tr
from fernstern.rules.common.units import DAY, HOUR
from fernstern.rules.d6.fuel import aboard
from fernstern.rules.fights.state import Fate
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.skirmish.lasting import as_new
from fernstern.storage.fights.armoury import armoury
from fernstern.storage.saves.format import read_campaign
from fernstern.views.help.window import HelpWindow
from tests.gui.driver import CTRL, LEFT, SERENISSIMA, TARNARA
from tests.gui.fights import end_turn, state_of
from tests.gui.inspection import clipped, squeezed
from tests.gui.test_rule_systems import menu_on_the_board, roll

LEAST = (960, 540)
EMPTY_SPACE = Hex(10, 14)


def begin(launch, system):
    gm = launch("de")
    gm.window.resize(*LEAST)
    gm.new_campaign(render(SYSTEMS[system].name)[:3])
    assert gm.campaign.system == system
    gm.open_table()
    gm.menu(tr("&Table").replace("&", ""), tr("Turn by a quarter"))
    gm.settle()
    return gm


def look(gm):
    def everything_fits():
        assert (gm.toast, clipped(gm.window), squeezed(gm.window)) == ("", [], [])

    # Nested layouts settle over several turns of the event loop.
    gm.qtbot.waitUntil(everything_fits)
    assert gm.window.size().toTuple() == LEAST
    assert not any("Strider" in text or " TE" in text for text in gm.texts())


def hero(gm):
    return gm.campaign.roster.members[0]


def table(gm):
    return gm.app.context.table.view


def totals(gm, *sums):
    for total in sums:
        gm.type(f"={total}\n")


def add_enemy(gm):
    gm.key("3", CTRL)
    name = list(armoury(gm.campaign.system, "de").templates.values())[1].name
    gm.press(tr("Add {name}", name=name), gm.field(tr("Enemies")))


def start_fight(gm):
    gm.key("3", CTRL)
    gm.press(tr("Start the fight"))
    roll(gm)


def travel(gm, place):
    gm.key("1", CTRL)
    gm.click(place)
    gm.press(tr("Travel there"))


def read_the_first_steps(gm):
    gm.key(Qt.Key.Key_F1)
    help_ = gm.window.findChild(HelpWindow)
    words = help_.reader.toPlainText()
    assert tr("Roster") in words
    assert tr("Ship & crew") not in words
    help_.close()
    gm.settle()
    gm.key("1", CTRL)
    gm.key("e")
    assert (gm.page.reach_bar.reach.seconds, gm.page.reach_bar.reach.fuel) == (3 * DAY, None)
    look(gm)
    gm.key("e")


def name_the_ship_and_set_the_tables(gm):
    gm.key("6", CTRL)
    gm.fill(gm.field(tr("Difficulty of a jump")), "25\n")
    gm.key("4", CTRL)
    gm.fill(gm.field(tr("Name")), "Kiebitz\n")
    assert gm.field(tr("Shields")).text().endswith("W")
    gm.fill(gm.field(tr("Armour")), "5d+1\n")
    assert gm.field(tr("Armour")).text() == "5W+1"
    assert gm.field(tr("Hull points")).text() == "auto: 36"  # 20 + 3 × 5 + 1, and the Integrity is 10.


def take_a_hit_on_the_laser(gm):
    add_enemy(gm)
    gm.press(tr("Rolls real dice"), gm.field(tr("Enemies")))
    start_fight(gm)
    end_turn(gm)
    gm.key("f")
    totals(gm, 25, 37, 25)
    gm.type("\n\n")  # The weapons, and of them the laser.
    # 12 points at 100, and 500 on top of the laser's price of 2000.
    assert (gm.window.strip.fuel.text(), gm.window.strip.drive.text()) == (
        "Hülle 24/36",
        f"Wartung: {formats.money(3700)}",
    )


def reroute_and_win(gm):
    end_turn(gm)
    gm.key(Qt.Key.Key_Space)
    gm.key("r")
    gm.key(Qt.Key.Key_Down)
    assert "Bei Erfolg: Steuern −1W" in gm.texts()
    gm.type("\n")
    totals(gm, 20)
    assert state_of(gm).units[0].sheet.detours
    gm.key("f")
    totals(gm, 25, 40, 16)
    assert state_of(gm).units[1].fate is Fate.DESTROYED
    gm.press(tr("End the fight"))
    assert (hero(gm).sheet.detours, hero(gm).sheet.hull_left, table(gm).members[0].owed) == ((), 24, 3700)


def repair_the_laser_at_the_second_try(gm):
    gm.press(tr("Damage and repairs"))
    before = gm.campaign.clock
    for total in (14, 15):
        gm.press(tr("Repair: {part}", part=tr("Weapons")))
        totals(gm, total)
    assert (gm.campaign.credits, gm.campaign.clock - before, table(gm).members[0].owed) == (
        2500,
        16 * HOUR,
        1200,
    )


def wing_the_pirate_and_jump_away(gm):
    gm.key("3", CTRL)
    gm.press("Abfangjäger")
    gm.press(tr("Put on the roster"))
    start_fight(gm)
    assert state_of(gm).units[0].sheet.hull_left == 24
    gm.key("f")
    totals(gm, 25, 21, 16)
    gm.key("x")
    totals(gm, 25)
    gm.press(tr("End the fight"))
    assert (aboard(hero(gm).sheet), gm.campaign.roster.members[1].sheet.hull_left) == (12, 19)


def keep_the_pirates_name_a_secret(gm):
    gm.key("4", CTRL)
    gm.press("Abfangjäger")
    gm.fill(gm.field(tr("Name for the players")), "Schatten\n")
    second_fight = [render(line.text) for line in players_log(gm.campaign)][-2]
    assert second_fight.endswith("Kiebitz, Schatten")
    gm.press("Kiebitz")
    gm.press(tr("Take on jump fuel"))
    assert (aboard(hero(gm).sheet), gm.campaign.credits) == (18, 2200)


def haggle_over_a_journey(gm):
    gm.key("1", CTRL)
    gm.press(tr("Time"))
    gm.press(tr("Add a deadline"))
    gm.type("Post")
    gm.field(tr("Place to reach")).setFocus()
    gm.type("T\n")
    gm.fill(gm.field(tr("Days")), "3")
    gm.press(tr("Save"))
    gm.press(tr("Route"))
    gm.click("Skarn")
    assert gm.button(tr("Reveal")).isEnabled()
    gm.click(TARNARA)
    assert f"Post: {formats.duration(DAY + 18 * HOUR)} zu spät" in gm.texts()  # Of 4 days and 18 hours.
    assert table(gm).plan is None
    gm.press(tr("Show on table"))
    for field, value in (("Days", "2"), ("Hours", "0"), ("Costs", "250")):
        gm.fill(gm.field(tr(field)), value)
    (card,) = table(gm).plan.routes
    assert (card.seconds, card.burns, card.cost) == (2 * DAY, (), 250)
    assert table(gm).scene.course.stretches[-1].elapsed == 2 * DAY
    assert gm.canvas.scene.course.stretches[-1].elapsed == 2 * DAY
    look(gm)
    gm.press(tr("Travel there"))
    assert (gm.campaign.deadlines[0].state, gm.campaign.credits) == (DeadlineState.MET, 1950)
    assert (table(gm).plan, table(gm).place.name) == (None, "Tarnara II")


def meet_the_pirate_again(gm):
    start_fight(gm)
    assert [unit.sheet.hull_left for unit in state_of(gm).units] == [24, 19]
    turns = gm.field(tr("Initiative"))
    first, second = (turns.visualRect(turns.model().index(n, 0)).center() for n in (0, 1))
    QTest.mousePress(turns.viewport(), LEFT, pos=second)
    QTest.mouseRelease(turns.viewport(), LEFT, pos=first)
    assert state_of(gm).order == ("2", "1")
    assert "Abfangjäger" not in repr(table(gm))
    menu_on_the_board(gm, "2", tr("Leave the fight"))
    gm.press(tr("Restore the hull points"))
    gm.press(tr("End the fight"))
    assert (gm.campaign.credits, hero(gm).sheet.hull_left) == (750, 36)
    assert gm.window.strip.drive.text() == "Wartung: 300 Cr"  # The journey's 6 units of fuel, at 50 Cr.


def test_a_d6_campaign_through_three_fights(launch):
    gm = begin(launch, "d6")
    for step in (
        read_the_first_steps,
        name_the_ship_and_set_the_tables,
        take_a_hit_on_the_laser,
        reroute_and_win,
        repair_the_laser_at_the_second_try,
        wing_the_pirate_and_jump_away,
        keep_the_pirates_name_a_secret,
        haggle_over_a_journey,
        meet_the_pirate_again,
    ):
        step(gm)
        look(gm)
    assert read_campaign(gm.app.context.files.path) == gm.campaign


@pytest.mark.parametrize(
    ("system", "field", "repair", "bill", "price", "hours"),
    [
        ("spacewar", "Hull lost", "Have a starport mend the hull", "Reparaturen", 200, 1),
        ("1w6", "Structure lost", "Restore the structure", "Reparaturen", 400, 8),
        ("entaria", "Life points lost", "Treat the wounds", "Versorgung", 40, 4),
    ],
)
def test_a_fight_and_its_aftermath(launch, system, field, repair, bill, price, hours):
    gm = begin(launch, system)
    add_enemy(gm)
    start_fight(gm)
    ours, theirs = state_of(gm).units
    menu_on_the_board(gm, ours.id, tr("Sheet"))
    gm.fill(gm.field(tr(field)), "2\n")
    menu_on_the_board(gm, theirs.id, tr("Leave the fight"))
    gm.press(tr("End the fight"))
    assert (table(gm).members[0].owed, gm.window.strip.drive.text()) == (
        price,
        f"{bill}: {formats.money(price)}",
    )

    gm.press(tr("Damage and repairs"))
    look(gm)
    if system == "spacewar":
        travel(gm, EMPTY_SPACE)
        gm.key("4", CTRL)
        assert any(tr("There is no starport here.") in text for text in gm.texts())
        assert not gm.button(tr(repair)).isEnabled()
        travel(gm, SERENISSIMA)
        gm.key("4", CTRL)
    before = gm.campaign.clock
    gm.press(tr(repair))
    assert (gm.campaign.credits, gm.campaign.clock - before) == (5000 - price, hours * HOUR)
    assert hero(gm).sheet == as_new(hero(gm).sheet)
    assert read_campaign(gm.app.context.files.path) == gm.campaign
