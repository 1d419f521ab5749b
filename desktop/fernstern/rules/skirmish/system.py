"""Makes a rule system of any `Mechanics`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from attrs import evolve

from fernstern.rules.board import Board, Tone
from fernstern.rules.fights import Event
from fernstern.rules.forecast import Matchup, contestants
from fernstern.rules.messages import Message, msg
from fernstern.rules.names import checked_name
from fernstern.rules.odds import Chance, Odds
from fernstern.rules.questions import Answer, Asker
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.skirmish import boards, play
from fernstern.rules.skirmish.deeds import Armed, Deed
from fernstern.rules.skirmish.orders import (
    AnotherTurn,
    AnyMechanics,
    NewRound,
    Order,
    Pass,
    PutUnit,
    Ruling,
    SideDice,
    SidePilots,
)
from fernstern.rules.skirmish.roster import require_sound
from fernstern.rules.skirmish.state import AnyLineup, AnySkirmish, Lineup, Skirmish, Unit
from fernstern.rules.skirmish.trials import Scenario
from fernstern.rules.system import CommonOrders, Offer, RuleSystem, Standing

_Fight: TypeAlias = AnyLineup | AnySkirmish
_TONES = {True: Tone.GOOD, False: Tone.QUIET, None: None}


class Taker(NamedTuple):
    """A unit takes its turn as a whole."""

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


class SkirmishSystem(RuleSystem[AnyLineup, AnySkirmish, Taker, Order]):
    """The campaign's `Rulebook` means nothing here: a fight has its tables and options in its scene."""

    largest_die = 100
    orders = CommonOrders[Order](
        next_round=NewRound,
        end_turn=Pass,
        another_turn=AnotherTurn,
        actor_dice=lambda unit, by_hand: PutUnit(unit, by_hand=by_hand),
        side_dice=SideDice,
        hand_over=SidePilots,
    )

    def __init__(self, mechanics: AnyMechanics) -> None:
        self.id, self.mechanics = mechanics.id, mechanics

    def owns(self, value: object) -> bool:
        if isinstance(value, Lineup | Skirmish):
            return value.rules == self.id
        return isinstance(value, (Pass, NewRound, Ruling, *self.mechanics.deed_types))

    def checked(self, encounter: AnyLineup) -> AnyLineup:
        require_sound(self.mechanics, encounter)
        sides = tuple(evolve(side, name=checked_name(side.name)) for side in encounter.sides)
        return evolve(encounter, name=encounter.name.strip() and checked_name(encounter.name), sides=sides)

    def open(self, rules: Rulebook, encounter: AnyLineup, ask: Asker) -> AnySkirmish:
        return play.open_skirmish(self.mechanics, encounter, ask)

    def carry_out(self, rules: Rulebook, state: AnySkirmish, order: Order, ask: Asker) -> AnySkirmish:
        return play.carry_out(self.mechanics, state, order, ask)

    def is_override(self, order: Order) -> bool:
        return isinstance(order, Ruling)

    def order_of_play(self, state: AnySkirmish) -> list[Taker]:
        return [Taker(unit) for unit in map(state.unit, state.order) if unit.active]

    def whose_turn(self, state: AnySkirmish) -> Taker | None:
        return next(map(Taker, state.waiting), None)

    def turns_over(self, state: AnySkirmish) -> int:
        return len(state.done)

    def standing(self, state: AnySkirmish, actor: Taker) -> Standing:
        kind = self.mechanics.look(actor.unit, state.scene).kind
        return Standing(actor.name, (kind,), actor.id in state.done, state.rolls_by_hand(actor.unit))

    def targets(self, state: AnySkirmish, actor: Taker) -> list[Unit[Any]]:
        return state.enemies(actor.unit)

    def likely_target(self, rules: Rulebook, state: AnySkirmish, actor: Taker) -> Unit[Any] | None:
        return play.likely_target(self.mechanics, state, actor.unit)

    def bearing(self, state: AnySkirmish, actor: Taker, target: str) -> list[Message]:
        distance = self.mechanics.distance(actor.unit.cell, state.unit(target).cell)
        return [msg("Distance {clicks}", clicks=distance)]

    def deeds(self, rules: Rulebook, state: AnySkirmish, actor: Taker, target: str | None) -> Iterable[Order]:
        return self.mechanics.deeds(state, actor.unit, None if target is None else state.unit(target))

    def offer(self, rules: Rulebook, state: AnySkirmish, actor: Taker, deed: Order) -> Offer[Order]:
        assert isinstance(deed, Deed)
        if reason := play.objection(self.mechanics, state, deed):
            return Offer(deed, reason)
        against, figure, about, chance, cell, _ = deed.preview(state)
        found = None if chance is None else _odds(chance)
        return Offer(deed, against=against, figure=figure, about=about, odds=found, cell=cell)

    def suggest(self, rules: Rulebook, state: AnySkirmish, actor: Taker) -> Order:
        return play.suggestion(self.mechanics, state, actor.unit)

    def particulars(self, state: AnySkirmish, order: Order) -> list[Message]:
        against = order.preview(state).against if isinstance(order, Deed) else None
        return [against] if against else []

    def label_of(self, state: AnySkirmish, order: Order) -> Message:
        return (order.titled(state) if isinstance(order, Armed) else order).label

    def reveals(self, order: Order) -> bool:
        return isinstance(order, Deed)

    def matchup(self, rules: Rulebook, start: _Fight, answers: Sequence[Answer] = ()) -> Matchup:
        # Without what makes no difference to the fight, so that equal matchups have equal forecasts.
        start = evolve(start, log=()) if isinstance(start, Skirmish) else evolve(start, name="", notes="")
        return Matchup(contestants(start), Scenario(self.mechanics, start, tuple(answers)))

    def gm_board(self, state: AnySkirmish, seen_from: str, actor: Taker | None) -> Board:
        return boards.gm_board(self.mechanics, state, actor.unit if actor else None)

    def players_board(self, state: AnySkirmish) -> Board:
        return boards.players_board(self.mechanics, state)

    def tone(self, event: Event) -> Tone | None:
        return _TONES[event.success]

    def readings(self, fight: _Fight, unit: str) -> list[tuple[Message, int]]:
        return [(g.name, g.level) for g in self.mechanics.look(_unit(fight, unit), fight.scene).gauges]

    def figures(self, fight: _Fight, unit: str) -> Mapping[str, int]:
        return self.mechanics.figures(_unit(fight, unit))
