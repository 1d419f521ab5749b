"""Opening a skirmish, offering actions, and carrying out orders."""

from collections.abc import Iterator

from fernstern.rules.common.forms import check_form
from fernstern.rules.dice.questions import Asker
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import BadInput, Message, Refusal, msg
from fernstern.rules.skirmish import turns
from fernstern.rules.skirmish.actions import Action, TargetedAction
from fernstern.rules.skirmish.context import SkirmishContext
from fernstern.rules.skirmish.mechanics import Mechanics
from fernstern.rules.skirmish.orders import NewRound, Order, Pass
from fernstern.rules.skirmish.participants import require_sound, take_lowest_number, unveil
from fernstern.rules.skirmish.state import C, S, SkirmishEncounter, SkirmishState, Unit


def open_skirmish(
    mechanics: Mechanics[S, C], encounter: SkirmishEncounter[S, C], ask: Asker
) -> SkirmishState[S, C]:
    """The state in which the fight begins. One side is enough."""
    require_sound(mechanics, encounter)
    if not encounter.starters:
        raise Refusal(msg("Nobody takes part yet."))
    state = SkirmishState(
        rules=encounter.rules,
        name=encounter.name,
        sides=encounter.sides,
        units=encounter.starters,
        scene=encounter.scene,
    )
    fight = SkirmishContext(state, ask)
    for unit in state.present:
        take_lowest_number(fight, unit)
    for unit in state.units:
        if not mechanics.look(unit, state.scene).gauges[-1].level:  # Its damage was entered ahead.
            mechanics.after_override(fight, fight[unit])
    mechanics.begin(fight)
    turns.start_round(mechanics, fight)
    return fight.state


def objection(mechanics: Mechanics[S, C], state: SkirmishState[S, C], action: Action[S, C]) -> Message | None:
    """Why the action cannot be taken now, if there is a reason."""
    if type(action) not in mechanics.action_types:
        return msg("That belongs to another rule system.")
    away = action.after_escape and action.unit in state.by_id and state.unit(action.unit).fate is Fate.ESCAPED
    if not away and (reason := turns.why_not_now(state, action.unit)):
        return reason
    if isinstance(action, TargetedAction) and not (
        action.target in state.by_id and state.by_id[action.target].present
    ):
        return msg("There is no target.")
    try:
        check_form(action)
    except BadInput as problem:
        return problem.message
    return action.hindrance(state)


def likely_target(mechanics: Mechanics[S, C], state: SkirmishState[S, C], unit: Unit[S]) -> Unit[S] | None:
    return min(state.enemies(unit), key=lambda enemy: mechanics.distance(unit.cell, enemy.cell), default=None)


def open_actions(
    mechanics: Mechanics[S, C], state: SkirmishState[S, C], unit: Unit[S]
) -> Iterator[Action[S, C]]:
    """Every action that the unit can take, against any enemy. One without a target repeats for each."""
    targets: list[Unit[S] | None] = [*state.enemies(unit)]
    for target in targets or [None]:
        for action in mechanics.actions(state, unit, target):
            if objection(mechanics, state, action) is None:
                yield action


def carry_out(
    mechanics: Mechanics[S, C], state: SkirmishState[S, C], order: Order, ask: Asker
) -> SkirmishState[S, C]:
    """The state after the order. Raises `Refusal`."""
    fight = SkirmishContext(state, ask)
    if not isinstance(order, Action):
        order.carry_out(mechanics, fight)
        return fight.state
    if reason := objection(mechanics, state, order):
        raise Refusal(reason)
    if fight[order.unit].hidden:
        unveil(fight, fight[order.unit])
    order.carry_out(fight)
    unit = fight[order.unit]
    left = open_actions(mechanics, fight.state, unit)
    if order.ends_turn or not any(order.prelude or not action.sideline for action in left):
        turns.end_turn(mechanics, fight, unit)
    return fight.state


def suggestion(mechanics: Mechanics[S, C], state: SkirmishState[S, C], unit: Unit[S] | None = None) -> Order:
    """The order that automatic play gives for that unit, or else for the one whose turn it is."""
    unit = unit or next(iter(state.waiting), None)
    if unit is None:
        return NewRound()
    return mechanics.suggest(state, unit) or Pass(unit.id)
