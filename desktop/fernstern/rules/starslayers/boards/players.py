"""The board that the players may see. Nothing gets in here unless it is named here."""

from collections.abc import Container, Iterator, Mapping

from attrs import evolve

from fernstern.rules.fights.board import Board, Piece, Seat, Turn
from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.reports import recent_hits, reports
from fernstern.rules.fights.secrecy import public_ids
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.boards.conditions import (
    exact_gauges,
    gun_chips,
    inside_chips,
    outside_chips,
    rough_gauges,
    suffered,
)
from fernstern.rules.starslayers.boards.positions import positions
from fernstern.rules.starslayers.combat.actors import Actor, aboard, in_order, turn_of
from fernstern.rules.starslayers.combat.position.distances import with_changes
from fernstern.rules.starslayers.combat.state import FightState, Phase
from fernstern.rules.starslayers.ships.ship import Critical

_PHASES = {
    Phase.DISTANCES: msg("Distances"),
    Phase.DOGFIGHT: msg("Dogfight checks"),
    Phase.SHIELDS: msg("Shields"),
    Phase.IMPACTS: msg("Impacts"),
}


def players_board(state: FightState) -> Board:
    units = [unit for unit in state.units if not unit.hidden]
    if not units:
        return Board(bands=())
    # Distances between allies are derived anew, so that it cannot show when the GM moves a hidden ship.
    state = _without_hidden_beams(evolve(state, distances=with_changes(state, ())))
    ids = public_ids(units)
    known = {unit.id for unit in units if unit.revealed or state.side(unit.side).friendly}
    log = [event for event in state.log if not event.secret and all(id_ in ids for id_ in event.units)]
    seen = suffered(log, Kind.CRITICAL)
    lost, seen_lost = suffered(state.log, Kind.LOSS), suffered(log, Kind.LOSS)
    behind = {ids[unit.id]: unit for unit in units}

    def filled_in(piece: Piece) -> Piece:
        unit = behind[piece.id]
        missiles = tuple(evolve(missile, id="") for missile in piece.missiles)
        if unit.id in known:
            chips = (*piece.chips, *gun_chips(unit, lost), *inside_chips(state, unit))
            return evolve(piece, gauges=exact_gauges(unit), chips=chips, missiles=missiles)
        witnessed = [critical for critical in Critical if (unit.id, critical.value) in seen]
        chips = (*piece.chips, *gun_chips(unit, seen_lost), *outside_chips(unit, witnessed))
        return evolve(piece, gauges=rough_gauges(unit), chips=chips, missiles=missiles)

    seen_from = min(units, key=lambda unit: (not unit.active, not state.side(unit.side).friendly))
    actor, turn = None if state.phase in _PHASES else _due(state), None
    if actor is not None:
        name = actor.name if actor.unit.id in known else msg("{name}", name=actor.unit.name)
        turn = Turn(name, ids[actor.unit.id], actor.unit.id in known and bool(actor.who and actor.who.player))
    board = positions(state, ids, seen_from, actor.unit if actor else None)
    return evolve(
        board,
        pieces=tuple(map(filled_in, board.pieces)),
        phase=_PHASES.get(state.phase),
        turn=turn,
        seats=tuple(_seats(state, ids, known, actor)),
        events=len(log),
        reports=reports(log, ids, known),
        hits=recent_hits(log, ids),
    )


def _without_hidden_beams(state: FightState) -> FightState:
    """A held ship drops out of the dogfight, which would give a hidden holder away."""
    hidden = {unit.id for unit in state.units if unit.hidden}
    units = (evolve(u, grip=None) if u.grip and u.grip.holder in hidden else u for u in state.units)
    return evolve(state, units=tuple(units))


def _seats(
    state: FightState, ids: Mapping[str, str], known: Container[str], due: Actor | None
) -> Iterator[Seat]:
    """Of a stranger's crew there are only those who fly or fire, as anyone else would be news."""
    for actor in in_order(state):
        unit = actor.unit
        if unit.hidden or not (unit.id in known or actor.flies or actor.gun):
            continue
        player = unit.id in known and bool(actor.who and actor.who.player)
        alone = len(aboard(unit)) == 1 and unit.id in known and not player
        name = msg("{name}", name=unit.name) if alone else actor.name
        up = due is not None and actor.id == due.id
        yield Seat(name, ids[unit.id], turn_of(state, actor).done, up, player)


def _due(state: FightState) -> Actor | None:
    waiting = (actor for actor in in_order(state) if not turn_of(state, actor).done)
    return next((actor for actor in waiting if not actor.unit.hidden), None)
