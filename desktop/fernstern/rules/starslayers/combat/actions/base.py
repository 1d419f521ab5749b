"""What all actions have in common."""

from abc import ABC, abstractmethod

from attrs import frozen

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.actors import Actor, find_actor, turn_of, whose_turn
from fernstern.rules.starslayers.combat.context import FightContext, require
from fernstern.rules.starslayers.combat.position.arcs import why_unseen
from fernstern.rules.starslayers.combat.secrecy import unveil
from fernstern.rules.starslayers.combat.state import FightState, Unit


@frozen
class Action(ABC):
    """Something that an actor does in a turn. Anyone can be made to act out of order."""

    actor: str

    @property
    @abstractmethod
    def label(self) -> Message: ...

    @abstractmethod
    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        """Why the actor cannot do it, apart from having had their turn."""

    @abstractmethod
    def perform(self, fight: FightContext, actor: Actor) -> None: ...

    def is_free(self, actor: Actor) -> bool:
        return False

    def outlasts_the_turn(self) -> bool:
        """The flick of a switch is not lost because the turn has ended by itself."""
        return False

    def value(self, rules: Rulebook, state: FightState, actor: Actor) -> Value | None:
        """What it is rolled against, if anything."""
        return None

    def objection(self, rules: Rulebook, state: FightState) -> Message | None:
        return self.objection_to(rules, state, find_actor(state, self.actor))

    def objection_to(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        """For a caller who has the actor at hand."""
        turn = turn_of(state, actor)
        if not actor.unit.active:
            return msg("{ship} is out of the fight.", ship=actor.unit.name)
        if turn.done and not self.outlasts_the_turn():
            return msg("This turn is over.")
        if turn.acted and not self.is_free(actor):
            return msg("The action of this turn is used.")
        return self.hindrance(rules, state, actor)

    def stays_private(self) -> bool:
        """Whether a hidden ship stays hidden when it does this."""
        return False

    def carry_out(self, fight: FightContext) -> None:
        actor, before = find_actor(fight.state, self.actor), fight.state.units
        require(self.objection_to(fight.rules, fight.state, actor))
        if fight.logged and _is_out_of_order(fight.state, actor):
            fight.note(Kind.NOTE, msg("{name} acts out of order", name=actor.name), actor.unit, secret=True)
        if actor.unit.hidden and not self.stays_private():
            unveil(fight, actor.unit)
            fight.change_flight(actor.unit, sprung=True)
        if not self.is_free(actor):
            fight.change_turn(actor, acted=True)
            if actor.flies and actor.unit.fleeing:
                fight.change(actor.unit, fleeing=False)
        self.perform(fight, actor if fight.state.units is before else find_actor(fight.state, self.actor))


def _is_out_of_order(state: FightState, actor: Actor) -> bool:
    turn, due = turn_of(state, actor), whose_turn(state)
    return due is not None and due.id != actor.id and not (turn.delayed or turn.done)


def why_no_enemy(state: FightState, unit: Unit, target: str | None) -> Message | None:
    if target not in state.places:
        return msg("Choose an enemy that is in the fight.")
    return why_unseen(unit, state.unit(target))


def engage(fight: FightContext, unit: Unit) -> None:
    """An attack gives a ship away, and ends a peaceful passing."""
    if fight.state.drift is not None:
        fight.set(drift=None)
    if fight[unit].concealed_from:
        fight.change(unit, concealed_from=())
