"""Who acts, in which order, and with what values."""

from functools import partial
from typing import NamedTuple

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.terms import Value
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.combat.state import FightState, Turn, Unit
from fernstern.rules.starslayers.ships.crew import Character, Skill, Station, Talent
from fernstern.rules.starslayers.ships.ship import Mount, Stat
from fernstern.rules.starslayers.ships.values import check_value, initiative, stat_value

_AMBUSH = 10
_UNTOUCHED = Turn()


class Actor(NamedTuple):
    """Someone aboard or, with no `who`, the autopilot."""

    unit: Unit
    who: Character | None

    @property
    def id(self) -> str:
        return f"{self.unit.id}/{self.who.id if self.who else ''}"

    @property
    def name(self) -> Message:
        if self.who is None:
            return msg("Autopilot of {ship}", ship=self.unit.name)
        if self.who.player:
            return msg("{name}", name=self.who.name)
        return msg("{name} ({ship})", name=self.who.name, ship=self.unit.name)

    @property
    def flies(self) -> bool:
        return self.who is self.unit.ship.pilot

    @property
    def gun(self) -> Mount | None:
        ship, who = self.unit.ship, self.who
        if who is ship.pilot:
            return ship.gun_at.get(Station.PILOT)
        return None if who is None or who.station is Station.PILOT else ship.gun_at.get(who.station)

    def value(self, rules: Rulebook, skill: Skill) -> Value:
        if self.who is None:
            return stat_value(self.unit.ship, Stat.AUTOPILOT)
        return check_value(rules, self.unit.ship, self.who, skill)

    def rank(self, talent: Talent) -> int:
        """The personal combat talents count only up to the rank in Gunnery."""
        if self.who is None:
            return 0
        personal = talent in (Talent.DAREDEVIL, Talent.DIRTY_SHOT, Talent.WRECKER)
        return self.who.gunnery_rank(talent) if personal else self.who.rank(talent)


def pilot_of(unit: Unit) -> Actor:
    return Actor(unit, unit.ship.pilot)


def aboard(unit: Unit) -> list[Actor]:
    return [Actor(unit, who) for who in unit.ship.hands]


def find_actor(state: FightState, id_: str) -> Actor:
    unit_id, slash, who_id = id_.partition("/")
    unit = state.unit(unit_id)
    for who in unit.ship.hands if slash else ():
        if (who.id if who else "") == who_id:
            return Actor(unit, who)
    raise Refusal(msg("That character is not in this fight."))


def turn_of(state: FightState, actor: Actor) -> Turn:
    return state.turns.get(actor.id, _UNTOUCHED)


def uses_left(state: FightState, actor: Actor, talent: Talent) -> int:
    used = state.spent.get(actor.id, {}).get(talent, 0)
    if talent is Talent.WRECKER and actor.who is not None:
        used += actor.unit.wreckers_used.get(actor.who.id, 0)
    return max(actor.rank(talent) - used, 0)


def initiative_of(state: FightState, actor: Actor) -> Value | None:
    """An autopilot has none."""
    if actor.who is None:
        return None
    return initiative(actor.who).plus(_head_start(state, actor.unit), msg("ambush"))


def _head_start(state: FightState, unit: Unit) -> int:
    return _AMBUSH if unit.ambusher and state.round <= 1 else 0


def _place(state: FightState, actor: Actor) -> tuple[int, bool, int, int]:
    id_, who = actor.id, actor.who
    total = who.initiative + _head_start(state, actor.unit) if who else 0
    return state.turns.get(id_, _UNTOUCHED).delayed, who is None, -total, -state.roll_offs.get(id_, 0)


def _everyone(state: FightState) -> list[Actor]:
    return [Actor(unit, who) for unit in state.units if unit.active for who in unit.ship.hands]


def may_tie(state: FightState) -> bool:
    """Whether someone who has not rolled off yet shares an initiative."""
    people = [(a.id, a.who.initiative + _head_start(state, a.unit)) for a in _everyone(state) if a.who]
    totals = [total for _, total in people]
    return any(id_ not in state.roll_offs and totals.count(total) > 1 for id_, total in people)


def in_order(state: FightState) -> list[Actor]:
    """Everyone on an active ship: by initiative, then the autopilots, then those who have delayed."""
    return sorted(_everyone(state), key=partial(_place, state))


def whose_turn(state: FightState) -> Actor | None:
    """None once everyone has had their turn."""
    waiting = [actor for actor in _everyone(state) if not turn_of(state, actor).done]
    if len(waiting) == 1:
        return waiting[0]
    return min(waiting, key=partial(_place, state), default=None)


def rolls_by_hand(state: FightState, actor: Actor) -> bool:
    return state.by_hand.get(actor.id, state.side(actor.unit.side).by_hand)
