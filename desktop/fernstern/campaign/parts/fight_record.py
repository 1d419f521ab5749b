"""The fight that a campaign is in."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from attrs import evolve, field, frozen

from fernstern.campaign.parts.recording import Playback
from fernstern.campaign.parts.rule_systems import system_of
from fernstern.campaign.parts.spoils import Chosen
from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.questions import Answer, Asker
from fernstern.rules.fights.state import AnyEncounter, AnyFightState, AnyOrder
from fernstern.rules.stored import stored

if TYPE_CHECKING:
    from fernstern.rules.fights.system import AnySystem


@stored("Step")
@frozen
class Step:
    order: AnyOrder
    answers: tuple[Answer, ...] = ()


@stored("Engagement", state="battle")
@frozen(kw_only=True)
class FightRecord:
    """The encounter, the answers of its opening and the steps are enough to play the fight again."""

    encounter: AnyEncounter
    opening: tuple[Answer, ...] = ()
    steps: tuple[Step, ...] = ()
    state: AnyFightState
    on_table: bool = True
    playback: Playback | None = None
    """Set while a recording is being stepped through."""
    chosen: Mapping[str, Chosen] = field(factory=dict)
    taker: str | None = None
    """The closing sheet so far: the GM's choices by unit, and the ship that takes the spoils."""

    @property
    def system(self) -> "AnySystem":
        return system_of(self.state)

    @property
    def seen(self) -> set[str]:
        """The ids of the units that have been in sight at some time."""
        ids = {unit.id for unit in self.encounter.units if not unit.hidden}
        return ids | {id_ for event in self.state.log if not event.secret for id_ in event.units}

    def after(self, rules: Rulebook, order: AnyOrder, ask: Asker) -> "FightRecord":
        """The step gets the answers that `ask` is given from here on. Raises `Refusal`."""
        earlier = len(ask.given)
        state = system_of(self.state, order).carry_out(rules, self.state, order, ask)
        ask.moments.append(state)
        return evolve(self, state=state, steps=(*self.steps, Step(order, tuple(ask.given[earlier:]))))


def begin_record(rules: Rulebook, encounter: AnyEncounter, ask: Asker) -> FightRecord:
    """Raises `Refusal`."""
    state = system_of(encounter).open(rules, encounter, ask)
    ask.moments.append(state)
    return FightRecord(encounter=encounter, opening=tuple(ask.given), state=state)
