"""Running commands on a campaign, and answering the questions they leave open."""

from attrs import evolve

from fernstern.campaign.commands.travel.flights import RollEntry
from fernstern.campaign.state import Campaign, Command, Pending
from fernstern.campaign.travel.contacts import without_lapsed_scans
from fernstern.campaign.travel.deadlines import settled
from fernstern.rules.dice.questions import (
    Amount,
    Answer,
    Choice,
    Question,
    Refused,
    Roll,
    Waiting,
    check_answer,
    resolve,
)
from fernstern.rules.dice.throws import DiceSeed
from fernstern.rules.messages import Message, Refusal, msg


class _AppDice:
    """Answers the rolls that nobody makes by hand."""

    def __init__(self, dice_seed: DiceSeed) -> None:
        self.dice_seed = dice_seed

    def throw(self, roll: Roll) -> Answer:
        faces, self.dice_seed = self.dice_seed.throw(roll.count, roll.sides)
        return Answer(roll.key, faces)

    def __call__(self, question: Question) -> Answer | None:
        return self.throw(question) if isinstance(question, Roll) and not question.by_hand else None


def due(campaign: Campaign) -> Pending | None:
    """The command that waits for dice. A ship that is arriving always waits for its entry hex."""
    if campaign.pending is not None:
        return campaign.pending
    for vessel in campaign.vessels:
        if vessel.position.arriving and vessel.position.system:
            return Pending(RollEntry(vessel.id, vessel.position.system))
    return None


def waiting(campaign: Campaign) -> Waiting | None:
    pending = due(campaign)
    return pending.resumed(campaign) if pending else None


def open_question(campaign: Campaign) -> Question | None:
    stop = waiting(campaign)
    return stop.question if stop else None


def chance_of(roll: Roll) -> float | None:
    """A roll with a value is one of the campaign's own checks."""
    from fernstern.rules.starslayers.odds.checks import success_chance

    return None if roll.value is None else success_chance(roll.value.total)


def has_no_face_yet(pending: Pending) -> bool:
    """Whether no die has fallen for the command, so that cancelling it loses nothing."""
    return not any(given.faces or given.result is not None for given in pending.answers)


def objection(campaign: Campaign, command: Command) -> Message | None:
    """Why the command would be refused before its first roll, if it would."""
    outcome = resolve(campaign, command)
    return outcome.reason if isinstance(outcome, Refused) else None


def run(campaign: Campaign, command: Command, answers: tuple[Answer, ...] = ()) -> Campaign:
    """The campaign after the command, or with the command pending. Raises `Refusal`."""
    dice = _AppDice(campaign.dice_seed)
    outcome = resolve(campaign, command, answers, dice)
    if isinstance(outcome, Refused):
        raise Refusal(outcome.reason)
    if isinstance(outcome, Waiting):
        if campaign.pending is None:
            return evolve(campaign, dice_seed=dice.dice_seed, pending=Pending(command, outcome.answers))
        if campaign.pending.answers:
            raise Refusal(msg("Finish or cancel the open roll first."))
        # It will be resumed without the roll that it displaces, so it begins without it too.
        return run(evolve(campaign, pending=None), command, answers)
    after = evolve(settled(without_lapsed_scans(campaign, outcome.state)), dice_seed=dice.dice_seed)
    return after if after.pending is None or _still_stands(campaign, after) else evolve(after, pending=None)


def _still_stands(before: Campaign, after: Campaign) -> bool:
    """A roll is made for the situation in which it was asked for. A fight's own rules watch over theirs."""
    stop = waiting(after)
    unchanged = (after.clock, after.vessels) == (before.clock, before.vessels)
    return stop is not None and (unchanged or stop.draft is not None)


def answer(
    campaign: Campaign, faces: tuple[int, ...] | None = None, *, result: int | None = None, option: int = 0
) -> Campaign:
    """Answers a roll with typed faces, a final result or, given neither, the app's dice.

    An amount is typed like one face, and is otherwise the usual one.
    """
    pending, stop, dice = due(campaign), waiting(campaign), _AppDice(campaign.dice_seed)
    if pending is None or stop is None:
        raise Refusal(msg("No roll is waiting."))
    question = stop.question
    if isinstance(question, Choice):
        given = Answer(question.key, option=option)
    elif isinstance(question, Amount):
        given = Answer(question.key, amount=faces[0] if faces else question.usual)
    else:
        given = (
            dice.throw(question)
            if faces is None and result is None
            else Answer(question.key, faces or (), result)
        )
    check_answer(question, given)
    return run(
        evolve(campaign, dice_seed=dice.dice_seed, pending=None), pending.command, (*stop.answers, given)
    )
