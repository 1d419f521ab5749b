"""Setting deadlines and reminders."""

from attrs import evolve, frozen

from fernstern.campaign.commands.logbook import MOST_DAYS
from fernstern.campaign.maps.destinations import keeping_place
from fernstern.campaign.parts.deadlines import LONGEST_TEXT, Deadline, DeadlineState
from fernstern.campaign.state import Campaign
from fernstern.campaign.travel.deadlines import closed, has_reached
from fernstern.campaign.travel.holds import with_each_lot
from fernstern.rules.common.units import DAY
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.stored import stored


def _existing(campaign: Campaign, id_: int) -> Deadline:
    if (deadline := campaign.deadline(id_)) is None:
        raise Refusal(msg("That deadline no longer exists."))
    return deadline


def _text(text: str) -> str:
    words = " ".join(text.split())
    if not words:
        raise Refusal(msg("A deadline needs a text."))
    if len(words) > LONGEST_TEXT:
        raise Refusal(msg("A deadline's text can have at most {most} characters.", most=LONGEST_TEXT))
    return words


def _opened(campaign: Campaign, deadline: Deadline) -> Deadline:
    if deadline.due <= campaign.clock:
        raise Refusal(msg("A deadline must lie in the future."))
    if deadline.due >= MOST_DAYS * DAY:
        raise Refusal(msg("The clock runs from day 1 to day {last:number}.", last=MOST_DAYS))
    there = deadline.place is not None and has_reached(campaign, campaign.party_vessel, deadline.place)
    return evolve(deadline, state=DeadlineState.OPEN, closed_at=None, on_return=there)


@stored("deadlines.AddDeadline")
@frozen
class AddDeadline:
    """It is open, goes to the end of the list, and gets a free id."""

    deadline: Deadline

    @property
    def label(self) -> Message:
        return msg("Add a deadline")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        id_ = max((each.id for each in campaign.deadlines), default=0) + 1
        campaign = evolve(campaign, atlas=keeping_place(campaign.atlas, self.deadline.place))
        added = _opened(campaign, evolve(self.deadline, id=id_, text=_text(self.deadline.text)))
        return evolve(campaign, deadlines=(*campaign.deadlines, added))


@stored("deadlines.EditDeadline")
@frozen
class EditDeadline:
    """One that is over opens again when it is given a new date."""

    deadline: Deadline

    @property
    def label(self) -> Message:
        return msg("Edit the deadline")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        old, new = _existing(campaign, self.deadline.id), self.deadline
        campaign = evolve(campaign, atlas=keeping_place(campaign.atlas, new.place))
        changed = evolve(old, text=_text(new.text), due=new.due, place=new.place, hidden=new.hidden)
        if old.is_open or new.due != old.due:
            changed = _opened(campaign, changed)
        return campaign.with_deadline(changed)


@stored("deadlines.MeetDeadline")
@frozen
class MeetDeadline:
    """The GM's word, which also overrules a miss."""

    deadline: int

    @property
    def label(self) -> Message:
        return msg("Mark as met")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        deadline = _existing(campaign, self.deadline)
        if deadline.state is DeadlineState.MET:
            raise Refusal(msg("That would change nothing."))
        return closed(campaign, deadline, DeadlineState.MET)


@stored("deadlines.RemoveDeadline")
@frozen
class RemoveDeadline:
    deadline: int

    @property
    def label(self) -> Message:
        return msg("Remove the deadline")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        old = _existing(campaign, self.deadline)
        campaign = evolve(campaign, deadlines=tuple(each for each in campaign.deadlines if each is not old))
        return with_each_lot(
            campaign, lambda lot: evolve(lot, deadline=None) if lot.deadline == old.id else lot
        )
