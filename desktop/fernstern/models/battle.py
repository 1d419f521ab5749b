"""The fight as the GM is looking at it: from which ship, at whose turn, against which target."""

from PySide6.QtCore import QObject, Signal

from fernstern.campaign.commands.battle import GiveOrder
from fernstern.campaign.commands.pilots import PlayPilots, pilots_answer, why_pilots_wait
from fernstern.campaign.commands.turns import PlayOn
from fernstern.campaign.jump_charts import as_usual
from fernstern.models.campaign import CampaignModel
from fernstern.rules.forecast import Matchup
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.actors import Actor, in_order, turn_of, whose_turn
from fernstern.rules.starslayers.combat.gunnery import Fire
from fernstern.rules.starslayers.combat.offers import likely_target
from fernstern.rules.starslayers.combat.orders import Deed, Order, Override
from fernstern.rules.starslayers.combat.rounds import EndTurn
from fernstern.rules.starslayers.combat.state import Battle, Craft, Phase
from fernstern.rules.starslayers.pilots import suggest
from fernstern.rules.starslayers.pilots.trials import matchup


class BattleModel(QObject):
    """None of its choices is a step to undo. Those of actor and target last until the turn passes."""

    changed = Signal()
    considered = Signal(str, object)
    """The name of the action that the GM points at, and its `Odds` or None."""

    def __init__(self, model: CampaignModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.model = model
        self.battle: Battle | None = None
        """While an order waits for dice, this is as far as it has got."""
        self.due: Actor | None = None
        self._seen_from: str | None = None
        self._actor: str | None = None
        self._target: str | None = None
        model.changed.connect(self._refresh)
        self._refresh()

    @property
    def seen_from(self) -> Craft | None:
        """The GM's choice, else the first friendly ship that is still in the fight."""
        if self.battle is None:
            return None
        battle = self.battle
        return min(
            battle.crafts,
            key=lambda c: (not c.active, c.id != self._seen_from, c.hidden, not battle.side(c.side).friendly),
        )

    @property
    def actor(self) -> Actor | None:
        """Whoever the GM has called on, else the one whose turn it is."""
        if self.battle is None or self._actor is None:
            return self.due
        return next((actor for actor in in_order(self.battle) if actor.id == self._actor), self.due)

    @property
    def target(self) -> Craft | None:
        if self.battle is None or (actor := self.actor) is None:
            return None
        battle, enemies = self.battle, self.battle.enemies(actor.craft)
        if chosen := next((enemy for enemy in enemies if enemy.id == self._target), None):
            return chosen
        likely = likely_target(battle, actor.craft)
        if likely is None or (actor.flies and not turn_of(battle, actor).acted):
            return likely
        # With only a shot to decide on, the best target is one that the gun bears on.
        rules = self.model.campaign.rules
        nearest = [likely, *sorted(enemies, key=lambda enemy: battle.distance(actor.craft, enemy))]
        return next(
            (each for each in nearest if not Fire(actor.id, each.id).objection(rules, battle)), likely
        )

    @property
    def can_act(self) -> bool:
        return self.model.campaign.fight is not None and self.model.question is None

    @property
    def suggestion(self) -> Deed | EndTurn | None:
        """What an automatic pilot would do in the actor's place."""
        battle, actor = self.battle, self.actor
        if battle is None or actor is None or turn_of(battle, actor).done or not self.can_act:
            return None
        campaign = self.model.campaign
        return as_usual(campaign, actor, suggest(campaign.rules, battle, actor))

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
        return msg("The fight is decided.") if battle.decided else matchup(campaign.rules, battle)

    def look_from(self, craft: str) -> None:
        self._seen_from = craft
        self.changed.emit()

    def call_on(self, actor: str | None) -> None:
        self._actor, self._target = actor, None
        self.changed.emit()

    def aim_at(self, craft: str) -> None:
        self._target = craft
        self.changed.emit()

    def give(self, order: Order, series: str | None = None) -> bool:
        return self.model.run(GiveOrder(order) if isinstance(order, Override) else PlayOn(order), series)

    def _refresh(self) -> None:
        fight, waiting, before = self.model.campaign.fight, self.model.waiting, self._moment()
        draft = waiting.draft if waiting else None
        self.battle = draft if isinstance(draft, Battle) else fight.battle if fight else None
        self.due = whose_turn(self.battle) if self.battle and self.battle.phase is Phase.ACTIONS else None
        if self._moment() != before:
            self._actor = self._target = None
        self.changed.emit()

    def _moment(self) -> tuple[int, str | None, int] | None:
        """Changes when a turn passes, be it the one that is due or one taken out of order."""
        if self.battle is None:
            return None
        finished = sum(turn.done for turn in self.battle.turns.values())
        return self.battle.round, self.due.id if self.due else None, finished
