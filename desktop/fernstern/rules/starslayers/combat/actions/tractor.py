"""Tractor beams."""

from attrs import evolve, frozen

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.terms import Term, Value
from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.actions.base import Action, engage, why_no_enemy
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.condition import is_adrift
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.criticals import retire
from fernstern.rules.starslayers.combat.position.distances import DRIFTING, MOVES, placed
from fernstern.rules.starslayers.combat.state import FightState, Grip, Unit
from fernstern.rules.starslayers.repairs.salvage import beam_collects
from fernstern.rules.starslayers.ships.ship import Stat
from fernstern.rules.starslayers.ships.values import stat_value
from fernstern.rules.stored import stored

_RANGE = 1
_PER_ATTEMPT = 2


def _beam(rules: Rulebook, key: str) -> Value:
    return Value((Term(rules.whole(key), msg("tractor beam")),))


def held_by(state: FightState, unit: Unit) -> Unit | None:
    return next((other for other in state.units if other.grip and other.grip.holder == unit.id), None)


def adrift(state: FightState) -> list[Unit]:
    """The ships that lie beaten, and the exploded ones that have left flotsam."""
    return [
        unit
        for unit in state.units
        if unit.fate in DRIFTING and not (unit.hidden or unit.hauled_by)
        if unit.fate is not Fate.DESTROYED or unit.ship.outfit.cargo.lots
    ]


def _why_no_hold(state: FightState, unit: Unit, target: Unit) -> Message | None:
    """Flotsam is small enough for any beam."""
    beam = unit.ship.outfit.tractor_beam
    if beam is None:
        return msg("The ship has no tractor beam.")
    if target.fate is not Fate.DESTROYED and not beam_collects(unit.ship, target.ship):
        return msg("The beam only holds what is smaller than class {size}.", size=beam.value)
    if state.distance(unit, target) > _RANGE:
        return msg("The beam reaches 1 click.")
    return msg("A beam is holding already.") if target.grip or held_by(state, unit) else None


@stored("Seize")
@frozen
class Seize(Action):
    target: str

    @property
    def label(self) -> Message:
        return msg("Seize with the tractor beam")

    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        unit = actor.unit
        return why_no_enemy(state, unit, self.target) or _why_no_hold(state, unit, state.unit(self.target))

    def value(self, rules: Rulebook, state: FightState, actor: Actor) -> Value | None:
        return None if is_adrift(state.unit(self.target)) else _beam(rules, "tractor.hit")

    def perform(self, fight: FightContext, actor: Actor) -> None:
        target, value = fight[self.target], self.value(fight.rules, fight.state, actor)
        engage(fight, actor.unit)
        text = msg("{name} aims the tractor beam at {ship}", name=actor.name, ship=target.name)
        if value is None or fight.check(Kind.TRACTOR, actor, text, value, target).success:
            fight.change(
                target, grip=Grip(actor.unit.id, fight.state.round), jump=None, lock=None, fleeing=False
            )
            if target.flight.flown in MOVES:
                fight.change_flight(target, flown=None)
            fight.note(
                Kind.TRACTOR,
                msg("{ship} is held by the beam", ship=target.name),
                target,
                actor.unit,
                by=actor,
                target=target.id,
            )


@stored("Collect")
@frozen
class Collect(Action):
    """Hauls in a beaten ship or flotsam. Only what can flee takes a roll to hit (L832)."""

    target: str

    @property
    def label(self) -> Message:
        return msg("Haul in")

    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        target = next((unit for unit in adrift(state) if unit.id == self.target), None)
        if target is None:
            return msg("Only a beaten ship or flotsam can be hauled in.")
        return _why_no_hold(state, actor.unit, target)

    def perform(self, fight: FightContext, actor: Actor) -> None:
        target = fight.change(fight[self.target], hauled_by=actor.unit.id)
        if target.fate is Fate.DESTROYED:
            text = msg("{name} hauls in the flotsam of {ship}", name=actor.name, ship=target.name)
        else:
            text = msg("{name} hauls in {ship}", name=actor.name, ship=target.name)
        fight.note(Kind.TRACTOR, text, actor.unit, target, by=actor, target=target.id)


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

    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        return None if held_by(state, actor.unit) else msg("The beam holds nothing.")

    def perform(self, fight: FightContext, actor: Actor) -> None:
        if held := held_by(fight.state, actor.unit):
            _free(fight, held)


def _free(fight: FightContext, unit: Unit) -> None:
    fight.change(unit, grip=None)
    fight.note(Kind.CONDITION, msg("{ship} is free of the beam", ship=unit.name), unit)


def struggle(fight: FightContext, unit: Unit) -> None:
    """A ship that fails to break free is drawn to 0 clicks, and hauled in once its tries are used up."""
    grip = fight[unit].grip
    if grip is None:
        return
    holder = fight[grip.holder]
    clicks = fight.state.distance(unit, holder)
    tries = 0 if is_adrift(unit) else fight.rules.whole("tractor.tries")
    if clicks > _RANGE or (tries and _breaks_free(fight, unit, holder, grip)):
        _free(fight, unit)
    elif clicks:
        fight.change(unit, grip=evolve(grip, attempts=grip.attempts + 1))
        fight.set(distances=placed(fight.state, fight[unit], fight[holder], 0))
        text = msg("{ship} is drawn nearer", ship=unit.name)
        fight.note(Kind.TRACTOR, text, unit, holder, by=holder, target=unit.id)
    elif grip.attempts + 1 < tries:
        fight.change(unit, grip=evolve(grip, attempts=grip.attempts + 1))
        text = msg("{ship} is held by the beam", ship=unit.name)
        fight.note(Kind.TRACTOR, text, unit, holder, by=holder, target=unit.id)
    else:
        retire(fight, unit, Fate.DISABLED, msg("is hauled in by {ship}", ship=holder.name), by=holder)
        fight.change(unit, hauled_by=holder.id)


def _breaks_free(fight: FightContext, unit: Unit, holder: Unit, grip: Grip) -> bool:
    """An opposed check: two failures roll again, and a tie leaves things as they are."""
    speed = stat_value(unit.ship, Stat.SPEED).plus(-_PER_ATTEMPT * grip.attempts, msg("earlier attempts"))
    while True:
        ours = fight.check(Kind.DEFENCE, unit, msg("{ship} strains against the beam", ship=unit.name), speed)
        beam = fight.check(
            Kind.TRACTOR,
            holder,
            msg("The beam of {ship} holds on", ship=holder.name),
            _beam(fight.rules, "tractor.hold"),
            target=unit.id,
        )
        if ours.success or beam.success:
            return (ours.natural_one, ours.result) > (beam.natural_one, beam.result)
