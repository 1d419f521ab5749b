"""Whose turn it is, and how turns and rounds pass."""

from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.context import SkirmishContext
from fernstern.rules.skirmish.mechanics import Mechanics
from fernstern.rules.skirmish.state import C, S, SkirmishState, Unit


def why_not_now(state: SkirmishState[S, C], id_: str) -> Message | None:
    """Why the unit cannot act, if there is a reason. Any unit may act ahead of its place in the order."""
    unit = state.by_id.get(id_)
    if unit is None or not unit.active:
        return msg("That one is not in this fight.")
    return msg("{name} has had this round's turn.", name=unit.name) if id_ in state.done else None


def start_round(mechanics: Mechanics[S, C], fight: SkirmishContext[S, C]) -> None:
    fight.set(round=fight.state.round + 1, done=frozenset())
    for unit in fight.state.units:
        fight.change_unit(unit, sheet=mechanics.fresh_turn(unit.sheet))
    order = mechanics.start_round(fight)
    if fight.state.reordered:
        order = fight.state.order
    fight.set(order=tuple(dict.fromkeys([*order, *fight.state.by_id])))


def end_turn(mechanics: Mechanics[S, C], fight: SkirmishContext[S, C], unit: Unit[S]) -> None:
    fight.set(done=fight.state.done | {unit.id})
    if fight[unit].active:
        mechanics.after_turn(fight, fight[unit])
