"""The dogfight phase."""

from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.check import Check
from fernstern.rules.starslayers.combat.actors import pilot_of, uses_left
from fernstern.rules.starslayers.combat.condition import is_sluggish
from fernstern.rules.starslayers.combat.damage import batter, collide
from fernstern.rules.starslayers.combat.fight import Fight
from fernstern.rules.starslayers.combat.roles import are_tied, bears_down_on, contest, in_dogfight
from fernstern.rules.starslayers.combat.state import Craft
from fernstern.rules.starslayers.crew import Score, Skill, Talent
from fernstern.rules.terms import Value


def pilot_check(fight: Fight, craft: Craft, text: Message, value: Value, *others: Craft) -> Check:
    """A dogfight or manoeuvre check, before which a Flying ace may spend uses."""
    pilot = pilot_of(fight[craft])
    left = uses_left(fight.battle, pilot, Talent.FLYING_ACE)
    if pilot.who is not None and left and (mind := pilot.who.score(Score.MIND)):
        options = [msg("+{bonus}", bonus=uses * mind) if uses else msg("No") for uses in range(left + 1)]
        uses = fight.choose(
            craft, msg("{check} ({value}): use Flying ace?", check=text, value=value.total), options
        )
        fight.use(pilot, Talent.FLYING_ACE, uses)
        value = value.plus(uses * mind, msg("Flying ace"))
    return fight.check(pilot, text, value, *others)


def roll_dogfight(fight: Fight, craft: Craft) -> Check:
    craft = fight[craft]
    value = pilot_of(craft).value(fight.rules, Skill.PILOT).plus(-craft.will_lag, msg("last manoeuvre"))
    check = pilot_check(fight, craft, msg("Dogfight check of {ship}", ship=craft.name), value)
    fight.change_flight(craft, check=check, tailing=craft.will_tail)
    if craft.will_tail or craft.will_lag:
        fight.change(craft, will_tail=None, will_lag=0)
    return check


def dogfight_phase(fight: Fight) -> None:
    battle = fight.battle
    chased = {missile.target for missile in battle.missiles if missile.clicks == 0}
    rolling = [
        craft
        for craft in battle.crafts
        if craft.present
        and craft.jump is None
        and (in_dogfight(battle, craft) or (craft.id in chased and not is_sluggish(craft)))
    ]
    for craft in rolling:
        roll_dogfight(fight, craft)
    if battle.obstacles and rolling:
        _roll_obstacles(fight)
    for tied in _ties(fight):
        _near_miss(fight, tied)
    for craft in fight.battle.crafts:
        if craft.will_tail:
            fight.change(craft, will_tail=None)
    drop_broken_locks(fight)


def drop_broken_locks(fight: Fight) -> None:
    """A lock is lost as soon as its target is no longer the prey."""
    for craft in fight.battle.crafts:
        if craft.lock and not bears_down_on(fight.battle, craft, fight[craft.lock.target]):
            fight.change(craft, lock=None)


def _roll_obstacles(fight: Fight) -> None:
    faces = fight.dice(None, text := msg("Obstacles"), fight.battle.obstacles)
    fight.set(obstacle_faces=faces)
    fight.note(text, faces=faces)
    for craft in fight.battle.crafts:
        if craft.flight.check and craft.flight.check.result in faces:
            fight.change_flight(craft, obstacle=True)
            fight.note(msg("An obstacle is in the way of {ship}", ship=craft.name), craft)


def _ties(fight: Fight) -> list[list[Craft]]:
    battle, groups = fight.battle, []
    left = [craft for craft in battle.crafts if craft.flight.check and in_dogfight(battle, craft)]
    while left:
        group = [left.pop(0)]
        for craft in group:
            tied = [other for other in left if are_tied(craft, other) and contest(battle, craft, other)]
            group += tied
            taken = {other.id for other in tied}
            left = [other for other in left if other.id not in taken]
        groups += [group] if len(group) > 1 else []
    return groups


def _near_miss(fight: Fight, tied: list[Craft]) -> None:
    fight.note(msg("A collision threatens: {ships}", ships=tuple(craft.name for craft in tied)), *tied)
    failures = []
    for craft in tied:
        value = pilot_of(fight[craft]).value(fight.rules, Skill.PILOT)
        check = pilot_check(fight, craft, msg("{ship} swerves", ship=craft.name), value)
        if not check.success:
            fight.change_turn(pilot_of(craft), acted=True, done=True)
            failures.append((craft, check))
    for culprit, check in failures:
        for craft in tied:
            collide(fight, craft, [other for other in tied if other is not craft])
        if check.fumble and fight[culprit].active:
            batter(fight, culprit)
