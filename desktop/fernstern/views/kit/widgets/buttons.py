"""Buttons and actions."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QPushButton, QToolButton

from fernstern.views.kit import theme
from fernstern.views.kit.following import listen
from fernstern.views.kit.widgets.labels import menu_text, set_role, set_tip

_ICON = QSize(18, 18)


def button(text: str, on_click: Callable[[], object] | None = None, role: str = "") -> QPushButton:
    result = QPushButton(menu_text(text))
    set_role(result, role)
    # A click leaves the keyboard with the map.
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if on_click is not None:
        result.clicked.connect(lambda: on_click())
    return result


def icon_button(icon: str, name: str, on_click: Callable[[], object]) -> QToolButton:
    result = QToolButton()
    result.setIcon(theme.icon(icon))
    result.setIconSize(_ICON)
    result.setAccessibleName(name)
    set_tip(result, name)
    result.clicked.connect(lambda: on_click())
    return result


def action(
    parent: QObject,
    text: str,
    on_trigger: Callable[[], object] | None = None,
    key: str | QKeySequence.StandardKey = "",
    *,
    icon: str = "",
    checked: bool | None = None,
) -> QAction:
    """Giving `checked` makes it a switch."""
    result = QAction(menu_text(text), parent)
    if key:
        result.setShortcuts([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
        result.setToolTip(f"{text} ({result.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})")
    if icon:
        result.setIcon(theme.icon(icon))
        result.setIconVisibleInMenu(False)
    if checked is not None:
        result.setCheckable(True)
        result.setChecked(checked)
    if on_trigger is not None:
        result.triggered.connect(lambda: on_trigger())
    return result


def tool_button(shown: QAction, role: str = "") -> QToolButton:
    result = QToolButton()
    result.setDefaultAction(shown)
    result.setIconSize(_ICON)
    result.setAccessibleName(shown.iconText())
    listen(result, shown.visibleChanged, lambda: result.setVisible(shown.isVisible()))
    if not shown.isVisible():
        result.hide()
    set_role(result, role)
    return result
