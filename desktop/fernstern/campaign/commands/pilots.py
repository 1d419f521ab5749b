"""Letting the automatic pilots play the sides that are handed over."""

from attrs import evolve, frozen

from fernstern.campaign.commands.battle import Fighting, current_fight
from fernstern.campaign.commands.turns import is_idle
from fernstern.campaign.engagement import Step
from fernstern.campaign.jump_charts import as_usual
from fernstern.campaign.state import Campaign
from fernstern.rules.messages import Message, msg
from fernstern.rules.questions import Answer, Asker, Choice, Question
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.combat.actors import whose_turn
from fernstern.rules.starslayers.combat.fight import require
from fernstern.rules.starslayers.combat.orders import Order, carry_out
from fernstern.rules.starslayers.combat.rounds import EndTurn, NextRound
from fernstern.rules.starslayers.combat.state import Battle
from fernstern.rules.starslayers.pilots import decide, suggest


def why_pilots_wait(battle: Battle) -> Message | None:
    if battle.decided:
        return msg("The fight is decided.")
    if not any(craft.active and battle.side(craft.side).handed_over for craft in battle.crafts):
        return msg("No side is handed over to the automatic pilots. Choose one under “This fight”.")
    due = whose_turn(battle)
    if due is not None and not battle.side(due.craft.side).handed_over:
        return msg("{name} is up, and is not handed over.", name=due.name)
    return None


def pilots_answer(battle: Battle, question: Question) -> int | None:
    """None for a roll, and for a decision that is not theirs."""
    if not isinstance(question, Choice) or question.whose not in battle.places:
        return None
    return decide(battle, question) if battle.side(battle.craft(question.whose).side).handed_over else None


def _next_order(campaign: Campaign, battle: Battle) -> Order | None:
    rules, due = campaign.rules, None if battle.decided else whose_turn(battle)
    if due is None:
        return None
    if not battle.side(due.craft.side).handed_over:
        return EndTurn(due.id) if is_idle(rules, battle, due) else None
    order = as_usual(campaign, due, suggest(rules, battle, due))
    # When a hidden ship shows itself is for the GM to say.
    if due.craft.hidden and not isinstance(order, EndTurn) and not order.stays_private():
        return EndTurn(due.id)
    return order


def _played(rules: Rulebook, battle: Battle, order: Order, ask: Asker) -> tuple[Battle, Step]:
    """The step gets its own answers, the pilots' decisions among them, as if the GM had given it."""

    def answer(question: Question) -> Answer:
        assert isinstance(own.draft, Battle)
        ask.draft, option = own.draft, pilots_answer(own.draft, question)
        return ask.answer(question) if option is None else Answer(question.key, option=option)

    own = Asker((), answer)
    return carry_out(rules, battle, order, own), Step(order, tuple(own.given))


@frozen
class PlayPilots(Fighting):
    """Until someone else is up or the round is over. Once it is over, this begins the next."""

    @property
    def label(self) -> Message:
        return msg("Turns of the automatic pilots")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        rules, fight = campaign.rules, current_fight(campaign)
        self.refuse_to_cut_in(campaign)
        require(why_pilots_wait(fight.battle))
        battle, steps = fight.battle, list(fight.steps)
        order: Order | None = _next_order(campaign, battle) or NextRound()
        while order is not None:
            battle, step = _played(rules, battle, order, ask)
            steps.append(step)
            order = _next_order(campaign, battle)
        return evolve(campaign, fight=evolve(fight, battle=battle, steps=tuple(steps)))
