"""The controls for the picture under a map."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QSlider, QWidget

from fernstern.campaign.commands.maps.edits.whole_maps import SetGalaxyGrid, SetSystemGrid
from fernstern.campaign.commands.maps.underlays import FadePicture, RemovePicture, ShowPicture
from fernstern.campaign.parts.underlays import Underlay
from fernstern.language import formats, tr
from fernstern.models.maps.planning import PlanningModel
from fernstern.rules.maps.model import Galaxy
from fernstern.views.drawing.decoding import image_of
from fernstern.views.kit.file_dialogs import ask_to_open
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.job_bar import JobBar
from fernstern.views.kit.widgets.labels import Label, set_role
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row
from fernstern.views.maps.layout_field import layout_field
from fernstern.views.maps.surface import MapSurface
from fernstern.views.maps.underlay.aligning import Aligner
from fernstern.views.maps.underlay.laying import Laying

_SUSPICIOUS_DEGREES = 4


class UnderlayPanel(QWidget):
    def __init__(self, planning: PlanningModel, surface: MapSurface) -> None:
        super().__init__()
        self._model = planning.model
        self._planning, self._folder = planning, Path.home()
        self.laying, self._aligner = Laying(self._model, self), Aligner(surface)
        self._state = Label(wrap=True)
        self._hexes = layout_field(commits=True)
        self._opacity = QSlider(Qt.Orientation.Horizontal)
        self._opacity.setMaximum(100)
        self._opacity.setSingleStep(5)
        self._opacity.setAccessibleName(tr("Opacity"))
        self._share = Label(role="quiet")
        self._share.setMinimumWidth(40)
        self._share.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._on_table = QCheckBox(tr("Show the picture on the table"))
        self._telltale = Label(role="warning", wrap=True)
        self._align = button(tr("Align by two hexes"), self._start_aligning)
        self._remove = button(tr("Remove"), lambda: self._model.run(RemovePicture(planning.key)))
        self._adjusting = framed(
            column(
                self._align,
                self._aligner,
                row(Label(tr("Opacity"), "quiet"), self._opacity, self._share),
                self._on_table,
                self._telltale,
            )
        )
        progress = JobBar(self.laying.job)
        choosing = row(button(tr("Choose a picture…"), self._choose), self._remove, progress)
        choosing.setStretch(2, 1)
        hexes = row(Label(tr("Grid"), "quiet"), self._hexes)
        hexes.setStretch(1, 1)
        self.setLayout(column(self._state, choosing, hexes, self._adjusting, STRETCH))

        self._aligner.ended.connect(self._align.show)
        self._hexes.proposed.connect(lambda: self._set_layout())
        self._opacity.valueChanged.connect(self._fade)
        self._on_table.clicked.connect(lambda on: self._model.run(ShowPicture(planning.key, on)))
        self._follower = follow(self, self._refresh, planning.changed)

    def _refresh(self) -> None:
        campaign, key = self._model.campaign, self._planning.key
        if not campaign.atlas.has(key):
            return
        underlay = campaign.underlays.get(key)
        text, role = self._described(underlay)
        self._state.setText(text)
        set_role(self._state, role)
        self._hexes.show_value(self._planning.map.grid.layout)
        self._remove.setVisible(underlay is not None)
        self._adjusting.setVisible(underlay is not None)
        if underlay is not None:
            with QSignalBlocker(self._opacity):
                self._opacity.setValue(underlay.opacity)
            self._share.setText(formats.percent(underlay.opacity / 100, 0))
            self._on_table.setChecked(underlay.on_table)
            warning = tr("The players see all that is drawn on the picture, even what you have hidden.")
            self._telltale.say(warning if underlay.on_table else "")

    def _described(self, underlay: Underlay | None) -> tuple[str, str]:
        if underlay is None:
            return tr(
                "Lay a scan or photo under the grid to trace it: choose a PNG or JPEG, or drop it."
            ), "quiet"
        if image_of(underlay.picture).isNull():
            return tr("The picture in the campaign file is damaged. Choose it again."), "bad"
        if underlay.anchors is None:
            return tr("Pick the kind of hexes that the picture has, then align it."), "quiet"
        degrees = round(abs(underlay.placement(self._planning.map.grid).degrees))
        if degrees >= _SUSPICIOUS_DEGREES:
            text = tr(
                "The picture is turned by {degrees}°. If it misses the grid, pick another kind of hexes.",
                degrees=degrees,
            )
            return text, "warning"
        first, second = (str(anchor.hex) for anchor in underlay.anchors)
        return tr("Aligned on the hexes {first} and {second}.", first=first, second=second), "quiet"

    def _choose(self) -> None:
        kinds = [tr("Pictures (*.png *.jpg *.jpeg)")]
        ask_to_open(self, tr("Choose a picture"), self._folder, kinds, partial(self._lay, self._planning.key))

    def _lay(self, key: str, path: Path) -> None:
        self._folder = path.parent
        self.laying.start(key, path)

    def _start_aligning(self) -> None:
        self._aligner.start()
        self._align.hide()

    def _set_layout(self) -> None:
        map_, layout = self._planning.map, self._hexes.choice
        if isinstance(map_, Galaxy):
            self._model.run(SetGalaxyGrid(map_.grid.columns, map_.grid.rows, layout))
        else:
            self._model.run(SetSystemGrid(self._planning.key, map_.radius, layout))
        self._follower.request()

    def _fade(self, opacity: int) -> None:
        key = self._planning.key
        self._model.run(FadePicture(key, opacity), series=f"opacity {key}")
