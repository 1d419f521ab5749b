"""Uses the real window at random. It finds the controls by looking, so it needs no change when views do."""

from collections import Counter, deque
from random import Random

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from fernstern.campaign.parts.rule_systems import SYSTEMS
from fernstern.language import render
from fernstern.storage.saves.format import read_campaign
from tests.gui.driver import CTRL, LEFT, NONE, SHIFT

Key = Qt.Key
TEXTS = [
    "1",
    "3",
    "7",
    "14",
    "20",
    "5 9",
    "=12",
    "0",
    "-4",
    "9999999",
    "",
    "Fender",
    "Tarnara",
    "7,13",
    "<b>&{x}",
]
KEYS = [
    *[(getattr(Key, f"Key_{name}"), NONE) for name in "1470AASSFFGBCEIJKLMNOPRTUVWX"],
    *[(getattr(Key, f"Key_{name}"), SHIFT) for name in ("F", "M", "P", "R", "W", "Space")],
    *[(key, NONE) for key in (Key.Key_Return, Key.Key_Space) * 4],
    *[(key, NONE) for key in (Key.Key_Escape, Key.Key_Tab, Key.Key_Delete, Key.Key_Down, Key.Key_Up)],
    *[
        (key, NONE)
        for key in (
            Key.Key_F2,
            Key.Key_F3,
            Key.Key_F5,
            Key.Key_F5,
            Key.Key_F6,
            Key.Key_F7,
            Key.Key_F8,
            Key.Key_F9,
        )
    ],
    *[(key, CTRL) for key in (Key.Key_Z, Key.Key_Z, Key.Key_Y, Key.Key_R, Key.Key_F)],
]
TABS = [Key.Key_1, Key.Key_2, Key.Key_3, Key.Key_3, Key.Key_4, Key.Key_5, Key.Key_6]
# The About box would open a browser, and a forecast starts processes of its own.
AVOIDED = ("Quit", "Beenden", "About", "Über", "orecast", "rognose", "my secrets", "Geheimnisse verb")


def name_of(control):
    text = control.text() if hasattr(control, "text") else ""
    return (
        text or (control.accessibleName() if isinstance(control, QWidget) else "") or type(control).__name__
    )


def is_avoided(control):
    return any(word in name_of(control) for word in AVOIDED)


class Clicker:
    def __init__(self, app, seed, folder):
        self.app, self.rng, self.folder = app, Random(seed), folder
        self.trail, self.reached = deque(maxlen=25), Counter()
        self._files = 0

    def step(self):
        before = self.app.context.model.campaign
        if popup := QApplication.activePopupWidget():
            self._use_popup(popup)
        elif (dialog := self._dialog()) is None:
            self._use_window(self.app.window)
        elif isinstance(dialog, QFileDialog):
            self._use_file_dialog(dialog)
        elif self.rng.random() < 0.25:
            self._note("close", dialog)
            dialog.close()
        else:
            self._use_control(dialog)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        model = self.app.context.model
        if model.campaign is not before and (label := model.history.undo_label):
            self.reached[label.id] += 1
            if fight := model.campaign.fight:
                self.reached[render(SYSTEMS[fight.state.rules].name)] += 1

    def check_the_save(self):
        context = self.app.context
        assert read_campaign(context.files.path) == context.model.campaign

    def _note(self, what, control=None):
        self.trail.append(what if control is None else f"{what} {name_of(control)!r}")

    def _dialog(self):
        others = (w for w in QApplication.topLevelWidgets() if w.isVisible() and w.parentWidget())
        dialogs = (w for w in others if w.windowType() is not Qt.WindowType.ToolTip)
        return QApplication.activeModalWidget() or min(dialogs, key=QWidget.windowTitle, default=None)

    def _use_window(self, window):
        if not window.isActiveWindow():
            window.activateWindow()
            QApplication.processEvents()
        model, luck = self.app.context.model, self.rng.random()
        if model.question and luck < 0.5:
            self._type(self.rng.choice(["", "", str(self.rng.randint(1, 20))]) + "\n")
        elif (model.campaign.fight and luck < 0.6) or luck < 0.12:
            self._press(*self.rng.choice(KEYS))
        elif luck > 0.998:
            self._press(Key.Key_N, CTRL)
        elif luck > 0.94:
            self._press(self.rng.choice(TABS), CTRL)
        elif luck > 0.92:
            self._open(self.rng.choice(window.menuBar().actions()).menu(), window)
        else:
            self._use_control(window)

    def _press(self, key, modifier=NONE):
        self._note(f"press {key.name} {modifier.name}")
        target = QApplication.activePopupWidget() or QApplication.focusWidget() or self.app.window
        if not (isinstance(target, QAbstractButton) and (is_avoided(target) or self._menu_of(target))):
            QTest.keyClick(target, key, modifier)

    def _type(self, text):
        self._note(f"type {text!r}")
        for character in text:
            target = QApplication.focusWidget() or self.app.window
            QTest.keyClick(target, Key.Key_Return if character == "\n" else character)

    @staticmethod
    def _menu_of(button):
        return button.menu() if hasattr(button, "menu") else None

    def _open(self, menu, beside):
        """A tool button would wait in its menu, so the menu is asked to pop up."""
        self._note(f"open {menu.title()!r} of", beside)
        menu.popup(beside.mapToGlobal(QPoint(4, 4)))

    def _use_popup(self, popup):
        if not isinstance(popup, QMenu):
            for _ in range(self.rng.randint(1, 5)):
                self._press(self.rng.choice([Key.Key_Down, Key.Key_Down, Key.Key_Up]))
            self._press(Key.Key_Return)
            if QApplication.activePopupWidget() is popup:
                popup.hide()
            return
        entries = [a for a in popup.actions() if a.isEnabled() and a.isVisible() and not a.isSeparator()]
        entries = [entry for entry in entries if not is_avoided(entry)]
        if not entries or self.rng.random() < 0.1:
            self._press(Key.Key_Escape)
            return
        entry = self.rng.choice(entries)
        self._note("pick", entry)
        popup.setActiveAction(entry)
        QTest.keyClick(popup, Key.Key_Return)

    def _use_file_dialog(self, dialog):
        """Only ever within its own folder."""
        saving = dialog.acceptMode() is QFileDialog.AcceptMode.AcceptSave
        self._files += 1
        names = [f"file {self._files}"] if saving else [p.name for p in self.folder.iterdir() if p.is_file()]
        if not names or self.rng.random() < 0.4:
            self._note("cancel", dialog)
            dialog.reject()
            return
        path = self.folder / self.rng.choice(sorted(names))
        self._note(f"choose {path.name!r} in", dialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    def _use_control(self, window):
        shown = [w for w in window.findChildren(QWidget) if w.isVisible() and w.window() is window]
        controls = [(w, weight) for w in shown if (weight := self._weight(w)) and w.isEnabled()]
        if not controls:
            window.close()
            return
        (control,) = self.rng.choices(*zip(*controls, strict=True))
        self._note("use", control)
        if isinstance(control, QAbstractButton):
            if menu := self._menu_of(control):
                self._open(menu, control)
            else:
                QTest.mouseClick(
                    control, LEFT, pos=QPoint(min(8, control.width() // 2), control.height() // 2)
                )
        elif isinstance(control, QLineEdit | QPlainTextEdit):
            control.setFocus()
            control.selectAll()
            self._type(self.rng.choice(TEXTS) + self.rng.choice(["\n", "\n", ""]))
        elif isinstance(control, QComboBox):
            control.setFocus()
            control.showPopup()
        else:
            self._use_mouse(control.viewport() if isinstance(control, QAbstractItemView) else control)

    @staticmethod
    def _weight(widget):
        if isinstance(widget, QAbstractButton):
            return 0 if is_avoided(widget) else 8 if widget.property("role") == "primary" else 2
        if isinstance(widget, QLineEdit | QPlainTextEdit | QComboBox | QTabBar | QAbstractItemView):
            return 1
        ours = [base for base in type(widget).__mro__ if base.__module__.startswith("fernstern.")]
        takes_mouse = any({"mousePressEvent", "mouseReleaseEvent"} & set(vars(base)) for base in ours)
        return takes_mouse * (16 if widget.height() > 200 else 2)

    def _use_mouse(self, widget):
        start, end = self._point_in(widget), self._point_in(widget)
        gesture = self.rng.choice(["click"] * 5 + ["shift", "double", "drag", "drag", "menu", "hover"])
        self._note(f"{gesture} at {start.toTuple()} to {end.toTuple()}")
        if gesture == "drag":
            QTest.mousePress(widget, LEFT, pos=start)
            for point in ((start + end) / 2, end):
                QTest.mouseMove(widget, point)
            QTest.mouseRelease(widget, LEFT, pos=end)
        elif gesture == "menu":
            reason = QContextMenuEvent.Reason.Mouse
            # Some of Qt's own menus wait for an answer before the event returns.
            impatience = QTimer(interval=300)
            impatience.timeout.connect(lambda: (menu := QApplication.activePopupWidget()) and menu.close())
            impatience.start()
            QApplication.sendEvent(widget, QContextMenuEvent(reason, start, widget.mapToGlobal(start)))
            impatience.stop()
        elif gesture == "hover":
            QTest.mouseMove(widget, start)
        else:
            click = QTest.mouseDClick if gesture == "double" else QTest.mouseClick
            click(widget, LEFT, SHIFT if gesture == "shift" else NONE, start)

    def _point_in(self, widget):
        """On a map, mostly that of a place."""
        if hasattr(widget, "scene") and widget.scene.chart.markers and self.rng.random() < 0.7:
            return widget.pixel_of(self.rng.choice(widget.scene.chart.markers).hex).toPoint()
        return QPoint(*(self.rng.randint(1, max(side - 1, 1)) for side in widget.size().toTuple()))
