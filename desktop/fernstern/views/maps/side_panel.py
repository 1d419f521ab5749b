"""The side panel of a map tab, with its switch between route, place, port, scanners and time."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from fernstern.language import ptr, tr
from fernstern.models.campaign import CampaignModel
from fernstern.views.kit.following import listen
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.layouts import bring_to_front, column, framed, row
from fernstern.views.maps.helm_row import HelmRow
from fernstern.views.maps.planner.panel import PlannerPanel

if TYPE_CHECKING:
    from fernstern.views.maps.place.panel import PlacePanel
    from fernstern.views.maps.planner.travel import TravelPanel
    from fernstern.views.maps.port.panel import PortPanel
    from fernstern.views.maps.scanning.panel import ScanPanel
    from fernstern.views.maps.timeline.panel import TimelinePanel


class MapPanel(QWidget):
    def __init__(self, model: CampaignModel, planner: PlannerPanel) -> None:
        super().__init__()
        self._model, self.planner = model, planner
        self.helm = HelmRow(model, self)
        self._stack = QStackedWidget()
        self._route_switch = self._switch(
            tr("Route"), lambda: self.travel if model.campaign.roster else planner
        )
        self._place_switch = self._switch(ptr("noun", "Place"), lambda: self.place)
        self._port_switch = self._switch(tr("Port"), lambda: self.port)
        self._scan_switch = self._switch(tr("Scan"), lambda: self.scan)
        self._time_switch = self._switch(tr("Time"), lambda: self.timeline)
        switches = row(
            self._route_switch,
            self._place_switch,
            self._port_switch,
            self._scan_switch,
            self._time_switch,
            spacing=4,
            margins=(16, 8, 16, 0),
        )
        self._usual, self._covers = (
            framed(column(self.helm, switches, self._stack, spacing=0)),
            QStackedWidget(),
        )
        self.setLayout(column(self._covers))
        self.cover(None)
        planner.quote.port_wanted.connect(self._port_switch.click)
        planner.planning.texts_wanted.connect(self._place_switch.click)
        self._system: str | None = None
        self._fit_the_rules()
        listen(self, model.replaced, self._fit_the_rules)

    def _fit_the_rules(self) -> None:
        """Starports and scanners are Starslayers' own."""
        campaign = self._model.campaign
        if campaign.system != self._system:
            self._system = campaign.system
            for switch in (self._port_switch, self._scan_switch):
                switch.setHidden(campaign.roster is not None)
            self.show_route()

    def _switch(self, text: str, panel: Callable[[], QWidget]) -> QPushButton:
        switch = button(text, lambda: bring_to_front(self._stack, panel()), "switch")
        switch.setCheckable(True)
        switch.setAutoExclusive(True)
        return switch

    def cover(self, panel: QWidget | None) -> None:
        """Shows another panel in place of all five, until it is given None."""
        bring_to_front(self._covers, panel or self._usual)

    def show_route(self) -> None:
        self._route_switch.click()

    def show_timeline(self) -> None:
        self._time_switch.click()

    @cached_property
    def travel(self) -> "TravelPanel":
        from fernstern.views.maps.planner.travel import TravelPanel

        return TravelPanel(self.planner.planning, self.planner.table)

    @cached_property
    def timeline(self) -> "TimelinePanel":
        from fernstern.views.maps.timeline.panel import TimelinePanel

        return TimelinePanel(self._model)

    @cached_property
    def place(self) -> "PlacePanel":
        from fernstern.views.maps.place.panel import PlacePanel

        return PlacePanel(self.planner.planning, self.planner.table)

    @cached_property
    def port(self) -> "PortPanel":
        from fernstern.views.maps.port.panel import PortPanel

        return PortPanel(self._model)

    @cached_property
    def scan(self) -> "ScanPanel":
        from fernstern.views.maps.scanning.panel import ScanPanel

        return ScanPanel(self._model)
