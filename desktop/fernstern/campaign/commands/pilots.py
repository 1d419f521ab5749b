"""Letting the automatic pilots play the sides that are handed over."""

from attrs import evolve, frozen

from fernstern.campaign.commands.battle import Fighting, current_fight
from fernstern.campaign.rule_systems import system_of
from fernstern.campaign.state import Campaign
from fernstern.campaign.ties import ties_of
from fernstern.rules.fights import AnyFightState, AnyOrder
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.questions import Answer, Asker, Choice, Question
from fernstern.rules.stored import stored
from fernstern.rules.system import Actor


def why_pilots_wait(battle: AnyFightState) -> Message | None:
    if battle.decided:
        return msg("The fight is decided.")
    if not any(unit.active and battle.side(unit.side).handed_over for unit in battle.units):
        return msg("No side is handed over to the automatic pilots. Choose one under “This fight”.")
    due = system_of(battle).whose_turn(battle)
    if due is not None and not battle.side(due.unit.side).handed_over:
        return msg("{name} is up, and is not handed over.", name=due.name)
    return None


def pilots_answer(battle: AnyFightState, question: Question) -> int | None:
    """None for a roll, for a figure that is the GM's to name, and for a decision that is not theirs."""
    if not isinstance(question, Choice):
        return None
    theirs = any(unit.id == question.whose and battle.side(unit.side).handed_over for unit in battle.units)
    return system_of(battle).decide(battle, question) if theirs else None


def suggestion(campaign: Campaign, battle: AnyFightState, actor: Actor) -> AnyOrder:
    order = system_of(battle).suggest(campaign.rules, battle, actor)
    fitted: AnyOrder = ties_of(battle.rules).fitted(campaign, actor, order)
    return fitted


def _next_order(campaign: Campaign, battle: AnyFightState) -> AnyOrder | None:
    system = system_of(battle)
    if battle.decided or (due := system.whose_turn(battle)) is None:
        return None
    end_turn: AnyOrder = system.orders.end_turn(due.id)
    if not battle.side(due.unit.side).handed_over:
        return end_turn if system.is_idle(campaign.rules, battle, due) else None
    order = suggestion(campaign, battle, due)
    # When a hidden unit shows itself is for the GM to say.
    return end_turn if due.unit.hidden and system.reveals(order) else order


def _with_pilots(ask: Asker) -> Asker:
    """A step gets the pilots' decisions among its answers, as if the GM had given them."""

    def answer(question: Question) -> Answer:
        ask.draft = battle = own.draft
        option = pilots_answer(battle, question) if battle else None
        return ask.answer(question) if option is None else Answer(question.key, option=option)

    own = Asker((), answer)
    return own


@stored("pilots.PlayPilots")
@frozen
class PlayPilots(Fighting):
    """Until someone else is up or the round is over. Once it is over, this begins the next."""

    @property
    def label(self) -> Message:
        return msg("Turns of the automatic pilots")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        rules, fight = campaign.rules, current_fight(campaign)
        self.refuse_to_cut_in(campaign)
        if reason := why_pilots_wait(fight.battle):
            raise Refusal(reason)
        order: AnyOrder | None = _next_order(campaign, fight.battle) or fight.system.orders.next_round()
        while order is not None:
            fight = fight.after(rules, order, _with_pilots(ask))
            order = _next_order(campaign, fight.battle)
        return evolve(campaign, fight=fight)
