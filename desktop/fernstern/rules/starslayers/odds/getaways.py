"""The odds of the offers that get a ship out of the fight, or keep it in."""

from itertools import accumulate

from attrs import evolve

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.odds import Bar, Chance, Distribution, Odds, Tone, at_least
from fernstern.rules.messages import Message, msg, nmsg
from fernstern.rules.starslayers.combat.actions.jumping import Navigate, StartJump, has_held_course
from fernstern.rules.starslayers.combat.actions.manoeuvres import MANOEUVRES, Steer
from fernstern.rules.starslayers.combat.actors import Actor, aboard, pilot_of, turn_of
from fernstern.rules.starslayers.combat.condition import is_stationary_to, stat
from fernstern.rules.starslayers.combat.position.roles import in_dogfight
from fernstern.rules.starslayers.combat.state import OUT_OF_REACH, FightState, Jump, Manoeuvre, Unit
from fernstern.rules.starslayers.odds.chases import Chase, Move, chase
from fernstern.rules.starslayers.odds.checks import success_chance
from fernstern.rules.starslayers.odds.dogfights import Pilot
from fernstern.rules.starslayers.odds.jumps import HORIZON, Calculator, rounds_to_jump
from fernstern.rules.starslayers.ships.crew import Skill
from fernstern.rules.starslayers.ships.ship import Stat

_ROUNDS_OF_A_CHASE, _ROUNDS_OF_A_JUMP = 6, 9


def lead_chance(rules: Rulebook, state: FightState, unit: Unit, manoeuvre: Manoeuvre) -> float:
    """That of the dogfight check which has to come first, where the ship has not rolled one this round."""
    if unit.flight.check or (MANOEUVRES[manoeuvre].works_at_a_distance and not in_dogfight(state, unit)):
        return 1
    return success_chance(Pilot.of(rules, unit).value)


def _move(rules: Rulebook, state: FightState, unit: Unit, manoeuvre: Manoeuvre, other: Unit) -> Move:
    """What the ship has done this round, or else what it can still try."""
    flight, pilot, fleeing = unit.flight, pilot_of(unit), manoeuvre is Manoeuvre.FLEE
    closing = flight.flown in (Manoeuvre.APPROACH, Manoeuvre.PURSUE) and flight.target == other.id
    if flight.flown is Manoeuvre.FLEE if fleeing else closing:
        return Move(natural=1) if flight.natural_one else Move(ordinary=1)
    action = Steer(pilot.id, manoeuvre, None if fleeing else other.id)
    if action.objection(rules, state):
        return Move()
    value, lead = action.value(rules, state, pilot), lead_chance(rules, state, unit, manoeuvre)
    move = Move.rolled(value.total, lead) if value else Move(lead)
    close = any(state.distance(unit, enemy) == 0 for enemy in state.enemies(unit))
    return move.without_luck() if fleeing and close else move


def _chase(rules: Rulebook, state: FightState, quarry: Unit, pursuer: Unit) -> Chase:
    # A pursuit is allowed only once the flight has been made.
    fled = evolve(quarry, fleeing=True, flight=evolve(quarry.flight, flown=Manoeuvre.FLEE))
    then = evolve(state, units=tuple(fled if unit.id == quarry.id else unit for unit in state.units))
    now = (
        _move(rules, state, quarry, Manoeuvre.FLEE, pursuer),
        _move(rules, then, pursuer, Manoeuvre.PURSUE, fled),
    )
    return chase(state.distance(quarry, pursuer), now, (quarry.speed, pursuer.speed))


def _chase_bars(wins: Distribution) -> tuple[Bar, ...]:
    return (
        *(Bar(round_, wins.get(round_, 0)) for round_ in range(1, _ROUNDS_OF_A_CHASE + 1)),
        Bar(msg("{count}+", count=_ROUNDS_OF_A_CHASE + 1), at_least(wins, _ROUNDS_OF_A_CHASE + 1)),
        Bar(msg("Never"), 1 - sum(wins.values()), Tone.BAD),
    )


def flight_odds(rules: Rulebook, state: FightState, unit: Unit, chance: float) -> Odds | None:
    """Against the nearest enemy that can move, and of several the fastest."""
    mobile = (enemy for enemy in state.enemies(unit) if not is_stationary_to(enemy, unit))
    pursuer = min(mobile, key=lambda enemy: (state.distance(unit, enemy), -enemy.speed), default=None)
    if pursuer is None or state.distance(unit, pursuer) >= OUT_OF_REACH:
        return None
    escapes = _chase(rules, state, unit, pursuer).escapes
    notes = (
        Chance(msg("Succeeds"), chance),
        Chance(msg("Escapes"), sum(escapes.values()), Tone.GOOD),
    )
    premise = msg("If it flees every round, and only {ship} pursues.", ship=pursuer.name)
    return Odds(chance, msg("Rounds to the escape"), _chase_bars(escapes), notes, premise)


def pursuit_odds(rules: Rulebook, state: FightState, unit: Unit, quarry: Unit, chance: float) -> Odds:
    catches = _chase(rules, state, quarry, unit).catches
    notes = (
        Chance(msg("Succeeds"), chance),
        Chance(msg("Catches up"), sum(catches.values()), Tone.GOOD),
    )
    premise = msg("If {ship} flees every round, and is pursued.", ship=quarry.name)
    return Odds(chance, msg("Rounds to catch up"), _chase_bars(catches), notes, premise)


def _navigator(rules: Rulebook, unit: Unit) -> Actor | None:
    able = (actor for actor in aboard(unit) if actor.who and actor.who.can_navigate)
    return max(able, key=lambda actor: actor.value(rules, Skill.NAVIGATE).total, default=None)


def jump_odds(rules: Rulebook, state: FightState, actor: Actor, action: StartJump | Navigate) -> Odds:
    unit, starting = actor.unit, isinstance(action, StartJump)
    jump = Jump(max(action.target, 1)) if isinstance(action, StartJump) else unit.jump
    assert jump is not None
    computer, helper = (
        Calculator(stat(unit, Stat.AUTOPILOT)),
        _navigator(rules, unit) if starting else actor,
    )
    this_round = not starting or has_held_course(unit)
    now, later = [computer] * (starting and this_round), [computer]
    premise = msg("By the computer alone.")
    if helper is not None:
        turn, navigator = turn_of(state, helper), Calculator(helper.value(rules, Skill.NAVIGATE).total, True)
        now += [navigator] * (this_round and not (turn.acted or turn.done or unit.flight.navigated))
        later.append(navigator)
        premise = msg("If {name} helps every round.", name=helper.name)
    done = rounds_to_jump(jump, tuple(now), tuple(later))
    by_then = list(accumulate(done.values()))
    bars = (
        *(Bar(round_, done[round_]) for round_ in range(_ROUNDS_OF_A_JUMP)),
        Bar(msg("{count}+", count=_ROUNDS_OF_A_JUMP), 1 - by_then[_ROUNDS_OF_A_JUMP - 1], Tone.NOTHING),
    )
    notes = [Chance(msg("This round"), done[0]), Chance(msg("Within {count} rounds", count=3), by_then[3])]
    if starting:
        return Odds(done[0], msg("Rounds to the jump"), bars, tuple(notes), premise, _median(by_then))
    chance = success_chance(later[-1].value)
    return Odds(chance, msg("Rounds to the jump"), bars, (Chance(msg("Succeeds"), chance), *notes), premise)


def _median(by_then: list[float]) -> Message:
    rounds = next((round_ for round_, chance in enumerate(by_then) if chance >= 0.5), None)
    if rounds is None:
        return msg("> {count} rounds", count=HORIZON)
    return nmsg("≈ {count} round", "≈ {count} rounds", rounds) if rounds else msg("This round")
