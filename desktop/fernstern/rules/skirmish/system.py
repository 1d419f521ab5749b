"""Makes a rule system of any `Mechanics`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from attrs import evolve

from fernstern.rules.common.names import checked_name
from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.odds import Chance, Odds
from fernstern.rules.dice.questions import Answer, Asker
from fernstern.rules.fights.board import Board
from fernstern.rules.fights.forecast import Matchup, contestants
from fernstern.rules.fights.system import CommonOrders, Offer, RuleSystem, Standing
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish import boards, play
from fernstern.rules.skirmish.actions import Action, WeaponAction
from fernstern.rules.skirmish.orders import (
    AnotherTurn,
    AnyMechanics,
    NewRound,
    Order,
    Override,
    Pass,
    PutUnit,
    Reorder,
    SideDice,
    SidePilots,
)
from fernstern.rules.skirmish.participants import require_sound
from fernstern.rules.skirmish.state import (
    AnySkirmishEncounter,
    AnySkirmishState,
    SkirmishEncounter,
    SkirmishState,
    Unit,
)
from fernstern.rules.skirmish.trials import Scenario

_Fight: TypeAlias = AnySkirmishEncounter | AnySkirmishState


class SkirmishActor(NamedTuple):
    """The actor of a skirmish, which is always a whole unit."""

    unit: Unit[Any]

    @property
    def id(self) -> str:
        return self.unit.id

    @property
    def name(self) -> Message:
        return msg("{name}", name=self.unit.name)


def _odds(chance: float) -> Odds:
    return Odds(chance, msg("Chance of success"), notes=(Chance(msg("Succeeds"), chance),))


def _unit(fight: _Fight, id_: str) -> Unit[Any]:
    return next(unit for unit in fight.units if unit.id == id_)


class SkirmishSystem(RuleSystem[AnySkirmishEncounter, AnySkirmishState, SkirmishActor, Order]):
    """A rule system made of `Mechanics`. It ignores the `Rulebook`: tables and options are in the scene."""

    largest_die = 100
    orders = CommonOrders[Order](
        next_round=NewRound,
        end_turn=Pass,
        another_turn=AnotherTurn,
        actor_dice=lambda unit, by_hand: PutUnit(unit, by_hand=by_hand),
        side_dice=SideDice,
        hand_over=SidePilots,
        reorder=Reorder,
    )

    def __init__(self, mechanics: AnyMechanics) -> None:
        self.id, self.mechanics = mechanics.id, mechanics

    def owns(self, value: object) -> bool:
        if isinstance(value, SkirmishEncounter | SkirmishState):
            return value.rules == self.id
        return isinstance(value, (Pass, NewRound, Override, *self.mechanics.action_types))

    def checked(self, encounter: AnySkirmishEncounter) -> AnySkirmishEncounter:
        require_sound(self.mechanics, encounter)
        sides = tuple(evolve(side, name=checked_name(side.name)) for side in encounter.sides)
        return evolve(encounter, name=encounter.name.strip() and checked_name(encounter.name), sides=sides)

    def open(self, rules: Rulebook, encounter: AnySkirmishEncounter, ask: Asker) -> AnySkirmishState:
        return play.open_skirmish(self.mechanics, encounter, ask)

    def carry_out(
        self, rules: Rulebook, state: AnySkirmishState, order: Order, ask: Asker
    ) -> AnySkirmishState:
        return play.carry_out(self.mechanics, state, order, ask)

    def is_override(self, order: Order) -> bool:
        return isinstance(order, Override)

    def order_of_play(self, state: AnySkirmishState) -> list[SkirmishActor]:
        return [SkirmishActor(unit) for unit in map(state.unit, state.order) if unit.active]

    def whose_turn(self, state: AnySkirmishState) -> SkirmishActor | None:
        return next(map(SkirmishActor, state.waiting), None)

    def turns_over(self, state: AnySkirmishState) -> int:
        return len(state.done)

    def standing(self, state: AnySkirmishState, actor: SkirmishActor) -> Standing:
        kind = self.mechanics.look(actor.unit, state.scene).kind
        return Standing(actor.name, (kind,), actor.id in state.done, state.rolls_by_hand(actor.unit))

    def likely_target(
        self, rules: Rulebook, state: AnySkirmishState, actor: SkirmishActor
    ) -> Unit[Any] | None:
        return play.likely_target(self.mechanics, state, actor.unit)

    def bearing(self, state: AnySkirmishState, actor: SkirmishActor, target: str) -> list[Message]:
        distance = self.mechanics.distance(actor.unit.cell, state.unit(target).cell)
        return [msg("Distance {clicks}", clicks=distance)]

    def actions(
        self, rules: Rulebook, state: AnySkirmishState, actor: SkirmishActor, target: str | None
    ) -> Iterable[Order]:
        return self.mechanics.actions(state, actor.unit, None if target is None else state.unit(target))

    def offer(
        self, rules: Rulebook, state: AnySkirmishState, actor: SkirmishActor, action: Order
    ) -> Offer[Order]:
        assert isinstance(action, Action)
        if reason := play.objection(self.mechanics, state, action):
            return Offer(action, reason, hotkey=action.hotkey)
        against, figure, about, chance, cell, *_ = action.preview(state)
        found = None if chance is None else _odds(chance)
        return Offer(
            action, against=against, figure=figure, about=about, odds=found, cell=cell, hotkey=action.hotkey
        )

    def suggest(self, rules: Rulebook, state: AnySkirmishState, actor: SkirmishActor) -> Order:
        return play.suggestion(self.mechanics, state, actor.unit)

    def particulars(self, state: AnySkirmishState, order: Order) -> list[Message]:
        against = order.preview(state).against if isinstance(order, Action) else None
        return [against] if against else []

    def label_of(self, state: AnySkirmishState, order: Order) -> Message:
        return (order.titled(state) if isinstance(order, WeaponAction) else order).label

    def reveals(self, order: Order) -> bool:
        return isinstance(order, Action)

    def matchup(self, rules: Rulebook, start: _Fight, answers: Sequence[Answer] = ()) -> Matchup:
        # Without what makes no difference to the fight, so that equal matchups have equal forecasts.
        start = (
            evolve(start, log=())
            if isinstance(start, SkirmishState)
            else evolve(start, name="", notes="", units=start.starters)
        )
        return Matchup(contestants(start), Scenario(self.mechanics, start, tuple(answers)))

    def gm_board(self, state: AnySkirmishState, seen_from: str, actor: SkirmishActor | None) -> Board:
        return boards.gm_board(self.mechanics, state, actor.unit if actor else None)

    def players_board(self, state: AnySkirmishState) -> Board:
        return boards.players_board(self.mechanics, state)

    def readings(self, fight: _Fight, unit: str) -> list[tuple[Message, int]]:
        return [(g.name, g.level) for g in self.mechanics.look(_unit(fight, unit), fight.scene).gauges]

    def figures(self, fight: _Fight, unit: str) -> Mapping[str, int]:
        return self.mechanics.figures(_unit(fight, unit))
