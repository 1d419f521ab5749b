"""The jump calculation, round by round."""

from attrs import evolve, frozen

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.common.units import divide_up
from fernstern.rules.dice.questions import Asker
from fernstern.rules.dice.terms import Term, Value
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.messages import Refusal, msg
from fernstern.rules.starslayers.check import roll_check, roll_d20
from fernstern.rules.starslayers.ships.crew import Character, Skill, Station
from fernstern.rules.starslayers.ships.ship import Ship, Stat
from fernstern.rules.starslayers.ships.values import check_value, stat_value, unserviced, why_no_jump
from fernstern.rules.stored import stored


@stored("Calculation")
@frozen
class Calculation:
    """A jump calculation. Once it is complete, it holds for `valid` rounds of flight."""

    target: int
    total: int = 0
    rounds: int = 0
    valid: int | None = None
    destination: Hex | None = None


@frozen
class CalculationRound:
    """The calculation after a round, with what that round added or took away, and its dice."""

    calculation: Calculation
    progress: Value
    dice: tuple[int, ...]


def calculation_target(rules: Rulebook, jump: int, *, charts: bool) -> Value:
    """`jump` is what `Route.calculation` asks for."""
    relief = min(rules.whole("calculation.charts"), jump) if charts else 0
    return Value((Term(jump, msg("for this jump")),)).plus(-relief, msg("current charts"))


def best_navigator(rules: Rulebook, ship: Ship) -> Character | None:
    """Only one can help. Whoever has the navigator's station comes before a better one who has not."""

    def fitness(who: Character) -> tuple[bool, int]:
        return who.station is Station.NAVIGATOR, check_value(rules, ship, who, Skill.NAVIGATE).total

    return max((member for member in ship.hands if member and member.can_navigate), key=fitness, default=None)


def computer_value(ship: Ship) -> Value:
    return stat_value(unserviced(ship), Stat.AUTOPILOT)


def calculate_round(
    rules: Rulebook, ship: Ship, before: Calculation, ask: Asker, key: str, *, helped: bool = True
) -> CalculationRound:
    """The computer rolls, then the navigator if there is still work. `key` begins every question's key."""
    if reason := why_no_jump(ship):
        raise Refusal(reason)
    if before.valid is not None:
        raise Refusal(msg("The jump is calculated."))
    prompt = msg("Jump calculation: the computer")
    check = roll_check(ask, f"{key} computer", prompt, computer_value(ship))
    progress, dice = Value((Term(check.result, msg("computer")),)), check.faces

    navigator, total = best_navigator(rules, ship) if helped else None, before.total + check.result
    if navigator is not None and total < before.target:
        prompt = msg("Jump calculation: {name}", name=navigator.name)
        value = check_value(rules, ship, navigator, Skill.NAVIGATE)
        check = roll_check(ask, f"{key} navigator", prompt, value)
        if check.fumble:
            term = Term(divide_up(total, 2) - total, msg("fumble by {name}", name=navigator.name))
        else:
            term = Term(check.result, msg("from {name}", name=navigator.name))
        progress, dice = Value((*progress.terms, term)), dice + check.faces

    after = evolve(before, total=before.total + progress.total, rounds=before.rounds + 1)
    if after.total >= after.target:
        valid = roll_d20(ask, f"{key} validity", msg("Jump calculation: for how many rounds it holds"))
        after, dice = evolve(after, valid=valid), (*dice, valid)
    return CalculationRound(after, progress, dice)
