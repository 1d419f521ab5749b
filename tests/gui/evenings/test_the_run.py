"""A run against a deadline, in German on a small laptop, from a campaign in format 1.

The Strider lies at Jan'Kana on day 5 at 21:00, with 41.6 TE, 4385 Cr and a drive that cools for 10 h more.
A house rule makes a TE cost 60 Cr. A hidden Shark, the Raider, still waits for its entry roll.
"""

import shutil
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from fernstern.campaign.parts.deadlines import DeadlineState
from fernstern.language import formats, ptr, render, tr
from fernstern.rules.common.units import DAY, HOUR
from fernstern.rules.starslayers.ships.ship import Critical
from fernstern.storage.saves.format import read_campaign
from tests.campaign.damaged import books_balance
from tests.gui.driver import CTRL, SHIFT, written
from tests.gui.fights import choose, end_turn, from_menu
from tests.gui.inspection import clipped, squeezed

OLD_SAVE = Path(__file__).parents[2] / "old_saves" / "format-1.fernstern"
LAPTOP = (1366, 740)
WORLD, HAVEN = "Serenissima III", "Serenissima I"
HANDOUT = "Der Hafen ist gesperrt"


def date(gm):
    """The day and hour that the clock shows. Take-offs and rounds add seconds."""
    day, rest = divmod(gm.campaign.clock, DAY)
    return day + 1, rest // HOUR


def tanks(gm):
    return tuple(card.fuel for card in gm.table.view.ships)


def pick(gm, field, typed, within=None):
    gm.field(tr(field), within).setFocus()
    gm.type(f"{typed}\n")


def expect_in_sight(gm, *widgets):
    gm.qtbot.waitUntil(lambda: all(each.visibleRegion().boundingRect() == each.rect() for each in widgets))


def go_on_where_they_stopped(gm):
    gm.open_table()
    gm.type("5 9\n")
    assert (date(gm), tanks(gm), gm.campaign.credits) == ((5, 21), (416,), 4385)


def take_the_job(gm):
    gm.key("4", CTRL)
    gm.press(tr("Add a lot"))
    gm.type("Serum\n")
    gm.fill(gm.field(tr("Worth")), "2000\n")
    gm.fill(gm.field(tr("Pay")), "1500\n")
    pick(gm, "Destination", "Seren")


def set_the_deadline(gm):
    gm.menu(tr("Clock"), tr("Deadlines and what comes next"))
    gm.settle()
    gm.press(tr("Add a deadline"))
    gm.type("Serum zur Klinik")
    pick(gm, "Place to reach", "Serenissima")
    # N and E are keys of the map.
    assert not (gm.window.map_actions.numbers.isChecked())
    assert not (gm.window.map_actions.reach.isChecked())
    gm.fill(gm.field(tr("Days")), "7")
    gm.fill(gm.field(tr("Hours")), "4")
    QApplication.processEvents()
    assert squeezed(gm.window) == []
    gm.press(tr("Save"))
    assert [(each.place, each.left) for each in gm.table.view.countdowns] == [(WORLD, 7 * DAY + 4 * HOUR)]


def write_the_handout(gm):
    gm.key(Qt.Key.Key_F12, SHIFT)
    window = gm.window.handout_window
    gm.qtbot.waitUntil(window.isActiveWindow)
    gm.press(tr("Add a text"), window)
    gm.type(HANDOUT)
    pick(gm, "Belongs to", "Seren", window)
    choose(gm, tr("Place in the system"), WORLD)
    window.close()
    gm.settle()
    assert gm.table.view.handout is None


def hire_a_second_ship(gm):
    gm.key("4", CTRL)
    from_menu(gm, tr("Add a ship"), "Strider")
    gm.type("Packesel\n")
    gm.press(tr("Hidden from the players"))
    gm.press(tr("The party pays for it"))
    assert tanks(gm) == (416, 500)


def set_the_pirate_on_them(gm):
    seen = gm.table.view
    gm.press("Raider")
    gm.press(tr("Give it orders on the maps"))
    gm.key("1", CTRL)
    gm.press(tr("Route"))
    gm.press(tr("Errand and convoy"))
    gm.press(tr("Head off"))
    gm.press(tr("Errand and convoy"))
    gm.press(tr("To the party"))
    assert gm.table.view == seen


def let_the_players_choose(gm):
    gm.click("Serenissima")
    gm.press(tr("Take along"))
    gm.press(tr("Show on table"))
    # The cooldown and the orbit come on top of 4 d and 5.4 TE on the paths, or 14 d and 14 TE across.
    offered = [(card.seconds // HOUR, card.burns) for card in gm.table.view.plan.routes]
    assert offered == [(4 * 24 + 10, (64, 64)), (14 * 24 + 10, (150, 150))]
    cards = gm.panel.routes.cards
    assert [(card.letter.text(), card.chance.text()) for card in cards] == [
        ("A", tr("in time")),
        ("B", tr("too late")),
    ]
    expect_in_sight(gm, *cards)


def jump(gm):
    gm.press(tr("Jump now"))
    gm.type("5 9\n")
    assert (date(gm), tanks(gm), gm.table.view.dice) == ((10, 7), (416 - 64, 500 - 64), (5, 9))


def save_fuel_and_get_caught(gm):
    gm.qtbot.waitUntil(lambda: len(gm.cards()) == 3)
    cards = gm.panel.routes.cards
    expect_in_sight(gm, *cards)
    gm.press(tr("Plan in time"))
    # With 66 h left, they can coast 2 of the 15 RT. The orbit takes 1 TE.
    assert gm.cards()[1][:2] == (formats.duration(2 * DAY + 13 * HOUR), "2 × 14 TE")
    assert (cards[1].letter.text(), cards[1].chance.text()) == ("B", tr("in time"))
    foretold = " ".join(gm.texts(gm.panel.meetings))
    gm.press(tr("Fly there"))
    assert formats.date(gm.campaign.clock) in foretold
    assert (date(gm), tanks(gm)) == ((11, 23), (352, 436))


def lay_the_ambush(gm):
    gm.press(tr("Prepare the fight"))
    gm.settle()
    gm.press(tr("Ambush"))
    gm.press(tr("Rolls real dice"), gm.field(tr("Enemies")))
    gm.press(tr("Add a typical crew"), gm.field("Raider"))
    gm.press(tr("Start the fight"))
    assert gm.table.view.board is None


def spring_a_leak(gm):
    # The first 15 takes the shields. The second beats the hull, and critical 4 is the leak.
    for dice in ("15\n", "15\n19\n4\n"):
        gm.press(tr("Fire"))
        gm.type(dice)
        if gm.window.fight.fights.actor.unit.name == "Raider":
            end_turn(gm)
    assert "Raider" in repr(gm.table.view.board)


def escape_by_jump(gm):
    calculate = tr("Calculate a jump ({target})", target=20)
    QApplication.processEvents()
    gm.press(tr("Announce more"), gm.button(calculate).parent())
    dry = tr("{place}: runs dry, {time:duration}", place="Halcyra", time=4 * DAY)
    assert gm.field(tr("Jump to")).findText(dry) >= 0
    choose(
        gm, tr("Jump to"), tr("{place}: {fuel:fuel}, {time:duration}", place=HAVEN, fuel=190, time=9 * HOUR)
    )
    gm.press(calculate)
    gm.type("10\n")
    end_turn(gm)
    # The Packesel goes where the Strider does, unasked.
    gm.press(calculate)
    gm.type("10\n")
    gm.press(tr("Next round"))
    gm.type("10\n10\n10\n")
    gm.press(tr("Closing sheet"))
    assert gm.texts().count(tr("It is on its way to {place}.", place=HAVEN)) == 2
    assert tr("Its errand goes on: {errand}", errand=tr("Follows {ship}.", ship="Strider")) in gm.texts()


def lose_the_pirate(gm):
    gm.press(ptr("ship", "Returns"), gm.field("Raider"))
    gm.press(tr("End the fight"))
    assert gm.model.vessel.ship.suffers(Critical.FUEL_LEAK)
    assert gm.panel.target.text() == HAVEN
    assert any(tr("{ship}: {reason}", ship="Packesel", reason="") in text for text in gm.texts())
    gm.press(tr("Fly on"))
    # Both pay 10 TE. The Strider leaks 9 more, as was announced.
    assert (date(gm), tanks(gm)) == ((12, 8), (352 - 100 - 90, 436 - 100))


def pass_fuel_over(gm):
    gm.click(WORLD)
    assert gm.panel.routes.cards[0].arrival.text() == tr("Too little in the tank")
    gm.press(tr("Port"))
    gm.press(tr("Between ships"))
    choose(gm, tr("From which ship to which"), "Packesel → Strider")
    gm.fill(gm.field(tr("Fuel to hand over")), "10")
    gm.press(tr("Hand over"))
    assert tanks(gm) == (262, 236)


def arrive_just_in_time(gm):
    gm.press(tr("Route"))
    # 10 h of cooldown and 5 of jump leak 15 TE. The jump burns 5, and the orbits 2, in both ships.
    assert gm.cards()[0][:2] == (formats.duration(15 * HOUR), formats.fuel(220 + 70))
    gm.press(tr("Fly there"))
    assert HANDOUT in gm.toast
    assert (date(gm), tanks(gm)) == ((12, 23), (262 - 220, 236 - 70))
    assert gm.campaign.deadlines[0].state is DeadlineState.MET
    gm.table.journey.skip()
    assert gm.table.view.place.name == WORLD
    assert WORLD in written(gm.table)


def show_the_handout(gm):
    gm.key(Qt.Key.Key_F12)
    assert gm.table.view.handout.text == HANDOUT
    gm.key(Qt.Key.Key_F12)


def land_and_clear_customs(gm):
    gm.press(tr("Port"))
    expect_in_sight(gm, gm.button(tr("Berth")))
    gm.press(tr("Berth"))
    gm.press(tr("Land {ship} too", ship="Packesel"))
    gm.press(tr("Customs scan"))
    gm.press(tr("Roll the customs scan"))
    while gm.model.question:
        gm.type("5\n")
    assert any("Serum" in render(line.text) for line in gm.campaign.log[-3:])
    gm.press(tr("Pay customs"))


def deliver(gm):
    gm.press(tr("Deliver"))
    # Each ship pays 15 to land, and the customs take 2 % of 2000.
    assert gm.campaign.credits == 4385 - 2 * 15 - 40 + 1500
    assert books_balance(gm.campaign)


EVENING = (
    go_on_where_they_stopped,
    take_the_job,
    set_the_deadline,
    write_the_handout,
    hire_a_second_ship,
    set_the_pirate_on_them,
    let_the_players_choose,
    jump,
    save_fuel_and_get_caught,
    lay_the_ambush,
    spring_a_leak,
    escape_by_jump,
    lose_the_pirate,
    pass_fuel_over,
    arrive_just_in_time,
    show_the_handout,
    land_and_clear_customs,
    deliver,
)


def open_the_old_save(gm, folder):
    file = Path(shutil.copy(OLD_SAVE, folder))
    gm.window.resize(*LAPTOP)
    gm.key("O", CTRL)
    gm.save_as(file)
    gm.qtbot.waitUntil(lambda: gm.app.context.files.path == file)
    gm.settle()
    return file


def expect_room(gm, step):
    assert (clipped(gm.window), squeezed(gm.window)) == ([], []), step.__name__


def test_the_run(launch, tmp_path):
    gm = launch("de")
    file = open_the_old_save(gm, tmp_path)
    for step in EVENING:
        step(gm)
        gm.qtbot.waitUntil(partial(expect_room, gm, step))
        assert gm.toast in ("", tr("“{name}” is ready. F12 shows it on the table.", name=HANDOUT))
        assert gm.window.size().toTuple() == LAPTOP, step.__name__
        assert ("Raider" in repr(gm.table.view)) == (step in (spring_a_leak, escape_by_jump)), step.__name__
        if step is jump:
            on_the_rim = gm.campaign

    evening, undone = gm.campaign, 0
    while gm.campaign.vessels != on_the_rim.vessels and gm.window.menus.undo.isEnabled():
        gm.undo()
        undone += 1
    assert (date(gm), tanks(gm), gm.campaign.deadlines) == ((10, 7), (352, 436), on_the_rim.deadlines)
    assert "Raider" not in repr(gm.table.view)
    for _ in range(undone):
        gm.key(Qt.Key.Key_Z, CTRL | SHIFT)
    assert gm.campaign == evening
    gm.app.context.files.autosave.close()
    assert read_campaign(file) == evening
