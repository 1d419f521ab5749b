"""The GM's word on the automatic pilots. It changes no rule, so it stays out of the log."""

from attrs import evolve, frozen

from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.fight import Fight
from fernstern.rules.stored import stored
from fernstern.rules.temperaments import Temperament


@stored("SetTemperament")
@frozen
class SetTemperament:
    craft: str
    temperament: Temperament

    @property
    def label(self) -> Message:
        return msg("Change a temperament")

    def carry_out(self, fight: Fight) -> None:
        fight.change(fight[self.craft], temperament=self.temperament)


@stored("HandOver")
@frozen
class HandOver:
    side: str
    automatic: bool

    @property
    def label(self) -> Message:
        return msg("Hand a side over") if self.automatic else msg("Take a side back")

    def carry_out(self, fight: Fight) -> None:
        old = fight.battle.side(self.side)
        new = evolve(old, automatic=self.automatic)
        fight.set(sides=tuple(new if side is old else side for side in fight.battle.sides))
