"""The parts of the Battle tab that differ between rule systems. `views.fronts` finds a system's own."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple, TypeAlias

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from fernstern.campaign.state import Campaign, Vessel
from fernstern.models.battle import BattleModel
from fernstern.models.encounters import Preparation
from fernstern.rules.messages import Message
from fernstern.rules.odds import Odds
from fernstern.rules.system import ActorT, EncounterT, OrderT, StateT
from fernstern.views.battle.drawer import Drawer
from fernstern.views.battle.part import BattlePart
from fernstern.views.board.piece_widget import PieceBoard


class Words(NamedTuple):
    sheet: Message
    join: Message
    nobody_left: Message
    on_ending: Message
    temperament: Message
    """Where it is set."""


class UnitSheet(BattlePart):
    """Shows the fight before any order that still waits for dice, since that is what an override changes."""

    def show_unit(self, id_: str | None) -> None:
        raise NotImplementedError


class Announcement(QWidget, Generic[OrderT]):
    """Opens under an action's row. What it says counts only while it is open."""

    changed = Signal()

    def is_about(self, deed: OrderT) -> bool:
        """It stays open while such a deed is on offer."""
        raise NotImplementedError

    def applied_to(self, deed: OrderT) -> OrderT:
        raise NotImplementedError


class Front(ABC, Generic[EncounterT, StateT, ActorT, OrderT]):
    """It holds no state. Each widget is asked for once, when it is first needed, and follows its model."""

    words: Words
    log_split = 68
    """Where in a line of the log the result begins, in per cent."""
    charts_odds = False
    """Otherwise the log has the whole width, and chances are only on the actions' buttons."""

    @abstractmethod
    def fresh_encounter(self, campaign: Campaign, around: Vessel | None = None) -> EncounterT:
        """Where ships of the campaign can take part, it has the party's, or all those `around` one."""

    @abstractmethod
    def summary(self, encounter: EncounterT) -> str:
        """A line for the list of encounters."""

    @abstractmethod
    def editor(self, preparation: Preparation) -> QWidget:
        """It lays out the parts of `views.encounters.parts` among its own."""

    @abstractmethod
    def board(self, battles: BattleModel) -> PieceBoard: ...

    @abstractmethod
    def header_extras(self, battles: BattleModel, drawer: Drawer) -> QWidget: ...

    @abstractmethod
    def sheet(self, battles: BattleModel) -> UnitSheet: ...

    @abstractmethod
    def joining(self, battles: BattleModel) -> QWidget: ...

    @abstractmethod
    def fill_menu(self, menu: QMenu, battles: BattleModel, state: StateT, id_: str) -> None:
        """For a thing on the board. A unit's menu already leads to its sheet."""

    @abstractmethod
    def has_details(self, state: StateT, actor: ActorT, deed: OrderT) -> bool: ...

    @abstractmethod
    def announcement(
        self, campaign: Campaign, state: StateT, actor: ActorT, deed: OrderT
    ) -> Announcement[OrderT]:
        """For a deed that `has_details`."""

    def outlook(self, battles: BattleModel, state: StateT) -> Odds | None:
        """If it `charts_odds`: those that are shown whatever the GM points at."""
        return None


AnyFront: TypeAlias = Front[Any, Any, Any, Any]
