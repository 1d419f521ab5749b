"""The board as the GM sees it, and the figures behind each piece."""

from collections.abc import Iterator

from attrs import evolve

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.fights.board import Board, Chip, Fact, Hunt, Piece, Tone, Turn
from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.reports import recent_hits
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.boards.conditions import (
    exact_gauges,
    gun_chips,
    inside_chips,
    missile_chip,
    suffered,
)
from fernstern.rules.starslayers.boards.positions import clicks_text, hunts, positions
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.position.roles import hunters_of, prey_of
from fernstern.rules.starslayers.combat.state import FightState, Missile, Unit
from fernstern.rules.starslayers.ships.crew import Skill
from fernstern.rules.starslayers.ships.ship import Stat
from fernstern.rules.starslayers.ships.values import STAT_NAMES, pilot_value, stat_value
from fernstern.rules.starslayers.ships.words import MOUNT_NAMES, ORDNANCE_NAMES, SKILL_NAMES, design_name

_MOST_NAMES = 12


def gm_board(state: FightState, seen_from: Unit, actor: Actor | None) -> Board:
    lost = suffered(state.log, Kind.LOSS)

    def filled_in(piece: Piece) -> Piece:
        unit = state.unit(piece.id)
        chips = [*piece.chips, *gun_chips(unit, lost), *inside_chips(state, unit)]
        if state.tracker_of(unit):
            piece = evolve(piece, fate=msg("escaped, but tracked"))
        if unit.hidden:
            chips.insert(0, Chip(msg("Hidden from the players"), Tone.QUIET, msg("Hidden")))
        elif unit.revealed and piece.tone is not Tone.FRIEND:
            chips.append(Chip(msg("Figures on the table"), Tone.QUIET))
        kind = msg("{design} · {size}", design=design_name(unit.ship.design), size=piece.kind)
        return evolve(piece, kind=kind, gauges=exact_gauges(unit), chips=tuple(chips), dashed=unit.hidden)

    ids = {unit.id: unit.id for unit in state.units}
    board = positions(state, ids, seen_from, actor.unit if actor else None)
    return evolve(
        board,
        pieces=tuple(map(filled_in, board.pieces)),
        turn=Turn(actor.name, actor.unit.id) if actor else None,
        events=len(state.log),
        hits=recent_hits(state.log, ids),
    )


def hunts_of(state: FightState, unit: Unit) -> list[Hunt]:
    return hunts(state, ((unit, enemy) for enemy in state.enemies(unit)))


def unit_facts(rules: Rulebook, state: FightState, unit: Unit) -> Iterator[Fact]:
    ship = unit.ship
    yield Fact(msg("Side"), msg("{name}", name=state.side(unit.side).name))
    for which in Stat:
        value = stat_value(ship, which)
        if which is Stat.SHIELDS:
            value = value.plus(exact_gauges(unit)[0].level - value.total, msg("damage"))
        yield Fact(STAT_NAMES[which], value)
    yield Fact(SKILL_NAMES[Skill.PILOT], pilot_value(rules, ship))
    lists = (
        (msg("Guns"), [MOUNT_NAMES[gun] for gun in ship.outfit.guns]),
        (msg("Hunts"), [msg("{name}", name=other.name) for other in prey_of(state, unit)]),
        (msg("Hunted by"), [msg("{name}", name=other.name) for other in hunters_of(state, unit)]),
    )
    for name, items in lists:
        if items:
            more = ("…",) if len(items) > _MOST_NAMES else ()
            yield Fact(name, msg("{value}", value=(*items[:_MOST_NAMES], *more)))
    for kind, count in ship.outfit.ordnance.items():
        yield Fact(ORDNANCE_NAMES[kind], msg("{value}", value=count))


def missile_facts(state: FightState, missile: Missile) -> Iterator[Fact]:
    yield Fact(ORDNANCE_NAMES[missile.kind], missile_chip(state, missile).text)
    yield Fact(msg("Launched by"), msg("{name}", name=state.unit(missile.shooter).name))
    yield Fact(msg("Target"), msg("{name}", name=state.unit(missile.target).name))
    yield Fact(msg("Still to fly"), clicks_text(missile.clicks))
    yield Fact(msg("Attempts left"), msg("{value}", value=missile.attempts))
