"""A fight played to its end by automatic pilots, through the very rules that the window uses."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from attrs import evolve, frozen

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.questions import Answer, Asker, Choice, Question, Roll
from fernstern.rules.dice.throws import Chance
from fernstern.rules.fights.forecast import MOST_ROUNDS, Matchup, SideResult, Trial, contestants, ending_of
from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.combat.actors import Actor, whose_turn
from fernstern.rules.starslayers.combat.condition import stat
from fernstern.rules.starslayers.combat.context import UnloggedContext
from fernstern.rules.starslayers.combat.encounters import Encounter, open_fight
from fernstern.rules.starslayers.combat.orders import Order, obey
from fernstern.rules.starslayers.combat.rounds import NextRound
from fernstern.rules.starslayers.combat.state import FightState
from fernstern.rules.starslayers.pilots import decide, suggest
from fernstern.rules.starslayers.repairs.bills import repair_bill
from fernstern.rules.starslayers.ships.ship import Stat
from fernstern.rules.starslayers.ships.values import intact_value

Pilot: TypeAlias = Callable[[Rulebook, FightState, Actor], Order]
_NEXT_ROUND = NextRound()


def automatic_asker(seed: int, answers: Sequence[Answer] = ()) -> Asker:
    """Throws all dice, the players' too, and takes all decisions."""
    between = Chance(str(seed)).between

    def answer(question: Question) -> Answer:
        if isinstance(question, Choice):
            assert isinstance(ask.draft, FightState)
            return Answer(question.key, option=decide(ask.draft, question))
        assert isinstance(question, Roll)
        return Answer(question.key, tuple([between(1, question.sides) for _ in range(question.count)]))

    ask = Asker(answers, answer)
    return ask


def play_out(rules: Rulebook, state: FightState, ask: Asker, pilot: Pilot = suggest) -> FightState:
    fight, last_round = UnloggedContext(rules, state, ask), state.round + MOST_ROUNDS - 1
    while not (state := fight.state).decided:
        actor = whose_turn(state)
        if actor is None and state.round >= last_round:
            break
        obey(fight, _NEXT_ROUND if actor is None else pilot(rules, state, actor))
    return state


@frozen
class Scenario:
    """An encounter opens anew in every trial, except for the `answers` that are given."""

    rules: Rulebook
    start: Encounter | FightState
    answers: tuple[Answer, ...] = ()

    def __call__(self, seed: int) -> Trial:
        rules, start, ask = self.rules, self.start, automatic_asker(seed, self.answers)
        before = start if isinstance(start, FightState) else open_fight(rules, start, ask)
        after = play_out(rules, before, ask)
        sides = dict.fromkeys(unit.side for unit in before.units)
        return Trial(after.round, {side: _result(rules, before, after, side) for side in sides})


def matchup(rules: Rulebook, start: Encounter | FightState, answers: Sequence[Answer] = ()) -> Matchup:
    """Without what makes no difference to the fight, so that equal matchups have equal forecasts."""
    start = evolve(start, log=()) if isinstance(start, FightState) else evolve(start, name="", notes="")
    return Matchup(contestants(start), Scenario(rules, start, tuple(answers)))


def _result(rules: Rulebook, before: FightState, after: FightState, side: str) -> SideResult:
    """A ship that is destroyed has no structure left, and is not repaired."""
    ours = [unit for unit in after.units if unit.side == side]
    afloat = [unit for unit in ours if unit.fate is not Fate.DESTROYED]
    whole = sum(intact_value(unit.ship, Stat.STRUCTURE).total for unit in ours)
    left = sum(stat(unit, Stat.STRUCTURE) for unit in afloat)
    bill = sum(
        max(repair_bill(rules, c.ship) - repair_bill(rules, before.unit(c.id).ship), 0) for c in afloat
    )
    return SideResult(ending_of(after, side), left / whole if whole > 0 else 0, bill if afloat else None)
