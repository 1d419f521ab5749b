"""The fight as the GM is looking at it: from which unit, at whose turn, against which target."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from fernstern.campaign.commands.fights.orders import GiveOrder
from fernstern.campaign.commands.fights.pilots import (
    PlayPilots,
    PlayTurn,
    is_automatic,
    pilots_answer,
    suggestion,
    why_pilots_wait,
)
from fernstern.campaign.commands.fights.turns import PlayOn
from fernstern.campaign.fights.registry import link_of
from fernstern.campaign.parts.rule_systems import system_of
from fernstern.campaign.players.fight import placed_in, setting_of
from fernstern.models.campaign import CampaignModel
from fernstern.models.kit.changes import announce
from fernstern.rules.fights.board import Board
from fernstern.rules.fights.forecast import Matchup
from fernstern.rules.fights.state import AnyFightState, AnyOrder, AnyUnit
from fernstern.rules.fights.system import Actor, AnySystem, Offer
from fernstern.rules.messages import Message, msg


class FightModel(QObject):
    """The GM's choices are not steps to undo. Those of actor and target last until the turn passes."""

    changed = Signal()
    pointed_at = Signal(object)
    """The action in the list that the GM points at, or None."""
    considered = Signal(str, object)
    """The name of the action that the GM points at, and its `Odds` or None."""

    def __init__(self, model: CampaignModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.model = model
        self.state: AnyFightState | None = None
        """The fight, or None. While an order waits for dice, it is as far as that has got."""
        self.due: Actor | None = None
        self._seen_from: str | None = None
        self._actor: str | None = None
        self._target: str | None = None
        self._offers: list[Offer[AnyOrder]] | None = None
        model.changed.connect(self._refresh)
        self._refresh()

    @property
    def system(self) -> AnySystem:
        """The rules of the fight, which must exist."""
        assert self.state is not None
        return system_of(self.state)

    @property
    def settled(self) -> AnyFightState | None:
        """The fight from before any order that waits for dice, unless that is the opening."""
        fight = self.model.campaign.fight
        return fight.state if fight else self.state

    @property
    def seen_from(self) -> AnyUnit | None:
        """The GM's choice, else the first friendly unit that is still in the fight."""
        if (state := self.state) is None:
            return None
        units: Sequence[AnyUnit] = state.units
        return min(
            units,
            key=lambda u: (not u.active, u.id != self._seen_from, u.hidden, not state.side(u.side).friendly),
        )

    @property
    def actor(self) -> Actor | None:
        """Whoever the GM has called on, else the one whose turn it is."""
        if self.state is None or self._actor is None:
            return self.due
        return next((a for a in self.system.order_of_play(self.state) if a.id == self._actor), self.due)

    @property
    def actor_is_done(self) -> bool:
        actor = self.actor
        return actor is not None and self.system.standing(self.state, actor).done

    @property
    def actor_is_automatic(self) -> bool:
        state, actor = self.state, self.actor
        return state is not None and actor is not None and is_automatic(state, actor)

    @property
    def targets(self) -> Sequence[AnyUnit]:
        actor = self.actor
        return self.system.targets(self.state, actor) if actor else ()

    @property
    def target(self) -> AnyUnit | None:
        if (actor := self.actor) is None:
            return None
        chosen = next((enemy for enemy in self.targets if enemy.id == self._target), None)
        return chosen or self.system.likely_target(self.model.campaign.rules, self.state, actor)

    @property
    def offers(self) -> Sequence[Offer[AnyOrder]]:
        """The actor's actions against the target. The list and the board share them."""
        if (state := self.state) is None or (actor := self.actor) is None:
            return ()
        if self._offers is None:
            campaign, target, link = self.model.campaign, self.target, link_of(state.rules)
            actions = self.system.actions(campaign.rules, state, actor, target.id if target else None)
            self._offers = [self.offer(actor, link.fitted(campaign, actor, action)) for action in actions]
        return self._offers

    def offer(self, actor: Actor, action: AnyOrder) -> Offer[AnyOrder]:
        return self.system.offer(self.model.campaign.rules, self.state, actor, action)

    @property
    def board(self) -> Board:
        origin = self.seen_from
        if origin is None or self.state is None:
            return Board(bands=())
        board = self.system.gm_board(self.state, origin.id, self.actor)
        return placed_in(board, setting_of(self.model.campaign, self.state))

    @property
    def can_act(self) -> bool:
        return self.model.campaign.fight is not None and self.model.question is None

    @property
    def suggestion(self) -> AnyOrder | None:
        """What an automatic pilot would do in the actor's place."""
        state, actor = self.state, self.actor
        if state is None or actor is None or self.actor_is_done or not self.can_act:
            return None
        return suggestion(self.model.campaign, state, actor)

    @property
    def why_pilots_wait(self) -> Message | None:
        if self.state is None or not (self.can_act or self._pilots_answer is not None):
            return msg("Finish or cancel the open roll first.")
        return why_pilots_wait(self.state) if self.can_act else None

    @property
    def _pilots_answer(self) -> int | None:
        question = self.model.question
        return pilots_answer(self.state, question) if self.state and question else None

    def take_suggestion(self) -> None:
        if order := self.suggestion:
            self.give(order)

    def let_pilots_play(self) -> None:
        """Plays the automatic pilots' turns, or takes a decision that is asked of them."""
        if (option := self._pilots_answer) is not None:
            self.model.answer(option=option)
        elif reason := self.why_pilots_wait:
            self.refuse(reason)
        else:
            self.model.run(PlayPilots())

    def play_turn(self) -> None:
        """Lets the automatic pilots play the rest of the actor's turn."""
        if actor := self.actor:
            self.model.run(PlayTurn(actor.id))

    def refuse(self, reason: Message) -> None:
        """Tells the GM why nothing has happened."""
        self.model.refused.emit(reason)

    def matchup(self) -> Matchup | Message:
        """The fight from before any order that waits for dice, or why there is nothing to forecast."""
        campaign = self.model.campaign
        if campaign.fight is None:
            return msg("There is no fight.")
        state = campaign.fight.state
        return msg("The fight is decided.") if state.decided else self.system.matchup(campaign.rules, state)

    def look_from(self, unit: str) -> None:
        self._seen_from = unit
        announce(self.changed)

    def call_on(self, actor: str | None) -> None:
        self._actor, self._target, self._offers = actor, None, None
        announce(self.changed)

    def aim_at(self, unit: str) -> None:
        """Makes the unit the target, if it is an enemy of the actor."""
        if any(enemy.id == unit for enemy in self.targets):
            self._target, self._offers = unit, None
            announce(self.changed)

    def give(self, order: AnyOrder, series: str | None = None) -> bool:
        plain = self.state is None or self.system.is_override(order)
        return self.model.run(GiveOrder(order) if plain else PlayOn(order), series)

    def _refresh(self) -> None:
        fight, waiting, before = self.model.campaign.fight, self.model.waiting, self._moment()
        self.state = (waiting.draft if waiting else None) or (fight.state if fight else None)
        self.due = self.system.whose_turn(self.state) if self.state else None
        self._offers = None
        if self._moment() != before:
            self._actor = self._target = None
        announce(self.changed)

    def _moment(self) -> tuple[int, str | None, int] | None:
        """Changes when a turn passes, be it the one that is due or one taken out of order."""
        if self.state is None:
            return None
        return self.state.round, self.due.id if self.due else None, self.system.turns_over(self.state)
