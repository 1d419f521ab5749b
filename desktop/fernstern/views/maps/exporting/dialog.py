"""Choosing how to export a map, and seeing the result first."""

from functools import partial
from pathlib import Path

from attrs import evolve
from PySide6.QtCore import QStandardPaths
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QCheckBox, QWidget

from fernstern.campaign.players.exports import MapExport, export_of_campaign
from fernstern.language import current_language, render, tr
from fernstern.rules.messages import Message, Problem
from fernstern.storage.file_faults import usable_name
from fernstern.storage.outputs import write_output
from fernstern.views.context import AppContext
from fernstern.views.kit.file_dialogs import ask_to_save
from fernstern.views.kit.preview_dialog import PreviewDialog, under_heading
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import ChoiceField, WholeField
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.maps.exporting.files import exported
from fernstern.views.maps.exporting.options import (
    LARGEST_HEX,
    SMALLEST_HEX,
    Format,
    Options,
    Paper,
    usual_hex_size,
)
from fernstern.views.maps.exporting.proofs import Proof, ProofView, proof_of
from fernstern.views.maps.exporting.writing import plain


def export_map(context: AppContext, window: QWidget, map_key: str) -> "ExportDialog":
    dialog = ExportDialog(context, window, map_key)
    dialog.open()
    return dialog


class ExportDialog(PreviewDialog):
    """The export's options and preview.

    It always opens on the players' version, so that a slip hands out no secret.
    """

    def __init__(self, context: AppContext, window: QWidget, map_key: str) -> None:
        super().__init__(window, tr("Export or print the map"))
        self._campaign, self._settings, self._key = context.model.campaign, context.settings, map_key
        self._export: MapExport
        self._file: Path | None = None
        """Where the running job's result goes, if it is no preview."""
        self._make_fields()
        self.preview = ProofView()
        self._about = Label(role="quiet", wrap=True)
        self._saved = Label(role="good", wrap=True)
        self._warning = Label(tr("This version shows hidden things and your notes."), "warning", wrap=True)
        self._telltale = Label(role="warning", wrap=True)
        self._save = button(tr("Save…"), self._ask_for_file, "primary")
        self._paper_row, self._page_row = under_heading(self._paper), under_heading(self._page)
        self._size_row = under_heading(self._hex_size)
        self.lay_out(
            self.preview,
            (
                *(under_heading(self._version), self._warning, under_heading(self._format)),
                *(self._paper_row, self._page_row, self._size_row, self._underlay, self._telltale),
                *(self._about, self._saved),
            ),
            button(tr("Close"), self.reject),
            self._save,
        )
        self.job.done.connect(self._take)
        self.job.failed.connect(self._fail)
        self._refresh()

    def _make_fields(self) -> None:
        self._version = ChoiceField(tr("Version"), {True: tr("Players' version"), False: tr("GM's version")})
        formats = {
            Format.PDF: tr("PDF, to print"),
            Format.PNG: tr("PNG, for virtual tabletops"),
            Format.SVG: tr("SVG, for drawing programs"),
            Format.CSV: tr("CSV, for spreadsheets"),
        }
        self._format = ChoiceField(tr("Format"), formats)
        self._paper = ChoiceField(tr("Paper"), {Paper.A4: "A4", Paper.LETTER: "US Letter"})
        self._format.show_value(next((f for f in Format if f.value == self._last("format")), Format.PDF))
        self._paper.show_value(next((p for p in Paper if p.value == self._last("paper")), Paper.A4))
        self._page = WholeField(tr("Page in the preview"), 1, 1)
        self._hex_size = WholeField(tr("Hex size"), SMALLEST_HEX, LARGEST_HEX, " px")
        self._hex_size.setValue(usual_hex_size(self._campaign.atlas.map(self._key).grid))
        self._underlay = QCheckBox(tr("With the picture under the map"))
        self._underlay.setChecked(True)
        for changed in (
            *(self._version.activated, self._format.activated, self._paper.activated),
            *(self._page.valueChanged, self._hex_size.valueChanged, self._underlay.toggled),
        ):
            changed.connect(self._refresh)

    def _last(self, choice: str) -> str:
        return self._settings.get(f"export/{choice}", "")

    @property
    def _options(self) -> Options:
        return Options(self._format.choice, self._paper.choice, self._hex_size.value())

    def _refresh(self) -> None:
        format_, players = self._format.choice, self._version.choice
        self._warning.setVisible(not players)
        self._paper_row.setVisible(format_ is Format.PDF)
        self._page_row.setVisible(format_ is Format.PDF)
        self._size_row.setVisible(format_ is Format.PNG)
        self._underlay.hide()
        self._telltale.say("")
        self.problem.say("")
        self._file = None
        # The last picture may be of the other version.
        self.preview.show_image(QImage())
        self._about.say("")
        self._saved.say("")
        try:
            export = export_of_campaign(self._campaign, self._key, current_language(), players=players)
        except Problem as problem:
            self.job.cancel()
            self._fail(problem.message)
            return
        if export.chart.underlay and format_ is not Format.CSV:
            self._underlay.show()
            if not self._underlay.isChecked():
                export = evolve(export, chart=evolve(export.chart, underlay=None))
            elif players:
                self._telltale.say(
                    tr("The players see all that is drawn on the picture, even what you have hidden.")
                )
        self._export = export
        self._save.setEnabled(True)
        self.job.start(partial(proof_of, export, self._options, self._page.value() - 1))

    def _ask_for_file(self) -> None:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        options, title = self._options, usable_name(plain(self._export.chart.title)[:60])
        name = tr("{map} (players)", map=title) if self._export.players else tr("{map} (GM)", map=title)
        if options.format is Format.PNG:
            name += f" {options.hex_size}px"
        ending = options.format.value
        proposal = Path(self._last("folder") or documents) / f"{name}.{ending}"
        ask_to_save(self, self.windowTitle(), proposal, f"{ending.upper()} (*.{ending})", self._save_as)

    def _save_as(self, file: Path) -> None:
        self._file = file
        self._saved.say("")
        self.problem.say("")
        self.job.start(partial(exported, self._export, self._options))

    def _take(self, result: Proof | bytes) -> None:
        if isinstance(result, Proof):
            self.preview.show_image(result.image)
            self._about.say(result.about)
            self._page.show_value(result.page + 1)
            self._page.setMaximum(result.pages)
        elif self._file is not None:
            self._write(self._file, result)

    def _write(self, file: Path, content: bytes) -> None:
        """Here and not in the job, so that nothing is written after a cancel."""
        try:
            write_output(file, content)
        except Problem as problem:
            self.problem.say(render(problem.message))
            return
        self._settings.set("export/format", self._format.choice.value)
        self._settings.set("export/paper", self._paper.choice.value)
        self._settings.set("export/folder", str(file.parent))
        self._saved.say(tr("Saved as {file}.", file=file.name))

    def _fail(self, why: Message) -> None:
        self.problem.say(render(why))
        self._save.setEnabled(False)
