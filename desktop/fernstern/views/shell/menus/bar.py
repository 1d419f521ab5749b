"""The menu bar."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from fernstern.language import LANGUAGES, current_language, render, tr
from fernstern.views.context import AppContext
from fernstern.views.help.menu import HelpMenu
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.buttons import action
from fernstern.views.kit.widgets.labels import menu_text
from fernstern.views.maps.page.actions import MapActions
from fernstern.views.shell.menus.file import FileMenu
from fernstern.views.shell.menus.table import TableMenu

_Key = QKeySequence.StandardKey


class MenuBar(QMenuBar):
    language_chosen = Signal(str)

    def __init__(
        self, context: AppContext, maps: MapActions, tabs: Sequence[QAction], table_menu: TableMenu
    ) -> None:
        super().__init__()
        self._model = model = context.model
        self.undo = action(self, tr("Undo"), model.undo, _Key.Undo)
        self.redo = action(self, tr("Redo"), model.redo, _Key.Redo)
        self.redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        # The help lists them without the step that their texts name.
        for each in (self.undo, self.redo):
            each.setIconText(each.text())
        self.roll_anew = action(self, tr("Take the roll back and roll anew"), model.roll_anew, "Ctrl+R")
        self.help = HelpMenu(context, self)
        self.file = FileMenu(context, self, self.help.sample)

        self.addMenu(self.file)
        self._add(tr("&Edit"), [self.undo, self.redo, self.roll_anew], [table_menu.handouts.paste])
        full_screen = action(self, tr("Full screen, or back"), self._toggle_full_screen, "F11")
        zooming = [maps.zoom_in, maps.zoom_out, maps.fit]
        view = self._add(tr("&View"), tabs, zooming, maps.switches, [full_screen])
        self.languages = view.addMenu(tr("Language"))
        group = QActionGroup(self)
        for code, name in LANGUAGES.items():
            choice = action(
                self, name, partial(self.language_chosen.emit, code), checked=code == current_language()
            )
            self.languages.addAction(group.addAction(choice))
        self.map = self._add(tr("&Map"), [maps.find], list(maps.tools.values()), [maps.ping])
        self.addMenu(table_menu)
        self.addMenu(self.help)
        follow(self, self._refresh, model.changed, always=True)

    def _add(self, title: str, *groups: Sequence[QAction]) -> QMenu:
        menu = self.addMenu(title)
        for group in groups:
            if not menu.isEmpty():
                menu.addSeparator()
            menu.addActions(group)
        return menu

    def _toggle_full_screen(self) -> None:
        self.window().setWindowState(self.window().windowState() ^ Qt.WindowState.WindowFullScreen)

    def _refresh(self) -> None:
        undone, redone = self._model.history.undo_label, self._model.history.redo_label
        self.undo.setEnabled(undone is not None)
        self.undo.setText(menu_text(tr("Undo: {step}", step=render(undone)) if undone else tr("Undo")))
        self.redo.setEnabled(redone is not None)
        self.redo.setText(menu_text(tr("Redo: {step}", step=render(redone)) if redone else tr("Redo")))
        self.roll_anew.setEnabled(self._model.can_roll_anew)
