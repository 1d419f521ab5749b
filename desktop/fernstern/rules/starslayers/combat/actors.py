"""Who acts, in which order, and with what values."""

from functools import partial
from typing import NamedTuple

from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.combat.state import Battle, Craft, Turn
from fernstern.rules.starslayers.crew import Character, Skill, Station, Talent
from fernstern.rules.starslayers.ships import Mount, Stat
from fernstern.rules.starslayers.values import check_value, initiative, stat_value
from fernstern.rules.terms import Value

_AMBUSH = 10
_UNTOUCHED = Turn()


class Actor(NamedTuple):
    """Someone aboard or, with no `who`, the autopilot."""

    craft: Craft
    who: Character | None

    @property
    def id(self) -> str:
        return f"{self.craft.id}/{self.who.id if self.who else ''}"

    @property
    def unit(self) -> Craft:
        return self.craft

    @property
    def name(self) -> Message:
        if self.who is None:
            return msg("Autopilot of {ship}", ship=self.craft.name)
        if self.who.player:
            return msg("{name}", name=self.who.name)
        return msg("{name} ({ship})", name=self.who.name, ship=self.craft.name)

    @property
    def flies(self) -> bool:
        return self.who is self.craft.ship.pilot

    @property
    def gun(self) -> Mount | None:
        ship, who = self.craft.ship, self.who
        if who is ship.pilot:
            return ship.gun_at.get(Station.PILOT)
        return None if who is None or who.station is Station.PILOT else ship.gun_at.get(who.station)

    def value(self, rules: Rulebook, skill: Skill) -> Value:
        if self.who is None:
            return stat_value(self.craft.ship, Stat.AUTOPILOT)
        return check_value(rules, self.craft.ship, self.who, skill)

    def rank(self, talent: Talent) -> int:
        """The personal combat talents count only up to the rank in Gunnery."""
        if self.who is None:
            return 0
        personal = talent in (Talent.DAREDEVIL, Talent.DIRTY_SHOT, Talent.WRECKER)
        return self.who.gunnery_rank(talent) if personal else self.who.rank(talent)


def pilot_of(craft: Craft) -> Actor:
    return Actor(craft, craft.ship.pilot)


def aboard(craft: Craft) -> list[Actor]:
    return [Actor(craft, who) for who in craft.ship.hands]


def find_actor(battle: Battle, id_: str) -> Actor:
    craft_id, slash, who_id = id_.partition("/")
    craft = battle.craft(craft_id)
    for who in craft.ship.hands if slash else ():
        if (who.id if who else "") == who_id:
            return Actor(craft, who)
    raise Refusal(msg("That character is not in this fight."))


def turn_of(battle: Battle, actor: Actor) -> Turn:
    return battle.turns.get(actor.id, _UNTOUCHED)


def uses_left(battle: Battle, actor: Actor, talent: Talent) -> int:
    return max(actor.rank(talent) - battle.spent.get(actor.id, {}).get(talent, 0), 0)


def initiative_of(battle: Battle, actor: Actor) -> Value | None:
    """An autopilot has none."""
    if actor.who is None:
        return None
    return initiative(actor.who).plus(_head_start(battle, actor.craft), msg("ambush"))


def _head_start(battle: Battle, craft: Craft) -> int:
    return _AMBUSH if craft.ambusher and battle.round <= 1 else 0


def _place(battle: Battle, actor: Actor) -> tuple[int, bool, int, int]:
    id_, who = actor.id, actor.who
    total = who.initiative + _head_start(battle, actor.craft) if who else 0
    return battle.turns.get(id_, _UNTOUCHED).delayed, who is None, -total, -battle.roll_offs.get(id_, 0)


def _everyone(battle: Battle) -> list[Actor]:
    return [Actor(craft, who) for craft in battle.crafts if craft.active for who in craft.ship.hands]


def may_tie(battle: Battle) -> bool:
    """Whether someone who has not rolled off yet shares an initiative."""
    people = [(a.id, a.who.initiative + _head_start(battle, a.craft)) for a in _everyone(battle) if a.who]
    totals = [total for _, total in people]
    return any(id_ not in battle.roll_offs and totals.count(total) > 1 for id_, total in people)


def in_order(battle: Battle) -> list[Actor]:
    """Everyone on an active ship: by initiative, then the autopilots, then those who have delayed."""
    return sorted(_everyone(battle), key=partial(_place, battle))


def whose_turn(battle: Battle) -> Actor | None:
    """None once everyone has had their turn."""
    waiting = [actor for actor in _everyone(battle) if not turn_of(battle, actor).done]
    if len(waiting) == 1:
        return waiting[0]
    return min(waiting, key=partial(_place, battle), default=None)


def rolls_by_hand(battle: Battle, actor: Actor) -> bool:
    return battle.by_hand.get(actor.id, battle.side(actor.craft.side).by_hand)
