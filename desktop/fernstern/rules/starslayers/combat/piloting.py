"""The GM's word on the automatic pilots. It changes no rule, so it stays out of the log."""

from attrs import evolve, frozen

from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.stored import stored


@stored("SetTemperament", unit="craft")
@frozen
class SetTemperament:
    unit: str
    temperament: Temperament

    @property
    def label(self) -> Message:
        return msg("Change a temperament")

    def carry_out(self, fight: FightContext) -> None:
        fight.change(fight[self.unit], temperament=self.temperament)


@stored("HandOver")
@frozen
class HandOver:
    side: str
    automatic: bool

    @property
    def label(self) -> Message:
        return msg("Hand a side over") if self.automatic else msg("Take a side back")

    def carry_out(self, fight: FightContext) -> None:
        old = fight.state.side(self.side)
        new = evolve(old, automatic=self.automatic)
        fight.set(sides=tuple(new if side is old else side for side in fight.state.sides))
