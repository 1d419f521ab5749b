"""A skirmish played to its end automatically, through the very rules that the window uses."""

from collections.abc import Sequence
from typing import Generic

from attrs import evolve, field, frozen

from fernstern.rules.dice.questions import Amount, Answer, Asker, Choice, Question
from fernstern.rules.dice.throws import Chance
from fernstern.rules.fights.forecast import MOST_ROUNDS, SideResult, Trial, ending_of
from fernstern.rules.fights.state import Fate
from fernstern.rules.skirmish import play
from fernstern.rules.skirmish.mechanics import Mechanics
from fernstern.rules.skirmish.state import C, S, SkirmishEncounter, SkirmishState


def automatic_asker(seed: int, answers: Sequence[Answer] = ()) -> Asker:
    """An asker that throws all dice from the seed, and gives the usual answer to everything else."""
    between = Chance(str(seed)).between

    def answer(question: Question) -> Answer:
        if isinstance(question, Choice):
            return Answer(question.key, option=0)
        if isinstance(question, Amount):
            return Answer(question.key, amount=question.usual)
        return Answer(question.key, tuple([between(1, question.sides) for _ in range(question.count)]))

    return Asker(answers, answer)


@frozen
class Scenario(Generic[S, C]):
    """A fight to forecast. Calling it with a seed plays one trial."""

    mechanics: Mechanics[S, C] = field(eq=False)
    start: SkirmishEncounter[S, C] | SkirmishState[S, C]
    answers: tuple[Answer, ...] = ()

    def __call__(self, seed: int) -> Trial:
        mechanics, start, ask = self.mechanics, self.start, automatic_asker(seed, self.answers)
        before = state = (
            start if isinstance(start, SkirmishState) else play.open_skirmish(mechanics, start, ask)
        )
        while not state.decided and (state.waiting or state.round < before.round + MOST_ROUNDS - 1):
            state = play.carry_out(mechanics, state, play.suggestion(mechanics, state), ask)
            state = evolve(state, log=())
        sides = dict.fromkeys(unit.side for unit in before.units)
        return Trial(state.round, {side: self._result(before, state, side) for side in sides})

    def _result(self, before: SkirmishState[S, C], after: SkirmishState[S, C], side: str) -> SideResult:
        """What is left of a side. A destroyed unit counts as nothing, and is not repaired."""
        mechanics, whole, left, bills = self.mechanics, 0, 0, []
        for unit in (unit for unit in after.units if unit.side == side):
            life = mechanics.look(unit, after.scene).gauges[-1]
            whole += life.most
            if unit.fate is Fate.DESTROYED:
                continue
            left += life.level
            if (bill := mechanics.repair_bill(unit, after.scene)) is not None:
                bills.append(max(bill - (mechanics.repair_bill(before.unit(unit.id), before.scene) or 0), 0))
        return SideResult(ending_of(after, side), left / whole if whole else 0, sum(bills) if bills else None)
