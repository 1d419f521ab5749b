"""Dialogs to open and save a file. They don't block the event loop."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QFileDialog, QSplitter, QToolButton, QWidget

from fernstern.language import tr
from fernstern.models.files.autosave import campaigns_folder
from fernstern.storage.file_faults import usable_name
from fernstern.views.kit import theme
from fernstern.views.kit.table_keys import lend_table_keys
from fernstern.views.kit.widgets.layouts import size_within


def ask_to_open(
    parent: QWidget, title: str, folder: Path, kinds: Sequence[str], use: Callable[[Path], None]
) -> QFileDialog:
    """`kinds` are Qt's name filters, such as "Maps (*.toml)"."""
    dialog = _dialog(parent, title, folder, use)
    dialog.setNameFilters([*kinds, tr("All files (*)")])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()
    return dialog


def ask_to_save(
    parent: QWidget, title: str, proposal: Path, kind: str, use: Callable[[Path], None]
) -> QFileDialog:
    """A name typed without an ending gets that of the `proposal`."""
    dialog = _dialog(parent, title, proposal.parent, use)
    dialog.setNameFilter(kind)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(proposal.suffix)
    dialog.selectFile(usable_name(proposal.name))
    dialog.open()
    return dialog


def _dialog(parent: QWidget, title: str, folder: Path, use: Callable[[Path], None]) -> QFileDialog:
    dialog = QFileDialog(parent.window(), title, str(folder))
    # The system's own dialog would keep the table's keys to itself.
    dialog.setOption(QFileDialog.Option.DontUseNativeDialog)
    lend_table_keys(dialog)
    size_within(dialog, parent, 820, 520)
    _dress(dialog)
    dialog.fileSelected.connect(lambda name: use(Path(name)))
    dialog.finished.connect(dialog.deleteLater)
    return dialog


def _dress(dialog: QFileDialog) -> None:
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
