"""The odds of an offered action. Talents that are decided on later, Flying ace and Hotshot, do not count."""

from math import prod

from attrs import evolve

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.odds import Bar, Chance, Mean, Note, Odds, Tone, after, at_least, mean
from fernstern.rules.messages import BadInput, Message, msg
from fernstern.rules.starslayers.check import SIDES
from fernstern.rules.starslayers.combat.actions.gunnery import Fire, FireAtMissile, missile_hull
from fernstern.rules.starslayers.combat.actions.jumping import Navigate, StartJump
from fernstern.rules.starslayers.combat.actions.manoeuvres import MANOEUVRES, Steer
from fernstern.rules.starslayers.combat.actions.manoeuvres.attack import Strafe
from fernstern.rules.starslayers.combat.actions.manoeuvres.defence import DirtyTrick
from fernstern.rules.starslayers.combat.actions.missiles import (
    Decoy,
    Flares,
    Launch,
    missile_edge,
    on_the_tail,
    will_hit,
)
from fernstern.rules.starslayers.combat.actors import Actor, pilot_of, uses_left
from fernstern.rules.starslayers.combat.condition import is_sluggish, size_edge, stat
from fernstern.rules.starslayers.combat.offers import Offer
from fernstern.rules.starslayers.combat.position.roles import in_dogfight
from fernstern.rules.starslayers.combat.state import FightState, Flight, Manoeuvre, Unit
from fernstern.rules.starslayers.odds import attacks, getaways
from fernstern.rules.starslayers.odds.checks import beats, results, success_chance
from fernstern.rules.starslayers.odds.dogfights import Pilot, out_rolls
from fernstern.rules.starslayers.ships.crew import Skill, Talent
from fernstern.rules.starslayers.ships.ship import Size, Stat

_REACHED_NEXT_ROUND = 2


def odds_of(rules: Rulebook, state: FightState, actor: Actor, offer: Offer) -> Odds | None:
    """None for an action that is barred, or that leaves nothing to the dice."""
    if offer.reason is not None:
        return None
    try:
        return _odds(rules, state, actor, offer)
    except BadInput:
        # A value is too large for a distribution, which leaves the chance of the check itself.
        return _check(offer.value.total, charted=False) if offer.value else None


def _odds(rules: Rulebook, state: FightState, actor: Actor, offer: Offer) -> Odds | None:
    action, value = offer.action, offer.value.total if offer.value else None
    match action:
        case Steer():
            return _manoeuvre(rules, state, actor, action, value)
        case StartJump() | Navigate():
            return getaways.jump_odds(rules, state, actor, action)
        case Launch():
            return _launch(rules, state, actor.unit, action)
        case Flares():
            return _flares(state, actor.unit)
    if value is None:
        return None
    if isinstance(action, Fire):
        target = state.unit(action.target)
        damage = attacks.shot_damage(actor.unit, target, value, action.shot)
        return _attack(state, target, Chance(msg("Hits"), success_chance(value)), damage)
    if isinstance(action, FireAtMissile):
        chance = beats(value, missile_hull(rules, action.shot).total, times=action.shot.damage(1))
        notes = Chance(msg("Hits"), success_chance(value), Tone.GOOD), Chance(msg("Shoots it down"), chance)
        return evolve(_check(value), chance=chance, notes=notes)
    if isinstance(action, Decoy) and (missile := state.missile(action.missile)):
        return _check(value, least=(missile.result or 0) + 1)
    return _check(value)


def _check(value: int, lead: float = 1, *, least: int = 1, charted: bool = True) -> Odds:
    """`lead` is the chance that it is rolled at all, and `least` the lowest result that will do."""
    rolled = after(lead, results(value)) if charted else {}
    chance = at_least(rolled, least) if charted else lead * success_chance(value)
    bars = tuple(
        Bar(result, rolled.get(result, 0), Tone.GOOD if result >= least else Tone.NOTHING)
        for result in range(max(rolled, default=-1) + 1)
    )
    premise = msg("With the dogfight check that has to come first.") if lead < 1 else None
    return Odds(
        chance, msg("Result of the check"), bars, (Chance(msg("Succeeds"), chance, Tone.GOOD),), premise
    )


def _attack(
    state: FightState,
    target: Unit,
    hit: Chance,
    damage: attacks.Damage,
    lead: float = 1,
    premise: Message | None = None,
) -> Odds:
    """A ship loses no more structure than it has, and a wreck suffers no critical damage."""
    structure, losses = stat(target, Stat.STRUCTURE), after(lead, damage.losses)
    fatal = at_least(losses, max(structure, 1))
    criticals = {points: lead * chance for points, chance in damage.criticals.items() if points < structure}
    bars = [
        Bar(points, losses.get(points, 0), Tone.GOOD if points else Tone.NOTHING, criticals.get(points, 0))
        for points in range(min(max(losses) + 1, max(structure, 1)))
    ]
    bars += [Bar(structure, fatal, Tone.BAD)] if fatal else []
    notes: tuple[Note, ...] = (
        hit,
        Chance(msg("Costs structure"), 1 - losses[0], Tone.GOOD),
        Chance(msg("Critical"), sum(criticals.values()), Tone.SPECIAL),
        *([Chance(msg("Wrecks it"), fatal, Tone.BAD)] if fatal else []),
        Mean(msg("Mean loss"), sum(min(points, structure) * chance for points, chance in losses.items())),
    )
    if premise is None and uses_left(state, pilot_of(target), Talent.HOTSHOT):
        premise = msg("Unless {name} uses Hotshot.", name=pilot_of(target).name)
    return Odds(hit.chance, msg("Structure that {ship} loses", ship=target.name), tuple(bars), notes, premise)


def _manoeuvre(
    rules: Rulebook, state: FightState, actor: Actor, action: Steer, value: int | None
) -> Odds | None:
    unit, attempt = actor.unit, action.attempt(rules, state, actor)
    lead = getaways.lead_chance(rules, state, unit, action.manoeuvre)
    if rival := MANOEUVRES[action.manoeuvre].rival(attempt):
        lead = out_rolls(rules, unit, rival)
    if value is None:
        return _check(Pilot.of(rules, unit).value) if lead < 1 else None
    chance = lead * success_chance(value)
    match action.manoeuvre:
        case Manoeuvre.FLEE:
            return getaways.flight_odds(rules, state, unit, chance) or _check(value, lead)
        case Manoeuvre.PURSUE:
            return getaways.pursuit_odds(rules, state, unit, attempt.target, chance)
        case Manoeuvre.RAM:
            edge = size_edge(unit, attempt.target)
            own = round(mean(attacks.collision_damage(-edge).losses))
            premise = msg("A ram costs {ship} about {points} structure.", ship=unit.name, points=own)
            rams = Chance(msg("Hits"), chance)
            return _attack(state, attempt.target, rams, attacks.collision_damage(edge), chance, premise)
        case Manoeuvre.STRAFE:
            row = Strafe.row(attempt)
            attack = Strafe.attack(rules, state, attempt).total
            damage = attacks.shot_damage(unit, row[0], attack, action.shot)
            return _attack(
                state, row[0], Chance(msg("Hits"), chance * success_chance(attack)), damage, chance
            )
        case Manoeuvre.DIRTY_TRICK:
            pilots = [pilot_of(each) for each in DirtyTrick.victims(attempt) if isinstance(each, Unit)]
            works = chance * prod(1 - success_chance(p.value(rules, Skill.NOTICE).total) for p in pilots)
            odds = _check(value, lead)
            return evolve(odds, chance=works, notes=(*odds.notes, Chance(msg("Goes unnoticed"), works)))
    return _check(value, lead)


def _launch(rules: Rulebook, state: FightState, unit: Unit, action: Launch) -> Odds:
    target, key = state.unit(action.target), f"missile.{action.kind.value}"
    dodges: list[int | None] = [None] * rules.whole(f"{key}.attempts")
    duelling = target.ship.size is Size.D and in_dogfight(state, target)
    if (duelling or not is_sluggish(target, unit)) and not target.jump:
        next_value = Pilot.of(rules, target).value
        dodges = [next_value + target.will_lag] * len(dodges)
        if state.distance(unit, target) <= _REACHED_NEXT_ROUND:
            dodges[:1] = [next_value]
    hit = Chance(msg("Hits"), attacks.missile_hit(rules.whole(f"{key}.value"), action.count, dodges))
    defence = attacks.defence_of(
        # A barrel roll is over by the time the missile arrives.
        evolve(target, flight=Flight()),
        missile_edge(unit, target),
    )
    premise = msg("For the first hit, if nothing is done about it.")
    return _attack(state, target, hit, attacks.missile_damage(defence), hit.chance, premise)


def _flares(state: FightState, unit: Unit) -> Odds:
    missiles = [missile for missile in on_the_tail(state, unit) if missile.result is not None]

    def bar(drop: int) -> Bar:
        hit = any(will_hit(state, evolve(each, result=(each.result or 0) - drop)) for each in missiles)
        return Bar(drop, 2 / SIDES, Tone.NOTHING if hit else Tone.GOOD)

    bars = tuple(map(bar, range(1, SIDES // 2 + 1)))
    chance = sum(each.chance for each in bars if each.tone is Tone.GOOD)
    notes = (Chance(msg("No missile hits"), chance, Tone.GOOD),)
    return Odds(chance, msg("Drop in the missiles' results"), bars, notes)
