"""A fight as it is prepared, and how it opens."""

from enum import Enum
from typing import ClassVar

from attrs import evolve, frozen

from fernstern.rules.common.names import checked_name
from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.common.units import require_not_negative
from fernstern.rules.dice.questions import Asker
from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.state import Side
from fernstern.rules.messages import Refusal, msg
from fernstern.rules.starslayers.combat.actors import aboard
from fernstern.rules.starslayers.combat.context import FightContext, require_ids
from fernstern.rules.starslayers.combat.detection import INTERCEPTED, spots_ambush
from fernstern.rules.starslayers.combat.heights import as_it_lies
from fernstern.rules.starslayers.combat.position import distances
from fernstern.rules.starslayers.combat.rounds import start_round
from fernstern.rules.starslayers.combat.secrecy import take_lowest_number
from fernstern.rules.starslayers.combat.state import MOST_OBSTACLES, OUT_OF_REACH, RULES, FightState, Unit
from fernstern.rules.starslayers.ships.crew import Talent
from fernstern.rules.stored import stored

DENSE_FIELDS = ("fast-asteroids", "debris")
"""The surroundings whose obstacles give cover."""
_FACES_A_CLICK = 5


@stored("Opening")
class Opening(Enum):
    """A chance meeting is one of the first two, depending on the courses."""

    INTERCEPTED = "intercepted"
    HEAD_ON = "head-on"
    AMBUSH = "ambush"
    JUMP = "jump"
    SET = "set"


@stored("Encounter", units="crafts")
@frozen(kw_only=True)
class Encounter:
    """`opener` is the side that lies in ambush or jumps in. `clicks` is for an ambush or a set distance."""

    rules: ClassVar[str] = RULES

    name: str = ""
    sides: tuple[Side, ...]
    units: tuple[Unit, ...] = ()
    opening: Opening = Opening.INTERCEPTED
    opener: str | None = None
    clicks: int = 0
    scanned: bool = False
    """Whether an ambush has yet to get past the scanners of its prey."""
    obstacles: int = 0
    surroundings: str = ""
    """The setting that the number of `obstacles` was picked from."""
    cover: bool = False
    notes: str = ""


def _checked_unit(unit: Unit) -> Unit:
    ship = unit.ship
    require_not_negative(*ship.design.stats.values(), ship.outfit.bays, *ship.outfit.ordnance.values())
    for who in ship.crew:
        require_not_negative(who.overall, who.typed_initiative, *who.typed.values())
    return evolve(unit, name=checked_name(unit.name))


def checked(encounter: Encounter) -> Encounter:
    units, sides = encounter.units, {side.id for side in encounter.sides}
    require_not_negative(encounter.clicks, encounter.obstacles)
    if len(sides) < max(len(encounter.sides), 2):
        raise Refusal(msg("An encounter needs two different sides or more."))
    if not {unit.side for unit in units} <= sides or encounter.opener not in {None, *sides}:
        raise Refusal(msg("That side is not in this fight."))
    if len({unit.id for unit in units}) < len(units) or any("/" in unit.id for unit in units):
        raise Refusal(msg("Every ship needs an id of its own, without a slash."))
    vessels = [unit.vessel for unit in units if unit.vessel is not None]
    if len(set(vessels)) < len(vessels):
        raise Refusal(msg("A ship of the campaign can take part only once."))
    return evolve(
        encounter,
        name=checked_name(encounter.name) if encounter.name.strip() else "",
        sides=tuple(evolve(side, name=checked_name(side.name)) for side in encounter.sides),
        units=tuple(map(_checked_unit, units)),
    )


def _opener(encounter: Encounter) -> str:
    return encounter.opener or min(reversed(encounter.units), key=lambda unit: unit.hidden).side


def jumpers(encounter: Encounter) -> list[Unit]:
    """Those who come in by jump."""
    if encounter.opening is not Opening.JUMP or not encounter.units:
        return []
    opener = _opener(encounter)
    return [unit for unit in encounter.units if unit.side == opener and unit.active]


def open_fight(rules: Rulebook, encounter: Encounter, ask: Asker) -> FightState:
    units, opening = tuple(map(as_it_lies, encounter.units)), encounter.opening
    if len({unit.side for unit in units}) < 2:
        raise Refusal(msg("A fight needs ships on two sides."))
    require_ids(units)
    state = FightState(
        name=encounter.name,
        sides=encounter.sides,
        units=units,
        distances=distances.at_the_start(units, OUT_OF_REACH),
        obstacles=min(max(encounter.obstacles, 0), MOST_OBSTACLES),
        cover=encounter.cover or (encounter.obstacles > 0 and encounter.surroundings in DENSE_FIELDS),
    )
    fight, opener = FightContext(rules, state, ask), _opener(encounter)
    openers = [unit for unit in units if state.side(unit.side).id == opener]
    for unit in units:
        if not unit.hidden:
            take_lowest_number(fight, unit)
    if (
        opening is Opening.AMBUSH
        and encounter.scanned
        and spots_ambush(fight, openers, nebula=encounter.cover)
    ):
        opening = Opening.INTERCEPTED
        _give_away(fight, openers)
    for unit in openers if opening is Opening.AMBUSH else ():
        fight.change(unit, ambusher=True)
    if opening is Opening.JUMP and openers:
        clicks = _jump_in(fight, openers)
    else:
        clicks = {Opening.INTERCEPTED: INTERCEPTED, Opening.HEAD_ON: 2}.get(
            opening, min(max(encounter.clicks, 0), OUT_OF_REACH)
        )
    fight.set(
        distances=distances.at_the_start(units, clicks), drift=clicks if opening is Opening.HEAD_ON else None
    )
    start_round(fight)
    return fight.state


def _give_away(fight: FightContext, waiting: list[Unit]) -> None:
    """Ships that are hidden behind others stay the GM's secret."""
    if all(unit.hidden for unit in waiting):
        for unit in waiting:
            take_lowest_number(fight, fight.change(unit, hidden=False))
    fight.note(Kind.NOTE, msg("The ambush is discovered"))


def _jump_in(fight: FightContext, jumpers: list[Unit]) -> int:
    seen = [unit for unit in jumpers if not unit.hidden] or jumpers
    leader = fight[seen[0]]
    (face,) = fight.dice(leader, text := msg("Distance at which {ship} jumps in", ship=leader.name))
    clicks = (face - 1) // _FACES_A_CLICK
    rank = max(actor.rank(Talent.STAR_NAVIGATOR) for unit in seen for actor in aboard(unit))
    reachable = sorted(
        (n for n in range(OUT_OF_REACH) if abs(n - clicks) <= rank), key=lambda n: abs(n - clicks)
    )
    options = [msg("Distance {clicks}", clicks=n) for n in reachable]
    clicks = reachable[fight.choose(leader, msg("The navigator can shift the distance"), options)]
    fight.note(Kind.OPENING, text, leader, faces=(face,), outcome=msg("Distance {clicks}", clicks=clicks))
    for unit in jumpers:
        fight.change(unit, grounded=msg("The drive is cooling down."))
    return clicks
