"""Opening a skirmish, offering deeds, and carrying out orders."""

from collections.abc import Iterator

from fernstern.rules.forms import check_form
from fernstern.rules.messages import BadInput, Message, Refusal, msg
from fernstern.rules.questions import Asker
from fernstern.rules.skirmish import turns
from fernstern.rules.skirmish.arena import Arena
from fernstern.rules.skirmish.deeds import Aimed, Deed
from fernstern.rules.skirmish.mechanics import Mechanics
from fernstern.rules.skirmish.orders import NewRound, Order, Pass
from fernstern.rules.skirmish.roster import require_sound, take_lowest_number, unveil
from fernstern.rules.skirmish.state import C, Lineup, S, Skirmish, Unit


def open_skirmish(mechanics: Mechanics[S, C], lineup: Lineup[S, C], ask: Asker) -> Skirmish[S, C]:
    """One side is enough, for the checks and repairs that need no enemy."""
    require_sound(mechanics, lineup)
    if not lineup.units:
        raise Refusal(msg("Nobody takes part yet."))
    state = Skirmish(
        rules=lineup.rules, name=lineup.name, sides=lineup.sides, units=lineup.units, scene=lineup.scene
    )
    arena = Arena(state, ask)
    for unit in state.present:
        take_lowest_number(arena, unit)
    mechanics.begin(arena)
    turns.start_round(mechanics, arena)
    return arena.state


def objection(mechanics: Mechanics[S, C], state: Skirmish[S, C], deed: Deed[S, C]) -> Message | None:
    if type(deed) not in mechanics.deed_types:
        return msg("That belongs to another rule system.")
    if reason := turns.why_not_now(state, deed.unit):
        return reason
    if isinstance(deed, Aimed) and not (deed.target in state.by_id and state.by_id[deed.target].present):
        return msg("There is no target.")
    try:
        check_form(deed)
    except BadInput as problem:
        return problem.message
    return deed.hindrance(state)


def likely_target(mechanics: Mechanics[S, C], state: Skirmish[S, C], unit: Unit[S]) -> Unit[S] | None:
    return min(state.enemies(unit), key=lambda enemy: mechanics.distance(unit.cell, enemy.cell), default=None)


def open_deeds(mechanics: Mechanics[S, C], state: Skirmish[S, C], unit: Unit[S]) -> Iterator[Deed[S, C]]:
    """Against any enemy. A deed without a target comes once for each."""
    targets: list[Unit[S] | None] = [*state.enemies(unit)]
    for target in targets or [None]:
        for deed in mechanics.deeds(state, unit, target):
            if objection(mechanics, state, deed) is None:
                yield deed


def carry_out(mechanics: Mechanics[S, C], state: Skirmish[S, C], order: Order, ask: Asker) -> Skirmish[S, C]:
    """Raises `Refusal`."""
    arena = Arena(state, ask)
    if not isinstance(order, Deed):
        order.carry_out(mechanics, arena)
        return arena.state
    if reason := objection(mechanics, state, order):
        raise Refusal(reason)
    if arena[order.unit].hidden:
        unveil(arena, arena[order.unit])
    order.carry_out(arena)
    unit = arena[order.unit]
    left = open_deeds(mechanics, arena.state, unit)
    if order.ends_turn or not any(order.prelude or not deed.sideline for deed in left):
        turns.end_turn(mechanics, arena, unit)
    return arena.state


def suggestion(mechanics: Mechanics[S, C], state: Skirmish[S, C], unit: Unit[S] | None = None) -> Order:
    """For that unit, or else for the one whose turn it is."""
    unit = unit or next(iter(state.waiting), None)
    if unit is None:
        return NewRound()
    return mechanics.suggest(state, unit) or Pass(unit.id)
