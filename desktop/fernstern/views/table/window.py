"""The table window, and keeping it on the right monitor."""

from PySide6.QtCore import QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QResizeEvent, QScreen
from PySide6.QtWidgets import QWidget

from fernstern.models.kit.changes import announce
from fernstern.views.table.monitors import are_mirrored, is_the_tv, likely_own, on_wayland
from fernstern.views.table.screen import TableScreen

ANY_MONITOR = ""
IN_A_WINDOW = "(window)"

_BETWEEN_LOOKS = 2000


class TableWindow(TableScreen):
    closed = Signal()
    resized = Signal(QSize)

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Fernstern Table")
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setMinimumSize(320, 240)

    def withdraw(self) -> None:
        """Drops the native window too, or late news from the window manager would undo the next placing."""
        self.hide()
        self.destroy()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit(event.size())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()


def _send(window: QWidget, screen: QScreen) -> None:
    """Wayland lets a window choose its monitor only by filling it."""
    if on_wayland():
        # With its old surface, it may go on counting as on the monitor that it left.
        window.hide()
        window.windowHandle().destroy()
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.setScreen(screen)
    window.move(screen.availableGeometry().topLeft())
    window.setWindowState(Qt.WindowState.WindowFullScreen if on_wayland() else Qt.WindowState.WindowMaximized)
    window.show()


class TablePlacement(QObject):
    """Places the table window: full screen on a monitor that is not the GM's, else as a plain window.

    Left alone, a full-screen window whose monitor is unplugged jumps onto the GM's and stays there.
    So it is hidden instead, and comes back when a monitor does.
    """

    changed = Signal()

    def __init__(self, window: TableWindow, monitor: str, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.window, self.monitor = window, monitor
        self.gm_window: QWidget | None = None
        self.is_open, self.mirrored = False, are_mirrored()
        self._filled: QScreen | None = None
        window.closed.connect(self.close)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._plugged_in)
        application.screenRemoved.connect(self._unplugged)
        for screen in application.screens():
            screen.geometryChanged.connect(self._rearranged)
        # Windows and macOS begin to mirror without a word to Qt.
        looking = QTimer(self, interval=_BETWEEN_LOOKS)
        looking.timeout.connect(self._look_for_mirrors)
        looking.start()

    def serve(self, gm_window: QWidget) -> None:
        """Takes the GM's window, once that is shown."""
        self.gm_window = gm_window
        gm_window.windowHandle().screenChanged.connect(self._rearranged)

    @property
    def waiting(self) -> bool:
        """It is open, but its monitor is gone."""
        return self.is_open and not self.window.isVisible()

    def open(self) -> None:
        self.is_open = True
        self._place(self._free_screen())

    def close(self) -> None:
        self.is_open, self._filled = False, None
        self.window.hide()
        announce(self.changed)

    def turn(self, quarter_turns: int) -> None:
        self.window.turn(quarter_turns)
        announce(self.changed)

    def choose(self, monitor: str) -> None:
        self.monitor = monitor
        self.open()

    @property
    def gm_screen(self) -> QScreen:
        return self.gm_window.screen() if self.gm_window else QGuiApplication.primaryScreen()

    @property
    def gm_is_on_tv(self) -> bool:
        return self.monitor != IN_A_WINDOW and is_the_tv(self.gm_screen, self.monitor)

    @property
    def other_screens(self) -> list[QScreen]:
        # A mirrored monitor has a name of its own, but shows the GM's desktop.
        gm_area = self.gm_screen.geometry()
        return [screen for screen in QGuiApplication.screens() if not screen.geometry().intersects(gm_area)]

    def swap(self) -> None:
        """Sends the GM's window to another monitor, and makes the one that it leaves the table's."""
        if self.gm_window is None or not (others := self.other_screens):
            return
        self.monitor = self.gm_screen.name()
        self._filled = None
        self.window.hide()
        _send(self.gm_window, likely_own(others))
        self._rearranged()

    def _free_screen(self) -> QScreen | None:
        # Of a window that touches two monitors, Wayland may name the wrong one, and the table would cover it.
        if self.monitor == IN_A_WINDOW or (on_wayland() and self.gm_is_on_tv):
            return None
        free = self.other_screens
        return next((screen for screen in free if screen.name() == self.monitor), next(iter(free), None))

    def _place(self, screen: QScreen | None) -> None:
        window, self._filled = self.window, screen
        window.withdraw()
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.setScreen(screen or self.gm_screen)
        if screen is None:
            room = self.gm_screen.availableGeometry()
            window.unsetCursor()
            window.resize(room.width() // 2, room.width() * 9 // 32)
            window.move(room.left() + 40, room.bottom() - window.height() - 60)
            window.showNormal()
        else:
            window.setCursor(Qt.CursorShape.BlankCursor)
            window.setGeometry(screen.geometry())
            # Not showFullScreen, which would also ask for the keyboard.
            window.setWindowState(Qt.WindowState.WindowFullScreen)
            window.show()
        announce(self.changed)

    def _plugged_in(self, screen: QScreen) -> None:
        # A monitor often appears on top of another, and is moved beside it a moment later.
        screen.geometryChanged.connect(self._rearranged)
        self._rearranged()

    def _look_for_mirrors(self) -> None:
        if self.mirrored != are_mirrored():
            self._rearranged()

    def _rearranged(self) -> None:
        self.mirrored, free = are_mirrored(), self._free_screen()
        if self.is_open and free is not None and free is not self._filled:
            self._place(free)
        elif free is None and self._filled is not None:
            self._unplugged(self._filled)
        else:
            announce(self.changed)

    def _unplugged(self, screen: QScreen) -> None:
        self.mirrored = are_mirrored()
        # If it is the GM's monitor that went, the GM's window lands under the table's.
        if screen is self._filled or (self._filled and len(QGuiApplication.screens()) < 2):
            self._filled = None
            self.window.hide()
        announce(self.changed)
