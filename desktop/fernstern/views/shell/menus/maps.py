"""Bringing maps in and out. Each dialog is imported when it is first opened."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from fernstern.language import tr
from fernstern.views.context import AppContext
from fernstern.views.kit.widgets.buttons import action


class MapFileActions(QObject):
    """The Map menu's entries for files. `map_key` names the map that the GM is looking at."""

    imported = Signal(str)
    """The key of the map that was replaced."""

    def __init__(self, context: AppContext, window: QWidget, map_key: Callable[[], str]) -> None:
        super().__init__(window)
        self._context, self._window, self._map_key = context, window, map_key
        self.actions = (
            action(self, tr("Import a map…"), self.import_map, "Ctrl+I"),
            action(self, tr("Generate a map…"), self._generate),
            action(self, tr("Export or print the map…"), self._export, "Ctrl+P"),
            action(self, tr("Save the map as a file…"), self._save),
            action(self, tr("New empty galaxy…"), self._start_empty),
        )

    def import_map(self, file: Path | None = None) -> None:
        from fernstern.views.maps.importing.dialog import import_map

        import_map(self._context, self._window, self._map_key(), file, self.imported.emit)

    def _save(self) -> None:
        from fernstern.views.maps.editor.files import save_map

        save_map(self._context.model, self._window, self._map_key())

    def _start_empty(self) -> None:
        from fernstern.views.maps.editor.files import start_empty_galaxy

        start_empty_galaxy(self._context.model, self._window)

    def _generate(self) -> None:
        from fernstern.views.maps.generating.dialog import generate_map

        generate_map(self._context, self._window, self._map_key())

    def _export(self) -> None:
        from fernstern.views.maps.exporting.dialog import export_map

        export_map(self._context, self._window, self._map_key())
