"""The GM's board, with the hunts of the ship under the pointer and the working behind its figures."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent, QShowEvent

from fernstern.models.battle import BattleModel
from fernstern.rules.board import Board, Cell
from fernstern.rules.starslayers.boards.gm import craft_facts, hunts_of, missile_facts
from fernstern.rules.starslayers.combat.overrides import SetDistance
from fernstern.rules.starslayers.combat.state import Battle
from fernstern.views.board.layout import room_for_a_ladder
from fernstern.views.board.piece_widget import PieceBoard
from fernstern.views.board.tips import facts_tip, piece_tip

_ZOOMS = (1.5, 1.25)


class BattleBoard(PieceBoard):
    def __init__(self, battles: BattleModel) -> None:
        super().__init__()
        self._battles = battles
        self.picked.connect(battles.aim_at)
        self.dragged.connect(self._set_distance)
        battles.changed.connect(self._follow)

    def attend(self, **changes: object) -> None:
        battle, hovered = self._battles.battle, changes.get("hovered", self.attention.hovered)
        if isinstance(battle, Battle) and isinstance(hovered, str) and hovered in battle.places:
            super().attend(**changes, hunts=hunts_of(battle, battle.craft(hovered)))
        else:
            super().attend(**changes | {"hovered": None}, hunts=())

    def zoom_for(self, board: Board) -> float:
        """A few ships are drawn larger. Only their number counts, so that it stays put during the fight."""
        width, height = room_for_a_ladder(len(board.pieces))
        return next((n for n in _ZOOMS if n * width <= self.width() and n * height <= self.height()), 1)

    def tip_of(self, id_: str) -> str:
        battle = self._battles.battle
        assert isinstance(battle, Battle)
        if missile := battle.missile(id_):
            return facts_tip(missile_facts(battle, missile))
        facts = craft_facts(self._battles.model.campaign.rules, battle, battle.craft(id_))
        return piece_tip(self.stage.arrangement.spots[id_].piece, facts)

    def tip_at(self, pixel: QPointF) -> str:
        id_ = self.id_at(pixel)
        return self.tip_of(id_) if id_ else ""

    def _follow(self, *, smoothly: bool = True) -> None:
        if self.isVisible():
            target = self._battles.target
            self.show_pieces(self._battles.board, target.id if target else None, smoothly=smoothly)

    def _set_distance(self, craft: str, cell: Cell) -> None:
        if origin := self._battles.seen_from:
            self._battles.give(SetDistance(craft, origin.id, cell.x))

    def showEvent(self, event: QShowEvent) -> None:
        self._follow(smoothly=False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        piece = self.piece(self.id_at(event.position()))
        if piece and not piece.fate and event.button() is Qt.MouseButton.LeftButton:
            self._battles.look_from(piece.id)
