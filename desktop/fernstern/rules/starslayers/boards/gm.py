"""The board as the GM sees it, and the figures behind each piece."""

from collections.abc import Iterator

from attrs import evolve

from fernstern.rules.board import Board, Chip, Fact, Hunt, Piece, Tone, Turn
from fernstern.rules.messages import msg
from fernstern.rules.reports import recent_hits
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.boards.conditions import (
    exact_gauges,
    gun_chips,
    inside_chips,
    missile_chip,
    parts_lost,
)
from fernstern.rules.starslayers.boards.positions import clicks_text, hunts, positions
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.roles import hunters_of, prey_of
from fernstern.rules.starslayers.combat.state import Battle, Craft, Missile
from fernstern.rules.starslayers.crew import Skill
from fernstern.rules.starslayers.ship_words import (
    MOUNT_NAMES,
    ORDNANCE_NAMES,
    SKILL_NAMES,
    design_name,
)
from fernstern.rules.starslayers.ships import Stat
from fernstern.rules.starslayers.values import STAT_NAMES, pilot_value, stat_value

_MOST_NAMES = 12


def gm_board(battle: Battle, seen_from: Craft, actor: Actor | None) -> Board:
    lost = parts_lost(battle.log)

    def filled_in(piece: Piece) -> Piece:
        craft = battle.craft(piece.id)
        chips = [*piece.chips, *gun_chips(craft, lost), *inside_chips(battle, craft)]
        if craft.hidden:
            chips.insert(0, Chip(msg("Hidden from the players"), Tone.QUIET, msg("Hidden")))
        elif craft.revealed and piece.tone is not Tone.FRIEND:
            chips.append(Chip(msg("Figures on the table"), Tone.QUIET))
        kind = msg("{design} · {size}", design=design_name(craft.ship.design), size=piece.kind)
        return evolve(piece, kind=kind, gauges=exact_gauges(craft), chips=tuple(chips), dashed=craft.hidden)

    ids = {craft.id: craft.id for craft in battle.crafts}
    board = positions(battle, ids, seen_from, actor.craft if actor else None)
    return evolve(
        board,
        pieces=tuple(map(filled_in, board.pieces)),
        turn=Turn(actor.name, actor.craft.id) if actor else None,
        events=len(battle.log),
        hits=recent_hits(battle.log, ids),
    )


def hunts_of(battle: Battle, craft: Craft) -> list[Hunt]:
    return hunts(battle, ((craft, enemy) for enemy in battle.enemies(craft)))


def craft_facts(rules: Rulebook, battle: Battle, craft: Craft) -> Iterator[Fact]:
    ship = craft.ship
    yield Fact(msg("Side"), msg("{name}", name=battle.side(craft.side).name))
    for which in Stat:
        value = stat_value(ship, which)
        if which is Stat.SHIELDS:
            value = value.plus(exact_gauges(craft)[0].level - value.total, msg("damage"))
        yield Fact(STAT_NAMES[which], value)
    yield Fact(SKILL_NAMES[Skill.PILOT], pilot_value(rules, ship))
    lists = (
        (msg("Guns"), [MOUNT_NAMES[gun] for gun in ship.outfit.guns]),
        (msg("Hunts"), [msg("{name}", name=other.name) for other in prey_of(battle, craft)]),
        (msg("Hunted by"), [msg("{name}", name=other.name) for other in hunters_of(battle, craft)]),
    )
    for name, items in lists:
        if items:
            more = ("…",) if len(items) > _MOST_NAMES else ()
            yield Fact(name, msg("{value}", value=(*items[:_MOST_NAMES], *more)))
    for kind, count in ship.outfit.ordnance.items():
        yield Fact(ORDNANCE_NAMES[kind], msg("{value}", value=count))


def missile_facts(battle: Battle, missile: Missile) -> Iterator[Fact]:
    yield Fact(ORDNANCE_NAMES[missile.kind], missile_chip(battle, missile).text)
    yield Fact(msg("Launched by"), msg("{name}", name=battle.craft(missile.shooter).name))
    yield Fact(msg("Target"), msg("{name}", name=battle.craft(missile.target).name))
    yield Fact(msg("Still to fly"), clicks_text(missile.clicks))
    yield Fact(msg("Attempts left"), msg("{value}", value=missile.attempts))
