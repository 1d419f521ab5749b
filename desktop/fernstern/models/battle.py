"""The fight as the GM is looking at it: from which unit, at whose turn, against which target."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from fernstern.campaign.commands.battle import GiveOrder
from fernstern.campaign.commands.pilots import PlayPilots, pilots_answer, suggestion, why_pilots_wait
from fernstern.campaign.commands.turns import PlayOn
from fernstern.campaign.rule_systems import system_of
from fernstern.campaign.ties import ties_of
from fernstern.models.campaign import CampaignModel
from fernstern.rules.board import Board
from fernstern.rules.fights import AnyFightState, AnyOrder, Combatant
from fernstern.rules.forecast import Matchup
from fernstern.rules.messages import Message, msg
from fernstern.rules.system import Actor, AnySystem, Offer


class BattleModel(QObject):
    """None of its choices is a step to undo. Those of actor and target last until the turn passes."""

    changed = Signal()
    pointed_at = Signal(object)
    """The deed in the list that the GM points at, or None."""
    considered = Signal(str, object)
    """The name of the action that the GM points at, and its `Odds` or None."""

    def __init__(self, model: CampaignModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.model = model
        self.battle: AnyFightState | None = None
        """While an order waits for dice, this is as far as it has got."""
        self.due: Actor | None = None
        self._seen_from: str | None = None
        self._actor: str | None = None
        self._target: str | None = None
        self._offers: list[Offer[AnyOrder]] | None = None
        model.changed.connect(self._refresh)
        self._refresh()

    @property
    def system(self) -> AnySystem:
        """Only while there is a battle."""
        assert self.battle is not None
        return system_of(self.battle)

    @property
    def settled(self) -> AnyFightState | None:
        """From before any order that waits for dice, unless that is the opening."""
        fight = self.model.campaign.fight
        return fight.battle if fight else self.battle

    @property
    def seen_from(self) -> Combatant | None:
        """The GM's choice, else the first friendly unit that is still in the fight."""
        if (battle := self.battle) is None:
            return None
        units: Sequence[Combatant] = battle.units
        return min(
            units,
            key=lambda u: (not u.active, u.id != self._seen_from, u.hidden, not battle.side(u.side).friendly),
        )

    @property
    def actor(self) -> Actor | None:
        """Whoever the GM has called on, else the one whose turn it is."""
        if self.battle is None or self._actor is None:
            return self.due
        return next((a for a in self.system.order_of_play(self.battle) if a.id == self._actor), self.due)

    @property
    def actor_is_done(self) -> bool:
        actor = self.actor
        return actor is not None and self.system.standing(self.battle, actor).done

    @property
    def targets(self) -> Sequence[Combatant]:
        actor = self.actor
        return self.system.targets(self.battle, actor) if actor else ()

    @property
    def target(self) -> Combatant | None:
        if (actor := self.actor) is None:
            return None
        chosen = next((enemy for enemy in self.targets if enemy.id == self._target), None)
        return chosen or self.system.likely_target(self.model.campaign.rules, self.battle, actor)

    @property
    def offers(self) -> Sequence[Offer[AnyOrder]]:
        """The actor's, against the target. The list and the board share them."""
        if (battle := self.battle) is None or (actor := self.actor) is None:
            return ()
        if self._offers is None:
            campaign, target, ties = self.model.campaign, self.target, ties_of(battle.rules)
            deeds = self.system.deeds(campaign.rules, battle, actor, target.id if target else None)
            self._offers = [self.offer(actor, ties.fitted(campaign, actor, deed)) for deed in deeds]
        return self._offers

    def offer(self, actor: Actor, deed: AnyOrder) -> Offer[AnyOrder]:
        return self.system.offer(self.model.campaign.rules, self.battle, actor, deed)

    @property
    def board(self) -> Board:
        origin = self.seen_from
        return self.system.gm_board(self.battle, origin.id, self.actor) if origin else Board(bands=())

    @property
    def can_act(self) -> bool:
        return self.model.campaign.fight is not None and self.model.question is None

    @property
    def suggestion(self) -> AnyOrder | None:
        """What an automatic pilot would do in the actor's place."""
        battle, actor = self.battle, self.actor
        if battle is None or actor is None or self.actor_is_done or not self.can_act:
            return None
        return suggestion(self.model.campaign, battle, actor)

    @property
    def why_pilots_wait(self) -> Message | None:
        if self.battle is None or not (self.can_act or self._pilots_answer is not None):
            return msg("Finish or cancel the open roll first.")
        return why_pilots_wait(self.battle) if self.can_act else None

    @property
    def _pilots_answer(self) -> int | None:
        question = self.model.question
        return pilots_answer(self.battle, question) if self.battle and question else None

    def take_suggestion(self) -> None:
        if order := self.suggestion:
            self.give(order)

    def let_pilots_play(self) -> None:
        """A decision of theirs that somebody else's order has raised is theirs to take, too."""
        if (option := self._pilots_answer) is not None:
            self.model.answer(option=option)
        else:
            self.model.run(PlayPilots())

    def matchup(self) -> Matchup | Message:
        """The fight from before any order that waits for dice, or why there is nothing to forecast."""
        campaign = self.model.campaign
        if campaign.fight is None:
            return msg("There is no fight.")
        battle = campaign.fight.battle
        return msg("The fight is decided.") if battle.decided else self.system.matchup(campaign.rules, battle)

    def look_from(self, unit: str) -> None:
        self._seen_from = unit
        self.changed.emit()

    def call_on(self, actor: str | None) -> None:
        self._actor, self._target, self._offers = actor, None, None
        self.changed.emit()

    def aim_at(self, unit: str) -> None:
        """Anyone but an enemy of the actor is ignored."""
        if any(enemy.id == unit for enemy in self.targets):
            self._target, self._offers = unit, None
            self.changed.emit()

    def give(self, order: AnyOrder, series: str | None = None) -> bool:
        plain = self.battle is None or self.system.is_override(order)
        return self.model.run(GiveOrder(order) if plain else PlayOn(order), series)

    def _refresh(self) -> None:
        fight, waiting, before = self.model.campaign.fight, self.model.waiting, self._moment()
        self.battle = (waiting.draft if waiting else None) or (fight.battle if fight else None)
        self.due = self.system.whose_turn(self.battle) if self.battle else None
        self._offers = None
        if self._moment() != before:
            self._actor = self._target = None
        self.changed.emit()

    def _moment(self) -> tuple[int, str | None, int] | None:
        """Changes when a turn passes, be it the one that is due or one taken out of order."""
        if self.battle is None:
            return None
        return self.battle.round, self.due.id if self.due else None, self.system.turns_over(self.battle)
