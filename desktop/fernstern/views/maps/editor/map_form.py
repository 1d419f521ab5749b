"""The map as a whole: its name, notes, size and layout."""

from typing import Any

from attrs import evolve
from PySide6.QtWidgets import QPushButton, QWidget

from fernstern.campaign.commands.maps.edits.whole_maps import DescribeMap, SetGalaxyGrid, SetSystemGrid
from fernstern.language import tr
from fernstern.rules.maps.model import MAX_HEXES, MAX_RADIUS, Galaxy
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import WholeField
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import column, row
from fernstern.views.maps.editor.editor import Editor
from fernstern.views.maps.editor.fields import LineField, NotesField, check_box, form
from fernstern.views.maps.editor.files import save_map, start_empty_galaxy
from fernstern.views.maps.editor.linking import LinkButton
from fernstern.views.maps.layout_field import layout_field


class MapForm(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._model = editor.model
        self._editor = editor
        self._key, self._map = editor.key, editor.map
        self.name = LineField(tr("Name of the map"), lambda name: self._describe(name=name))
        self.notes = NotesField(
            tr("Notes on the map"), lambda notes: self._describe(f"notes on map {self._key}", notes=notes)
        )
        self.columns = WholeField(tr("Columns"), 1, MAX_HEXES)
        self.rows = WholeField(tr("Rows"), 1, MAX_HEXES)
        self.radius = WholeField(tr("Radius"), 1, MAX_RADIUS)
        self.hexes = layout_field()
        self.reconstructed = check_box(
            tr("Mark it as reconstructed"), lambda marked: self._describe(reconstructed=marked)
        )
        self._size = row(self.columns, Label("×", "quiet"), self.rows)
        self._size.setStretch(0, 1)
        self._size.setStretch(2, 1)
        self._form = form(
            (tr("Name"), self.name),
            (tr("Size"), self._size),
            (tr("Radius"), self.radius),
            (tr("Grid"), self.hexes),
        )
        self._empty = button(tr("New empty galaxy…"), lambda: start_empty_galaxy(self._model, self), "small")
        self._link: QPushButton = LinkButton(self._model, lambda: editor.key)
        save = button(tr("Save the map as a file…"), lambda: save_map(self._model, self, editor.key), "small")
        self.setLayout(
            column(self._form, self.notes, self.reconstructed, save, self._empty, self._link, spacing=6)
        )
        for field in (self.columns, self.rows, self.radius):
            field.valueChanged.connect(self._regrid)
        self.hexes.activated.connect(self._regrid)
        follow(self, self._refresh, editor.model.changed, editor.changed)

    def _refresh(self) -> None:
        editor = self._editor
        self._key, self._map = editor.planning.key, editor.map
        grid, galaxy = self._map.grid, isinstance(self._map, Galaxy)
        self.name.show_text(editor.translated(self._map.name))
        self.notes.show_text(editor.translated(self._map.notes))
        self.columns.show_value(grid.columns)
        self.rows.show_value(grid.rows)
        self.radius.show_value(grid.columns // 2)
        self.hexes.show_choice(grid.layout)
        self.reconstructed.setChecked(self._map.reconstructed)
        self._form.setRowVisible(self._size, galaxy)
        self._form.setRowVisible(self.radius, not galaxy)
        self._empty.setVisible(galaxy)
        self._link.setVisible(not galaxy)

    def _describe(self, series: str | None = None, **changes: Any) -> None:
        map_ = evolve(self._map, **changes)
        self._editor.run(DescribeMap(self._key, map_.name, map_.notes, map_.reconstructed), series)

    def _regrid(self) -> None:
        if isinstance(self._map, Galaxy):
            self._editor.run(SetGalaxyGrid(self.columns.value(), self.rows.value(), self.hexes.choice))
        else:
            self._editor.run(SetSystemGrid(self._key, self.radius.value(), self.hexes.choice))
