"""A fight as the players see it: its board, its place, and what play is waiting for."""

from itertools import groupby

from attrs import evolve

from fernstern.campaign.maps.positions import body_at
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.rule_systems import HOME, system_of
from fernstern.campaign.players.knowledge import is_out_of_sight
from fernstern.campaign.players.names import Masks
from fernstern.campaign.state import Campaign, Position
from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.questions import Choice, Question, Roll, Waiting
from fernstern.rules.fights.board import Board, Option, Outcome, Piece, Prompt, Tone
from fernstern.rules.fights.scenery import Setting
from fernstern.rules.fights.secrecy import public_ids
from fernstern.rules.fights.state import AnyFightState, Fate
from fernstern.rules.messages import Message, msg


def shown_state(campaign: Campaign, waiting: Waiting | None) -> AnyFightState | None:
    """The fight that is on the table, as far as an order has got that waits for dice."""
    fight, draft = campaign.fight, waiting.draft if waiting else None
    state: AnyFightState | None = draft or (fight.state if fight else None)
    if state is None or (fight and not fight.on_table):
        return None
    return state if has_two_sides(state) else None


def has_two_sides(state: AnyFightState) -> bool:
    """In sight, that is. A board with no enemy on it would give an ambush away."""
    return len({unit.side for unit in state.units if not unit.hidden}) >= 2


def _where_the_party_fights(campaign: Campaign) -> Position:
    """At its own place, unless it has jumped in on a ship that is in plain sight."""
    # Combat is a large import, which a campaign without a fight does not pay for.
    from fernstern.campaign.maps.hosts import current_host

    host, units = current_host(campaign), campaign.fight.state.units if campaign.fight else ()
    jumped = any(getattr(unit, "vessel", None) == campaign.party for unit in units)
    return (host if host and jumped and not host.hidden else campaign.party_vessel).position


def setting_of(campaign: Campaign, state: AnyFightState) -> Setting:
    """A fight under the campaign's own rules is where the party is, as far as the players know that place."""
    party, fight = campaign.party_vessel, campaign.fight
    position = _where_the_party_fights(campaign) if state.rules == HOME else party.position
    system = campaign.atlas.galaxy.by_id.get(position.system or "")
    elsewhere = state.rules != HOME or party.hidden or bool(fight and fight.playback)
    if elsewhere or system is None or is_out_of_sight(campaign, GALAXY, system):
        return Setting(sky=state.rules)
    body = body_at(campaign.atlas, position)
    if body is None or is_out_of_sight(campaign, system.id, body):
        return Setting(msg("{name}", name=system.name), system.name)
    return Setting(msg("{name}", name=body.name), system.name, body.name, body.look)


def staged(state: AnyFightState, setting: Setting) -> Board:
    """The board of a state whose names are masked, in its place."""
    return placed_in(system_of(state).players_board(state), setting)


def placed_in(board: Board, setting: Setting) -> Board:
    return evolve(board, setting=evolve(setting, rocks=board.obstacles.count if board.obstacles else 0))


def board_at_rest(
    rules: Rulebook, state: AnyFightState, setting: Setting, question: Question | None
) -> Board:
    masks = Masks(state)
    state = masks.state(state)
    board = staged(state, setting)
    if question is not None:
        return evolve(board, prompt=_asking(state, masks, question))
    if outcome := outcome_of(state):
        return evolve(board, outcome=outcome, turn=None)
    return evolve(board, prompt=_turn(rules, state, board))


def outcome_of(state: AnyFightState) -> Outcome | None:
    """By the units in sight alone: an outcome that failed to come would tell of a hidden one."""
    units = [unit for unit in state.units if not unit.hidden]
    left = {unit.side for unit in units if unit.active}
    if len(left) > 1 or any(piece.missiles for piece in system_of(state).players_board(state).pieces):
        return None
    ours = [unit for unit in units if state.side(unit.side).friendly]
    if any(unit.active for unit in ours):
        fled = all(unit.fate is Fate.ESCAPED for unit in units if unit.side not in left)
        return Outcome(msg("The enemy has fled") if fled else msg("Victory"), Tone.GOOD)
    if any(unit.fate is Fate.ESCAPED for unit in ours):
        return Outcome(msg("Escaped"), Tone.ENERGY)
    return Outcome(msg("Defeat"), Tone.BAD) if ours else Outcome(msg("The fight is over"), Tone.QUIET)


def _asking(state: AnyFightState, masks: Masks, question: Question) -> Prompt:
    whose = question.whose if isinstance(question, Roll | Choice) else None
    unit = next((unit for unit in state.units if unit.id == whose and not unit.hidden), None)
    if unit is None:
        return Prompt(msg("The GM is rolling") if isinstance(question, Roll) else msg("The GM decides"))
    piece = public_ids(each for each in state.units if not each.hidden)[unit.id]
    if not state.side(unit.side).friendly:
        rolls = isinstance(question, Roll)
        return Prompt(msg("{name} rolls", name=unit.name) if rolls else msg("The GM decides"), piece)
    title = masks.message(question.prompt, unit.id)
    if isinstance(question, Choice):
        return Prompt(title, piece, options=tuple(Option(masks.message(each)) for each in question.options))
    assert isinstance(question, Roll)
    dice = msg("{name} rolls {count}d{sides}", name=unit.name, count=question.count, sides=question.sides)
    number = system_of(state).to_roll(question.value) if question.value else None
    return Prompt(title, piece, tuple(filter(None, (dice, number))), sides=question.sides)


def _turn(rules: Rulebook, state: AnyFightState, board: Board) -> Prompt | None:
    system, turn = system_of(state), board.turn
    if turn is None:
        return Prompt(board.phase or msg("The round is over"))
    actors = (actor for actor in system.order_of_play(state) if not actor.unit.hidden)
    actor = next(actor for actor in actors if not system.standing(state, actor).done)
    if not state.side(actor.unit.side).friendly:
        return Prompt(msg("{name} is up", name=turn.name), turn.piece)
    pieces = {piece.id: piece for piece in board.pieces}
    ids = public_ids(unit for unit in state.units if not unit.hidden)
    target = min(
        system.targets(state, actor),
        key=lambda unit: _remoteness(board, pieces[turn.piece], pieces[ids[unit.id]]),
        default=None,
    )
    hints: list[Message] = [msg("aboard {ship}", ship=actor.unit.name)] if turn.aboard else []
    if hunters := tuple(pieces[hunt.hunter].name for hunt in board.hunts if hunt.prey == turn.piece):
        hints.append(msg("on your tail: {ships}", ships=hunters))
    if target is not None:
        hints.append(msg("target: {ship}", ship=target.name))
    options = system.options(rules, state, actor, target.id if target else None)
    distinct = (option for option, _ in groupby(options))
    return Prompt(msg("{name}, your turn", name=turn.name), turn.piece, tuple(hints), tuple(distinct))


def _remoteness(board: Board, piece: Piece, enemy: Piece) -> tuple[bool, int]:
    """The likeliest target is chosen by what the players see, as the GM's suggestion knows more."""
    hunted = any((hunt.hunter, hunt.prey) == (piece.id, enemy.id) for hunt in board.hunts)
    if board.field and piece.cell and enemy.cell:
        return not hunted, max(abs(piece.cell.x - enemy.cell.x), abs(piece.cell.y - enemy.cell.y))
    return not hunted, abs(piece.band - enemy.band)
