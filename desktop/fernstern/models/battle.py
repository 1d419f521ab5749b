"""The fight as the GM is looking at it: from which ship, at whose turn, against which target."""

from PySide6.QtCore import QObject, Signal

from fernstern.campaign.commands.battle import GiveOrder
from fernstern.campaign.commands.turns import PlayOn
from fernstern.models.campaign import CampaignModel
from fernstern.rules.starslayers.combat.actors import Actor, in_order, turn_of, whose_turn
from fernstern.rules.starslayers.combat.gunnery import Fire
from fernstern.rules.starslayers.combat.offers import likely_target
from fernstern.rules.starslayers.combat.orders import Order, Override
from fernstern.rules.starslayers.combat.state import Battle, Craft, Phase


class BattleModel(QObject):
    """None of its choices is a step to undo. Those of actor and target last until the turn passes."""

    changed = Signal()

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
