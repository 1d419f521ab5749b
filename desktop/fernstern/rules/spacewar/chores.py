"""Work that anyone aboard can do while the pilot flies."""

from abc import abstractmethod
from typing import ClassVar, Self

from attrs import frozen

from fernstern.rules.dice.terms import Value
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.actions import Action
from fernstern.rules.spacewar import crew
from fernstern.rules.spacewar.ships import Member, Role, Ship
from fernstern.rules.spacewar.space import ShipUnit, Space, State, in_combat


@frozen(kw_only=True)
class Chore(Action[Ship, Space]):
    """A check by the best free member at a `post`. The pilot stands in for a missing `specialist`."""

    post: Role
    specialist: ClassVar[Role]
    sideline = True

    @staticmethod
    @abstractmethod
    def skill(member: Member) -> Value: ...

    @classmethod
    def by_the_best(cls, state: State, unit: ShipUnit) -> Self:
        """The chore for the ablest who is free. In a fight, the pilot is the last to be asked."""
        ship, fighting = unit.sheet, in_combat(state, unit)

        def fitness(chore: Self) -> tuple[bool, bool, int]:
            member = chore.member(state)
            flying = fighting and member == crew.pilot(ship)
            return chore.why_busy(state) is None, not flying, chore.bonus(state).total

        posts = [role for role in (cls.specialist, *Role) if crew.at_post(ship, role)]
        return max((cls(unit=unit.id, post=role) for role in posts), key=fitness)

    def member(self, state: State) -> int:
        """The index in the crew of whoever does it."""
        unit = state.unit(self.unit)
        ship, fighting = unit.sheet, in_combat(state, unit)
        return max(
            crew.at_post(ship, self.post),
            key=lambda each: (
                not (fighting and crew.why_busy(ship, each)),
                self.skill(ship.crew[each]).total,
            ),
            default=crew.pilot(ship),
        )

    def worker(self, state: State) -> Member:
        return state.unit(self.unit).sheet.crew[self.member(state)]

    def bonus(self, state: State) -> Value:
        return self.skill(self.worker(state))

    def why_busy(self, state: State) -> Message | None:
        unit = state.unit(self.unit)
        if self.post is not self.specialist and not crew.at_post(unit.sheet, self.post):
            return msg("Nobody aboard holds that post.")
        return crew.why_busy(unit.sheet, self.member(state)) if in_combat(state, unit) else None
