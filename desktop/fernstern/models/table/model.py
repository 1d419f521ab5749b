"""Decides what goes out to the table, and when."""

from enum import Enum
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRectF, Signal

from fernstern.campaign.players.cues import Motion
from fernstern.campaign.players.knowledge import players_know
from fernstern.campaign.players.places import place_card
from fernstern.campaign.players.scene import PlayerView
from fernstern.campaign.players.view import players_view, stage
from fernstern.campaign.state import Campaign
from fernstern.language import current_language
from fernstern.models.campaign import CampaignModel
from fernstern.models.kit.changes import announce
from fernstern.models.table.pace import Pace
from fernstern.rules.maps.hexes import Hex

if TYPE_CHECKING:
    from fernstern.models.table.performance import Performance


class TableMode(Enum):
    LIVE = "live"
    FREEZE = "freeze"
    BLACKOUT = "blackout"


def _situation(campaign: Campaign) -> object:
    party = campaign.party_vessel
    return campaign.shown, None if party.hidden else party.position


class TableModel(QObject):
    """What the table shows.

    By itself the table shows the whole of the map where the action is.

    It can be sent the GM's view once, or follow it. A map that the players don't know is never sent.
    A fight that is on the table covers the map.
    """

    shown = Signal(object, bool)
    """A `PlayerView`, or None for a black screen, and whether beats lead up to it."""
    framed = Signal(object)
    """The part of the map to show as a `QRectF`, or None for all of it."""
    sight_changed = Signal()
    pinged = Signal(object)
    cued = Signal(object)
    """The `Cue` of a beat, or None for the view at rest."""
    skipped = Signal()
    """The moments of a journey are to end at once."""
    moved = Signal(object)
    """The `Motion` has been set."""
    changed = Signal()
    """The mode, or whether it follows."""

    def __init__(self, model: CampaignModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._model = model
        self.mode, self.following = TableMode.LIVE, False
        self.motion, self.pace = Motion.FULL, Pace.NORMAL
        self.view: PlayerView | None = None
        self._performance: Performance | None = None
        self._live = False
        """Whether the table has seen the campaign as it last was."""
        self.part: QRectF | None = None
        self._sight: tuple[str, QRectF | None] = ("", None)
        self._place: tuple[str, str] | None = None
        self._situation = _situation(model.campaign)
        self._stage = stage(model.campaign)
        self._wanted: tuple[str, QRectF | None] | None = None
        self._gm_view: tuple[str, QRectF | None] = (self._stage, None)
        model.changed.connect(self.refresh)
        model.replaced.connect(self._start_over)
        self.refresh()

    def set_mode(self, mode: TableMode) -> None:
        # A freeze after a blackout keeps the black: the picture from before may be stale, the new one secret.
        self.mode = mode
        if mode is not TableMode.LIVE:
            self._stop_playing()
        if mode is TableMode.BLACKOUT:
            self.view = None
            self.shown.emit(None, False)
        self.refresh()
        announce(self.changed)

    def set_motion(self, motion: Motion) -> None:
        self.motion = motion
        self.moved.emit(motion)
        announce(self.changed)

    def set_pace(self, pace: Pace) -> None:
        self.pace = pace
        announce(self.changed)

    @property
    def playing(self) -> bool:
        return self._performance is not None and self._performance.playing

    def skip_beats(self) -> None:
        self.skipped.emit()
        if self._performance:
            self._performance.skip()

    def repeat_beats(self) -> bool:
        """False if there are none."""
        return self._performance is not None and self._performance.again()

    def _stop_playing(self) -> None:
        self._live = False
        self.skipped.emit()
        if self._performance:
            self._performance.cut()

    def _start_over(self) -> None:
        self._stop_playing()
        self.show_the_action()

    def _perform(self) -> None:
        campaign, waiting = self._model.campaign, self._model.waiting
        if self._performance is None and (campaign.fight or (waiting and waiting.draft)):
            from fernstern.models.table.performance import Performance

            self._performance = Performance(lambda: self.pace, self)
            self._performance.cued.connect(self.cued)
        if self._performance:
            self._performance.follow(campaign, waiting, self.view.board if self.view else None)
            if not self._live:
                self._performance.cut()
        self._live = True

    def set_following(self, following: bool) -> None:
        self.following = following
        if following:
            self.send_gm_view()
        announce(self.changed)

    def gm_looks_at(self, key: str, part: QRectF | None) -> None:
        """While a hidden ship has the orders, following the GM's view would lead to that ship."""
        self._gm_view = (key, part)
        if self.following and not self._model.helm.hidden:
            self.send_gm_view()

    def send_gm_view(self) -> bool:
        known = players_know(self._model.campaign, self._gm_view[0])
        if known:
            self._wanted = self._gm_view
            self.refresh()
        return known

    def show_the_action(self) -> None:
        self._wanted = self._place = None
        self.set_following(False)
        self.refresh()

    def show_map(self, key: str) -> None:
        if not self.following:
            self._wanted = (key, None)
            self.refresh()

    def show_place(self, key: str, id_: str) -> bool:
        """Its card stays until the party moves or a course is shown. False if the players don't know it."""
        known = place_card(self._model.campaign, key, id_, current_language()) is not None
        if known:
            self._place = key, id_
            self.refresh()
        return known

    def sees(self, key: str, part: QRectF | None) -> None:
        """A screen tells what it has in view, which depends on its shape."""
        self._sight = key, part
        self.sight_changed.emit()

    def part_seen_of(self, key: str) -> QRectF | None:
        """None if the table shows all of that map, or nothing of it."""
        return self._sight[1] if self._sight[0] == key else None

    def ping(self, key: str, hex_: Hex) -> bool:
        """Whether the players could see it."""
        view = self.view
        seen = view is not None and not (view.board or view.handout) and view.scene.chart.key == key
        if seen:
            self.pinged.emit(hex_)
        return seen

    def refresh(self) -> None:
        campaign = self._model.campaign
        before, self._stage = self._stage, stage(campaign)
        if self._stage != before and not self.following:
            self._wanted = None
        if (situation := _situation(campaign)) != self._situation:
            self._situation, self._place = situation, None
        if self.mode is not TableMode.LIVE:
            return
        key, part = self._wanted or (None, None)
        self._perform()
        view = players_view(campaign, current_language(), key, self._model.waiting, self._place)
        part = part if view.scene.chart.key == key else None
        if view != self.view:
            self.view = view
            self.shown.emit(view, self.playing)
        elif part == self.part:
            return
        self.part = part
        self.framed.emit(part)
