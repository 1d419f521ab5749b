"""The odds of the offers that get a ship out of the fight, or keep it in."""

from itertools import accumulate

from attrs import evolve

from fernstern.rules.messages import Message, msg, nmsg
from fernstern.rules.odds import Bar, Chance, Distribution, Odds, Tone, at_least
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.combat.actors import Actor, aboard, pilot_of, turn_of
from fernstern.rules.starslayers.combat.condition import is_motionless, stat
from fernstern.rules.starslayers.combat.jumping import Navigate, StartJump
from fernstern.rules.starslayers.combat.manoeuvres import RULES, Steer
from fernstern.rules.starslayers.combat.roles import in_dogfight
from fernstern.rules.starslayers.combat.state import OUT_OF_REACH, Battle, Craft, Jump, Manoeuvre
from fernstern.rules.starslayers.crew import Skill
from fernstern.rules.starslayers.odds.chases import Chase, Move, chase
from fernstern.rules.starslayers.odds.checks import success_chance
from fernstern.rules.starslayers.odds.dogfights import Pilot
from fernstern.rules.starslayers.odds.jumps import HORIZON, Calculator, rounds_to_jump
from fernstern.rules.starslayers.ships import Stat

_ROUNDS_OF_A_CHASE, _ROUNDS_OF_A_JUMP = 6, 9


def lead_chance(rules: Rulebook, battle: Battle, craft: Craft, manoeuvre: Manoeuvre) -> float:
    """That of the dogfight check which has to come first, where the ship has not rolled one this round."""
    if craft.flight.check or (RULES[manoeuvre].works_at_a_distance and not in_dogfight(battle, craft)):
        return 1
    return success_chance(Pilot.of(rules, craft).value)


def _move(rules: Rulebook, battle: Battle, craft: Craft, manoeuvre: Manoeuvre, other: Craft) -> Move:
    """What the ship has done this round, or else what it can still try."""
    flight, pilot, fleeing = craft.flight, pilot_of(craft), manoeuvre is Manoeuvre.FLEE
    closing = flight.flown in (Manoeuvre.APPROACH, Manoeuvre.PURSUE) and flight.target == other.id
    if flight.flown is Manoeuvre.FLEE if fleeing else closing:
        return Move(natural=1) if flight.natural_one else Move(ordinary=1)
    deed = Steer(pilot.id, manoeuvre, None if fleeing else other.id)
    if deed.objection(rules, battle):
        return Move()
    value, lead = deed.value(rules, battle, pilot), lead_chance(rules, battle, craft, manoeuvre)
    move = Move.rolled(value.total, lead) if value else Move(lead)
    close = any(battle.distance(craft, enemy) == 0 for enemy in battle.enemies(craft))
    return move.without_luck() if fleeing and close else move


def _chase(rules: Rulebook, battle: Battle, quarry: Craft, pursuer: Craft) -> Chase:
    # A pursuit is allowed only once the flight has been made.
    fled = evolve(quarry, fleeing=True, flight=evolve(quarry.flight, flown=Manoeuvre.FLEE))
    then = evolve(battle, crafts=tuple(fled if craft.id == quarry.id else craft for craft in battle.crafts))
    now = (
        _move(rules, battle, quarry, Manoeuvre.FLEE, pursuer),
        _move(rules, then, pursuer, Manoeuvre.PURSUE, fled),
    )
    return chase(battle.distance(quarry, pursuer), now, (quarry.speed, pursuer.speed))


def _chase_bars(wins: Distribution) -> tuple[Bar, ...]:
    return (
        *(Bar(round_, wins.get(round_, 0)) for round_ in range(1, _ROUNDS_OF_A_CHASE + 1)),
        Bar(msg("{count}+", count=_ROUNDS_OF_A_CHASE + 1), at_least(wins, _ROUNDS_OF_A_CHASE + 1)),
        Bar(msg("Never"), 1 - sum(wins.values()), Tone.BAD),
    )


def flight_odds(rules: Rulebook, battle: Battle, craft: Craft, chance: float) -> Odds | None:
    """Against the nearest enemy that can move, and of several the fastest."""
    mobile = (enemy for enemy in battle.enemies(craft) if not is_motionless(enemy))
    pursuer = min(mobile, key=lambda enemy: (battle.distance(craft, enemy), -enemy.speed), default=None)
    if pursuer is None or battle.distance(craft, pursuer) >= OUT_OF_REACH:
        return None
    escapes = _chase(rules, battle, craft, pursuer).escapes
    notes = (
        Chance(msg("Succeeds"), chance),
        Chance(msg("Escapes"), sum(escapes.values()), Tone.GOOD),
    )
    premise = msg("If it flees every round, and only {ship} pursues.", ship=pursuer.name)
    return Odds(chance, msg("Rounds to the escape"), _chase_bars(escapes), notes, premise)


def pursuit_odds(rules: Rulebook, battle: Battle, craft: Craft, quarry: Craft, chance: float) -> Odds:
    catches = _chase(rules, battle, quarry, craft).catches
    notes = (
        Chance(msg("Succeeds"), chance),
        Chance(msg("Catches up"), sum(catches.values()), Tone.GOOD),
    )
    premise = msg("If {ship} flees every round, and is pursued.", ship=quarry.name)
    return Odds(chance, msg("Rounds to catch up"), _chase_bars(catches), notes, premise)


def _navigator(rules: Rulebook, craft: Craft) -> Actor | None:
    able = (actor for actor in aboard(craft) if actor.who and actor.who.can_navigate)
    return max(able, key=lambda actor: actor.value(rules, Skill.NAVIGATE).total, default=None)


def jump_odds(rules: Rulebook, battle: Battle, actor: Actor, deed: StartJump | Navigate) -> Odds:
    craft, starting = actor.craft, isinstance(deed, StartJump)
    jump = Jump(max(deed.target, 1)) if isinstance(deed, StartJump) else craft.jump
    assert jump is not None
    computer, helper = (
        Calculator(stat(craft, Stat.AUTOPILOT)),
        _navigator(rules, craft) if starting else actor,
    )
    now, later = [computer] * starting, [computer]
    premise = msg("By the computer alone.")
    if helper is not None:
        turn, navigator = turn_of(battle, helper), Calculator(helper.value(rules, Skill.NAVIGATE).total, True)
        now += [navigator] * (not (turn.acted or turn.done or craft.flight.navigated))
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
