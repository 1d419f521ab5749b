"""Where the ships are and who hunts whom: the part of a board that holds no figure of a ship."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from fernstern.rules.fights.board import Band, Board, Chip, Hunt, Missile, Move, Obstacles, Piece, Tone
from fernstern.rules.messages import Message, msg, nmsg
from fernstern.rules.starslayers.boards.conditions import fate_words, missile_chip, plain_chips
from fernstern.rules.starslayers.combat.position.distances import next_round
from fernstern.rules.starslayers.combat.position.roles import Role, contest, role
from fernstern.rules.starslayers.combat.state import OUT_OF_REACH, FightState, Unit
from fernstern.rules.starslayers.ships.hulls import hull_of


def clicks_text(clicks: int) -> Message:
    return nmsg("{count} click", "{count} clicks", clicks)


_BANDS = (
    Band(clicks_text(0), msg("Dogfight · full attack")),
    Band(clicks_text(1), msg("In sight · ½ attack")),
    Band(clicks_text(2), msg("Far · ¼ attack")),
    Band(clicks_text(3), msg("Missiles only")),
    Band(msg("Beyond"), msg("Out of reach")),
)


def positions(state: FightState, ids: Mapping[str, str], seen_from: Unit, acting: Unit | None) -> Board:
    """It holds the ships in `ids` and no trace of any other. Their pieces get the ids given there."""
    units = [unit for unit in state.units if unit.id in ids]
    tones = _tones(state, units)
    fighting = {unit.id: unit.name for unit in units if unit.active}
    origin = state.places[seen_from.id]
    now, soon = state.distances[origin], next_round(state)[origin]
    ladders = list(_ladders(state, units))
    ladder_of = {unit.id: number for number, ladder in enumerate(ladders) for unit in ladder}

    def piece(unit: Unit) -> Piece:
        place, check = state.places[unit.id], unit.dogfight_check
        chips = list(plain_chips(state, unit, fighting))
        if now[place] >= OUT_OF_REACH:
            chips.append(Chip(clicks_text(now[place]), Tone.QUIET))
        if check and check.success and unit.id not in ladder_of:
            chips.append(Chip(msg("Dogfight result {result}", result=check.result), Tone.QUIET))
        return Piece(
            id=ids[unit.id],
            name=unit.name,
            kind=msg("Size {size}", size=unit.ship.size.value),
            hull=hull_of(unit.ship),
            tone=tones[unit.side],
            band=min(now[place], OUT_OF_REACH),
            ladder=ladder_of.get(unit.id),
            rank=check.result if check else None,
            chips=tuple(chips),
            missiles=tuple(
                Missile(m.id, missile_chip(state, m), ids.get(m.shooter), m.clicks)
                for m in state.missiles
                if m.target == unit.id
            ),
            move=_move(now[place], soon[place]) if unit.active else None,
            fate=None if unit.active else fate_words(unit),
            obstacle=unit.flight.obstacle,
            covered=any(enemy in fighting for enemy in unit.concealed_from),
            holder=ids.get(unit.grip.holder) if unit.grip else None,
        )

    ranked = [unit for ladder in ladders for unit in ladder]
    pieces = tuple(map(piece, (*ranked, *(unit for unit in units if unit.id not in ladder_of))))
    pairs = [pair for ladder in ladders for pair in pairwise(ladder)]
    pairs += [(acting, other) for other in ranked] if acting else []
    beyond = any(piece.band == OUT_OF_REACH and not piece.fate for piece in pieces)
    return Board(
        bands=_BANDS if beyond else _BANDS[:OUT_OF_REACH],
        pieces=pieces,
        hunts=tuple(Hunt(ids[hunt.hunter], ids[hunt.prey]) for hunt in hunts(state, pairs)),
        seen_from=ids[seen_from.id],
        obstacles=Obstacles(_obstacle_text(state), state.obstacle_faces, state.obstacles)
        if state.obstacles
        else None,
        round=state.round,
    )


def hunts(state: FightState, pairs: Iterable[tuple[Unit, Unit]]) -> list[Hunt]:
    found = []
    for one, other in pairs:
        standing = role(state, one, other) if one.side != other.side else None
        if standing in (Role.HUNTER, Role.HUNTED):
            found.append(Hunt(one.id, other.id) if standing is Role.HUNTER else Hunt(other.id, one.id))
    return list(dict.fromkeys(found))


def _obstacle_text(state: FightState) -> Message:
    return nmsg("{count} obstacle die", "{count} obstacle dice", state.obstacles)


def _tones(state: FightState, units: Sequence[Unit]) -> dict[str, Tone]:
    """Hidden ships come last, so that the GM and the table see the same colours."""
    sides = [state.side(unit.side) for unit in sorted(units, key=lambda unit: unit.hidden)]
    foe = next((side for side in sides if not side.friendly), None)
    return {
        side.id: Tone.FRIEND if side.friendly else Tone.FOE if side is foe else Tone.THIRD_PARTY
        for side in sides
    }


def _move(now: int, soon: int) -> Move | None:
    if soon == now:
        return None
    arrow, clicks = "←" if soon < now else "→", clicks_text(soon)
    text = msg("{arrow} Next round: {clicks}", arrow=arrow, clicks=clicks)
    short = msg("{arrow} {clicks}", arrow=arrow, clicks=clicks)
    return Move(min(soon, OUT_OF_REACH), Chip(text, Tone.ENERGY, short))


def _ladders(state: FightState, units: Sequence[Unit]) -> Iterator[list[Unit]]:
    left = [unit for unit in units if unit.present]
    while left:
        together = [unit for unit in left if state.distance(left[0], unit) == 0]
        left = [unit for unit in left[1:] if state.distance(left[0], unit)]
        fighting = [
            unit
            for unit in together
            if any(other.side != unit.side and contest(state, unit, other) for other in together)
        ]
        if fighting:
            yield _from_the_top(fighting)


def _from_the_top(units: Sequence[Unit]) -> list[Unit]:
    failures = [(c.side, check.value) for c in units if (check := c.dogfight_check) and not check.success]

    def standing(unit: Unit) -> tuple[int, int]:
        check = unit.dogfight_check
        if check is None or check.success:
            return check.result if check else -1, 0
        # Not by the check value itself, which would tell the players which of two enemies flies better.
        rivals = [value for side, value in failures if side != unit.side]
        return 0, -sum(value > check.value for value in rivals)

    return sorted(units, key=lambda unit: (unit.flight.sprung, standing(unit)), reverse=True)
