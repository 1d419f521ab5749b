"""Letting the automatic pilots play the sides that are handed over."""

from attrs import evolve, frozen

from fernstern.campaign.commands.fights.orders import Fighting, current_fight
from fernstern.campaign.commands.fights.turns import past_the_idle
from fernstern.campaign.fights.registry import link_of
from fernstern.campaign.parts.rule_systems import system_of
from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Answer, Asker, Choice, Question
from fernstern.rules.fights.state import AnyFightState, AnyOrder
from fernstern.rules.fights.system import Actor
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.stored import stored


def why_pilots_wait(state: AnyFightState) -> Message | None:
    if state.decided:
        return msg("The fight is decided.")
    if not any(unit.active and state.side(unit.side).handed_over for unit in state.units):
        return msg("No side is handed over to the automatic pilots. Choose one under “This fight”.")
    due = system_of(state).whose_turn(state)
    if due is not None and not state.side(due.unit.side).handed_over:
        return msg("{name} is up, and is not handed over.", name=due.name)
    return None


def pilots_answer(state: AnyFightState, question: Question) -> int | None:
    """None for a roll, for a figure that is the GM's to name, and for a decision that is not theirs."""
    if not isinstance(question, Choice):
        return None
    theirs = any(unit.id == question.whose and state.side(unit.side).handed_over for unit in state.units)
    return system_of(state).decide(state, question) if theirs else None


def suggestion(campaign: Campaign, state: AnyFightState, actor: Actor) -> AnyOrder:
    order = system_of(state).suggest(campaign.rules, state, actor)
    fitted: AnyOrder = link_of(state.rules).fitted(campaign, actor, order)
    return fitted


def is_automatic(state: AnyFightState, actor: Actor) -> bool:
    """Whether the actor has a turn left that is the pilots' to play."""
    return (
        not state.decided
        and state.side(actor.unit.side).handed_over
        and not system_of(state).standing(state, actor).done
    )


def _pilots_order(campaign: Campaign, state: AnyFightState, actor: Actor) -> AnyOrder:
    system, order = system_of(state), suggestion(campaign, state, actor)
    end_turn: AnyOrder = system.orders.end_turn(actor.id)
    # When a hidden unit shows itself is for the GM to say.
    return end_turn if actor.unit.hidden and system.reveals(order) else order


def _next_order(campaign: Campaign, state: AnyFightState) -> AnyOrder | None:
    system = system_of(state)
    if state.decided or (due := system.whose_turn(state)) is None:
        return None
    end_turn: AnyOrder = system.orders.end_turn(due.id)
    if not state.side(due.unit.side).handed_over:
        return end_turn if system.is_idle(campaign.rules, state, due) else None
    return _pilots_order(campaign, state, due)


def _with_pilots(ask: Asker) -> Asker:
    """A step gets the pilots' decisions among its answers, as if the GM had given them."""

    def answer(question: Question) -> Answer:
        ask.draft = state = own.draft
        option = pilots_answer(state, question) if state else None
        return ask.answer(question) if option is None else Answer(question.key, option=option)

    own = Asker((), answer)
    own.moments = ask.moments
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
        if reason := why_pilots_wait(fight.state):
            raise Refusal(reason)
        order: AnyOrder | None = _next_order(campaign, fight.state) or fight.system.orders.next_round()
        while order is not None:
            fight = fight.after(rules, order, _with_pilots(ask))
            order = _next_order(campaign, fight.state)
        return evolve(campaign, fight=fight)


@stored("pilots.PlayTurn")
@frozen
class PlayTurn(Fighting):
    """The rest of one actor's turn, played by the automatic pilots."""

    actor: str

    @property
    def label(self) -> Message:
        return msg("Turn of an automatic pilot")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        fight = current_fight(campaign)
        self.refuse_to_cut_in(campaign)
        while actor := self._still_up(fight.state):
            order = _pilots_order(campaign, fight.state, actor)
            fight = fight.after(campaign.rules, order, _with_pilots(ask))
        return past_the_idle(evolve(campaign, fight=fight), ask)

    def _still_up(self, state: AnyFightState) -> Actor | None:
        actors = system_of(state).order_of_play(state)
        return next((each for each in actors if each.id == self.actor and is_automatic(state, each)), None)
