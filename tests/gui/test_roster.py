"""Changing between rule systems in one window. For whole campaigns, see evenings/test_another_game.py."""

from PySide6.QtWidgets import QAbstractButton, QApplication

from fernstern.campaign.commands.deadlines import AddDeadline
from fernstern.campaign.parts.deadlines import Deadline
from fernstern.language import render
from fernstern.rules.common.units import DAY, HOUR
from tests.gui.driver import CTRL


def starslayers_own(gm):
    gm.key("2", CTRL)
    QApplication.processEvents()
    shown = {b.accessibleName() or b.text() for b in gm.window.findChildren(QAbstractButton) if b.isVisible()}
    buttons = [each for each in ("Entry chances", "Port", "Fly there") if each in shown]
    gm.key("4", CTRL)
    return buttons, "Strider" in gm.texts()


def test_what_is_starslayers_own_goes_and_comes_back(launch):
    gm = launch()
    before = starslayers_own(gm)
    assert before == (["Entry chances", "Port", "Fly there"], True)
    gm.new_campaign("D6")
    assert starslayers_own(gm) == ([], False)
    gm.new_campaign()
    assert starslayers_own(gm) == before


def test_a_copy_keeps_the_name_that_the_players_know(gm):
    gm.new_campaign("Entaria")
    gm.open_table()
    gm.key("4", CTRL)
    gm.fill(gm.field("Name"), "Princess\n")
    gm.fill(gm.field("Name for the players"), "Maid\n")
    gm.press("Duplicate")
    assert [member.name for member in gm.table.view.members] == ["Maid", "Maid"]


def test_a_journey_stops_for_a_reminder_and_goes_on(gm):
    gm.new_campaign("D6")
    gm.open_table()
    gm.model.run(AddDeadline(Deadline(id=1, text="Pirates", due=2 * DAY)))
    gm.key("1", CTRL)
    gm.click("Tarnara")
    gm.press("Travel there")
    # The psi paths take 4 d 18 h.
    assert {"Time is up: Pirates", "2 d 18 h more to Tarnara."} <= set(gm.texts())
    gm.press("Go on")
    assert (gm.campaign.party_vessel.position.system, gm.campaign.clock) == ("Tarnara", 114 * HOUR)
    gm.undo()
    assert (gm.campaign.party_vessel.position.system, gm.table.view.clock) == (None, 2 * DAY)

    assert gm.canvas.scene.course.seconds == 66 * HOUR
    gm.click("Tarnara")
    gm.press("Travel there")
    assert gm.campaign.clock == 114 * HOUR
    assert sum("jump fuel" in render(line.text) for line in gm.campaign.log) == 1
