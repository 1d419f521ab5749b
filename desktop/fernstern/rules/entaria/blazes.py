"""How fire takes hold of a person or an object, and how it is put out."""

from attrs import evolve, frozen

from fernstern.rules.common.forms import number, switch
from fernstern.rules.messages import msg
from fernstern.rules.stored import stored

FIRE_DAMAGE = 4
IGNITES_AT = 6
ROUNDS_TO_SMOTHER = 2


@stored("entaria.Blaze")
@frozen(kw_only=True)
class Blaze:
    """The fire on a person or a square. It is `tended` if somebody has spent this round smothering it.

    `singed` is what a person has lost by walking into flames this round, if they have.
    """

    fuel: int = number(msg("Rounds left of burning liquid"), 0, 0, 20)
    scorched: int = number(msg("Lost to fire in consecutive rounds"), 0, 0, IGNITES_AT)
    alight: bool = switch(msg("Burns until put out"))
    smothered: int = number(msg("Rounds of smothering so far"), 0, 0, ROUNDS_TO_SMOTHER - 1)
    tended: bool = False
    singed: int | None = None

    @property
    def burning(self) -> bool:
        return self.alight or self.fuel > 0

    @property
    def going_out(self) -> bool:
        return self.tended and self.smothered + 1 >= ROUNDS_TO_SMOTHER

    def after_round(self, loss: int) -> "Blaze":
        if self.going_out:
            return NO_FIRE
        scorched = min(self.scorched + loss, IGNITES_AT) if loss else 0
        return evolve(
            self,
            fuel=max(self.fuel - 1, 0),
            scorched=scorched,
            alight=self.alight or scorched >= IGNITES_AT,
            smothered=self.smothered + 1 if self.tended else 0,
            tended=False,
            singed=None,
        )


NO_FIRE = Blaze()
