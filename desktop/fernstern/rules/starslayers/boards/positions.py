"""Where the ships are and who hunts whom: the part of a board that holds no figure of a ship."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from fernstern.rules.board import Band, Board, Chip, Hunt, Missile, Move, Obstacles, Piece, Tone
from fernstern.rules.fights import Fate
from fernstern.rules.messages import Message, msg, nmsg
from fernstern.rules.starslayers.boards.conditions import missile_chip, plain_chips
from fernstern.rules.starslayers.combat.distances import next_round
from fernstern.rules.starslayers.combat.roles import Role, contest, role
from fernstern.rules.starslayers.combat.state import OUT_OF_REACH, Battle, Craft
from fernstern.rules.starslayers.ships import Design, Stat


def clicks_text(clicks: int) -> Message:
    return nmsg("{count} click", "{count} clicks", clicks)


_BANDS = (
    Band(clicks_text(0), msg("Dogfight · full attack")),
    Band(clicks_text(1), msg("In sight · ½ attack")),
    Band(clicks_text(2), msg("Far · ¼ attack")),
    Band(clicks_text(3), msg("Missiles only")),
    Band(msg("Beyond"), msg("Out of reach")),
)
_FATES = {Fate.ESCAPED: msg("escaped"), Fate.DISABLED: msg("disabled"), Fate.DESTROYED: msg("destroyed")}


def positions(battle: Battle, ids: Mapping[str, str], seen_from: Craft, acting: Craft | None) -> Board:
    """It holds the ships in `ids` and no trace of any other. Their pieces get the ids given there."""
    crafts = [craft for craft in battle.crafts if craft.id in ids]
    tones = _tones(battle, crafts)
    fighting = {craft.id: craft.name for craft in crafts if craft.active}
    origin = battle.places[seen_from.id]
    now, soon = battle.distances[origin], next_round(battle)[origin]
    ladders = list(_ladders(battle, crafts))
    ladder_of = {craft.id: number for number, ladder in enumerate(ladders) for craft in ladder}

    def piece(craft: Craft) -> Piece:
        place, check = battle.places[craft.id], craft.dogfight_check
        chips = list(plain_chips(battle, craft, fighting))
        if now[place] >= OUT_OF_REACH:
            chips.append(Chip(clicks_text(now[place]), Tone.QUIET))
        if check and check.success and craft.id not in ladder_of:
            chips.append(Chip(msg("Dogfight result {result}", result=check.result), Tone.QUIET))
        return Piece(
            id=ids[craft.id],
            name=craft.name,
            kind=msg("Size {size}", size=craft.ship.size.value),
            silhouette=silhouette_of(craft.ship.design),
            tone=tones[craft.side],
            band=min(now[place], OUT_OF_REACH),
            ladder=ladder_of.get(craft.id),
            rank=check.result if check else None,
            chips=tuple(chips),
            missiles=tuple(
                Missile(m.id, missile_chip(battle, m)) for m in battle.missiles if m.target == craft.id
            ),
            move=_move(now[place], soon[place]) if craft.active else None,
            fate=_FATES.get(craft.fate),
        )

    ranked = [craft for ladder in ladders for craft in ladder]
    pieces = tuple(map(piece, (*ranked, *(craft for craft in crafts if craft.id not in ladder_of))))
    pairs = [pair for ladder in ladders for pair in pairwise(ladder)]
    pairs += [(acting, other) for other in ranked] if acting else []
    beyond = any(piece.band == OUT_OF_REACH and not piece.fate for piece in pieces)
    return Board(
        bands=_BANDS if beyond else _BANDS[:OUT_OF_REACH],
        pieces=pieces,
        hunts=tuple(Hunt(ids[hunt.hunter], ids[hunt.prey]) for hunt in hunts(battle, pairs)),
        seen_from=ids[seen_from.id],
        obstacles=Obstacles(_obstacle_text(battle), battle.obstacle_faces) if battle.obstacles else None,
        round=battle.round,
    )


def hunts(battle: Battle, pairs: Iterable[tuple[Craft, Craft]]) -> list[Hunt]:
    found = []
    for one, other in pairs:
        standing = role(battle, one, other) if one.side != other.side else None
        if standing in (Role.HUNTER, Role.HUNTED):
            found.append(Hunt(one.id, other.id) if standing is Role.HUNTER else Hunt(other.id, one.id))
    return list(dict.fromkeys(found))


def _obstacle_text(battle: Battle) -> Message:
    return nmsg("{count} obstacle die", "{count} obstacle dice", battle.obstacles)


def _tones(battle: Battle, crafts: Sequence[Craft]) -> dict[str, Tone]:
    """Hidden ships come last, so that the GM and the table see the same colours."""
    sides = [battle.side(craft.side) for craft in sorted(crafts, key=lambda craft: craft.hidden)]
    foe = next((side for side in sides if not side.friendly), None)
    return {
        side.id: Tone.FRIEND if side.friendly else Tone.FOE if side is foe else Tone.THIRD_PARTY
        for side in sides
    }


def silhouette_of(design: Design) -> str:
    return design.id or (f"size-{design.size.value.lower()}" if design.stats.get(Stat.SPEED) else "station")


def _move(now: int, soon: int) -> Move | None:
    if soon == now:
        return None
    arrow, clicks = "←" if soon < now else "→", clicks_text(soon)
    text = msg("{arrow} Next round: {clicks}", arrow=arrow, clicks=clicks)
    short = msg("{arrow} {clicks}", arrow=arrow, clicks=clicks)
    return Move(min(soon, OUT_OF_REACH), Chip(text, Tone.ENERGY, short))


def _ladders(battle: Battle, crafts: Sequence[Craft]) -> Iterator[list[Craft]]:
    left = [craft for craft in crafts if craft.present]
    while left:
        together = [craft for craft in left if battle.distance(left[0], craft) == 0]
        left = [craft for craft in left[1:] if battle.distance(left[0], craft)]
        fighting = [
            craft
            for craft in together
            if any(other.side != craft.side and contest(battle, craft, other) for other in together)
        ]
        if fighting:
            yield _from_the_top(fighting)


def _from_the_top(crafts: Sequence[Craft]) -> list[Craft]:
    failures = [(c.side, check.value) for c in crafts if (check := c.dogfight_check) and not check.success]

    def standing(craft: Craft) -> tuple[int, int]:
        check = craft.dogfight_check
        if check is None or check.success:
            return check.result if check else -1, 0
        # Not by the check value itself, which would tell the players which of two enemies flies better.
        rivals = [value for side, value in failures if side != craft.side]
        return 0, -sum(value > check.value for value in rivals)

    return sorted(crafts, key=lambda craft: (craft.flight.sprung, standing(craft)), reverse=True)
