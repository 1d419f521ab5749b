"""The GM changes any value in a fight."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.combat.condition import shields, stat
from fernstern.rules.starslayers.ships.ship import Ordnance, Stat
from tests.gui.fights import acting, begin, choose, click_on_the_board, crewed, offered, state_of


@pytest.fixture
def gm(gm):
    gm.window.resize(1600, 900)
    strider = crewed("Strider", "party", "strider", 20, bays=1, ordnance={Ordnance.STANDARD: 2})
    begin(gm.model, strider, crewed("Shark", "foes", "shark", 10), by_hand=(True, True))
    gm.type("12\n5\n")
    gm.press("Ship's sheet")
    click_on_the_board(gm, "Shark")
    return gm


def shark(gm):
    return state_of(gm).unit("Shark")


def right_click(gm, piece, entry, *, on_a_missile=False):
    QApplication.processEvents()
    board = gm.page.fight.board
    spot = board.stage.arrangement.spots[piece]
    pixel = (
        (spot.cell.topLeft() + spot.badges[0].center()).toPoint() if on_a_missile else board.pixel_of(piece)
    )
    QApplication.sendEvent(
        board, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, pixel, board.mapToGlobal(pixel))
    )
    gm.pick(QApplication.activePopupWidget(), entry)
    QApplication.processEvents()
    gm.settle()


def test_values_are_typed_and_undone(gm):
    for name, typed in (("Shields", 3), ("Agility", 9), ("Dogfight result", 15)):
        gm.fill(gm.field(name, gm.page), f"{typed}\n")
    assert (shields(shark(gm)), stat(shark(gm), Stat.AGILITY)) == (3, 9)
    assert "Fire" not in offered(gm)
    gm.undo()
    assert gm.field("Dogfight result").value() == 5


def test_half_a_typed_value_goes_to_the_ship_it_was_typed_for(gm):
    gm.fill(gm.field("Structure"), "7")
    click_on_the_board(gm, "Strider")
    assert [stat(unit, Stat.STRUCTURE) for unit in state_of(gm).units] == [50, 7]


def test_a_critical_is_inflicted_and_removed(gm):
    agility = stat(shark(gm), Stat.AGILITY)
    choose(gm, "Critical to inflict", "Steering badly damaged")
    gm.press("Inflict")
    assert stat(shark(gm), Stat.AGILITY) == agility - 2
    gm.press("Remove: Steering badly damaged")
    assert shark(gm).ship.faults == ()


def test_crew_and_ordnance(gm):
    choose(gm, "Crew member", "Gunner")
    for name, typed in (("Ship's guns: typed", 17), ("Initiative: typed", 30), ("Flares", 2)):
        gm.fill(gm.field(name), f"{typed}\n")
    assert (acting(gm), offered(gm)["Fire"]) == ("Shark/Gunner", "17")
    assert shark(gm).ship.outfit.ordnance == {Ordnance.FLARES: 2}


def test_an_override_in_mid_roll_keeps_the_roll(gm):
    gm.press("Fire")
    gm.fill(gm.field("Shields", gm.page), "9\n")
    gm.type("7\n")
    assert shields(shark(gm)) == 2


def test_missiles_are_removed_on_the_sheet_or_the_board(gm):
    gm.press("Launch 1 × Standard missile")
    gm.press("Remove: Standard missile 1")
    assert state_of(gm).missiles == ()
    gm.undo()
    right_click(gm, "Shark", "Remove the missile", on_a_missile=True)
    assert state_of(gm).missiles == ()


def test_a_ship_leaves_which_decides_the_fight_and_returns(gm):
    right_click(gm, "Shark", "Figures on the table")
    gm.press("Stationary")
    right_click(gm, "Shark", "Leave the fight")
    assert "The fight is decided. Still in it: Party" in gm.texts()
    choose(gm, "State", "In the fight")
    assert (shark(gm).fate, shark(gm).revealed, shark(gm).stationary) == (Fate.ACTIVE, True, True)
    gm.press("Close")
    gm.key(Qt.Key.Key_Space)
    assert acting(gm) == "Strider/Gunner"
