"""Works the real windows with clicks and keys, as a GM would."""

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLabel, QMenu, QWidget

from fernstern.rules.maps.hexes import Hex

LEFT = Qt.MouseButton.LeftButton
SHIFT, CTRL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
NONE = Qt.KeyboardModifier.NoModifier

SERENISSIMA, TARNARA, FENDER = Hex(7, 13), Hex(18, 13), Hex(21, 13)


def once_a_menu_opens(use, tries=500):
    if QApplication.activePopupWidget():
        use()
    elif tries:
        QTimer.singleShot(10, lambda: once_a_menu_opens(use, tries - 1))


class Patience:
    """Stands in for qtbot in a script."""

    def waitUntil(self, condition, timeout=5000):
        for _ in range(timeout // 10):
            if condition():
                return
            QTest.qWait(10)
        raise TimeoutError


class Gm:
    def __init__(self, fernstern, qtbot):
        self.app, self.qtbot = fernstern, qtbot
        self.table = fernstern.table_window
        self.model = fernstern.context.model
        self.settle()

    def settle(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(lambda: self.window.isActiveWindow() and "side" in vars(self.window))

    @property
    def window(self):
        return self.app.window

    @property
    def campaign(self):
        return self.model.campaign

    @property
    def page(self):
        return self.window.tab.page

    @property
    def panel(self):
        return self.window.tab.panel.planner

    @property
    def canvas(self):
        return self.page.canvas

    @property
    def toast(self):
        return self.window.toast.text() if self.window.toast.isVisible() else ""

    def hex_of(self, name):
        return next(site.hex for site in self.page.planning.map.sites if site.name == name)

    def pixel(self, place):
        return self.canvas.pixel_of(self.hex_of(place) if isinstance(place, str) else place).toPoint()

    def click(self, place, modifier=NONE):
        QTest.mouseClick(self.canvas, LEFT, modifier, self.pixel(place))
        self.wait_for_search()

    def hover(self, place):
        for pixel in (self.pixel(place) + QPoint(1, 1), self.pixel(place)):
            QTest.mouseMove(self.canvas, pixel)
        self.wait_for_search()

    def wait_for_search(self):
        if planning := getattr(self.page, "planning", None):
            self.qtbot.waitUntil(lambda: planning.background.idle, timeout=30_000)

    def wait_for_camera(self):
        self.qtbot.waitUntil(lambda: self.canvas.camera == self.canvas.goal)

    def right_click(self, place, entry):
        pixel = self.pixel(place)
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, pixel, self.canvas.mapToGlobal(pixel))
        QApplication.sendEvent(self.canvas, event)
        self.pick(QApplication.activePopupWidget(), entry)

    def pick(self, menu, entry):
        chosen = next(action for action in menu.actions() if action.text().replace("&", "") == entry)
        assert chosen.isEnabled(), entry
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(chosen).center())
        # After `QAction.menu`, PySide 6.8 takes the menu for deleted as soon as the action is forgotten.
        menus = (each for each in QApplication.allWidgets() if isinstance(each, QMenu))
        return next((each for each in menus if each.menuAction() is chosen), None)

    def menu(self, title, *entries):
        menu = self.pick(self.window.menus, title)
        for entry in entries:
            self.qtbot.waitUntil(menu.isVisible)
            menu = self.pick(menu, entry)

    def button(self, text, within=None):
        found = [
            button
            for button in (within or self.window).findChildren(QAbstractButton)
            if button.isVisible() and text in (button.text().replace("&&", "&"), button.accessibleName())
        ]
        assert found, f"There is no button {text!r}."
        return found[0]

    def save_as(self, path):
        """In the file dialog that is open."""
        dialog = next(dialog for dialog in self.window.findChildren(QFileDialog) if dialog.isVisible())
        dialog.activateWindow()
        self.qtbot.waitUntil(dialog.isActiveWindow)
        self.fill(dialog.focusWidget(), f"{path}\n")

    def field(self, name, within=None):
        QApplication.processEvents()
        widgets = (within or self.window).findChildren(QWidget)
        return next(widget for widget in widgets if widget.isVisible() and widget.accessibleName() == name)

    def press(self, text, within=None):
        self.wait_for_search()
        QApplication.processEvents()
        button = self.button(text, within)
        assert button.isEnabled(), f"{text}: {button.toolTip()}"
        QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))
        self.wait_for_search()

    def key(self, key, modifier=NONE):
        target = QApplication.activePopupWidget() or QApplication.focusWidget() or self.window
        QTest.keyClick(target, key, modifier)

    def type(self, text):
        for character in text:
            self.key(Qt.Key.Key_Return if character == "\n" else character)

    def fill(self, field, text):
        field.setFocus()
        field.selectAll()
        self.type(text)

    def new_campaign(self, system="", key=True):
        """Without the `key`, its dialog is open already."""
        if key:
            self.key(Qt.Key.Key_N, CTRL)
        self.qtbot.waitUntil(lambda: hasattr(QApplication.activeModalWidget(), "system"))
        dialog = QApplication.activeModalWidget()
        self.qtbot.waitUntil(dialog.isActiveWindow)
        QTest.keyClicks(dialog.system, system)
        QTest.keyClick(dialog, Qt.Key.Key_Return)
        QApplication.processEvents()
        self.settle()

    def undo(self):
        self.key(Qt.Key.Key_Z, CTRL)

    def open_table(self):
        self.key(Qt.Key.Key_F4)
        self.settle()

    def cards(self):
        self.wait_for_search()
        return [(c.time.text(), c.fuel.text(), c.cost.text()) for c in self.panel.routes.cards]

    def texts(self, widget=None):
        self.wait_for_search()
        QApplication.processEvents()
        return [label.text() for label in (widget or self.window).findChildren(QLabel) if label.isVisible()]


def written(view):
    """The texts that a map view really paints."""
    view.grab()
    return [words for words, _ in view.renderer.written]
