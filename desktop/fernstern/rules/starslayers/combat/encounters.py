"""A fight as it is prepared, and how it opens."""

from enum import Enum
from typing import ClassVar

from attrs import evolve, frozen

from fernstern.rules.fights import Side
from fernstern.rules.messages import Refusal, msg
from fernstern.rules.names import checked_name
from fernstern.rules.questions import Asker
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.combat import distances
from fernstern.rules.starslayers.combat.actors import aboard
from fernstern.rules.starslayers.combat.fight import Fight, require_ids
from fernstern.rules.starslayers.combat.rounds import start_round
from fernstern.rules.starslayers.combat.secrecy import take_lowest_number
from fernstern.rules.starslayers.combat.state import MOST_OBSTACLES, OUT_OF_REACH, RULES, Battle, Craft
from fernstern.rules.starslayers.crew import Talent
from fernstern.rules.stored import stored
from fernstern.rules.units import require_not_negative

_FACES_A_CLICK = 5


@stored("Opening")
class Opening(Enum):
    """A chance meeting is one of the first two, depending on the courses."""

    INTERCEPTED = "intercepted"
    HEAD_ON = "head-on"
    AMBUSH = "ambush"
    JUMP = "jump"
    SET = "set"


@stored("Encounter")
@frozen(kw_only=True)
class Encounter:
    """`opener` is the side that lies in ambush or jumps in. `clicks` is for an ambush or a set distance."""

    rules: ClassVar[str] = RULES

    name: str = ""
    sides: tuple[Side, ...]
    crafts: tuple[Craft, ...] = ()
    opening: Opening = Opening.INTERCEPTED
    opener: str | None = None
    clicks: int = 0
    obstacles: int = 0
    surroundings: str = ""
    """The setting that the number of `obstacles` was picked from."""
    cover: bool = False
    notes: str = ""

    @property
    def units(self) -> tuple[Craft, ...]:
        return self.crafts


def _checked_craft(craft: Craft) -> Craft:
    ship = craft.ship
    require_not_negative(*ship.design.stats.values(), ship.outfit.bays, *ship.outfit.ordnance.values())
    for who in ship.crew:
        require_not_negative(who.overall, who.typed_initiative, *who.typed.values())
    return evolve(craft, name=checked_name(craft.name))


def checked(encounter: Encounter) -> Encounter:
    crafts, sides = encounter.crafts, {side.id for side in encounter.sides}
    require_not_negative(encounter.clicks, encounter.obstacles)
    if len(sides) < max(len(encounter.sides), 2):
        raise Refusal(msg("An encounter needs two different sides or more."))
    if not {craft.side for craft in crafts} <= sides or encounter.opener not in {None, *sides}:
        raise Refusal(msg("That side is not in this fight."))
    if len({craft.id for craft in crafts}) < len(crafts) or any("/" in craft.id for craft in crafts):
        raise Refusal(msg("Every ship needs an id of its own, without a slash."))
    vessels = [craft.vessel for craft in crafts if craft.vessel is not None]
    if len(set(vessels)) < len(vessels):
        raise Refusal(msg("A ship of the campaign can take part only once."))
    return evolve(
        encounter,
        name=checked_name(encounter.name) if encounter.name.strip() else "",
        sides=tuple(evolve(side, name=checked_name(side.name)) for side in encounter.sides),
        crafts=tuple(map(_checked_craft, crafts)),
    )


def open_battle(rules: Rulebook, encounter: Encounter, ask: Asker) -> Battle:
    crafts, opening = encounter.crafts, encounter.opening
    if len({craft.side for craft in crafts}) < 2:
        raise Refusal(msg("A fight needs ships on two sides."))
    require_ids(crafts)
    battle = Battle(
        name=encounter.name,
        sides=encounter.sides,
        crafts=crafts,
        distances=distances.at_the_start(crafts, OUT_OF_REACH),
        obstacles=min(max(encounter.obstacles, 0), MOST_OBSTACLES),
        cover=encounter.cover,
    )
    last_seen = min(reversed(crafts), key=lambda craft: craft.hidden)
    fight, opener = Fight(rules, battle, ask), encounter.opener or last_seen.side
    openers = [craft for craft in crafts if battle.side(craft.side).id == opener]
    for craft in crafts:
        if not craft.hidden:
            take_lowest_number(fight, craft)
    for craft in openers if opening is Opening.AMBUSH else ():
        fight.change(craft, ambusher=True)
    if opening is Opening.JUMP and openers:
        clicks = _jump_in(fight, openers)
    else:
        clicks = {Opening.INTERCEPTED: 3, Opening.HEAD_ON: 2}.get(
            opening, min(max(encounter.clicks, 0), OUT_OF_REACH)
        )
    fight.set(
        distances=distances.at_the_start(crafts, clicks), drift=clicks if opening is Opening.HEAD_ON else None
    )
    start_round(fight)
    return fight.battle


def _jump_in(fight: Fight, jumpers: list[Craft]) -> int:
    seen = [craft for craft in jumpers if not craft.hidden] or jumpers
    leader = fight[seen[0]]
    (face,) = fight.dice(leader, text := msg("Distance at which {ship} jumps in", ship=leader.name))
    clicks = (face - 1) // _FACES_A_CLICK
    rank = max(actor.rank(Talent.STAR_NAVIGATOR) for craft in seen for actor in aboard(craft))
    reachable = sorted(
        (n for n in range(OUT_OF_REACH) if abs(n - clicks) <= rank), key=lambda n: abs(n - clicks)
    )
    options = [msg("Distance {clicks}", clicks=n) for n in reachable]
    clicks = reachable[fight.choose(leader, msg("The navigator can shift the distance"), options)]
    fight.note(text, leader, faces=(face,), outcome=msg("Distance {clicks}", clicks=clicks))
    for craft in jumpers:
        fight.change(craft, grounded=msg("The drive is cooling down."))
    return clicks
