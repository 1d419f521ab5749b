"""Notes, and the GM's corrections of fuel, credits and the clock."""

from attrs import evolve, frozen

from fernstern.campaign.fights.starslayers.in_step import standing_in_fight
from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.parts.log import LogEntry, LogKind, Topic
from fernstern.campaign.state import Campaign, Phase
from fernstern.campaign.travel.convoys import together
from fernstern.campaign.travel.voyages import begin_phase
from fernstern.rules.common.units import DAY
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.stored import stored

MOST_CREDITS = 999_999_999
MOST_DAYS = 99_999


def note_of(entry: LogEntry) -> str | None:
    """What the GM typed, if the line is a note of theirs."""
    return entry.detail if entry.kind is LogKind.NOTE else None


def _words(text: str, if_none: Message) -> str:
    if words := " ".join(text.split()):
        return words
    raise Refusal(if_none)


def _note(text: str) -> tuple[str, Message]:
    words = _words(text, msg("The note is empty."))
    return words, Message("{note}", {"note": words})


def _reason(text: str) -> str:
    return _words(text, msg("A correction needs a reason."))


def _require_change(change: int) -> None:
    if not change:
        raise Refusal(msg("That would change nothing."))


def _note_at(campaign: Campaign, index: int) -> LogEntry:
    if index not in range(len(campaign.log)) or note_of(campaign.log[index]) is None:
        raise Refusal(msg("Only your own notes can be changed or removed."))
    return campaign.log[index]


@stored("logbook.AddNote")
@frozen
class AddNote:
    text: str
    private: bool = True

    @property
    def label(self) -> Message:
        return msg("Add a note")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        words, text = _note(self.text)
        return book(campaign, Topic.NOTE, text, kind=LogKind.NOTE, detail=words, private=self.private)


@stored("logbook.ChangeNote")
@frozen
class ChangeNote:
    index: int
    text: str
    private: bool

    @property
    def label(self) -> Message:
        return msg("Edit the note")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        old, (words, text) = _note_at(campaign, self.index), _note(self.text)
        note = evolve(old, text=text, detail=words, private=self.private)
        return evolve(campaign, log=(*campaign.log[: self.index], note, *campaign.log[self.index + 1 :]))


@stored("logbook.RemoveNote")
@frozen
class RemoveNote:
    index: int

    @property
    def label(self) -> Message:
        return msg("Remove the note")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        _note_at(campaign, self.index)
        return evolve(campaign, log=campaign.log[: self.index] + campaign.log[self.index + 1 :])


@stored("logbook.CorrectFuel")
@frozen
class CorrectFuel:
    vessel: str
    change: int
    reason: str
    private: bool = True

    @property
    def label(self) -> Message:
        return msg("Correct the fuel")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel = campaign.vessel(self.vessel)
        _require_change(self.change)
        if not 0 <= vessel.fuel + self.change <= vessel.ship.design.tank:
            raise Refusal(msg("This tank holds from 0 to {most:fuel}.", most=vessel.ship.design.tank))
        text = msg("Fuel corrected: {reason}", reason=_reason(self.reason))
        campaign = book(campaign, Topic.CORRECTION, text, self.vessel, fuel=self.change, private=self.private)
        return standing_in_fight(campaign, self.vessel, ask)


@stored("logbook.CorrectCredits")
@frozen
class CorrectCredits:
    change: int
    reason: str
    private: bool = True

    @property
    def label(self) -> Message:
        return msg("Correct the credits")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        _require_change(self.change)
        if abs(campaign.credits + self.change) > max(MOST_CREDITS, abs(campaign.credits)):
            raise Refusal(msg("The party can own or owe at most {most:credits}.", most=MOST_CREDITS))
        text = msg("Credits corrected: {reason}", reason=_reason(self.reason))
        return book(campaign, Topic.CORRECTION, text, money=self.change, private=self.private)


@stored("logbook.CorrectClock")
@frozen
class CorrectClock:
    """Only the date changes. Nothing flies, cools, expires or falls due, so every deadline moves along."""

    change: int
    reason: str
    private: bool = True

    @property
    def label(self) -> Message:
        return msg("Correct the clock")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        clock = campaign.clock + self.change
        _require_change(self.change)
        if not 0 <= clock < MOST_DAYS * DAY:
            raise Refusal(msg("The clock runs from day 1 to day {last:number}.", last=MOST_DAYS))
        text = msg("Clock set to {date:date}: {reason}", date=clock, reason=_reason(self.reason))
        campaign = book(campaign, Topic.CORRECTION, text, seconds=self.change, private=self.private)
        vessels = tuple(
            evolve(
                vessel,
                ready_at=self._moved(vessel.ready_at),
                paid_until=self._moved(vessel.paid_until),
                charts_until=self._moved(vessel.charts_until),
                scanned_until={key: self._moved(until) for key, until in vessel.scanned_until.items()},
            )
            for vessel in campaign.vessels
        )
        return evolve(campaign, clock=clock, vessels=vessels)

    def _moved(self, deadline: int) -> int:
        return max(deadline + self.change, 0)


@stored("logbook.ReadyDrive")
@frozen
class ReadyDrive:
    vessel: str
    reason: str
    private: bool = True

    @property
    def label(self) -> Message:
        return msg("End the cooldown")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel = campaign.vessel(self.vessel)
        if vessel.ready_at <= campaign.clock:
            raise Refusal(msg("The drive is not cooling."))
        text = msg("The drive is ready now: {reason}", reason=_reason(self.reason))
        campaign = campaign.with_vessel(evolve(vessel, ready_at=campaign.clock))
        campaign = book(campaign, Topic.CORRECTION, text, self.vessel, private=self.private)
        campaign, voyage = standing_in_fight(campaign, self.vessel, ask), vessel.voyage
        if voyage is None or voyage.phase is not Phase.COOLING:
            return campaign
        for each in together(campaign, campaign.vessel(self.vessel)):
            campaign = begin_phase(campaign, each.id, voyage.course, voyage.done) if each.voyage else campaign
        return campaign
