"""The fight that a campaign is in."""

from attrs import evolve, frozen

from fernstern.campaign.recording import Playback
from fernstern.campaign.rule_systems import system_of
from fernstern.rules.fights import AnyEncounter, AnyFightState, AnyOrder
from fernstern.rules.questions import Answer, Asker
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.stored import stored
from fernstern.rules.system import AnySystem


@stored("Step")
@frozen
class Step:
    order: AnyOrder
    answers: tuple[Answer, ...] = ()


@stored("Engagement")
@frozen(kw_only=True)
class Engagement:
    """The encounter, the answers of its opening and the steps are enough to play the battle again."""

    encounter: AnyEncounter
    opening: tuple[Answer, ...] = ()
    steps: tuple[Step, ...] = ()
    battle: AnyFightState
    on_table: bool = True
    playback: Playback | None = None
    """Set while a recording is being stepped through."""

    @property
    def system(self) -> AnySystem:
        return system_of(self.battle)

    def after(self, rules: Rulebook, order: AnyOrder, ask: Asker) -> "Engagement":
        """The step gets the answers that `ask` is given from here on. Raises `Refusal`."""
        earlier = len(ask.given)
        battle = system_of(self.battle, order).carry_out(rules, self.battle, order, ask)
        return evolve(self, battle=battle, steps=(*self.steps, Step(order, tuple(ask.given[earlier:]))))


def engage(rules: Rulebook, encounter: AnyEncounter, ask: Asker) -> Engagement:
    """Raises `Refusal`."""
    battle = system_of(encounter).open(rules, encounter, ask)
    return Engagement(encounter=encounter, opening=tuple(ask.given), battle=battle)
