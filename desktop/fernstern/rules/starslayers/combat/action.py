"""What all actions have in common."""

from abc import ABC, abstractmethod

from attrs import frozen

from fernstern.rules.messages import Message, msg
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.combat.actors import Actor, find_actor, turn_of, whose_turn
from fernstern.rules.starslayers.combat.arcs import why_unseen
from fernstern.rules.starslayers.combat.fight import Fight, require
from fernstern.rules.starslayers.combat.secrecy import unveil
from fernstern.rules.starslayers.combat.state import Battle, Craft
from fernstern.rules.terms import Value


@frozen
class Action(ABC):
    """Something that an actor does in a turn. Anyone can be made to act out of order."""

    actor: str

    @property
    @abstractmethod
    def label(self) -> Message: ...

    @abstractmethod
    def hindrance(self, rules: Rulebook, battle: Battle, actor: Actor) -> Message | None:
        """Why the actor cannot do it, apart from having had their turn."""

    @abstractmethod
    def perform(self, fight: Fight, actor: Actor) -> None: ...

    def is_free(self, actor: Actor) -> bool:
        return False

    def outlasts_the_turn(self) -> bool:
        """The flick of a switch is not lost because the turn has ended by itself."""
        return False

    def value(self, rules: Rulebook, battle: Battle, actor: Actor) -> Value | None:
        """What it is rolled against, if anything."""
        return None

    def objection(self, rules: Rulebook, battle: Battle) -> Message | None:
        actor = find_actor(battle, self.actor)
        turn = turn_of(battle, actor)
        if not actor.craft.active:
            return msg("{ship} is out of the fight.", ship=actor.craft.name)
        if turn.done and not self.outlasts_the_turn():
            return msg("This turn is over.")
        if turn.acted and not self.is_free(actor):
            return msg("The action of this turn is used.")
        return self.hindrance(rules, battle, actor)

    def stays_private(self) -> bool:
        """Whether a hidden ship stays hidden when it does this."""
        return False

    def carry_out(self, fight: Fight) -> None:
        require(self.objection(fight.rules, fight.battle))
        actor, due = find_actor(fight.battle, self.actor), whose_turn(fight.battle)
        turn = turn_of(fight.battle, actor)
        if due and due.id != actor.id and not (turn.delayed or turn.done):
            fight.note(msg("{name} acts out of order", name=actor.name), actor.craft, secret=True)
        if actor.craft.hidden and not self.stays_private():
            unveil(fight, actor.craft)
            fight.change_flight(actor.craft, sprung=True)
        if not self.is_free(actor):
            fight.change_turn(actor, acted=True)
            if actor.flies and actor.craft.fleeing:
                fight.change(actor.craft, fleeing=False)
        self.perform(fight, find_actor(fight.battle, self.actor))


def why_no_enemy(battle: Battle, craft: Craft, target: str | None) -> Message | None:
    if target not in battle.places:
        return msg("Choose an enemy that is in the fight.")
    return why_unseen(craft, battle.craft(target))


def engage(fight: Fight, craft: Craft) -> None:
    """An attack gives a ship away, and ends a peaceful passing."""
    if fight.battle.drift is not None:
        fight.set(drift=None)
    if fight[craft].concealed_from:
        fight.change(craft, concealed_from=())
