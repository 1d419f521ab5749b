"""The picture that the players see. The table window and the GM's preview each show one."""

from typing import TYPE_CHECKING

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from fernstern.campaign.players.cards import Milestone
from fernstern.campaign.players.cues import Cue, Motion
from fernstern.campaign.players.scene import NO_SCENE, Chart, PlayerView
from fernstern.rules.maps.hexes import Hex
from fernstern.views.drawing.art.cache import studio
from fernstern.views.drawing.canvas.frame import Style
from fernstern.views.drawing.canvas.view import MapView
from fernstern.views.kit import theme
from fernstern.views.table.handout import paint_handout
from fernstern.views.table.journey.moments import ARRIVAL, paint_entry, paint_news, paint_tunnel, tunnel_depth
from fernstern.views.table.journey.panel import paint_panel, panel_room
from fernstern.views.table.journey.plan import paint_choices
from fernstern.views.table.journey.player import JourneyPlayer
from fernstern.views.table.lettering import TYPE

if TYPE_CHECKING:
    from fernstern.views.table.fight.player import FightPlayer

# Sizes are pixels on a screen whose short side has 1080, and scale with it.
_REFERENCE = 1080
_MOST_TO_SHOW, _SURROUNDINGS = 90, 14
"""In map units: the longest side of a map that is shown whole, and else the margin around the action."""


def _revealed(before: Chart, after: Chart) -> Hex | None:
    """Where a place has appeared on the map."""
    if before.key != after.key or len(before.markers) >= len(after.markers):
        return None
    known = {marker.hex for marker in before.markers}
    return next((marker.hex for marker in after.markers if marker.hex not in known), None)


class TableScreen(MapView):
    """A `small` one is the GM's preview."""

    looked = Signal(str, object)
    """The key of the map that it shows, and the part of it or None for all."""

    def __init__(self, parent: QWidget | None = None, *, small: bool = False) -> None:
        super().__init__(NO_SCENE, parent)
        self.view: PlayerView | None = None
        self.fight: FightPlayer | None = None
        self.journey = JourneyPlayer(self, self._update_map)
        self._small, self._motion = small, Motion.FULL
        self._quarter_turns = 0
        self._has_art = False
        """Until the first map has its art, no more is ordered, which would slow the start."""
        studio().finished.connect(self.update)

    def show_view(self, view: PlayerView | None, held: bool = False) -> None:
        """A fight's board is `held` back while beats lead up to it."""
        before, self.view = self.view, view
        self.journey.follow(None if self._motion is Motion.OFF else before, view)
        if view and view.board and self.fight is None:
            from fernstern.views.table.fight.player import FightPlayer

            self.fight = FightPlayer(self, small=self._small)
            self.fight.motion = self._motion
        if self.fight:
            self.fight.show(view.board if view else None, held=held)
        if not (view and view.board and before and before.board):
            self.show_scene(view.scene if view else NO_SCENE)
        if before and view and (hex_ := _revealed(before.scene.chart, view.scene.chart)):
            self.ping(hex_)

    def play(self, cue: Cue | None) -> None:
        if self.fight:
            self.fight.play(cue)

    def set_motion(self, motion: Motion) -> None:
        self._motion = motion
        for progress in (self._flight, self._glide, self._art_fade):
            progress.skipped = motion is Motion.OFF
        if self.fight:
            self.fight.motion = motion
        self.update()

    def show_part(self, part: QRectF | None) -> None:
        # Under a board the map is not seen. It is framed again when the board goes.
        if not (self.view and self.view.board):
            self.frame(part or self._action())

    def frame(self, part: QRectF | None, *, smoothly: bool = True) -> None:
        super().frame(part, smoothly=smoothly)
        self.looked.emit(self.scene.chart.key, self.part_in_view)

    def _action(self) -> QRectF | None:
        """On a map too large to read whole: the party's ships and the routes on offer."""
        bounds, plan = self.renderer.bounds, self.view.plan if self.view else None
        hexes = [hex_ for route in (plan.routes if plan else ()) for hex_ in route.hexes]
        hexes = hexes or [token.hex for token in self.scene.tokens if token.party]
        if not hexes or self.scene.chart.rim or max(bounds.width(), bounds.height()) <= _MOST_TO_SHOW:
            return None
        box = QPolygonF(
            [QPointF(*self.scene.chart.grid.layout.centre(each)) for each in hexes]
        ).boundingRect()
        return box.adjusted(-_SURROUNDINGS, -_SURROUNDINGS, _SURROUNDINGS, _SURROUNDINGS)

    def turn(self, quarter_turns: int) -> None:
        self._quarter_turns = quarter_turns % 4
        self.refit()

    @property
    def upright_size(self) -> QSizeF:
        return QSizeF(self.size().transposed() if self._quarter_turns % 2 else self.size())

    @property
    def _unit(self) -> float:
        return max(min(self.width(), self.height()), 1) / _REFERENCE

    def map_size(self) -> QSizeF:
        size = self.upright_size
        panel = panel_room(size / self._unit)
        if panel.left():
            return QSizeF(panel.left() * self._unit, size.height())
        return QSizeF(size.width(), panel.top() * self._unit)

    @property
    def _turning(self) -> QTransform:
        """From the upright picture to the widget."""
        size, turning = self.upright_size, QTransform.fromTranslate(self.width() / 2, self.height() / 2)
        return turning.rotate(90 * self._quarter_turns).translate(-size.width() / 2, -size.height() / 2)

    def _update_map(self) -> None:
        """Of the moments of a journey, only a jump changes the panel."""
        size = self.upright_size if self.journey.next_jump else self.map_size()
        self.update(self._turning.mapRect(QRectF(QPointF(), size)).toAlignedRect())

    def map_style(self) -> Style:
        return Style(TYPE * self._unit, 1.8 * self._unit, fine_print=False, hulls=self._has_art)

    def paint_map(self, painter: QPainter) -> None:
        if (view := self.view) is None:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)
            return
        size, unit = self.upright_size, self._unit
        self._has_art |= self.renderer.artwork.has_any
        painter.setTransform(self._turning, combine=True)
        if view.handout:
            painter.scale(unit, unit)
            paint_handout(painter, QRectF(QPointF(), self.map_size() / unit), view.handout)
            paint_panel(painter, panel_room(size / unit), view, with_art=True)
            return
        if self.fight and view.board:
            painter.scale(unit, unit)
            if not self.fight.paint(painter, size / unit):
                painter.fillRect(QRectF(QPointF(), size / unit), theme.SPACE)
            return
        painter.save()
        self._paint_journey(painter, view, QRectF(QPointF(), self.map_size() / unit))
        painter.restore()
        if self.renderer.artwork.has_any and not self._has_art:
            # It was on the shelf, so no delivery will bring the next frame.
            self.update()
        painter.scale(unit, unit)
        now = self.journey.as_of_now(view)
        paint_panel(painter, panel_room(size / unit), now, with_art=self._has_art, ticking=now is not view)

    def _paint_journey(self, painter: QPainter, view: PlayerView, room: QRectF) -> None:
        queue, share, scene = self.journey.queue, self.journey.share, self.scene
        moment = queue[0] if queue else None
        entering = any(each.milestone is Milestone.ENTRY for each in queue)
        rolled = share if moment and moment.milestone is Milestone.ENTRY else float(not entering)
        if rolled < ARRIVAL:
            others = tuple(token for token in scene.tokens if token.hex != scene.lit)
            scene = evolve(scene, tokens=others, course=None, lit=None)
        if not (moment and moment.milestone is Milestone.JUMP and tunnel_depth(share) == 1):
            self._paint_scene(painter, scene)
        painter.scale(self._unit, self._unit)
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        if view.plan and scene.course:
            labels = [
                QRectF(box.topLeft() / self._unit, box.size() / self._unit)
                for _, box in self.renderer.written
            ]
            paint_choices(painter, view.plan, self._place, labels)
        if view.dice:
            paint_entry(painter, room, view, self._outline, rolled)
        if moment and moment.milestone is Milestone.JUMP:
            paint_tunnel(painter, room, moment, view.ships[0].hull if view.ships else None, share)
        elif moment and moment.milestone is not Milestone.ENTRY:
            ship = next((self._place(token.hex) for token in scene.tokens if token.party), None)
            paint_news(painter, room, moment, ship, share)

    def _place(self, hex_: Hex) -> QPointF:
        return self.camera.to_screen(self.scene.chart.grid.layout.centre(hex_)) / self._unit

    def _outline(self, hex_: Hex) -> QPolygonF:
        centre, scale = self._place(hex_), self.camera.scale / self._unit
        return QPolygonF(
            [centre + QPointF(*corner) * scale for corner in self.scene.chart.grid.layout.corners()]
        )
