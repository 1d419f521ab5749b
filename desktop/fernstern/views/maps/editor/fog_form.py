"""The controls for the fog over the galaxy."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from fernstern.campaign.commands.maps.fog import SetFog, ShowClusters
from fernstern.campaign.maps.fog import fogged
from fernstern.language import tr
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row
from fernstern.views.maps.editor.brushes import brushes
from fernstern.views.maps.editor.editor import Editor


class FogForm(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._model = editor.model
        self._editor = editor
        self._on = QCheckBox(tr("Fog over the galaxy"))
        self._state = Label(role="quiet", wrap=True)
        self._brush: ChoiceField[int | None] = ChoiceField(
            tr("Brush"), dict([*brushes().items(), (None, tr("Whole regions"))])
        )
        self._ways = {
            covering: button(name, partial(self._set_covering, covering), "switch")
            for covering, name in ((False, tr("Show clusters")), (True, tr("Cover clusters")))
        }
        for way in self._ways.values():
            way.setCheckable(True)
        show_all = button(tr("Show all"), partial(self._change_all, True), "link")
        cover_all = button(tr("Cover all"), partial(self._change_all, False), "link")
        ways = framed(row(*self._ways.values(), spacing=2, margins=2), "fault")
        everything = row(show_all, cover_all, STRETCH, spacing=16)
        self._painting = framed(column(ways, self._brush, self._state, everything))
        self.setLayout(column(self._on, self._painting))
        self._on.clicked.connect(lambda on: self._model.run(SetFog(on)))
        self._brush.activated.connect(self._take_brush)
        follow(self, self._refresh, editor.model.changed)

    def _refresh(self) -> None:
        campaign = self._model.campaign
        self._on.setChecked(campaign.fog)
        self._painting.setVisible(campaign.fog)
        total = len(campaign.atlas.galaxy.grid.area)
        seen = total - len(fogged(campaign))
        self._state.setText(
            tr("The players see {seen:number} of {total:number} clusters.", seen=seen, total=total)
        )
        for covering, way in self._ways.items():
            way.setChecked(covering is self._editor.covering)

    def _set_covering(self, covering: bool) -> None:
        self._editor.covering = covering
        self._refresh()

    def _take_brush(self) -> None:
        self._editor.fog_brush = self._brush.choice

    def _change_all(self, shown: bool) -> None:
        self._model.run(ShowClusters(self._model.campaign.atlas.galaxy.grid.area, shown))
