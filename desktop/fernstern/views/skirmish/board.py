"""The GM's board, on which deeds that lead to a square are taken, and units and terrain are moved by hand."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QShowEvent

from fernstern.models.battle import BattleModel
from fernstern.rules.board import Cell
from fernstern.rules.fights import AnyOrder
from fernstern.rules.skirmish.deeds import Deed
from fernstern.rules.skirmish.orders import AnyMechanics, PutScene, PutUnit
from fernstern.rules.skirmish.play import objection
from fernstern.rules.skirmish.state import Skirmish
from fernstern.views.board.field_widget import FieldBoard
from fernstern.views.skirmish.lineups.placing import pop_up_terrain


class SkirmishBoard(FieldBoard):
    def __init__(self, battles: BattleModel, mechanics: AnyMechanics) -> None:
        super().__init__()
        self._battles, self._mechanics = battles, mechanics
        self._deeds: dict[Cell, AnyOrder] = {}
        self.picked.connect(battles.aim_at)
        self.cell_chosen.connect(lambda cell: battles.give(self._deeds[cell]))
        self.dragged.connect(self._drop)
        self.cell_menu_requested.connect(self._offer_terrain)
        battles.changed.connect(self._follow)
        battles.pointed_at.connect(self._show_route)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        if not self.isVisible():
            return
        battles, target = self._battles, self._battles.target
        # Where two deeds lead to one square, the one that is more wanted comes last and stays.
        offers = {o.cell: o for o in reversed(battles.offers) if o.cell is not None and battles.can_act}
        self._deeds = {cell: offer.deed for cell, offer in offers.items()}
        names = {cell: offer.about or offer.deed.label for cell, offer in offers.items()}
        if battles.actor is None or not battles.can_act:
            self.attend(route=())
        self.show_board(battles.board, target.id if target else None, names)

    def _show_route(self, deed: AnyOrder | None) -> None:
        state, route = self._battles.battle, tuple[Cell, ...]()
        if (
            isinstance(state, Skirmish)
            and isinstance(deed, Deed)
            and not objection(self._mechanics, state, deed)
        ):
            route = deed.preview(state).route
        self.attend(route=route)

    def _drop(self, unit: str, cell: Cell) -> None:
        """The actor goes to an offered square by the rules. Any other drag is the GM's word."""
        actor = self._battles.actor
        by_the_rules = actor is not None and actor.unit.id == unit and cell in self._deeds
        self._battles.give(self._deeds[cell] if by_the_rules else PutUnit(unit, cell=cell))

    def _offer_terrain(self, cell: Cell, pixel: QPoint) -> None:
        if isinstance(state := self._battles.settled, Skirmish):
            choices = self._mechanics.terrain(state.scene, cell)
            pop_up_terrain(self, cell, choices, lambda scene: self._battles.give(PutScene(scene)), pixel)
