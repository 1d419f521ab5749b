"""Reads a file, shows what it holds, and changes the campaign only when the GM agrees."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QStackedWidget, QWidget

from fernstern.campaign import play
from fernstern.campaign.commands.maps.loading import MergeList, UseGalaxy, UseSystemMap
from fernstern.campaign.parts.atlas import GALAXY, Atlas
from fernstern.campaign.state import Campaign
from fernstern.language import current_language, ntr, render, tr
from fernstern.language.imports import merge_summary, summary
from fernstern.models.kit.job import Job
from fernstern.rules.common.names import fold
from fernstern.rules.maps.editing.matching import matched, offset_between
from fernstern.rules.maps.model import Galaxy, Map
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.storage.importers.files import import_file
from fernstern.storage.importers.outcome import Imported
from fernstern.storage.maps.files import DEFAULT_GALAXY, locate_map, read_galaxy
from fernstern.views.context import AppContext
from fernstern.views.drawing.canvas.renderer import Overlay
from fernstern.views.drawing.map_preview import MapPreview
from fernstern.views.kit.file_dialogs import ask_to_open
from fernstern.views.kit.table_keys import lend_table_keys
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import ChoiceField, FlagField
from fernstern.views.kit.widgets.job_bar import JobBar
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role
from fernstern.views.kit.widgets.layouts import STRETCH, column, row, size_within
from fernstern.views.maps.importing.changes import ChangeList, marks_of
from fernstern.views.maps.importing.skipped import SkippedList

_FOLDER = "import/folder"
_PATTERNS = "*.csv *.tsv *.txt *.xlsx *.json *.sec *.tab *.t5col *.t5tab *.toml"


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
        self._offset = 0, 0
        self.merging = ChoiceField(
            tr("How to import"), {True: tr("Merge into this galaxy"), False: tr("Replace this galaxy")}
        )
        self.merging.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.line_up = FlagField(tr("Line the list up with the map"))
        self.changes, self._remarks = ChangeList(), Label(role="warning", wrap=True)
        self._use = button(tr("Use this map"), self._accept, "primary")
        other = button(tr("Another file…"), lambda: _ask(context, self, self.read))
        cancel = button(tr("Cancel"), self.reject)
        self._use.setDefault(True)

        top = row(column(self._title, self._summary, spacing=2), JobBar(self.job), spacing=24)
        top.setStretch(0, 2)
        top.setStretch(1, 1)
        bottom = row(other, 8, self._effect, self._system, self.merging, 8, cancel, self._use)
        bottom.setStretchFactor(self._effect, 1)
        middle = row(self._stage, self.changes)
        middle.setStretch(0, 2)
        middle.setStretch(1, 1)
        report = (self._remarks, row(self._verdict, STRETCH, self.line_up), self.skipped)
        layout = column(top, middle, *report, bottom, spacing=10, margins=16)
        layout.setStretchFactor(middle, 1)
        self.setLayout(layout)
        size_within(self, window, 1040, 780)

        self.merging.activated.connect(self._show_outcome)
        self.line_up.clicked.connect(self._show_outcome)
        self.changes.picked.connect(self.preview.ping)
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
        for widget in (self._verdict, self.skipped, self._remarks, self.changes):
            widget.hide()
        for choice in (self._system, self.merging, self.line_up):
            choice.hide()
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
        skipped = ntr("{count:number} entry was skipped:", "{count:number} entries were skipped:", count)
        self._verdict.say(skipped if count else tr("Nothing was skipped."))
        set_role(self._verdict, "warning" if count else "good")
        self.skipped.show_skipped(imported.skipped)
        if isinstance(map_, Galaxy):
            self._offer_merging(map_, imported.from_zero)
        else:
            self._offer_systems(map_.name)
        self._show_outcome()
        self._use.setFocus()

    def _offer_merging(self, listed: Galaxy, from_zero: bool) -> None:
        """Replacing is proposed only for the bundled galaxy, untouched and sharing no system."""
        campaign = self._context.model.campaign
        galaxy = campaign.atlas.galaxy
        self._offset = offset_between(galaxy.systems, listed.systems, from_zero=from_zero)
        unplayed = not campaign.clock and galaxy == read_galaxy(locate_map(DEFAULT_GALAXY))
        self.merging.show_value(not unplayed or bool(matched(galaxy.systems, listed.systems).pairs))
        self.merging.show()
        self.line_up.show_value(True)

    def _merge_command(self) -> MergeList | None:
        imported = self._imported
        if imported is None or not isinstance(imported.map, Galaxy) or not self.merging.choice:
            return None
        offset = self._offset if self.line_up.isChecked() else (0, 0)
        return MergeList(Atlas(imported.map, imported.system_maps), *offset)

    def _show_outcome(self) -> None:
        if (imported := self._imported) is None:
            return
        map_, command = imported.map, self._merge_command()
        self._use.setText(tr("Merge the list") if command else tr("Use this map"))
        self.line_up.setVisible(command is not None and self._offset != (0, 0))
        self.changes.setVisible(command is not None)
        if isinstance(map_, Galaxy):
            self._use.setEnabled(True)
            self._effect.setText(
                tr("Notes, paths and secrets stay.")
                if command
                else tr("It replaces this campaign's galaxy. Undo brings the old one back.")
            )
        if command is None:
            self._present(map_, summary(map_), imported.remarks)
            return
        campaign = self._context.model.campaign
        try:
            merge, ended = command.outcome(campaign), tuple(_ended_flights(campaign, command))
        except Refusal as refusal:
            self._use.setEnabled(False)
            self.changes.hide()
            self._fail(refusal.message)
            return
        self.changes.show_changes(merge.changes)
        remarks = (*imported.remarks, *merge.remarks, *ended)
        self._present(merge.galaxy, merge_summary(merge), remarks, marks_of(merge))

    def _present(
        self, map_: Map, text: str, remarks: Sequence[Message], overlay: Overlay | None = None
    ) -> None:
        self._summary.setText(text)
        self._remarks.say(" ".join(map(render, remarks)))
        self._stage.setCurrentWidget(self.preview)
        # The map is fitted into the room that the lists leave.
        if layout := self.layout():
            layout.activate()
        self.preview.show_map(map_, overlay)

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
        if command := self._merge_command():
            used = model.bring_in(command)
        elif isinstance(map_, Galaxy):
            used = model.bring_in(UseGalaxy(Atlas(map_, self._imported.system_maps)))
        else:
            used = model.bring_in(UseSystemMap(self._system.choice, map_))
        if used:
            self.accept()
            self.used.emit(GALAXY if isinstance(map_, Galaxy) else self._system.choice)


def _ended_flights(campaign: Campaign, command: MergeList) -> Iterator[Message]:
    if not any(vessel.voyage for vessel in campaign.vessels):
        return
    for old, new in zip(campaign.vessels, play.run(campaign, command).vessels, strict=True):
        if old.voyage and not new.voyage:
            yield msg("The flight of {ship} ends, because one of its ends moves.", ship=old.name)


def _ask(context: AppContext, parent: QWidget, use: Callable[[Path], None]) -> None:
    folder = Path(context.settings.get(_FOLDER, str(Path.home())))
    kinds = [tr("Spreadsheets, Traveller sectors and maps ({patterns})", patterns=_PATTERNS)]
    ask_to_open(parent, tr("Import a map"), folder, kinds, use)
