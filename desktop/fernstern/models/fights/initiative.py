"""The order of play as an item model."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject

from fernstern.campaign.parts.rule_systems import system_of
from fernstern.language import render, tr
from fernstern.language.phrases import joined
from fernstern.language.values import working
from fernstern.models.kit.rows import RowsModel
from fernstern.rules.fights.state import AnyFightState
from fernstern.rules.fights.system import Actor, Standing


class Turn(NamedTuple):
    """An actor's row. It is `due` by the rules, and `called` if the panel shows its actions."""

    state: AnyFightState
    actor: Actor
    due: bool
    called: bool

    def standing(self) -> Standing:
        """Worked out only for the rows that are looked at."""
        return system_of(self.state).standing(self.state, self.actor)


class TurnWords(NamedTuple):
    name: str
    post: str
    status: str
    dice: str


def turn_words(standing: Standing, due: bool) -> TurnWords:
    name = render(standing.name)
    return TurnWords(
        name,
        joined(word for word in map(render, standing.post) if word != name),
        tr("done") if standing.done else tr("delayed") if standing.delayed else tr("is up") if due else "",
        tr("Dice") if standing.by_hand else tr("App"),
    )


def _text(turn: Turn, column: int) -> str:
    return joined(turn_words(turn.standing(), turn.due))


def _tip(turn: Turn, column: int) -> str:
    standing = turn.standing()
    words, value = turn_words(standing, turn.due), standing.initiative
    lines = (
        joined((words.name, words.post, turn.state.side(turn.actor.unit.side).name)),
        tr("Initiative {total}: {terms}", total=value.total, terms=working(value, " ")) if value else "",
        tr("Click the name to act out of order, or the tag to switch between real dice and the app's."),
        tr("Drag it to change the order.") if system_of(turn.state).orders.reorder else "",
    )
    return joined(lines, "\n")


class InitiativeModel(RowsModel[Turn]):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, _text, tip=_tip, key=lambda turn: turn.actor.id)
        self.called: str | None = None

    @property
    def actors(self) -> Sequence[Actor]:
        return [turn.actor for turn in self.rows]

    def show_order(self, state: AnyFightState, due: Actor | None, called: Actor | None) -> None:
        unchanged = self.rows and self.rows[0].state is state
        actors = self.actors if unchanged else system_of(state).order_of_play(state)
        due_id, self.called = due.id if due else None, called.id if called else None
        self.show([Turn(state, actor, actor.id == due_id, actor.id == self.called) for actor in actors])
