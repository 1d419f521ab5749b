"""The controls for the fog over the galaxy."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QCheckBox

from fernstern.campaign.atlas import GALAXY
from fernstern.campaign.commands.fog import SetFog, ShowClusters
from fernstern.campaign.fog import fogged
from fernstern.language import tr
from fernstern.models.planning import PlanningModel
from fernstern.rules.areas import Area
from fernstern.rules.hexes import Hex
from fernstern.rules.maps import Galaxy
from fernstern.views.section import Section
from fernstern.views.widgets.buttons import button
from fernstern.views.widgets.fields import ChoiceField
from fernstern.views.widgets.labels import Label
from fernstern.views.widgets.layouts import STRETCH, column, framed, row

if TYPE_CHECKING:
    from fernstern.views.maps.page import MapPage


def _brushed(galaxy: Galaxy, cluster: Hex, radius: int | None) -> Area:
    """Without a radius, the region in which the cluster lies."""
    if radius is None and (region := galaxy.region_at(cluster)):
        return region.area
    rings = (galaxy.grid.layout.ring(cluster, distance) for distance in range((radius or 0) + 1))
    return Area.of(hex_ for ring in rings for hex_ in ring if hex_ in galaxy.grid)


class FogPanel(Section):
    def __init__(self, planning: PlanningModel, page: "MapPage") -> None:
        super().__init__(planning.model)
        self._planning, self._page = planning, page
        self._showing: bool | None = None
        """Whether a click on the map shows or covers, while the clicks are ours."""
        self._on = QCheckBox(tr("Fog over the galaxy"))
        self._state = Label(role="quiet", wrap=True)
        sizes: dict[int | None, str] = {
            0: tr("One cluster"),
            1: tr("With its neighbours"),
            3: tr("Three clusters round it"),
        }
        self._brush: ChoiceField[int | None] = ChoiceField(
            tr("Brush"), {**sizes, None: tr("The whole region")}
        )
        self._tools = {
            shown: button(name, partial(self._pick, shown), "switch")
            for shown, name in ((True, tr("Show clusters")), (False, tr("Cover clusters")))
        }
        for tool in self._tools.values():
            tool.setCheckable(True)
        brush = row(Label(tr("Brush"), "quiet"), self._brush)
        brush.setStretch(1, 1)
        show_all = button(tr("Show all"), partial(self._change_all, True), "link")
        cover_all = button(tr("Cover all"), partial(self._change_all, False), "link")
        tools = framed(row(*self._tools.values(), spacing=2, margins=2), "fault")
        self._painting = framed(column(tools, brush, row(show_all, cover_all, STRETCH, spacing=16)))
        self.setLayout(column(self._on, self._state, self._painting, STRETCH))
        self._on.clicked.connect(lambda on: self.model.run(SetFog(on)))
        page.clicks_returned.connect(lambda: self._mark(None))

    def refresh(self) -> None:
        campaign = self.model.campaign
        self._on.setChecked(campaign.fog)
        self._painting.setVisible(campaign.fog and self._planning.key == GALAXY)
        if campaign.fog:
            total = len(campaign.atlas.galaxy.grid.area)
            seen = total - len(fogged(campaign))
            self._state.setText(tr("The players see {seen} of {total} clusters.", seen=seen, total=total))
        else:
            self._state.setText(
                tr("With fog, the players see only clusters they have visited or been shown.")
            )
            self._put_down()

    def _pick(self, showing: bool) -> None:
        again = showing is self._showing
        self._page.borrow_clicks(None)
        if not again:
            self._page.borrow_clicks(self._clicked)
            self._mark(showing)

    def _mark(self, showing: bool | None) -> None:
        self._showing = showing
        for shown, tool in self._tools.items():
            tool.setChecked(shown is showing)

    def _put_down(self) -> None:
        if self._showing is not None:
            self._page.borrow_clicks(None)

    def _clicked(self, point: QPointF) -> None:
        galaxy = self.model.campaign.atlas.galaxy
        cluster = galaxy.grid.layout.hex_at(point.x(), point.y())
        if cluster in galaxy.grid:
            self.model.run(ShowClusters(_brushed(galaxy, cluster, self._brush.choice), bool(self._showing)))

    def _change_all(self, shown: bool) -> None:
        self.model.run(ShowClusters(self.model.campaign.atlas.galaxy.grid.area, shown))

    def hideEvent(self, event: QHideEvent) -> None:
        self._put_down()
