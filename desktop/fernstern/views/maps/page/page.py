"""A map with its tools: the left side of the Galaxy and System tabs."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QMenu

from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.players.charts import gm_scene, line_of
from fernstern.campaign.players.knowledge import is_out_of_sight
from fernstern.campaign.players.scene import Line, Scene
from fernstern.language import current_language, tr
from fernstern.models.maps.planning import Offer, PlanningModel
from fernstern.models.table.model import TableModel
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.places import Place, site_of
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.views.drawing.canvas.canvas import ZOOM_STEP, MapCanvas
from fernstern.views.drawing.canvas.renderer import Overlay
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.labels import Label, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row
from fernstern.views.maps.page.actions import MapActions, Tool, tool_bar
from fernstern.views.maps.page.hover_card import HoverCard
from fernstern.views.maps.page.pointer import MapPointer
from fernstern.views.maps.planner.place_field import PlaceField
from fernstern.views.maps.surface import MapSurface

if TYPE_CHECKING:
    from fernstern.views.maps.editor.editor import Editor
    from fernstern.views.maps.page.legend import Legend
    from fernstern.views.maps.page.reach_bar import ReachBar

_MOST_ALTERNATIVES = 4


def _scene(planning: PlanningModel) -> Scene:
    return gm_scene(
        planning.model.campaign, planning.key, current_language(), planning.vessel, planning.course
    )


def _meetings(planning: PlanningModel) -> tuple[tuple[Hex, str], ...]:
    """The first in each hex."""
    marks: dict[Hex, str] = {}
    for meeting in planning.meetings():
        if hex_ := meeting.hex_on(planning.key):
            words = tr("Meeting: {at:date}", at=meeting.at)
            marks.setdefault(hex_, words if meeting.certain else tr("Meeting from {at:date}", at=meeting.at))
    return tuple(marks.items())


class MapPage(MapSurface):
    fight_wanted = Signal()
    """At the selected vessel's place."""

    def __init__(self, planning: PlanningModel, table: TableModel, actions: MapActions) -> None:
        super().__init__(planning, MapCanvas(_scene(planning)))
        self._table, self._actions = table, actions
        self._public_part: QRectF | None = None
        self.canvas.setAccessibleName(tr("Galaxy map") if planning.key == GALAXY else tr("System map"))
        self.provenance = Label(tr("Reconstructed map"), "fine")
        set_tip(self.provenance, tr("The book's text has no map positions. These are ours, not the book's."))
        self._top, self._bottom = row(STRETCH), row(STRETCH, column(STRETCH, self.provenance))
        self.canvas.setLayout(column(self._top, STRETCH, self._bottom, margins=(10, 10, 10, 4)))
        self.card = HoverCard(self.canvas, planning)
        self._pointer = MapPointer(self.canvas, planning, table, actions, lambda: self.editor)
        self._pointer.system_opened.connect(self.system_opened)
        self._pointer.fight_wanted.connect(self.fight_wanted)
        self.secrets_menu = QMenu(self)
        self.secrets_menu.aboutToShow.connect(self._list_secrets)
        bar = tool_bar(actions, self.secrets_menu, of_a_system=planning.key != GALAXY)
        self.setLayout(row(bar, self.canvas, spacing=0))
        self.setFocusProxy(self.canvas)
        self._connect()
        self._follower = follow(
            self, self._refresh, planning.changed, planning.previewed, planning.prospects.changed
        )
        follow(self, self._outline_the_table, planning.changed, table.sight_changed)
        self._switched()

    @cached_property
    def finder(self) -> PlaceField:
        finder = PlaceField(tr("Find"), lambda: self.planning.map, in_texts=True)
        finder.setFixedWidth(280)
        finder.chosen.connect(self._found)
        finder.failed.connect(self.planning.model.refused)
        finder.abandoned.connect(self._close_finder)
        self._top.addWidget(finder)
        return finder

    @cached_property
    def reach_bar(self) -> "ReachBar":
        from fernstern.views.maps.page.reach_bar import ReachBar

        bar = ReachBar()
        bar.changed.connect(self._switched)
        self._actions.reach.toggled.connect(bar.setVisible)
        self._top.insertWidget(0, bar)
        return bar

    @cached_property
    def legend(self) -> "Legend":
        from fernstern.views.maps.page.legend import Legend

        legend = Legend()
        self._actions.legend.toggled.connect(legend.setVisible)
        self._bottom.insertWidget(0, legend)
        return legend

    @cached_property
    def editor(self) -> "Editor":
        from fernstern.views.maps.editor.editor import Editor

        editor = Editor(self.planning, self)
        editor.sketched.connect(self._follower.request)
        # The selection's card would push the borrower's controls out of sight.
        self.clicks_borrowed.connect(editor.deselect)
        editor.tool_chosen.connect(lambda: self.borrow_clicks(None))
        return editor

    @property
    def _editing(self) -> bool:
        return self._actions.edit.isChecked()

    def _editing_switched(self) -> None:
        self.canvas.cancel_drag()
        self.borrow_clicks(None)
        self._pointer.hover(self.canvas.spot)

    def _connect(self) -> None:
        canvas, actions = self.canvas, self._actions
        canvas.steered.connect(self._steered)
        actions.edit.toggled.connect(self._editing_switched)
        for switch in actions.switches:
            switch.toggled.connect(self._switched)
        for shared, handler in (
            (actions.find, self._open_finder),
            (actions.fit, canvas.fit),
            (actions.zoom_in, lambda: canvas.zoom(ZOOM_STEP)),
            (actions.zoom_out, lambda: canvas.zoom(1 / ZOOM_STEP)),
            (actions.ping, self._pointer.ping_here),
        ):
            shared.triggered.connect(lambda _=False, handler=handler: self.isVisible() and handler())

    def _list_secrets(self) -> None:
        from fernstern.views.maps.page.menus import fill_with_secrets

        fill_with_secrets(self.secrets_menu, self.planning)

    def showEvent(self, event: QShowEvent) -> None:
        # Another map is reported by the refresh that shows it.
        if self.canvas.scene.chart.key == self.planning.key:
            self._report_view()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._step_back()
        elif self._editing and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.editor.delete_selected()
        else:
            super().keyPressEvent(event)

    def _step_back(self) -> None:
        if self.canvas.cancel_drag():
            return
        if self.canvas.borrower is not None:
            self.borrow_clicks(None)
        elif self._editing and self.editor.selected:
            self.editor.deselect()
        elif self._actions.tool is not Tool.PLAN:
            self._actions.tools[Tool.PLAN].trigger()
        else:
            self.planning.set_target(None)

    def _refresh(self) -> None:
        planning, actions, canvas = self.planning, self._actions, self.canvas
        scene, plan, offer = _scene(planning), planning.plan, planning.offer
        self._fit_the_rules()
        another_map = scene.chart.key != canvas.scene.chart.key
        if another_map:
            canvas.spot, self._public_part = None, None
            self.borrow_clicks(None)
        site = site_of(planning.map, plan.target) if plan.target else None
        if planning.model.campaign.roster:
            # The GM says what the journey takes, so there are no routes to compare.
            offer = Offer()
        others = [route for route in offer.routes if route is not planning.route and route.paths]
        overlay = Overlay(
            hover=canvas.spot.hex if canvas.spot else None,
            preview=self._unchosen(planning.preview) if actions.tool is Tool.PLAN else None,
            alternatives=tuple(map(line_of, others[:_MOST_ALTERNATIVES])),
            direct=self._unchosen(offer.direct),
            origin=planning.origin.hex,
            target_marker=planning.map.sites_at(site.hex).index(site) if site else None,
            via=plan.via,
            avoid=plan.avoid,
            meetings=_meetings(planning),
            reach=planning.reach_area,
            numbers=actions.numbers.isChecked(),
            heat=actions.heat.isChecked() and actions.heat.isVisible(),
            sketch=self.editor.sketch if self._editing else None,
        )
        canvas.show_scene(scene, overlay)
        self.provenance.setVisible(scene.chart.reconstructed)
        if actions.legend.isChecked():
            self.legend.explain(scene.chart, planning.model.campaign.tariff, overlay.heat)
        if canvas.spot and not self._editing:
            self.card.describe(
                self._pointer.place_at(canvas.spot), canvas.pixel_of(canvas.spot.hex).toPoint()
            )
        else:
            self.card.hide()
        if another_map:
            self._report_view()

    def _fit_the_rules(self) -> None:
        """Entry rolls and fuel for travel are Starslayers' own."""
        starslayers = self.planning.model.campaign.roster is None
        self._actions.heat.setVisible(starslayers)
        if self._actions.reach.isChecked():
            self.reach_bar.offer_fuel(starslayers)

    def _unchosen(self, route: Route | None) -> Line | None:
        if route is None or not route.legs or route == self.planning.route:
            return None
        return line_of(route, self.planning.totals(route, Place(route.end)))

    def _switched(self) -> None:
        self.planning.set_reach(self.reach_bar.reach if self._actions.reach.isChecked() else None)
        self._follower.request()

    def _outline_the_table(self) -> None:
        self.canvas.outline(self._table.part_seen_of(self.planning.key))

    def _steered(self) -> None:
        self._public_part = self.canvas.part_in_view
        self._report_view()

    def _report_view(self) -> None:
        self._table.gm_looks_at(self.planning.key, self._public_part)

    def _open_finder(self) -> None:
        self.finder.show()
        self.finder.setFocus()

    def _close_finder(self) -> None:
        self.canvas.setFocus()
        self.finder.hide()

    def _found(self, place: Place | None) -> None:
        self._close_finder()
        if place is not None:
            self.planning.select(place, to_read=self.finder.found_in_text)
            self.canvas.centre_on(place.hex)
            self.canvas.ping(place.hex)
            # A table that follows must not swing to the empty hex where a secret lies.
            site = site_of(self.planning.map, place)
            if not (site and is_out_of_sight(self.planning.model.campaign, self.planning.key, site)):
                self._steered()
