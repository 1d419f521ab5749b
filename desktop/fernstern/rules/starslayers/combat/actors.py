"""Who acts, in which order, and with what values."""

from collections.abc import Iterator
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
        if self.flies:
            return Mount.BOW if Mount.BOW in self.craft.ship.outfit.guns else None
        station = self.who.station if self.who else None
        guns = self.craft.ship.outfit.guns
        return next((gun for gun in guns if gun.station is station and station is not Station.PILOT), None)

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
    crew = [Actor(craft, member) for member in craft.ship.crew]
    return crew if craft.ship.pilot else [*crew, Actor(craft, None)]


def find_actor(battle: Battle, id_: str) -> Actor:
    for actor in aboard(battle.craft(id_.partition("/")[0])):
        if actor.id == id_:
            return actor
    raise Refusal(msg("That character is not in this fight."))


def turn_of(battle: Battle, actor: Actor) -> Turn:
    return battle.turns.get(actor.id, _UNTOUCHED)


def uses_left(battle: Battle, actor: Actor, talent: Talent) -> int:
    return max(actor.rank(talent) - battle.spent.get(actor.id, {}).get(talent, 0), 0)


def initiative_of(battle: Battle, actor: Actor) -> Value | None:
    """An autopilot has none."""
    if actor.who is None:
        return None
    value = initiative(actor.who)
    return value.plus(_AMBUSH, msg("ambush")) if actor.craft.ambusher and battle.round <= 1 else value


def _place(battle: Battle, actor: Actor) -> tuple[int, bool, int, int]:
    value, roll_off = initiative_of(battle, actor), battle.roll_offs.get(actor.id, 0)
    return turn_of(battle, actor).delayed, value is None, -value.total if value else 0, -roll_off


def _everyone(battle: Battle) -> Iterator[Actor]:
    return (actor for craft in battle.crafts if craft.active for actor in aboard(craft))


def in_order(battle: Battle) -> list[Actor]:
    """Everyone on an active ship: by initiative, then the autopilots, then those who have delayed."""
    return sorted(_everyone(battle), key=partial(_place, battle))


def whose_turn(battle: Battle) -> Actor | None:
    """None once everyone has had their turn."""
    waiting = (actor for actor in _everyone(battle) if not turn_of(battle, actor).done)
    return min(waiting, key=partial(_place, battle), default=None)


def rolls_by_hand(battle: Battle, actor: Actor) -> bool:
    return battle.by_hand.get(actor.id, battle.side(actor.craft.side).by_hand)
