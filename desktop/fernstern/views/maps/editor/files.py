"""Starting on an empty galaxy, and saving a map as a file."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from fernstern.campaign.commands.maps.loading import UseGalaxy
from fernstern.campaign.parts.atlas import Atlas
from fernstern.language import render, tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.maps.editing.checks import checked_name
from fernstern.rules.maps.editing.grids import galaxy_grid
from fernstern.rules.maps.model import MAX_HEXES, Galaxy
from fernstern.rules.messages import BadInput, Refusal, msg
from fernstern.storage.maps.saving import file_stem, save_map_files
from fernstern.views.kit.file_dialogs import ask_to_save
from fernstern.views.kit.forms.captions import captioned_rows
from fernstern.views.kit.table_keys import lend_table_keys
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import TextField, WholeField
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import STRETCH, column, row
from fernstern.views.maps.layout_field import layout_field


def save_map(model: CampaignModel, parent: QWidget, key: str) -> None:
    atlas = model.campaign.atlas

    def write(file: Path) -> None:
        try:
            save_map_files(atlas, key, file)
            model.refused.emit(msg("The map is saved as {file}.", file=file.name))
        except BadInput as error:
            model.refused.emit(error.message)

    proposal = Path.home() / f"{file_stem(atlas.map(key).name)}.toml"
    ask_to_save(parent, tr("Save the map as a file"), proposal, tr("Maps (*.toml)"), write)


def start_empty_galaxy(model: CampaignModel, parent: QWidget) -> QDialog:
    dialog = EmptyGalaxyDialog(model, parent.window())
    dialog.open()
    return dialog


class EmptyGalaxyDialog(QDialog):
    def __init__(self, model: CampaignModel, window: QWidget) -> None:
        super().__init__(window)
        self._model = model
        self.setWindowTitle(tr("New empty galaxy"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(400)
        lend_table_keys(self)
        self.name = TextField(tr("Name"))
        self.name.setText(tr("My galaxy"))
        self.name.selectAll()
        self.columns, self.rows = (
            WholeField(tr("Columns"), 1, MAX_HEXES),
            WholeField(tr("Rows"), 1, MAX_HEXES),
        )
        self.columns.setValue(32)
        self.rows.setValue(24)
        self.hexes = layout_field()
        self._problem = Label(role="bad", wrap=True)
        warning = tr("It replaces this campaign's galaxy and system maps. Ships, crew and logbook stay.")
        create = button(tr("Replace the galaxy"), self._create, "primary")
        create.setDefault(True)
        fields = captioned_rows(
            (tr("Name"), self.name),
            (tr("Columns"), self.columns),
            (tr("Rows"), self.rows),
            (tr("Grid"), self.hexes),
        )
        buttons = row(STRETCH, button(tr("Cancel"), self.reject), create)
        self.setLayout(column(fields, Label(warning, "quiet", wrap=True), self._problem, buttons, margins=16))
        self._problem.hide()

    def _create(self) -> None:
        try:
            grid = galaxy_grid(self.columns.value(), self.rows.value(), self.hexes.choice)
            galaxy = Galaxy(name=checked_name(self.name.text()), grid=grid)
        except Refusal as refusal:
            self._problem.say(render(refusal.message))
            return
        if self._model.run(UseGalaxy(Atlas(galaxy))):
            self.accept()
