"""Decides what goes out to the table, and when."""

from enum import Enum

from PySide6.QtCore import QObject, QRectF, Signal

from fernstern.campaign.players.scene import PlayerView
from fernstern.campaign.players.view import players_know, players_view, stage
from fernstern.language import current_language
from fernstern.models.campaign import CampaignModel
from fernstern.models.kit.changes import announce
from fernstern.rules.maps.hexes import Hex


class TableMode(Enum):
    LIVE = "live"
    FREEZE = "freeze"
    BLACKOUT = "blackout"


class TableModel(QObject):
    """What the table shows.

    By itself the table shows the whole of the map where the action is.

    It can be sent the GM's view once, or follow it. A map that the players don't know is never sent.
    A fight that is on the table covers the map.
    """

    shown = Signal(object)
    """A `PlayerView`, or None for a black screen."""
    framed = Signal(object)
    """The part of the map to show as a `QRectF`, or None for all of it."""
    pinged = Signal(object)
    changed = Signal()
    """The mode, or whether it follows."""

    def __init__(self, model: CampaignModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._model = model
        self.mode, self.following = TableMode.LIVE, False
        self.view: PlayerView | None = None
        self.part: QRectF | None = None
        self._stage = stage(model.campaign)
        self._wanted: tuple[str, QRectF | None] | None = None
        self._gm_view: tuple[str, QRectF | None] = (self._stage, None)
        model.changed.connect(self.refresh)
        model.replaced.connect(self.show_the_action)
        self.refresh()

    def set_mode(self, mode: TableMode) -> None:
        # A freeze after a blackout keeps the black: the picture from before may be stale, the new one secret.
        self.mode = mode
        if mode is TableMode.BLACKOUT:
            self.view = None
            self.shown.emit(None)
        self.refresh()
        announce(self.changed)

    def set_following(self, following: bool) -> None:
        self.following = following
        if following:
            self.send_gm_view()
        announce(self.changed)

    def gm_looks_at(self, key: str, part: QRectF | None) -> None:
        self._gm_view = (key, part)
        if self.following:
            self.send_gm_view()

    def send_gm_view(self) -> bool:
        known = players_know(self._model.campaign, self._gm_view[0])
        if known:
            self._wanted = self._gm_view
            self.refresh()
        return known

    def show_the_action(self) -> None:
        self._wanted = None
        self.set_following(False)
        self.refresh()

    def show_map(self, key: str) -> None:
        if not self.following:
            self._wanted = (key, None)
            self.refresh()

    def ping(self, key: str, hex_: Hex) -> bool:
        """Whether the players could see it."""
        seen = self.view is not None and self.view.board is None and self.view.scene.chart.key == key
        if seen:
            self.pinged.emit(hex_)
        return seen

    def refresh(self) -> None:
        campaign = self._model.campaign
        before, self._stage = self._stage, stage(campaign)
        if self._stage != before and not self.following:
            self._wanted = None
        if self.mode is not TableMode.LIVE:
            return
        key, part = self._wanted or (None, None)
        waiting = self._model.waiting
        view = players_view(campaign, current_language(), key, waiting.draft if waiting else None)
        part = part if view.scene.chart.key == key else None
        if view != self.view:
            self.view = view
            self.shown.emit(view)
        elif part == self.part:
            return
        self.part = part
        self.framed.emit(part)
