"""A skirmish on the board: whole for the GM, and from an allow-list for the players."""

from collections.abc import Container, Mapping, Sequence

from attrs import evolve

from fernstern.rules.fights.board import Board, Chip, Field, Piece, Report, Seat, Tone, Turn
from fernstern.rules.fights.events import Event
from fernstern.rules.fights.reports import recent_hits, reports
from fernstern.rules.fights.secrecy import public_ids, roughly
from fernstern.rules.fights.state import FATE_NAMES
from fernstern.rules.messages import msg
from fernstern.rules.skirmish.mechanics import Mechanics
from fernstern.rules.skirmish.state import C, S, SkirmishEncounter, SkirmishState, Unit

_MOST_FACES = 4
_ROUGHLY = (msg("gone"), msg("low"), msg("half"), msg("high"), msg("full"))


def _tones(
    fight: SkirmishEncounter[S, C] | SkirmishState[S, C], units: Sequence[Unit[S]]
) -> Mapping[str, Tone]:
    seen = {unit.side for unit in units}
    foe = next((side.id for side in fight.sides if not side.friendly and side.id in seen), None)
    return {
        side.id: Tone.FRIEND if side.friendly else Tone.FOE if side.id == foe else Tone.THIRD_PARTY
        for side in fight.sides
    }


def _piece(mechanics: Mechanics[S, C], scene: C, unit: Unit[S], tone: Tone, *, known: bool) -> Piece:
    look = mechanics.look(unit, scene)
    return Piece(
        id=unit.id,
        name=unit.name,
        kind=look.kind,
        hull=look.hull,
        tone=tone,
        band=unit.cell.x,
        cell=unit.cell,
        facing=look.facing,
        gauges=look.gauges if known else tuple(roughly(gauge, _ROUGHLY) for gauge in look.gauges),
        chips=(*look.plain, *look.inside) if known else look.plain,
        parts=look.parts if known else (),
        fate=None if unit.active else FATE_NAMES[unit.fate],
    )


def _board(mechanics: Mechanics[S, C], scene: C, pieces: Sequence[Piece]) -> Board:
    ground = mechanics.ground(scene)
    if isinstance(ground, Field):
        return Board(bands=(), field=ground, pieces=tuple(pieces))
    return Board(bands=ground, pieces=tuple(pieces))


def encounter_board(
    mechanics: Mechanics[S, C], fight: SkirmishEncounter[S, C] | SkirmishState[S, C]
) -> Board:
    tones, pieces = _tones(fight, fight.units), []
    for unit in fight.units:
        piece = _piece(mechanics, fight.scene, unit, tones[unit.side], known=True)
        if unit.hidden:
            secret = Chip(msg("Hidden from the players"), Tone.QUIET, msg("Hidden"))
            piece = evolve(piece, dashed=True, chips=(secret, *piece.chips))
        pieces.append(piece)
    return _board(mechanics, fight.scene, pieces)


def gm_board(mechanics: Mechanics[S, C], state: SkirmishState[S, C], acting: Unit[S] | None) -> Board:
    return evolve(
        encounter_board(mechanics, state),
        round=state.round,
        turn=Turn(msg("{name}", name=acting.name), acting.id) if acting else None,
        events=len(state.log),
        hits=recent_hits(state.log, {id_: id_ for id_ in state.by_id}),
    )


def _reports(log: Sequence[Event], ids: Mapping[str, str], known: Container[str]) -> tuple[Report, ...]:
    """The last rolls as the table shows them: without a large pool of dice, or the working behind a result.

    Of a unit whose figures are not known only a single die shows, since the size of a pool would betray its
    skill, guns or armour.
    """

    def discreet(report: Report) -> Report:
        event = log[report.number]
        stranger = any(id_ not in known for id_ in event.units[:1])
        shown = len(event.faces) <= (1 if stranger else _MOST_FACES)
        results = (event.outcome,) if event.outcome else report.results
        return evolve(report, faces=event.faces if shown else (), results=results)

    return tuple(map(discreet, reports(log, ids, known)))


def players_board(mechanics: Mechanics[S, C], state: SkirmishState[S, C]) -> Board:
    units = [unit for unit in state.units if not unit.hidden]
    if not units:
        return Board(bands=())
    ids = public_ids(units)
    known = {unit.id for unit in units if unit.revealed or state.side(unit.side).friendly}
    log = [event for event in state.log if not event.secret and all(id_ in ids for id_ in event.units)]
    tones = _tones(state, units)
    pieces = [
        evolve(
            _piece(mechanics, state.scene, unit, tones[unit.side], known=unit.id in known), id=ids[unit.id]
        )
        for unit in units
    ]
    due = next((unit for unit in state.waiting if not unit.hidden), None)
    return evolve(
        _board(mechanics, state.scene, pieces),
        round=state.round,
        turn=Turn(msg("{name}", name=due.name), ids[due.id]) if due else None,
        seats=tuple(
            Seat(msg("{name}", name=unit.name), ids[unit.id], unit.id in state.done, unit is due)
            for unit in map(state.unit, state.order)
            if unit.present
        ),
        events=len(log),
        reports=_reports(log, ids, known),
        hits=recent_hits(log, ids),
    )
