"""What every action on foot has in common. A turn is a move and then one action, which is our stand-in."""

from typing import ClassVar

from attrs import frozen

from fernstern.rules.entaria.people import Person, Posture
from fernstern.rules.entaria.site.squares import Fighter, Site, State
from fernstern.rules.entaria.surprise import why_idle
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.actions import Action


def why_unable(state: State, unit: Fighter) -> Message | None:
    if unit.sheet.posture is Posture.COWERING:
        return msg("{name} is cowering, and has to get up first.", name=unit.name)
    return why_idle(state.scene, unit)


@frozen(kw_only=True)
class TurnAction(Action[Person, Site]):
    ends_turn: ClassVar[bool] = True

    def hindrance(self, state: State) -> Message | None:
        unit = state.unit(self.unit)
        return why_unable(state, unit) or self.obstacle(state, unit)

    def obstacle(self, state: State, unit: Fighter) -> Message | None:
        """What else stands in the way of somebody who is able to act."""
        return None
