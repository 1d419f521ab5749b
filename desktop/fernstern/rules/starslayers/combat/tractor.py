"""Tractor beams."""

from attrs import evolve, frozen

from fernstern.rules.fights import Fate
from fernstern.rules.messages import Message, msg
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.combat.action import Action, engage, why_no_enemy
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.condition import is_motionless
from fernstern.rules.starslayers.combat.criticals import retire
from fernstern.rules.starslayers.combat.distances import MOVES, placed
from fernstern.rules.starslayers.combat.fight import Fight
from fernstern.rules.starslayers.combat.state import Battle, Craft, Grip
from fernstern.rules.starslayers.ships import Stat
from fernstern.rules.starslayers.values import stat_value
from fernstern.rules.stored import stored
from fernstern.rules.terms import Term, Value

_RANGE = 1
_PER_ATTEMPT = 2


def _beam(rules: Rulebook, key: str) -> Value:
    return Value((Term(rules.whole(key), msg("tractor beam")),))


def held_by(battle: Battle, craft: Craft) -> Craft | None:
    return next((other for other in battle.crafts if other.grip and other.grip.holder == craft.id), None)


@stored("Seize")
@frozen
class Seize(Action):
    target: str

    @property
    def label(self) -> Message:
        return msg("Seize with the tractor beam")

    def hindrance(self, rules: Rulebook, battle: Battle, actor: Actor) -> Message | None:
        craft, beam = actor.craft, actor.craft.ship.outfit.tractor_beam
        if beam is None:
            return msg("The ship has no tractor beam.")
        if reason := why_no_enemy(battle, craft, self.target):
            return reason
        target = battle.craft(self.target)
        if target.ship.size.number >= beam.number:
            return msg("The beam only holds what is smaller than class {size}.", size=beam.value)
        if battle.distance(craft, target) > _RANGE:
            return msg("The beam reaches 1 click.")
        return msg("A beam is holding already.") if target.grip or held_by(battle, craft) else None

    def value(self, rules: Rulebook, battle: Battle, actor: Actor) -> Value | None:
        return None if is_motionless(battle.craft(self.target)) else _beam(rules, "tractor.hit")

    def perform(self, fight: Fight, actor: Actor) -> None:
        target, value = fight[self.target], self.value(fight.rules, fight.battle, actor)
        engage(fight, actor.craft)
        text = msg("{name} aims the tractor beam at {ship}", name=actor.name, ship=target.name)
        if value is None or fight.check(actor, text, value, target).success:
            fight.change(target, grip=Grip(actor.craft.id, fight.battle.round), jump=None, fleeing=False)
            if target.flight.flown in MOVES:
                fight.change_flight(target, flown=None)
            fight.note(msg("{ship} is held by the beam", ship=target.name), target, actor.craft)


@stored("Release")
@frozen
class Release(Action):
    @property
    def label(self) -> Message:
        return msg("Switch off the tractor beam")

    def is_free(self, actor: Actor) -> bool:
        return True

    def outlasts_the_turn(self) -> bool:
        return True

    def hindrance(self, rules: Rulebook, battle: Battle, actor: Actor) -> Message | None:
        return None if held_by(battle, actor.craft) else msg("The beam holds nothing.")

    def perform(self, fight: Fight, actor: Actor) -> None:
        if held := held_by(fight.battle, actor.craft):
            _free(fight, held)


def _free(fight: Fight, craft: Craft) -> None:
    fight.change(craft, grip=None)
    fight.note(msg("{ship} is free of the beam", ship=craft.name), craft)


def struggle(fight: Fight, craft: Craft) -> None:
    """A ship that fails to break free is drawn a click nearer or, from 0 clicks, hauled in."""
    grip = fight[craft].grip
    if grip is None:
        return
    holder = fight[grip.holder]
    clicks = fight.battle.distance(craft, holder)
    if clicks > _RANGE or (not is_motionless(craft) and _breaks_free(fight, craft, holder, grip)):
        _free(fight, craft)
    elif clicks:
        fight.change(craft, grip=evolve(grip, attempts=grip.attempts + 1))
        fight.set(distances=placed(fight.battle, fight[craft], fight[holder], 0))
        fight.note(msg("{ship} is drawn nearer", ship=craft.name), craft, holder)
    else:
        retire(fight, craft, Fate.DISABLED, msg("is hauled in by {ship}", ship=holder.name))


def _breaks_free(fight: Fight, craft: Craft, holder: Craft, grip: Grip) -> bool:
    """An opposed check: two failures roll again, and a tie leaves things as they are."""
    speed = stat_value(craft.ship, Stat.SPEED).plus(-_PER_ATTEMPT * grip.attempts, msg("earlier attempts"))
    while True:
        ours = fight.check(craft, msg("{ship} strains against the beam", ship=craft.name), speed)
        beam = fight.check(
            holder, msg("The beam of {ship} holds on", ship=holder.name), _beam(fight.rules, "tractor.hold")
        )
        if ours.success or beam.success:
            return (ours.natural_one, ours.result) > (beam.natural_one, beam.result)
