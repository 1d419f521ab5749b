"""The GM's board, on which actions that lead to a square are taken, and units and terrain are moved."""

from PySide6.QtCore import QPoint

from fernstern.models.fights.fight import FightModel
from fernstern.models.fights.scenery import board_in_place
from fernstern.rules.fights.board import Cell
from fernstern.rules.fights.state import AnyOrder
from fernstern.rules.skirmish.actions import Action
from fernstern.rules.skirmish.orders import AnyMechanics, PutScene, PutUnit
from fernstern.rules.skirmish.play import objection
from fernstern.rules.skirmish.state import SkirmishState
from fernstern.views.drawing.board.field_widget import FieldBoard
from fernstern.views.fights.skirmish.encounter.placing import pop_up_terrain
from fernstern.views.kit.following import follow, listen


class SkirmishBoard(FieldBoard):
    def __init__(self, fights: FightModel, mechanics: AnyMechanics) -> None:
        super().__init__()
        self._fights, self._mechanics = fights, mechanics
        self._actions: dict[Cell, AnyOrder] = {}
        self.picked.connect(fights.aim_at)
        self.cell_chosen.connect(lambda cell: fights.give(self._actions[cell]))
        self.dragged.connect(self._drop)
        self.cell_menu_requested.connect(self._offer_terrain)
        listen(self, fights.pointed_at, self._show_route)
        follow(self, self._refresh, fights.changed)

    def _refresh(self) -> None:
        fights, target = self._fights, self._fights.target
        # Where two actions lead to one square, the one that is more wanted comes last and stays.
        offers = {o.cell: o for o in reversed(fights.offers) if o.cell is not None and fights.can_act}
        self._actions = {cell: offer.action for cell, offer in offers.items()}
        names = {cell: offer.about or offer.action.label for cell, offer in offers.items()}
        if fights.actor is None or not fights.can_act:
            self.attend(route=())
        self.show_board(board_in_place(fights), target.id if target else None, names)

    def _show_route(self, action: AnyOrder | None) -> None:
        state, route = self._fights.state, tuple[Cell, ...]()
        if (
            isinstance(state, SkirmishState)
            and isinstance(action, Action)
            and not objection(self._mechanics, state, action)
        ):
            route = action.preview(state).route
        self.attend(route=route)

    def _drop(self, unit: str, cell: Cell) -> None:
        """The actor goes to an offered square by the rules. Any other drag is an override."""
        actor = self._fights.actor
        by_the_rules = actor is not None and actor.unit.id == unit and cell in self._actions
        self._fights.give(self._actions[cell] if by_the_rules else PutUnit(unit, cell=cell))

    def _offer_terrain(self, cell: Cell, pixel: QPoint) -> None:
        if isinstance(state := self._fights.settled, SkirmishState):
            choices = self._mechanics.terrain(state.scene, cell)
            pop_up_terrain(self, cell, choices, lambda scene: self._fights.give(PutScene(scene)), pixel)
