"""The course of a round."""

from collections import Counter

from attrs import frozen

from fernstern.rules.fights import Fate
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.combat import distances, jumping, missiles, tractor
from fernstern.rules.starslayers.combat.actors import find_actor, in_order, initiative_of, may_tie, turn_of
from fernstern.rules.starslayers.combat.condition import shields, stat
from fernstern.rules.starslayers.combat.criticals import retire
from fernstern.rules.starslayers.combat.damage import collide
from fernstern.rules.starslayers.combat.dogfight import dogfight_phase
from fernstern.rules.starslayers.combat.fight import Fight
from fernstern.rules.starslayers.combat.state import OUT_OF_REACH, Craft, Flight, Manoeuvre, Phase
from fernstern.rules.starslayers.ships import Stat
from fernstern.rules.starslayers.values import stat_value
from fernstern.rules.stored import stored

_NEW_FLIGHT = Flight()


def start_round(fight: Fight) -> None:
    fight.set(round=fight.battle.round + 1, phase=Phase.DOGFIGHT, turns={}, obstacle_faces=())
    roll_off_ties(fight)
    missiles.close_in(fight)
    for craft in fight.battle.crafts:
        tractor.struggle(fight, craft)
    dogfight_phase(fight)
    missiles.roll_attacks(fight)
    fight.set(phase=Phase.SHIELDS)
    for craft in fight.battle.crafts:
        if craft.active:
            _regenerate(fight, craft)
            jumping.compute(fight, craft)
    fight.set(phase=Phase.ACTIONS)


def roll_off_ties(fight: Fight) -> None:
    """Once in a fight. A hidden ship stays out of it, or the players would wonder whom they roll against."""
    battle = fight.battle
    if not may_tie(battle):
        return
    values = [
        (a, value.total)
        for a in in_order(battle)
        if (value := initiative_of(battle, a)) and not a.craft.hidden
    ]
    sharing = Counter(total for _, total in values)
    for actor, total in values:
        if sharing[total] > 1 and actor.id not in battle.roll_offs:
            (face,) = fight.dice(actor, text := msg("{name} rolls off a tie in initiative", name=actor.name))
            fight.set(roll_offs={**fight.battle.roll_offs, actor.id: face})
            fight.note(text, actor.craft, faces=(face,), secret=not battle.side(actor.craft.side).friendly)


def _regenerate(fight: Fight, craft: Craft) -> None:
    before, full = shields(craft), stat(craft, Stat.SHIELDS)
    if craft.shields_down or before == full or stat(craft, Stat.GENERATOR) <= 0:
        return
    text = msg("Shield generator of {ship}", ship=craft.name)
    after = min(before + fight.check(craft, text, stat_value(craft.ship, Stat.GENERATOR)).result, full)
    fight.change(craft, shields_lost=full - after)
    fight.amend(figures=msg("shields {before} → {after}", before=before, after=after))


def _end_round(fight: Fight) -> None:
    fight.set(phase=Phase.IMPACTS)
    for craft in fight.battle.crafts:
        if craft.active and craft.flight.obstacle:
            fight.note(msg("{ship} hits an obstacle", ship=craft.name), craft)
            collide(fight, craft)
    missiles.impacts(fight)

    drift = fight.battle.drift
    fight.set(
        phase=Phase.DISTANCES,
        distances=distances.next_round(fight.battle),
        drift=None if drift is None else drift - distances.DRIFT,
    )
    battle = fight.battle
    passed = battle.drift is not None and battle.drift <= -OUT_OF_REACH
    staying = min(battle.crafts, key=lambda craft: (not craft.present, not battle.side(craft.side).friendly))
    for craft in battle.crafts:
        if craft.flight.flown is not Manoeuvre.FLEE and not (passed and craft.side != staying.side):
            continue
        clear = all(battle.distance(craft, enemy) >= OUT_OF_REACH for enemy in battle.enemies(craft))
        # Flight is no help against a missile, so the ship stays until that is settled.
        if craft.active and clear and not any(m.target == craft.id for m in battle.missiles):
            retire(fight, craft, Fate.ESCAPED, msg("passes out of sight") if passed else None)
    for craft in fight.battle.crafts:
        fight.change(craft, flight=_NEW_FLIGHT, fleeing=craft.active and craft.flight.tried is Manoeuvre.FLEE)


@stored("NextRound")
@frozen
class NextRound:
    """Whoever has not acted yet passes. A fight that is decided by the end of the round goes no further."""

    @property
    def label(self) -> Message:
        return msg("Next round")

    def carry_out(self, fight: Fight) -> None:
        was_open = not fight.battle.decided
        _end_round(fight)
        if was_open and fight.battle.decided:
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

    def carry_out(self, fight: Fight) -> None:
        actor = find_actor(fight.battle, self.actor)
        fight.change_turn(actor, done=True)
        if actor.flies and actor.craft.flight.tried is not Manoeuvre.FLEE:
            fight.change(actor.craft, fleeing=False)


@stored("Delay")
@frozen
class Delay:
    """The actor goes last, and may step in at any time before."""

    actor: str

    @property
    def label(self) -> Message:
        return msg("Delay")

    def carry_out(self, fight: Fight) -> None:
        actor = find_actor(fight.battle, self.actor)
        if turn_of(fight.battle, actor).done or not actor.craft.active:
            raise Refusal(msg("This turn is over."))
        fight.change_turn(
            actor, delayed=1 + max((turn.delayed for turn in fight.battle.turns.values()), default=0)
        )
        fight.note(msg("{name} delays", name=actor.name), actor.craft)
