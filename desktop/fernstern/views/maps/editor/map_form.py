"""The map as a whole: its name, notes, size and layout."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton, QWidget

from fernstern.campaign.commands.maps.edits.whole_maps import DescribeMap, SetGalaxyGrid, SetSystemGrid
from fernstern.campaign.commands.maps.growing import GrowGalaxy
from fernstern.language import tr
from fernstern.rules.maps.editing.growing import Growth
from fernstern.rules.maps.model import MAX_HEXES, MAX_RADIUS, Galaxy, Map
from fernstern.views.kit.following import follow
from fernstern.views.kit.forms.captions import captioned_rows
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import attribute
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import LineField, NotesField, WholeField
from fernstern.views.kit.widgets.labels import Label, set_tip
from fernstern.views.kit.widgets.layouts import column, row
from fernstern.views.maps.editor.editor import Editor
from fernstern.views.maps.editor.files import save_map, start_empty_galaxy
from fernstern.views.maps.editor.forms import translated
from fernstern.views.maps.editor.linking import LinkButton
from fernstern.views.maps.layout_field import layout_field

_LONGEST_STEP = 500


class MapForm(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._model = editor.model
        self._editor = editor
        self._key, self._map = editor.key, editor.map
        self._texts = texts = Form(lambda: self._map, self._describe, lambda: self._key)
        self.name = texts.bind(LineField(tr("Name of the map")), translated(editor, "name"))
        self.notes = texts.bind(NotesField(tr("Notes on the map")), translated(editor, "notes"), "notes")
        self.columns = WholeField(tr("Columns"), 1, MAX_HEXES)
        self.rows = WholeField(tr("Rows"), 1, MAX_HEXES)
        self.radius = WholeField(tr("Radius"), 1, MAX_RADIUS)
        self.hexes = layout_field(commits=True)
        self.reconstructed = texts.flag(tr("Mark it as reconstructed"), attribute("reconstructed"))
        self._size = row(self.columns, Label("×", "quiet"), self.rows)
        self._size.setStretch(0, 1)
        self._size.setStretch(2, 1)
        self.step = WholeField(tr("Columns or rows to add"), 1, _LONGEST_STEP)
        self._growing = row(
            self.step,
            self._grower("←", tr("Add columns on the left"), lambda n: Growth(left=n)),
            self._grower("↑", tr("Add rows at the top"), lambda n: Growth(top=n)),
            self._grower("↓", tr("Add rows at the bottom"), lambda n: Growth(bottom=n)),
            self._grower("→", tr("Add columns on the right"), lambda n: Growth(right=n)),
            spacing=4,
        )
        self._growing.setStretch(0, 1)
        self._form = captioned_rows(
            (tr("Name"), self.name),
            (tr("Size"), self._size),
            (tr("Enlarge"), self._growing),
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
        self.hexes.proposed.connect(lambda: self._regrid())
        follow(self, self._refresh, editor.model.changed, editor.changed)

    def _grower(self, arrow: str, name: str, growth: Callable[[int], Growth]) -> QPushButton:
        grower = button(arrow, lambda: self._editor.run(GrowGalaxy(growth(self.step.value()))), "small")
        grower.setAccessibleName(name)
        set_tip(grower, name)
        return grower

    def _refresh(self) -> None:
        editor = self._editor
        self._key, self._map = editor.planning.key, editor.map
        grid, galaxy = self._map.grid, isinstance(self._map, Galaxy)
        self._texts.refresh()
        self.columns.show_value(grid.columns)
        self.rows.show_value(grid.rows)
        self.radius.show_value(grid.columns // 2)
        self.hexes.show_value(grid.layout)
        self._form.setRowVisible(self._size, galaxy)
        self._form.setRowVisible(self._growing, galaxy)
        self._form.setRowVisible(self.radius, not galaxy)
        self._empty.setVisible(galaxy)
        self._link.setVisible(not galaxy)

    def _describe(self, map_: Map, path: str) -> None:
        series = f"map {self._key} {path}" if path else None
        self._editor.run(DescribeMap(self._key, map_.name, map_.notes, map_.reconstructed), series)

    def _regrid(self) -> None:
        if isinstance(self._map, Galaxy):
            self._editor.run(SetGalaxyGrid(self.columns.value(), self.rows.value(), self.hexes.choice))
        else:
            self._editor.run(SetSystemGrid(self._key, self.radius.value(), self.hexes.choice))
