"""Hides all secrets: the GM's window shows the players' picture, and nothing else of the app is in sight."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QToolTip, QWidget
from shiboken6 import isValid

from fernstern.language import tr
from fernstern.views.context import AppContext, feed
from fernstern.views.kit.following import discard
from fernstern.views.kit.widgets.buttons import action, button
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row
from fernstern.views.table.screen import TableScreen

CURTAIN_KEY = "F10"

_UNSEEN = Qt.WidgetAttribute.WA_DontShowOnScreen
_PASSING = (Qt.WindowType.Popup, Qt.WindowType.ToolTip)


class Curtain(QObject):
    """What is behind it is hidden, not only covered, so that it takes neither the keyboard nor a tooltip."""

    changed = Signal()

    def __init__(self, context: AppContext, window: QMainWindow) -> None:
        super().__init__(window)
        self._context, self._window = context, window
        self.toggle = action(self, tr("Hide my secrets"), self._toggle, CURTAIN_KEY, checked=False)
        # A key that is held down must not bring them back.
        self.toggle.setAutoRepeat(False)
        self.keys: Sequence[QAction] = ()
        """The only actions that work meanwhile."""
        self._cloth: QWidget | None = None
        self._focus: QWidget | None = None
        self._put_away: list[QWidget] = []

    @property
    def is_drawn(self) -> bool:
        return self._cloth is not None

    def _toggle(self) -> None:
        if self._cloth is None:
            self._draw()
        else:
            self._lift(self._cloth)
        self.changed.emit()

    def _draw(self) -> None:
        window = self._window
        while popup := QApplication.activePopupWidget():
            popup.close()
        self._focus = window.focusWidget()
        QToolTip.hideText()
        for other in QApplication.topLevelWidgets():
            if other.isVisible() and self._is_secret(other):
                other.hide()
                self._put_away.append(other)
        self._show_own_parts(False)
        self._cloth = self._new_cloth()
        self._cloth.setGeometry(window.rect())
        self._cloth.show()
        self._cloth.setFocus()
        window.activateWindow()
        _application().installEventFilter(self)

    def _lift(self, cloth: QWidget) -> None:
        _application().removeEventFilter(self)
        self._cloth = None
        discard(cloth)
        self._show_own_parts(True)
        if self._focus is not None and isValid(self._focus):
            self._focus.setFocus()
        put_away, self._put_away = self._put_away, []
        for other in filter(isValid, put_away):
            _hide(other)
            other.setVisible(other.windowType() not in _PASSING)

    def _show_own_parts(self, shown: bool) -> None:
        # On macOS the menu bar cannot be hidden, and the Edit menu names the last step.
        self._window.menuBar().setEnabled(shown)
        for part in filter(None, (self._window.menuBar(), self._window.centralWidget())):
            part.setVisible(shown)

    def _new_cloth(self) -> QWidget:
        screen = TableScreen()
        screen.setAccessibleName(tr("What the players see"))
        feed(screen, self._context.table)
        back = button(tr("Show them again ({key})", key=CURTAIN_KEY), self.toggle.trigger, "link")
        back.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        bar = row(Label(tr("The GM's secrets are hidden."), "quiet"), STRETCH, back, margins=(16, 4, 16, 4))
        parts = column(screen, framed(bar, "strip"), spacing=0)
        parts.setStretchFactor(screen, 1)
        cloth = framed(parts)
        cloth.setParent(self._window)
        cloth.addActions(self.keys)
        return cloth

    def _is_secret(self, other: QWidget) -> bool:
        return other.isWindow() and other not in (self._window, self._context.placement.window)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind is QEvent.Type.Shortcut:
            return watched not in self.keys
        if watched is self._window and self._cloth is not None:
            if kind is QEvent.Type.Resize:
                self._cloth.setGeometry(self._window.rect())
            # Typed digits would go to an open roll.
            return kind is QEvent.Type.KeyPress or isinstance(event, QDropEvent)
        if kind is QEvent.Type.Show and isinstance(watched, QWidget) and self._is_secret(watched):
            watched.setAttribute(_UNSEEN)
            self._put_away.append(watched)
            QTimer.singleShot(0, watched, partial(self._keep_away, watched))
        return False

    def _keep_away(self, other: QWidget) -> None:
        """Even unseen, a modal dialog would shut out the keys."""
        if other in self._put_away:
            _hide(other)


def _hide(window: QWidget) -> None:
    window.hide()
    window.setAttribute(_UNSEEN, False)


def _application() -> QApplication:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return application
