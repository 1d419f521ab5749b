"""The parts of the Battle tab that differ between rule systems. `registry.py` finds a system's own."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple, TypeAlias

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from fernstern.campaign.state import Campaign, Command
from fernstern.models.fights.fight import FightModel
from fernstern.rules.dice.odds import Odds
from fernstern.rules.fights.state import AnyOrder
from fernstern.rules.fights.system import ActorT, EncounterT, OrderT, StateT
from fernstern.rules.messages import Message
from fernstern.views.drawing.board.piece_widget import PieceBoard
from fernstern.views.fights.play.drawer import Drawer
from fernstern.views.kit.following import follow_value


class Words(NamedTuple):
    """The texts that differ between rule systems."""

    sheet: Message
    join: Message
    nobody_left: Message
    on_ending: Message
    temperament: Message
    """Says where a unit's temperament is set."""


class UnitSheet(QWidget):
    """A unit's values for the GM to override. It shows them from before any order that waits for dice."""

    def __init__(self, fights: FightModel) -> None:
        super().__init__()
        self.fights = fights
        follow_value(self, lambda: fights.state, self.refresh, fights.changed)

    def refresh(self, state: Any) -> None:
        """Gets only states of its own rule system, since it is out of sight in other fights."""
        raise NotImplementedError

    def show_unit(self, id_: str | None) -> None:
        raise NotImplementedError


class ClosingSheet(QWidget):
    """What the GM settles as a fight ends."""

    def command(self) -> Command:
        """Ends the fight with what is chosen now."""
        raise NotImplementedError

    def has_spoils(self) -> bool:
        """Whether it is worth opening unasked."""
        raise NotImplementedError


class Announcement(QWidget, Generic[OrderT]):
    """The fields for an action's details, under its row. They count only while they are open."""

    changed = Signal()

    def is_about(self, action: OrderT) -> bool:
        """Whether these are the action's details. They stay open while such an action is on offer."""
        raise NotImplementedError

    def applied_to(self, action: OrderT) -> OrderT:
        raise NotImplementedError


class SystemViews(ABC, Generic[EncounterT, StateT, ActorT, OrderT]):
    """Makes a rule system's widgets. Each is asked for once, on first use, and follows its model."""

    words: Words
    log_split = 68
    """Where in a line of the log the result begins, in per cent."""
    charts_odds = False
    """Whether a chart of odds stands beside the log. If not, chances are only on the actions' buttons."""

    @abstractmethod
    def board(self, fights: FightModel) -> PieceBoard: ...

    @abstractmethod
    def header_extras(self, fights: FightModel, drawer: Drawer) -> QWidget: ...

    @abstractmethod
    def sheet(self, fights: FightModel) -> UnitSheet: ...

    @abstractmethod
    def joining(self, fights: FightModel) -> QWidget: ...

    @abstractmethod
    def fill_menu(self, menu: QMenu, fights: FightModel, state: StateT, id_: str) -> None:
        """Fills the context menu of a thing on the board. A unit's menu already leads to its sheet."""

    @abstractmethod
    def has_details(self, state: StateT, actor: ActorT, action: OrderT) -> bool: ...

    @abstractmethod
    def announcement(
        self, campaign: Campaign, state: StateT, actor: ActorT, action: OrderT
    ) -> Announcement[OrderT]:
        """The fields for an action that `has_details`."""

    def closing(self, fights: FightModel) -> ClosingSheet | None:
        return None

    def sequel(self, state: StateT) -> tuple[Message, AnyOrder] | None:
        """An order with which a decided fight can go on, after the words for its button."""
        return None

    def outlook(self, fights: FightModel, state: StateT) -> Odds | None:
        """The odds that are shown whatever the GM points at, for a system that `charts_odds`."""
        return None


AnySystemViews: TypeAlias = SystemViews[Any, Any, Any, Any]
