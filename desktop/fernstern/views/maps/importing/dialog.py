"""Reads a file, shows what it holds, and changes the campaign only when the GM agrees."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QStackedWidget, QWidget

from fernstern.campaign.commands.maps.loading import UseGalaxy, UseSystemMap
from fernstern.campaign.parts.atlas import GALAXY, Atlas
from fernstern.language import current_language, ntr, render, tr
from fernstern.language.imports import summary
from fernstern.models.kit.job import Job
from fernstern.rules.common.names import fold
from fernstern.rules.maps.model import Galaxy
from fernstern.rules.messages import Message
from fernstern.storage.importers.files import import_file
from fernstern.storage.importers.outcome import Imported
from fernstern.views.context import AppContext
from fernstern.views.drawing.map_preview import MapPreview
from fernstern.views.kit.file_dialogs import ask_to_open
from fernstern.views.kit.table_keys import lend_table_keys
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.job_bar import JobBar
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role
from fernstern.views.kit.widgets.layouts import column, row, size_within
from fernstern.views.maps.importing.skipped import SkippedList

_FOLDER = "import/folder"
_PATTERNS = "*.csv *.tsv *.txt *.xlsx *.sec *.tab *.t5col *.t5tab *.toml"


def import_map(
    context: AppContext, window: QWidget, map_key: str, file: Path | None, used: Callable[[str], None]
) -> None:
    """Opens the dialog, after asking for a file if there is none.

    `map_key` names the map that the GM is looking at, and `used` gets the key of the one that is replaced.
    """
    if file is None:
        _ask(context, window, lambda chosen: import_map(context, window, map_key, chosen, used))
        return
    dialog = ImportDialog(context, window, map_key)
    dialog.used.connect(used)
    dialog.open()
    dialog.read(file)


class ImportDialog(QDialog):
    used = Signal(str)
    """The key of the map that was replaced."""

    def __init__(self, context: AppContext, window: QWidget, map_key: str) -> None:
        super().__init__(window)
        self._context, self._map_key = context, map_key
        self._imported: Imported | None = None
        self.setWindowTitle(tr("Import a map"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        lend_table_keys(self)

        self.job = Job(self)
        self._title, self._summary = ElidedLabel(role="big"), Label(role="quiet")
        self.preview, self._status = MapPreview(), Label(wrap=True)
        self._status.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._status.setMargin(48)
        self._stage = QStackedWidget()
        self._stage.addWidget(self._status)
        self._stage.addWidget(self.preview)
        self._verdict, self.skipped = Label(), SkippedList()
        self._effect = Label(role="quiet", wrap=True)
        self._effect.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._system = ChoiceField[str](tr("System"))
        self._system.setMinimumWidth(200)
        self._use = button(tr("Use this map"), self._accept, "primary")
        other = button(tr("Another file…"), lambda: _ask(context, self, self.read))
        cancel = button(tr("Cancel"), self.reject)
        self._use.setDefault(True)

        top = row(column(self._title, self._summary, spacing=2), JobBar(self.job), spacing=24)
        top.setStretch(0, 2)
        top.setStretch(1, 1)
        bottom = row(other, 8, self._effect, self._system, 8, cancel, self._use)
        bottom.setStretchFactor(self._effect, 1)
        layout = column(top, self._stage, self._verdict, self.skipped, bottom, spacing=10, margins=16)
        layout.setStretchFactor(self._stage, 1)
        self.setLayout(layout)
        size_within(self, window, 1040, 780)

        self.job.done.connect(self._show)
        self.job.failed.connect(self._fail)
        self.job.running_changed.connect(self._note_running)
        self.finished.connect(self.job.cancel)

    def read(self, file: Path) -> None:
        self._imported = None
        self._context.settings.set(_FOLDER, str(file.parent))
        self._title.setText(file.name)
        for label in (self._summary, self._effect):
            label.clear()
        for widget in (self._verdict, self.skipped, self._system):
            widget.hide()
        self._use.setEnabled(False)
        self.job.start(lambda report: import_file(file, report))

    def _say(self, text: str, role: str) -> None:
        self._status.setText(text)
        set_role(self._status, role)
        self._stage.setCurrentWidget(self._status)

    def _note_running(self, running: bool) -> None:
        """A result or a failure follows at once, unless the GM stopped it."""
        self._say(tr("Reading the file…") if running else tr("Stopped. Nothing was changed."), "quiet")

    def _fail(self, cause: Message) -> None:
        self._say(render(cause) + "\n\n" + tr("Nothing was changed."), "warning")

    def _show(self, imported: Imported) -> None:
        self._imported, map_, count = imported, imported.map, len(imported.skipped)
        self._title.setText(map_.translated(map_.name, current_language()))
        self._summary.setText(summary(map_))
        skipped = ntr("{count:number} entry was skipped:", "{count:number} entries were skipped:", count)
        self._verdict.say(skipped if count else tr("Nothing was skipped."))
        set_role(self._verdict, "warning" if count else "good")
        self.skipped.show_skipped(imported.skipped)
        if isinstance(map_, Galaxy):
            self._effect.setText(tr("It replaces this campaign's galaxy. Undo brings the old one back."))
            self._use.setEnabled(True)
        else:
            self._offer_systems(map_.name)
        self._stage.setCurrentWidget(self.preview)
        # The map is fitted into the room that the list leaves.
        if layout := self.layout():
            layout.activate()
        self.preview.show_map(map_)
        self._use.setFocus()

    def _offer_systems(self, name: str) -> None:
        """Proposes the system that the GM is looking at, else the map's namesake, else the ship's."""
        model = self._context.model
        systems = sorted(model.campaign.atlas.galaxy.systems, key=lambda system: system.name.casefold())
        self._system.offer({system.id: f"{system.name} ({system.hex})" for system in systems})
        wanted = fold(name)
        namesake = next((system.id for system in systems if fold(system.name) == wanted), GALAXY)
        self._system.show_value(self._map_key or namesake or model.vessel.position.system or GALAXY)
        self._system.setVisible(bool(systems))
        self._use.setEnabled(bool(systems))
        self._effect.setText(
            tr("It replaces the map of this system:")
            if systems
            else tr("The galaxy has no system for this map.")
        )

    def _accept(self) -> None:
        if self._imported is None:
            return
        map_, model = self._imported.map, self._context.model
        if isinstance(map_, Galaxy):
            used = model.run(UseGalaxy(Atlas(map_, self._imported.system_maps)))
        else:
            used = model.run(UseSystemMap(self._system.choice, map_))
        if used:
            self.accept()
            self.used.emit(GALAXY if isinstance(map_, Galaxy) else self._system.choice)


def _ask(context: AppContext, parent: QWidget, use: Callable[[Path], None]) -> None:
    folder = Path(context.settings.get(_FOLDER, str(Path.home())))
    kinds = [tr("Spreadsheets, Traveller sectors and maps ({patterns})", patterns=_PATTERNS)]
    ask_to_open(parent, tr("Import a map"), folder, kinds, use)
