"""The File menu. There is no Save, because every action is saved."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFileDialog, QMenu, QSplitter, QToolButton, QWidget

from fernstern.language import tr
from fernstern.models.autosave import campaigns_folder
from fernstern.models.files import time_of
from fernstern.models.recent import recent_campaigns
from fernstern.storage.saves.format import SUFFIX
from fernstern.views import theme
from fernstern.views.desk import Desk
from fernstern.views.widgets.buttons import action

_Key = QKeySequence.StandardKey


class FileMenu(QMenu):
    def __init__(self, desk: Desk, table_menu: QMenu, bar: QWidget) -> None:
        super().__init__(tr("&File"), bar)
        self._files, self._settings, self._table_menu, self._bar = desk.files, desk.settings, table_menu, bar
        self.addAction(action(self, tr("New campaign"), desk.files.new, _Key.New))
        self.addAction(action(self, tr("New campaign from a galaxy map…"), self._new_from_map))
        self.addAction(action(self, tr("Open…"), self._open, _Key.Open))
        self.recent = self.addMenu(tr("Recent campaigns"))
        self.addSeparator()
        self.addAction(action(self, tr("Save as…"), self._save_as, "Ctrl+Shift+S"))
        self.older = self.addMenu(tr("Restore an older version"))
        self.addSeparator()
        self.addAction(action(self, tr("Quit"), lambda: bar.window().close(), "Ctrl+Q"))
        self.recent.aboutToShow.connect(self._list_recent)
        self.older.aboutToShow.connect(self._list_older)
        desk.files.autosave.other_file_wanted.connect(self._save_as)

    def _list_recent(self) -> None:
        paths = (path for path in recent_campaigns(self._settings) if path != self._files.path)
        entries = [(f"{path.stem} – {path.parent}", partial(self._files.open, path)) for path in paths]
        _fill(self.recent, entries, tr("No other campaign has been open yet"))

    def _list_older(self) -> None:
        entries = [(time_of(each), partial(self._files.restore, each)) for each in self._files.generations]
        _fill(self.older, entries, tr("There is no older version yet"))

    def _new_from_map(self) -> None:
        dialog = self._dialog(tr("Open a galaxy map"), lambda path: self._files.new(str(path)), Path.home())
        dialog.setNameFilter(tr("Maps (*.toml)"))
        dialog.open()

    def _open(self) -> None:
        self._campaign_dialog(tr("Open a campaign"), self._files.open).open()

    def _save_as(self) -> None:
        dialog = self._campaign_dialog(tr("Save the campaign as"), self._files.save_as)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setFileMode(QFileDialog.FileMode.AnyFile)
        dialog.setDefaultSuffix(SUFFIX)
        dialog.open()

    def _campaign_dialog(self, title: str, use: Callable[[Path], None]) -> QFileDialog:
        dialog = self._dialog(title, use, self._files.path.parent if self._files.path else campaigns_folder())
        dialog.setNameFilters([tr("Campaigns (*{suffix})", suffix=SUFFIX), tr("All files (*)")])
        return dialog

    def _dialog(self, title: str, use: Callable[[Path], None], folder: Path) -> QFileDialog:
        dialog = QFileDialog(self._bar.window(), title, str(folder))
        # The system's own dialog would keep the keys to itself, and Blackout must work at any time.
        dialog.setOption(QFileDialog.Option.DontUseNativeDialog)
        dialog.addActions(self._table_menu.actions())
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        _dress(dialog)
        dialog.fileSelected.connect(lambda name: use(Path(name)))
        dialog.finished.connect(dialog.deleteLater)
        return dialog


def _dress(dialog: QFileDialog) -> None:
    dialog.resize(820, 520)
    dialog.setViewMode(QFileDialog.ViewMode.List)
    dialog.setSidebarUrls([QUrl("file:"), *map(QUrl.fromLocalFile, (Path.home(), campaigns_folder()))])
    for splitter in dialog.findChildren(QSplitter):
        splitter.setSizes([170, 630])
    # Qt's own arrows are black, which is invisible here.
    for tool in dialog.findChildren(QToolButton):
        if tool.objectName() == "toParentButton":
            tool.setIcon(theme.icon("up"))
        elif tool.objectName() in ("backButton", "forwardButton"):
            tool.hide()


def _fill(menu: QMenu, entries: Sequence[tuple[str, Callable[[], None]]], if_empty: str) -> None:
    menu.clear()
    for text, choose in entries:
        menu.addAction(action(menu, text, choose))
    if not entries:
        menu.addAction(if_empty).setEnabled(False)
