"""The File menu. There is no Save, because every action is saved."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from fernstern.language import tr
from fernstern.models.files.autosave import campaigns_folder
from fernstern.models.files.recent import recent_campaigns
from fernstern.models.files.times import time_of
from fernstern.storage.saves.format import SUFFIX
from fernstern.views.context import AppContext
from fernstern.views.kit.file_dialogs import ask_to_open, ask_to_save
from fernstern.views.kit.widgets.buttons import action

_Key = QKeySequence.StandardKey


class FileMenu(QMenu):
    def __init__(self, context: AppContext, bar: QWidget, open_sample: QAction) -> None:
        super().__init__(tr("&File"), bar)
        self._files, self._settings, self._bar = context.files, context.settings, bar
        self.addAction(action(self, tr("New campaign…"), self._new, _Key.New))
        self.addAction(action(self, tr("New campaign from a galaxy map…"), self._new_from_map))
        self.addAction(action(self, tr("Open…"), self._open, _Key.Open))
        self.addAction(open_sample)
        self.recent = self.addMenu(tr("Recent campaigns"))
        self.addSeparator()
        self.addAction(action(self, tr("Save as…"), self._save_as, "Ctrl+Shift+S"))
        self.older = self.addMenu(tr("Restore an older version"))
        self.addSeparator()
        self.addAction(action(self, tr("Quit"), lambda: bar.window().close(), "Ctrl+Q"))
        self.recent.aboutToShow.connect(self._list_recent)
        self.older.aboutToShow.connect(self._list_older)
        context.files.autosave.other_file_wanted.connect(self._save_as)

    def _list_recent(self) -> None:
        paths = (path for path in recent_campaigns(self._settings) if path != self._files.path)
        entries = [(f"{path.stem} – {path.parent}", partial(self._files.open, path)) for path in paths]
        _fill(self.recent, entries, tr("No other campaign has been open yet"))

    def _list_older(self) -> None:
        entries = [(time_of(each.saved), partial(self._files.restore, each)) for each in self._files.backups]
        _fill(self.older, entries, tr("There is no older version yet"))

    def _new(self, galaxy: str = "") -> None:
        from fernstern.views.shell.menus.new_campaign import NewCampaignDialog

        NewCampaignDialog(self._bar.window(), self._files, galaxy).open()

    def _new_from_map(self) -> None:
        title, kinds = tr("Open a galaxy map"), [tr("Maps (*.toml)")]
        ask_to_open(self._bar, title, Path.home(), kinds, lambda path: self._new(str(path)))

    def _open(self) -> None:
        ask_to_open(self._bar, tr("Open a campaign"), self._folder(), [_campaigns()], self._files.open)

    def _save_as(self) -> None:
        proposal = self._folder() / (tr("Campaign") + SUFFIX)
        ask_to_save(self._bar, tr("Save the campaign as"), proposal, _campaigns(), self._files.save_as)

    def _folder(self) -> Path:
        # Not where a stick was, as what is saved there is out of sight once it is back.
        file = self._files.autosave.file
        return file.path.parent if file and file.is_there else campaigns_folder()


def _campaigns() -> str:
    return tr("Campaigns (*{suffix})", suffix=SUFFIX)


def _fill(menu: QMenu, entries: Sequence[tuple[str, Callable[[], None]]], if_empty: str) -> None:
    menu.clear()
    for text, choose in entries:
        menu.addAction(action(menu, text, choose))
    if not entries:
        menu.addAction(if_empty).setEnabled(False)
