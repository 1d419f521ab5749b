"""Changing between rule systems in one window. For whole campaigns, see evenings/test_another_game.py."""

from PySide6.QtWidgets import QAbstractButton, QApplication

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
