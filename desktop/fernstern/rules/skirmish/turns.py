"""Whose turn it is, and how turns and rounds pass."""

from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.arena import Arena
from fernstern.rules.skirmish.mechanics import Mechanics
from fernstern.rules.skirmish.state import C, S, Skirmish, Unit


def why_not_now(state: Skirmish[S, C], id_: str) -> Message | None:
    """Any unit may act ahead of its place in the order."""
    unit = state.by_id.get(id_)
    if unit is None or not unit.active:
        return msg("That one is not in this fight.")
    return msg("{name} has had this round's turn.", name=unit.name) if id_ in state.done else None


def start_round(mechanics: Mechanics[S, C], arena: Arena[S, C]) -> None:
    arena.set(round=arena.state.round + 1, done=frozenset())
    for unit in arena.state.units:
        arena.change_unit(unit, sheet=mechanics.fresh_turn(unit.sheet))
    order = mechanics.start_round(arena)
    arena.set(order=tuple(dict.fromkeys([*order, *arena.state.by_id])))


def end_turn(mechanics: Mechanics[S, C], arena: Arena[S, C], unit: Unit[S]) -> None:
    arena.set(done=arena.state.done | {unit.id})
    if arena[unit].active:
        mechanics.after_turn(arena, arena[unit])
