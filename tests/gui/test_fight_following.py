"""What the GM has in hand in a fight and in the logbook survives a change."""

from PySide6.QtWidgets import QApplication

from fernstern.campaign.commands.fights.ending import EndFight
from fernstern.campaign.commands.logbook import AddNote
from tests.gui.fights import begin, crewed


def duel(gm):
    begin(gm.model, crewed("Strider", "party", "strider", 20), crewed("Shark", "foes", "shark", 10), clicks=2)
    return gm.window.fight.panel


def test_the_current_row_of_the_initiative_stays_with_its_actor(gm):
    rows = duel(gm).initiative
    rows.setCurrentIndex(rows.order.index(1, 0))
    assert rows.currentIndex().data().startswith("Gunner · Strider")
    gm.press("Delay")
    assert (rows.currentIndex().row(), rows.currentIndex().data()[:16]) == (0, "Gunner · Strider")


def test_an_action_keeps_the_focus_through_a_change_of_the_campaign(gm):
    second = duel(gm).choices.buttons[1]
    second.setFocus()
    assert gm.model.run(AddNote("Meanwhile", True))
    assert QApplication.focusWidget() is second


def test_the_drawer_closes_with_a_fight_that_ends_out_of_sight(gm):
    duel(gm)
    view = gm.page.fight
    view.open_sheet("Shark")
    gm.window.show_tab(gm.window.logbook)
    assert gm.model.run(EndFight(carry_back=False))
    duel(gm)
    assert (view.isVisible(), view.drawer.isVisible()) == (True, False)


def test_the_logbook_keeps_its_selection_until_the_filter_changes(gm):
    gm.window.show_tab(gm.window.logbook)
    page = gm.page
    gm.type("First\n")
    page.table.setCurrentIndex(page.log.index(1, 1))
    assert gm.model.run(AddNote("Second", True))
    assert page.table.currentIndex().row() == 1
    page.search.setText("s")
    assert not page.table.currentIndex().isValid()
    assert not page.table.selectedIndexes()
