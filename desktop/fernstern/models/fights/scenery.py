"""The GM's board in the place in which the table shows the fight."""

from attrs import evolve

from fernstern.campaign.players.fight import setting_of
from fernstern.models.fights.fight import FightModel
from fernstern.rules.fights.board import Board


def board_in_place(fights: FightModel) -> Board:
    board, state = fights.board, fights.state
    if state is None:
        return board
    rocks = board.obstacles.count if board.obstacles else 0
    return evolve(board, setting=evolve(setting_of(fights.model.campaign, state), rocks=rocks))
