"""The picture that the players see. The table window and the GM's preview each show one."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from fernstern.campaign.players.cues import Cue, Motion
from fernstern.campaign.players.scene import NO_SCENE, PlayerView
from fernstern.language import formats, render, tr
from fernstern.rules.maps.entry_table import SIDES
from fernstern.views.drawing.canvas.frame import Style
from fernstern.views.drawing.canvas.view import MapView
from fernstern.views.kit import theme
from fernstern.views.kit.animation import Progress
from fernstern.views.table.lettering import paint_die

if TYPE_CHECKING:
    from fernstern.views.table.fight.player import FightPlayer

# Sizes are pixels on a screen whose short side has 1080, and scale with it.
_REFERENCE = 1080
_TYPE = 28
_BAR = 68
_DIE = 66


class TableScreen(MapView):
    """A `small` one is the GM's preview."""

    def __init__(self, parent: QWidget | None = None, *, small: bool = False) -> None:
        super().__init__(NO_SCENE, parent)
        self.view: PlayerView | None = None
        self.fight: FightPlayer | None = None
        self._small, self._motion = small, Motion.FULL
        self._quarter_turns = 0
        self._tumble = Progress(self, 800, self.update)

    def show_view(self, view: PlayerView | None, held: bool = False) -> None:
        """A fight's board is `held` back while beats lead up to it."""
        before, self.view = self.view, view
        if view and view.dice and before and (view.dice, view.scene.lit) != (before.dice, before.scene.lit):
            self._tumble.restart()
        if view and view.board and self.fight is None:
            from fernstern.views.table.fight.player import FightPlayer

            self.fight = FightPlayer(self, small=self._small)
            self.fight.motion = self._motion
        if self.fight:
            self.fight.show(view.board if view else None, held=held)
        if not (view and view.board and before and before.board):
            self.show_scene(view.scene if view else NO_SCENE)

    def play(self, cue: Cue | None) -> None:
        if self.fight:
            self.fight.play(cue)

    def set_motion(self, motion: Motion) -> None:
        self._motion = motion
        for progress in (self._flight, self._glide, self._tumble):
            progress.skipped = motion is Motion.OFF
        if self.fight:
            self.fight.motion = motion
        self.update()

    def show_part(self, part: QRectF | None) -> None:
        # Under a board the map is not seen. It is framed again when the board goes.
        if not (self.view and self.view.board):
            self.frame(part)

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
        return self.upright_size - QSizeF(0, _BAR * self._unit)

    def map_style(self) -> Style:
        return Style(_TYPE * self._unit, 1.8 * self._unit, fine_print=False)

    def paint_map(self, painter: QPainter) -> None:
        if self.view is None:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)
            return
        size = self.upright_size
        painter.translate(self.width() / 2, self.height() / 2)
        painter.rotate(90 * self._quarter_turns)
        painter.translate(-size.width() / 2, -size.height() / 2)
        if self.fight and self.view.board:
            painter.scale(self._unit, self._unit)
            if not self.fight.paint(painter, size / self._unit):
                painter.fillRect(QRectF(QPointF(), size / self._unit), theme.SPACE)
            return
        super().paint_map(painter)

        painter.scale(self._unit, self._unit)
        width, height = size.width() / self._unit, size.height() / self._unit
        self._paint_bar(painter, self.view, QRectF(0, height - _BAR, width + 1, _BAR + 1))
        if self.view.dice:
            self._paint_dice(painter, self.view)

    def _paint_bar(self, painter: QPainter, view: PlayerView, bar: QRectF) -> None:
        painter.fillRect(bar, QColor(theme.PANEL))
        room = bar.adjusted(32, 0, -32, 0)
        tank = "" if view.fuel is None else f"{formats.fuel(view.fuel)}   ·   "
        title, date = (view.scene.chart.title, theme.TEXT), (tank + formats.date(view.clock), theme.QUIET)
        headline = (render(view.caption), theme.PSI) if view.caption else title
        painter.setFont(theme.font(_TYPE + 2, bold=True))
        for (text, colour), side in (
            (date, Qt.AlignmentFlag.AlignRight),
            (headline, Qt.AlignmentFlag.AlignLeft),
        ):
            fitting = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(room.width()))
            painter.setPen(QColor(colour))
            painter.drawText(room, side | Qt.AlignmentFlag.AlignVCenter, fitting)
            room.setWidth(room.width() - painter.fontMetrics().horizontalAdvance(fitting) - 40)

    def _paint_dice(self, painter: QPainter, view: PlayerView) -> None:
        for place, face in enumerate(view.dice):
            centre = QPointF(32 + _DIE + place * _DIE * 2, 32 + _DIE)
            paint_die(painter, centre, _DIE, face, SIDES, theme.PSI, self._tumble.share)
        entry = next((entry for entry in view.scene.chart.rim if entry.hex == view.scene.lit), None)
        if entry and not self._tumble.running:
            painter.setFont(theme.font(_TYPE + 2, bold=True))
            painter.setPen(QColor(theme.TEXT))
            painter.drawText(QPointF(40, 2 * _DIE + 84), tr("Entry hex {label}", label=entry.label))
