"""The side panel while a map is edited."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from fernstern.language import render, tr
from fernstern.rules.maps.model import Body, PsiPath, Region, StarSystem, SystemMap
from fernstern.rules.maps.places import name_of
from fernstern.views.kit.following import follow, listen
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import LineField
from fernstern.views.kit.widgets.fold import Fold
from fernstern.views.kit.widgets.labels import ElidedLabel, Label
from fernstern.views.kit.widgets.layouts import STRETCH, column, row, scrolling
from fernstern.views.maps.editor.editor import Editor, Mode
from fernstern.views.maps.editor.entry_table import EntryTableForm
from fernstern.views.maps.editor.fog_form import FogForm
from fernstern.views.maps.editor.forms import BodyForm, PathForm, RegionForm, SystemForm, ThingForm
from fernstern.views.maps.editor.map_form import MapForm
from fernstern.views.maps.editor.toolbox import Toolbox
from fernstern.views.maps.surface import MapSurface


class EditorPanel(QWidget):
    def __init__(self, editor: Editor, surface: MapSurface, leave: Callable[[], object]) -> None:
        super().__init__()
        self._editor, self._surface = editor, surface
        self._title = ElidedLabel(role="title")
        self.toolbox, self.entry_table = Toolbox(editor), EntryTableForm(editor)
        system = SystemForm(editor)
        system.open_button.clicked.connect(lambda: surface.system_opened.emit(system.thing.id))
        self._forms: dict[type, ThingForm[Any]] = {
            StarSystem: system,
            Body: BodyForm(editor),
            PsiPath: PathForm(editor),
            Region: RegionForm(editor),
        }
        self.route = Label(role="psi", wrap=True)
        self._fog = FogForm(editor)
        body = column(
            *self._forms.values(),
            self.entry_table,
            self._fog,
            self.route,
            Fold(tr("Name, size and file"), lambda: MapForm(editor)),
            Fold(tr("Picture under the grid"), self._underlay_panel),
            STRETCH,
            margins=(16, 2, 16, 8),
        )
        top = row(self._title, STRETCH, button(tr("Done"), leave, "small"))
        self.setLayout(column(column(top, self.toolbox, margins=(16, 8, 16, 0)), scrolling(body), spacing=6))
        for field in self.findChildren(LineField):
            field.finished.connect(surface.setFocus)
        listen(self, editor.added, self._ask_for_name)
        follow(self, self._refresh, editor.changed, editor.planning.changed)

    @property
    def form(self) -> ThingForm[Any] | None:
        return self._forms.get(type(self._editor.selected))

    def _underlay_panel(self) -> QWidget:
        from fernstern.views.maps.underlay.panel import UnderlayPanel

        return UnderlayPanel(self._editor.planning, self._surface)

    def _refresh(self) -> None:
        editor, map_, wanted = self._editor, self._editor.map, self.form
        self._title.setText(tr("Editing {map}", map=editor.translated(map_.name)))
        self.toolbox.refresh()
        for form in self._forms.values():
            if form is not wanted:
                form.hide()
        if wanted is not None:
            wanted.show_thing(editor.selected)
            wanted.show()
        self.entry_table.setVisible(editor.mode is Mode.RIM)
        if editor.mode is Mode.RIM and isinstance(map_, SystemMap):
            self.entry_table.show_map(map_)
        self._fog.setVisible(editor.mode is Mode.FOG)
        self.route.say(self._route())

    def _route(self) -> str:
        planning = self._editor.planning
        if problem := planning.no_route:
            return render(problem)
        if planning.offer.searching:
            return self.route.text()
        if (course := planning.course) is None:
            return ""
        place, route = name_of(planning.map, course.target), course.route
        return tr(
            "Course to {place}: {time:duration}, {fuel:fuel}",
            place=place,
            time=route.seconds,
            fuel=route.fuel,
        )

    def _ask_for_name(self) -> None:
        if form := self.form:
            form.name.setFocus()
            form.name.selectAll()
