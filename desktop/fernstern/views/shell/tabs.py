"""The tabs of the GM's window. Each is imported and built when it is first shown."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from fernstern.campaign.parts.atlas import GALAXY
from fernstern.models.maps.planning import PlanningModel
from fernstern.views.context import AppContext
from fernstern.views.maps.page.actions import MapActions, Tool
from fernstern.views.maps.page.page import MapPage
from fernstern.views.maps.planner.panel import PlannerPanel
from fernstern.views.maps.side_panel import MapPanel

if TYPE_CHECKING:
    from fernstern.models.fights.fight import FightModel
    from fernstern.views.fights.page import FightPage
    from fernstern.views.fights.play.panel import FightPanel
    from fernstern.views.maps.editor.panel import EditorPanel


class Tab(ABC):
    def __init__(self, title: str, context: AppContext, window: QWidget) -> None:
        self.title, self._context, self._window = title, context, window

    @property
    @abstractmethod
    def page(self) -> QWidget: ...

    @cached_property
    def panel(self) -> QWidget | None:
        """Its part of the side panel."""
        return None

    @property
    def needs_side(self) -> bool:
        """Whether the side panel shows. If not, the page gets its room unless a roll is due."""
        return self.panel is not None


class MapTab(Tab):
    def __init__(
        self,
        title: str,
        context: AppContext,
        window: QWidget,
        actions: MapActions,
        open_system: Callable[..., None],
        prepare_fight: Callable[[], None],
    ) -> None:
        super().__init__(title, context, window)
        self._actions, self._open_system, self._prepare_fight = actions, open_system, prepare_fight

    @property
    def home_map(self) -> str:
        return GALAXY

    @cached_property
    def planning(self) -> PlanningModel:
        return PlanningModel(self._context.model, self.home_map, self._window)

    @cached_property
    def page(self) -> MapPage:
        page = MapPage(self.planning, self._context.table, self._actions)
        page.system_opened.connect(self._open_system)
        page.fight_wanted.connect(self._prepare_fight)
        return page

    @cached_property
    def panel(self) -> MapPanel:
        planner = self._planner()
        planner.quote.stop_wanted.connect(self._open_system)
        panel, edit = MapPanel(self._context.model, planner), self._actions.edit

        def follow_the_mode() -> None:
            panel.cover(self.editor_panel if edit.isChecked() else None)
            if self.page.isVisible():
                self.page.setFocus()

        edit.toggled.connect(follow_the_mode)
        if edit.isChecked():
            follow_the_mode()
        return panel

    @cached_property
    def editor_panel(self) -> "EditorPanel":
        from fernstern.views.maps.editor.panel import EditorPanel

        return EditorPanel(self.page.editor, self.page, self._actions.tools[Tool.PLAN].trigger)

    def _planner(self) -> PlannerPanel:
        return PlannerPanel(self.planning, self._context.table)


class FightTab(Tab):
    @cached_property
    def fights(self) -> "FightModel":
        from fernstern.models.fights.fight import FightModel

        return FightModel(self._context.model, self._window)

    @cached_property
    def page(self) -> "FightPage":
        from fernstern.views.fights.page import FightPage

        return FightPage(self.fights)

    @cached_property
    def panel(self) -> "FightPanel":
        from fernstern.views.fights.play.panel import FightPanel

        return FightPanel(self.fights, self.page, self._context.settings)

    @property
    def needs_side(self) -> bool:
        return self.fighting

    @property
    def fighting(self) -> bool:
        """Whether a fight is on, or in its opening rolls. Asking imports nothing of combat."""
        model = self._context.model
        return model.campaign.fight is not None or bool(model.waiting and model.waiting.draft)


class PageTab(Tab):
    """A tab with no side panel. `build` imports and makes its page, once for each rule system."""

    def __init__(
        self, title: str, context: AppContext, window: QWidget, build: Callable[[AppContext], QWidget]
    ) -> None:
        super().__init__(title, context, window)
        self._build = build
        self._pages: dict[str, QWidget] = {}

    @property
    def page(self) -> QWidget:
        system = self._context.model.campaign.system
        if system not in self._pages:
            self._pages[system] = self._build(self._context)
        return self._pages[system]


def fleet_page(context: AppContext) -> QWidget:
    if roster := context.model.campaign.roster:
        from fernstern.views.fights.skirmish.roster.page import RosterPage

        return RosterPage(context.model, roster.rules)
    from fernstern.views.fleet.page import FleetPage

    return FleetPage(context.model)


def logbook_page(context: AppContext) -> QWidget:
    from fernstern.views.logbook.page import LogbookPage

    return LogbookPage(context.model)


def house_rules_page(context: AppContext) -> QWidget:
    if roster := context.model.campaign.roster:
        from fernstern.views.fights.skirmish.roster.tables import TablesPage

        return TablesPage(context.model, roster.rules)
    from fernstern.views.house_rules.page import HouseRulesPage

    return HouseRulesPage(context.model)


class SystemTab(MapTab):
    @property
    def home_map(self) -> str:
        model = self._context.model
        return model.vessel.position.system or next(iter(model.campaign.atlas.galaxy.by_id), GALAXY)

    @cached_property
    def planning(self) -> PlanningModel:
        planning = PlanningModel(self._context.model, self.home_map, self._window)
        # Planning falls back on the galaxy when its system is deleted.
        planning.changed.connect(self._leave_the_galaxy)
        return planning

    def _leave_the_galaxy(self) -> None:
        if self.planning.key == GALAXY:
            self.go_home()

    def go_home(self) -> None:
        if "planning" in vars(self):
            self.planning.show_map(self.home_map)

    def _planner(self) -> PlannerPanel:
        from fernstern.views.maps.planner.system import Distances, SystemHeader

        return PlannerPanel(
            self.planning, self._context.table, SystemHeader(self.planning), Distances(self.planning)
        )
