"""Lets a dialog answer the keys of the table."""

from PySide6.QtWidgets import QMenu, QWidget

TABLE_MENU = "table menu"
"""The object name of the menu that has those keys."""


def lend_table_keys(dialog: QWidget) -> None:
    """A modal dialog shuts out the window's keys, and Blackout must work at any time."""
    owner = dialog.parentWidget()
    while owner is not None and (menu := owner.findChild(QMenu, TABLE_MENU)) is None:
        owner = owner.parentWidget()
    if owner is not None and menu is not None:
        dialog.addActions(menu.actions())
