"""The course of a round."""

from collections import Counter

from attrs import frozen

from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.combat.actions import jumping, missiles, tractor
from fernstern.rules.starslayers.combat.actors import find_actor, in_order, initiative_of, may_tie, turn_of
from fernstern.rules.starslayers.combat.condition import shields, stat
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.criticals import retire
from fernstern.rules.starslayers.combat.damage import collide
from fernstern.rules.starslayers.combat.detection import track
from fernstern.rules.starslayers.combat.dogfight import dogfight_phase
from fernstern.rules.starslayers.combat.heights import climb
from fernstern.rules.starslayers.combat.position import distances
from fernstern.rules.starslayers.combat.state import OUT_OF_REACH, Flight, Height, Manoeuvre, Phase, Unit
from fernstern.rules.starslayers.ships.ship import Stat
from fernstern.rules.starslayers.ships.values import stat_value
from fernstern.rules.stored import stored

_NEW_FLIGHT = Flight()


def start_round(fight: FightContext) -> None:
    fight.set(round=fight.state.round + 1, phase=Phase.DOGFIGHT, turns={}, obstacle_faces=())
    roll_off_ties(fight)
    missiles.close_in(fight)
    for unit in fight.state.units:
        tractor.struggle(fight, unit)
        if unit.height is Height.CLIMBING:
            climb(fight, unit)
    dogfight_phase(fight)
    missiles.roll_attacks(fight)
    fight.set(phase=Phase.SHIELDS)
    for unit in fight.state.units:
        if unit.active:
            _regenerate(fight, unit)
            jumping.compute(fight, unit)
    fight.set(phase=Phase.ACTIONS)


def roll_off_ties(fight: FightContext) -> None:
    """Once in a fight. A hidden ship stays out of it, or the players would wonder whom they roll against."""
    state = fight.state
    if not may_tie(state):
        return
    values = [
        (a, value.total) for a in in_order(state) if (value := initiative_of(state, a)) and not a.unit.hidden
    ]
    sharing = Counter(total for _, total in values)
    for actor, total in values:
        if sharing[total] > 1 and actor.id not in state.roll_offs:
            (face,) = fight.dice(actor, text := msg("{name} rolls off a tie in initiative", name=actor.name))
            fight.set(roll_offs={**fight.state.roll_offs, actor.id: face})
            fight.note(
                Kind.INITIATIVE,
                text,
                actor.unit,
                by=actor,
                faces=(face,),
                secret=not state.side(actor.unit.side).friendly,
            )


def _regenerate(fight: FightContext, unit: Unit) -> None:
    before, full = shields(unit), stat(unit, Stat.SHIELDS)
    if unit.shields_down or before == full or stat(unit, Stat.GENERATOR) <= 0:
        return
    text = msg("Shield generator of {ship}", ship=unit.name)
    after = min(
        before + fight.check(Kind.SHIELDS, unit, text, stat_value(unit.ship, Stat.GENERATOR)).result, full
    )
    fight.change(unit, shields_lost=full - after)
    fight.amend(figures=msg("shields {before} → {after}", before=before, after=after), shields=before - after)


def _end_round(fight: FightContext) -> None:
    fight.set(phase=Phase.IMPACTS)
    for unit in fight.state.units:
        if unit.active and unit.flight.obstacle:
            fight.note(Kind.COLLISION, msg("{ship} hits an obstacle", ship=unit.name), unit)
            collide(fight, unit)
    missiles.impacts(fight)

    drift = fight.state.drift
    fight.set(
        phase=Phase.DISTANCES,
        distances=distances.next_round(fight.state),
        drift=None if drift is None else drift - distances.DRIFT,
    )
    state = fight.state
    passed = state.drift is not None and state.drift <= -OUT_OF_REACH
    staying = min(state.units, key=lambda unit: (not unit.present, not state.side(unit.side).friendly))
    for unit in state.units:
        if unit.flight.flown is not Manoeuvre.FLEE and not (passed and unit.side != staying.side):
            continue
        clear = all(state.distance(unit, enemy) >= OUT_OF_REACH for enemy in state.enemies(unit))
        # Flight is no help against a missile, so the ship stays until that is settled.
        if unit.active and clear and not any(m.target == unit.id for m in state.missiles):
            retire(fight, unit, Fate.ESCAPED, msg("passes out of sight") if passed else None)
            if not passed:
                track(fight, fight[unit])
    for unit in fight.state.units:
        fight.change(unit, flight=_NEW_FLIGHT, fleeing=unit.active and unit.flight.tried is Manoeuvre.FLEE)


@stored("NextRound")
@frozen
class NextRound:
    """Whoever has not acted yet passes. A fight that is decided by the end of the round goes no further."""

    @property
    def label(self) -> Message:
        return msg("Next round")

    def carry_out(self, fight: FightContext) -> None:
        was_open = not fight.state.decided
        _end_round(fight)
        if was_open and fight.state.decided:
            fight.set(phase=Phase.ACTIONS)
        else:
            start_round(fight)


@stored("EndTurn")
@frozen
class EndTurn:
    actor: str

    @property
    def label(self) -> Message:
        return msg("End the turn")

    def carry_out(self, fight: FightContext) -> None:
        actor = find_actor(fight.state, self.actor)
        fight.change_turn(actor, done=True)
        if actor.flies and actor.unit.flight.tried is not Manoeuvre.FLEE:
            fight.change(actor.unit, fleeing=False)


@stored("Delay")
@frozen
class Delay:
    """The actor goes last, and may step in at any time before."""

    actor: str

    @property
    def label(self) -> Message:
        return msg("Delay")

    def carry_out(self, fight: FightContext) -> None:
        actor = find_actor(fight.state, self.actor)
        if turn_of(fight.state, actor).done or not actor.unit.active:
            raise Refusal(msg("This turn is over."))
        fight.change_turn(
            actor, delayed=1 + max((turn.delayed for turn in fight.state.turns.values()), default=0)
        )
        fight.note(Kind.NOTE, msg("{name} delays", name=actor.name), actor.unit, by=actor)
