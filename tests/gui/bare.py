"""Clicks and keys for a widget that stands alone, without the GM's window."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from fernstern.language.catalogue import set_language
from fernstern.views.kit.theme import apply_theme
from tests.gui.driver import LEFT


def stand_alone(qtbot, make, size, language="en"):
    apply_theme(QApplication.instance())
    set_language(language)
    widget = make()
    qtbot.addWidget(widget)
    widget.resize(*size)
    widget.show()
    widget.activateWindow()
    QApplication.processEvents()
    return widget


def _names(widget):
    return widget.accessibleName(), widget.text() if isinstance(widget, QAbstractButton) else None


def all_named(within, name):
    QApplication.processEvents()
    return [each for each in within.findChildren(QWidget) if each.isVisible() and name in _names(each)]


def named(within, name):
    return all_named(within, name)[0]


def press(within, name):
    widget = named(within, name)
    QTest.mouseClick(widget, LEFT, pos=QPoint(8, widget.height() // 2))


def fill(field, text):
    field.setFocus()
    field.selectAll()
    QTest.keyClick(field, Qt.Key.Key_Delete)
    QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)


def texts(within):
    QApplication.processEvents()
    return [label.text() for label in within.findChildren(QLabel) if label.isVisible()]


def drag(board, start, goal):
    QTest.mousePress(board, LEFT, pos=start)
    for pixel in (goal + QPoint(2, 0), goal):
        QTest.mouseMove(board, pixel)
    board.grab()
    QTest.mouseRelease(board, LEFT, pos=goal)


def right_click(widget, pixel):
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, pixel, widget.mapToGlobal(pixel))
    QApplication.sendEvent(widget, event)
