"""The GM's board, with the hunts of the ship under the pointer and the working behind its figures."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QHideEvent, QMouseEvent

from fernstern.models.fights.fight import FightModel
from fernstern.models.fights.scenery import board_in_place
from fernstern.rules.fights.board import Board, Cell
from fernstern.rules.starslayers.boards.gm import hunts_of, missile_facts, unit_facts
from fernstern.rules.starslayers.combat.overrides import SetDistance
from fernstern.rules.starslayers.combat.state import FightState
from fernstern.views.drawing.board.layout import room_for_a_ladder
from fernstern.views.drawing.board.piece_widget import PieceBoard
from fernstern.views.drawing.board.tips import facts_tip, piece_tip
from fernstern.views.kit.following import follow

_ZOOMS = (1.5, 1.25)


class StarslayersBoard(PieceBoard):
    def __init__(self, fights: FightModel) -> None:
        super().__init__()
        self._fights = fights
        self.picked.connect(fights.aim_at)
        self.dragged.connect(self._set_distance)
        self._glide = False
        follow(self, self._refresh, fights.changed)

    def attend(self, **changes: object) -> None:
        state, hovered = self._fights.state, changes.get("hovered", self.attention.hovered)
        if isinstance(state, FightState) and isinstance(hovered, str) and hovered in state.places:
            super().attend(**changes, hunts=hunts_of(state, state.unit(hovered)))
        else:
            super().attend(**changes | {"hovered": None}, hunts=())

    def zoom_for(self, board: Board) -> float:
        """A few ships are drawn larger. Only their number counts, so that it stays put during the fight."""
        width, height = room_for_a_ladder(len(board.pieces))
        return next((n for n in _ZOOMS if n * width <= self.width() and n * height <= self.height()), 1)

    def tip_of(self, id_: str) -> str:
        state = self._fights.state
        assert isinstance(state, FightState)
        if missile := state.missile(id_):
            return facts_tip(missile_facts(state, missile))
        facts = unit_facts(self._fights.model.campaign.rules, state, state.unit(id_))
        return piece_tip(self.stage.arrangement.spots[id_].piece, facts)

    def tip_at(self, pixel: QPointF) -> str:
        id_ = self.id_at(pixel)
        return self.tip_of(id_) if id_ else ""

    def _refresh(self) -> None:
        target = self._fights.target
        self.show_pieces(board_in_place(self._fights), target.id if target else None, smoothly=self._glide)
        self._glide = True

    def _set_distance(self, unit: str, cell: Cell) -> None:
        if origin := self._fights.seen_from:
            self._fights.give(SetDistance(unit, origin.id, cell.x))

    def hideEvent(self, event: QHideEvent) -> None:
        """What changes out of sight is not animated later."""
        super().hideEvent(event)
        self._glide = False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        piece = self.piece(self.id_at(event.position()))
        if piece and not piece.fate and event.button() is Qt.MouseButton.LeftButton:
            self._fights.look_from(piece.id)
