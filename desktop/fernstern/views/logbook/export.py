"""The menu that saves the logbook as a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Signal
from PySide6.QtWidgets import QMenu, QWidget

from fernstern.language import tr
from fernstern.language.log_export import as_csv, as_markdown, title
from fernstern.models.campaign import CampaignModel
from fernstern.rules.messages import BadInput, msg
from fernstern.storage.outputs import write_output
from fernstern.views.kit.file_dialogs import ask_to_save
from fernstern.views.kit.widgets.buttons import action
from fernstern.views.logbook.paper import as_pdf

_FORMATS = {"pdf": ("PDF", as_pdf), "csv": ("CSV", as_csv), "md": ("Markdown", as_markdown)}


class ExportMenu(QMenu):
    exported = Signal(str)

    def __init__(self, model: CampaignModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model, self._page = model, parent
        self._folder = Path(
            QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        )
        for text, players, suffix in (
            (tr("Players' version as PDF, to print…"), True, "pdf"),
            (tr("Players' version as CSV…"), True, "csv"),
            (tr("Players' version as Markdown…"), True, "md"),
            (tr("GM's version as PDF, to print…"), False, "pdf"),
            (tr("GM's version as CSV…"), False, "csv"),
            (tr("GM's version as Markdown…"), False, "md"),
        ):
            self.addAction(action(self, text, partial(self._ask_for_file, text, players, suffix)))
        self.insertSeparator(self.actions()[len(_FORMATS)])

    def _ask_for_file(self, caption: str, players: bool, suffix: str) -> None:
        kind, export = _FORMATS[suffix]
        proposal = self._folder / f"{title(players=players)}.{suffix}"
        write = partial(self._write, lambda: export(self._model.campaign, players=players))
        ask_to_save(self._page, caption.rstrip("…"), proposal, f"{kind} (*.{suffix})", write)

    def _write(self, content: Callable[[], bytes], path: Path) -> None:
        try:
            write_output(path, content())
        except BadInput as problem:
            self._model.refused.emit(msg("The logbook cannot be saved as {problem}", problem=problem.message))
        else:
            self._folder = path.parent
            self.exported.emit(str(path))
