"""What a rule system adds to the encounter editor. `views/fights/registry.py` finds a system's own."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Any, Generic, TypeAlias

from PySide6.QtWidgets import QWidget

from fernstern.campaign.state import Campaign, Vessel
from fernstern.rules.fights.lineup import EncounterT, without_side
from fernstern.rules.fights.state import Side
from fernstern.rules.messages import Message
from fernstern.views.fights.encounter.draft import Draft, UnitT


class EditorParts(ABC, Generic[EncounterT, UnitT]):
    """The widgets that are a system's own. The editor lays them out, and tells them what to show."""

    nobody_yet: Message
    """What a side without units says."""
    panel: QWidget
    """The scene and the like, on the right. Its width is fixed."""
    board: QWidget | None = None
    """Where units are placed, if they are."""
    board_is_tall = False
    """A tall board stands beside the sides, and a wide one above them."""

    @abstractmethod
    def show_encounter(self, encounter: EncounterT, anew: bool) -> None:
        """Comes before the sides are shown. `anew` means another encounter, not merely a changed one."""

    @abstractmethod
    def templates(self, side: Side) -> QWidget:
        """The buttons that add units to that side."""

    def show_templates(self, templates: Any, side: Side) -> None:
        """For templates that look different from side to side."""
        return

    @abstractmethod
    def unit_row(self, unit: UnitT) -> QWidget:
        """It lays out `UnitControls` among its own."""

    @abstractmethod
    def show_unit(self, row: Any, unit: UnitT) -> None: ...

    def row_key(self, unit: UnitT) -> Hashable:
        """A unit keeps its row for as long as this stays the same."""
        return unit.id

    def without_side(self, encounter: EncounterT, id_: str) -> EncounterT:
        return without_side(encounter, id_)


class SystemEditor(ABC, Generic[EncounterT]):
    """A rule system's encounters. It holds no state."""

    @abstractmethod
    def fresh_encounter(self, campaign: Campaign, vessels: Sequence[Vessel] = ()) -> EncounterT:
        """Where ships of the campaign can take part, it has these, or else the party's."""

    @abstractmethod
    def summary(self, encounter: EncounterT) -> str:
        """A line for the list of encounters."""

    @abstractmethod
    def parts(self, draft: Draft[EncounterT]) -> EditorParts[EncounterT, Any]: ...


AnySystemEditor: TypeAlias = SystemEditor[Any]
AnyEditorParts: TypeAlias = EditorParts[Any, Any]
