"""A fight played to its end by automatic pilots, through the very rules that the window uses."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from attrs import evolve, frozen

from fernstern.rules.dice import Chance
from fernstern.rules.fights import Fate
from fernstern.rules.forecast import MOST_ROUNDS, Matchup, SideResult, Trial, contestants, ending_of
from fernstern.rules.questions import Answer, Asker, Choice, Question, Roll
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.bills import repair_bill
from fernstern.rules.starslayers.combat.actors import Actor, whose_turn
from fernstern.rules.starslayers.combat.condition import stat
from fernstern.rules.starslayers.combat.encounters import Encounter, open_battle
from fernstern.rules.starslayers.combat.fight import UnloggedFight
from fernstern.rules.starslayers.combat.orders import Order, obey
from fernstern.rules.starslayers.combat.rounds import NextRound
from fernstern.rules.starslayers.combat.state import Battle
from fernstern.rules.starslayers.pilots import decide, suggest
from fernstern.rules.starslayers.ships import Stat
from fernstern.rules.starslayers.values import intact_value

Pilot: TypeAlias = Callable[[Rulebook, Battle, Actor], Order]
_NEXT_ROUND = NextRound()


def automatic_asker(seed: int, answers: Sequence[Answer] = ()) -> Asker:
    """Throws all dice, the players' too, and takes all decisions."""
    between = Chance(str(seed)).between

    def answer(question: Question) -> Answer:
        if isinstance(question, Choice):
            assert isinstance(ask.draft, Battle)
            return Answer(question.key, option=decide(ask.draft, question))
        assert isinstance(question, Roll)
        return Answer(question.key, tuple([between(1, question.sides) for _ in range(question.count)]))

    ask = Asker(answers, answer)
    return ask


def play_out(rules: Rulebook, battle: Battle, ask: Asker, pilot: Pilot = suggest) -> Battle:
    fight, last_round = UnloggedFight(rules, battle, ask), battle.round + MOST_ROUNDS - 1
    while not (battle := fight.battle).decided:
        actor = whose_turn(battle)
        if actor is None and battle.round >= last_round:
            break
        obey(fight, _NEXT_ROUND if actor is None else pilot(rules, battle, actor))
    return battle


@frozen
class Scenario:
    """An encounter opens anew in every trial, except for the `answers` that are given."""

    rules: Rulebook
    start: Encounter | Battle
    answers: tuple[Answer, ...] = ()

    def __call__(self, seed: int) -> Trial:
        rules, start, ask = self.rules, self.start, automatic_asker(seed, self.answers)
        before = start if isinstance(start, Battle) else open_battle(rules, start, ask)
        after = play_out(rules, before, ask)
        sides = dict.fromkeys(craft.side for craft in before.crafts)
        return Trial(after.round, {side: _result(rules, before, after, side) for side in sides})


def matchup(rules: Rulebook, start: Encounter | Battle, answers: Sequence[Answer] = ()) -> Matchup:
    """Without what makes no difference to the fight, so that equal matchups have equal forecasts."""
    start = evolve(start, log=()) if isinstance(start, Battle) else evolve(start, name="", notes="")
    return Matchup(contestants(start), Scenario(rules, start, tuple(answers)))


def _result(rules: Rulebook, before: Battle, after: Battle, side: str) -> SideResult:
    """A ship that is destroyed has no structure left, and is not repaired."""
    ours = [craft for craft in after.crafts if craft.side == side]
    afloat = [craft for craft in ours if craft.fate is not Fate.DESTROYED]
    whole = sum(intact_value(craft.ship, Stat.STRUCTURE).total for craft in ours)
    left = sum(stat(craft, Stat.STRUCTURE) for craft in afloat)
    bill = sum(
        max(repair_bill(rules, c.ship) - repair_bill(rules, before.craft(c.id).ship), 0) for c in afloat
    )
    return SideResult(ending_of(after, side), left / whole if whole > 0 else 0, bill if afloat else None)
