"""What a GM does with hidden ships, through the real window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.gui.driver import CTRL, LEFT


def tab(gm, number):
    gm.settle()
    gm.key(getattr(Qt.Key, f"Key_{number}"), CTRL)


def add_shark(gm):
    """It is hidden, as every new ship is."""
    tab(gm, 4)
    gm.press("Add a ship", gm.page)
    gm.pick(QApplication.activePopupWidget(), "Shark")
    gm.settle()
    tab(gm, 1)
    return gm.campaign.vessels[-1].id


def give_orders_to(gm, id_):
    chooser = gm.window.tab.panel.helm.ship
    chooser.showPopup()
    ships = chooser.view()
    ships.setCurrentIndex(ships.model().index([v.id for v in gm.campaign.vessels].index(id_), 0))
    QTest.keyClick(ships, Qt.Key.Key_Return)
    gm.settle()
    gm.page.setFocus()
    assert gm.model.helm.id == id_


def place(gm, where):
    gm.right_click(where, f"Place {gm.model.helm.name} here")
    gm.settle()


def shark_at(gm, system):
    """Leaves the orders with the Shark."""
    give_orders_to(gm, id_ := add_shark(gm))
    place(gm, system)
    return id_


def pick_card(gm, index):
    gm.wait_for_search()
    QTest.mouseClick(gm.panel.routes.cards[index], LEFT)
