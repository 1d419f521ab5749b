"""The dogfight phase."""

from itertools import combinations

from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.check import Check
from fernstern.rules.starslayers.combat.actors import pilot_of, uses_left
from fernstern.rules.starslayers.combat.condition import is_sluggish
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.damage import batter, collide
from fernstern.rules.starslayers.combat.position.roles import are_tied, bears_down_on, contest, in_dogfight
from fernstern.rules.starslayers.combat.state import Decision, Unit
from fernstern.rules.starslayers.ships.crew import Score, Skill, Talent


def pilot_check(
    fight: FightContext, kind: Kind, unit: Unit, text: Message, value: Value, *others: Unit, detail: str = ""
) -> Check:
    """A dogfight or manoeuvre check, before which a Flying ace may spend uses."""
    pilot = pilot_of(fight[unit])
    left = uses_left(fight.state, pilot, Talent.FLYING_ACE)
    if pilot.who is not None and left and (mind := pilot.who.score(Score.MIND)):
        options = [msg("+{bonus}", bonus=uses * mind) if uses else msg("No") for uses in range(left + 1)]
        prompt = msg("{check} ({value}): use Flying ace?", check=text, value=value.total)
        uses = fight.choose(unit, prompt, options, Decision.FLYING_ACE, value.total)
        fight.use(pilot, Talent.FLYING_ACE, uses)
        value = value.plus(uses * mind, msg("Flying ace"))
    return fight.check(kind, pilot, text, value, *others, detail=detail)


def roll_dogfight(fight: FightContext, unit: Unit) -> Check:
    unit = fight[unit]
    value = pilot_of(unit).value(fight.rules, Skill.PILOT).plus(-unit.will_lag, msg("last manoeuvre"))
    check = pilot_check(fight, Kind.DOGFIGHT, unit, msg("Dogfight check of {ship}", ship=unit.name), value)
    fight.change_flight(unit, check=check, tailing=unit.will_tail)
    if unit.will_tail or unit.will_lag:
        fight.change(unit, will_tail=None, will_lag=0)
    return check


def dogfight_phase(fight: FightContext) -> None:
    state = fight.state
    chased = {
        missile.target
        for missile in state.missiles
        if missile.clicks == 0 and not is_sluggish(state.unit(missile.target), state.unit(missile.shooter))
    }
    rolling = [
        unit
        for unit in state.units
        if unit.present and unit.jump is None and (in_dogfight(state, unit) or unit.id in chased)
    ]
    for unit in rolling:
        roll_dogfight(fight, unit)
    _meet_obstacles(fight, rolling)
    for tied in _ties(fight):
        _near_miss(fight, tied)
    for unit in fight.state.units:
        if unit.will_tail:
            fight.change(unit, will_tail=None)
    drop_broken_locks(fight)


def roll_late(fight: FightContext, unit: Unit, rival: Unit | None) -> None:
    """The checks that a manoeuvre calls for, where the ship or the `rival` that it must out-roll has none."""
    pair = [fight[each] for each in (unit, rival) if each is not None]
    rolling = [each for each in pair if each.flight.check is None and not each.calculating]
    for each in rolling:
        roll_dogfight(fight, each)
    _meet_obstacles(fight, rolling)
    state, paired = fight.state, {each.id for each in pair}
    met: set[str] = set()
    for each in (fight[each] for each in rolling):
        if each.id in met or all(state.distance(each, enemy) for enemy in state.enemies(each)):
            continue
        tied = [
            other
            for other in state.units
            if other is not each
            and are_tied(each, other)
            and (other.id in paired or contest(state, each, other))
        ]
        if tied:
            met |= {other.id for other in tied}
            _near_miss(fight, [each, *tied])


def drop_broken_locks(fight: FightContext) -> None:
    """A lock is lost as soon as its target is no longer the prey."""
    for unit in fight.state.units:
        if unit.lock and not bears_down_on(fight.state, unit, fight[unit.lock.target]):
            fight.change(unit, lock=None)


def _meet_obstacles(fight: FightContext, rolled: list[Unit]) -> None:
    """Their dice fall once in a round, when the first ship has rolled."""
    if not (fight.state.obstacles and rolled):
        return
    if not fight.state.obstacle_faces:
        faces = fight.dice(None, text := msg("Obstacles"), fight.state.obstacles)
        fight.set(obstacle_faces=faces)
        fight.note(Kind.OBSTACLE, text, faces=faces)
    for unit in (fight[each] for each in rolled):
        if unit.flight.check and unit.flight.check.result in fight.state.obstacle_faces:
            fight.change_flight(unit, obstacle=True)
            fight.note(Kind.OBSTACLE, msg("An obstacle is in the way of {ship}", ship=unit.name), unit)


def _ties(fight: FightContext) -> list[list[Unit]]:
    state, groups = fight.state, []
    if not any(are_tied(*pair) for pair in combinations(state.units, 2)):
        return []
    left = [unit for unit in state.units if unit.flight.check and in_dogfight(state, unit)]
    while left:
        group = [left.pop(0)]
        for unit in group:
            tied = [other for other in left if are_tied(unit, other) and contest(state, unit, other)]
            group += tied
            taken = {other.id for other in tied}
            left = [other for other in left if other.id not in taken]
        groups += [group] if len(group) > 1 else []
    return groups


def _near_miss(fight: FightContext, tied: list[Unit]) -> None:
    fight.note(
        Kind.OBSTACLE, msg("A collision threatens: {ships}", ships=tuple(unit.name for unit in tied)), *tied
    )
    failures = []
    for unit in tied:
        value = pilot_of(fight[unit]).value(fight.rules, Skill.PILOT)
        check = pilot_check(fight, Kind.DEFENCE, unit, msg("{ship} swerves", ship=unit.name), value)
        if not check.success:
            fight.change_turn(pilot_of(unit), acted=True, done=True)
            failures.append((unit, check))
    for culprit, check in failures:
        for unit in tied:
            collide(fight, unit, [other for other in tied if other is not unit])
        if check.fumble and fight[culprit].active:
            batter(fight, culprit)
