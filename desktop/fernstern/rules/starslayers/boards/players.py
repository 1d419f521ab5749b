"""The board that the players may see. Nothing gets in here unless it is named here."""

from attrs import evolve

from fernstern.rules.board import Board, Piece, Turn
from fernstern.rules.messages import msg
from fernstern.rules.reports import recent_hits, reports
from fernstern.rules.secrecy import public_ids
from fernstern.rules.starslayers.boards.conditions import (
    exact_gauges,
    gun_chips,
    inside_chips,
    outside_chips,
    parts_lost,
    rough_gauges,
)
from fernstern.rules.starslayers.boards.positions import positions
from fernstern.rules.starslayers.combat.actors import Actor, in_order, turn_of
from fernstern.rules.starslayers.combat.distances import with_changes
from fernstern.rules.starslayers.combat.state import Battle, Phase
from fernstern.rules.starslayers.ship_words import CRITICAL_NAMES

_PHASES = {
    Phase.DISTANCES: msg("Distances"),
    Phase.DOGFIGHT: msg("Dogfight checks"),
    Phase.SHIELDS: msg("Shields"),
    Phase.IMPACTS: msg("Impacts"),
}


def players_board(battle: Battle) -> Board:
    crafts = [craft for craft in battle.crafts if not craft.hidden]
    if not crafts:
        return Board(bands=())
    # Distances between allies are derived anew, so that it cannot show when the GM moves a hidden ship.
    battle = evolve(battle, distances=with_changes(battle, ()))
    ids = public_ids(crafts)
    known = {craft.id for craft in crafts if craft.revealed or battle.side(craft.side).friendly}
    log = [event for event in battle.log if not event.secret and all(id_ in ids for id_ in event.crafts)]
    seen = {(event.crafts[0], event.outcome.id) for event in log if event.crafts and event.outcome}
    lost, seen_lost = parts_lost(battle.log), parts_lost(log)
    behind = {ids[craft.id]: craft for craft in crafts}

    def filled_in(piece: Piece) -> Piece:
        craft = behind[piece.id]
        missiles = tuple(evolve(missile, id="") for missile in piece.missiles)
        if craft.id in known:
            chips = (*piece.chips, *gun_chips(craft, lost), *inside_chips(battle, craft))
            return evolve(piece, gauges=exact_gauges(craft), chips=chips, missiles=missiles)
        witnessed = [critical for critical, name in CRITICAL_NAMES.items() if (craft.id, name.id) in seen]
        chips = (*piece.chips, *gun_chips(craft, seen_lost), *outside_chips(craft, witnessed))
        return evolve(piece, gauges=rough_gauges(craft), chips=chips, missiles=missiles)

    seen_from = min(crafts, key=lambda craft: (not craft.active, not battle.side(craft.side).friendly))
    actor, turn = None if battle.phase in _PHASES else _due(battle), None
    if actor is not None:
        name = actor.name if actor.craft.id in known else msg("{name}", name=actor.craft.name)
        turn = Turn(name, ids[actor.craft.id])
    board = positions(battle, ids, seen_from, actor.craft if actor else None)
    return evolve(
        board,
        pieces=tuple(map(filled_in, board.pieces)),
        phase=_PHASES.get(battle.phase),
        turn=turn,
        events=len(log),
        reports=reports(log, known),
        hits=recent_hits(log, ids),
    )


def _due(battle: Battle) -> Actor | None:
    waiting = (actor for actor in in_order(battle) if not turn_of(battle, actor).done)
    return next((actor for actor in waiting if not actor.craft.hidden), None)
