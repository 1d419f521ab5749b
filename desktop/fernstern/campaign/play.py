"""Running commands on a campaign, and answering the questions they leave open."""

from attrs import evolve

from fernstern.campaign.commands.travel import RollEntry
from fernstern.campaign.state import Campaign, Command, Pending
from fernstern.rules.dice import check_faces
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.questions import Answer, Refused, Roll, Waiting, resolve


def due(campaign: Campaign) -> Pending | None:
    """The command that waits for dice. A ship that is arriving always waits for its entry hex."""
    if campaign.pending is not None:
        return campaign.pending
    for vessel in campaign.vessels:
        if vessel.position.arriving and vessel.position.system:
            return Pending(RollEntry(vessel.id, vessel.position.system))
    return None


def open_question(campaign: Campaign) -> Roll | None:
    pending = due(campaign)
    outcome = None if pending is None else resolve(campaign, pending.command, pending.answers)
    return outcome.question if isinstance(outcome, Waiting) else None


def objection(campaign: Campaign, command: Command) -> Message | None:
    """Why the command would be refused before its first roll, if it would."""
    outcome = resolve(campaign, command)
    return outcome.reason if isinstance(outcome, Refused) else None


def run(campaign: Campaign, command: Command, answers: tuple[Answer, ...] = ()) -> Campaign:
    """The campaign after the command, or with the command pending. Raises `Refusal`."""
    outcome = resolve(campaign, command, answers)
    if isinstance(outcome, Refused):
        raise Refusal(outcome.reason)
    if isinstance(outcome, Waiting):
        return evolve(campaign, pending=Pending(command, outcome.answers))
    after = outcome.state
    # A roll is made for the situation in which it was asked for. Only planning and revealing can wait it out.
    unchanged = (after.log, after.vessels) == (campaign.log, campaign.vessels)
    return after if unchanged and open_question(after) else evolve(after, pending=None)


def answer(campaign: Campaign, faces: tuple[int, ...] | None = None) -> Campaign:
    """Answers the open question with typed faces or, given none, with the app's dice."""
    pending, question = due(campaign), open_question(campaign)
    if pending is None or question is None:
        raise Refusal(msg("No roll is waiting."))
    cup = campaign.cup
    if faces is None:
        faces, cup = cup.throw(question.count, question.sides)
    check_faces(faces, question.count, question.sides)
    answers = (*pending.answers, Answer(question.key, faces))
    return run(evolve(campaign, cup=cup, pending=None), pending.command, answers)
