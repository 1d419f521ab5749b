"""Leads through the sample campaign, with a bar that names the next step."""

from enum import Enum

from PySide6.QtCore import QObject, Signal

from fernstern.campaign.parts.log import LogKind
from fernstern.campaign.parts.stops import StopKind
from fernstern.campaign.state import Campaign
from fernstern.models.campaign import CampaignModel
from fernstern.models.notices import Notice, Notices
from fernstern.models.sample import SYSTEM, WORLD
from fernstern.rules.messages import Message, msg

_SUBJECT = "guide"


class Step(Enum):
    JOB = (
        msg("The job"),
        msg("F4 opens the players' screen, where they are reading a handout. F12 takes it away."),
    )
    JUMP = (
        msg("The jump"),
        msg(
            "The crates are due in Fender. Click it on the galaxy map, and press “{jump}”.",
            jump=msg("Jump now"),
        ),
    )
    ENTRY = (
        msg("The entry roll"),
        msg("Type the faces of two real dice, or press Enter for the app's."),
    )
    APPROACH = (
        msg("The pursuer"),
        msg("Only you see the dashed ship. Press “{fly}” to make for Mol-Radam.", fly=msg("Fly there")),
    )
    AMBUSH = (
        msg("The ambush"),
        msg(
            "Press “{prepare}”, look it over, and press “{start}”.",
            prepare=msg("Prepare the fight"),
            start=msg("Start the fight"),
        ),
    )
    FIRST_SHOT = (
        msg("The first shot"),
        msg("The players see no fight yet. Press F, and Captain Rask opens fire."),
    )
    FIGHT = (
        msg("The fight"),
        msg(
            "S plays the suggestion, Enter rolls, and Space goes on. Rask wants the cargo, so once a ship is "
            "hurt, you can end it under “{menu}”.",
            menu=msg("This fight"),
        ),
    )
    DELIVERY = (
        msg("The delivery"),
        msg(
            "At Mol-Radam, open “{port}” in the side panel, and press “{deliver}”.",
            port=msg("Port"),
            deliver=msg("Deliver"),
        ),
    )

    def __init__(self, title: Message, text: Message) -> None:
        self.title, self.text = title, text

    @property
    def number(self) -> int:
        return list(Step).index(self) + 1


_FLIGHTS = (Step.JUMP, Step.APPROACH, Step.DELIVERY)


def next_step(campaign: Campaign) -> Step | None:
    """It follows from the campaign alone, and so goes back with an undo. None once the hold is empty."""
    party = campaign.party_vessel
    if not party.ship.outfit.cargo.lots:
        return None
    if campaign.shown_handout is not None and party.position.system != SYSTEM:
        return Step.JOB
    if campaign.fight:
        return Step.FIRST_SHOT if any(unit.hidden for unit in campaign.fight.state.units) else Step.FIGHT
    if campaign.stop and any(reason.kind is StopKind.MEETING for reason in campaign.stop.reasons):
        return Step.AMBUSH
    if party.position.system != SYSTEM:
        return Step.JUMP
    if party.position.arriving:
        return Step.ENTRY
    met = any(line.kind is LogKind.MEETING for line in campaign.log)
    return Step.DELIVERY if met or party.position.body == WORLD else Step.APPROACH


class Guide(QObject):
    """It ends when its bar is dismissed, or another campaign opens."""

    ended = Signal()

    def __init__(self, model: CampaignModel, notices: Notices) -> None:
        super().__init__(notices)
        self._model, self._notices = model, notices
        model.changed.connect(self._follow)
        model.replaced.connect(self._end)
        notices.changed.connect(self._end_if_dismissed)
        self._follow()

    def _end_if_dismissed(self) -> None:
        if _SUBJECT not in self._notices.posted:
            self._end()

    def _follow(self) -> None:
        if step := next_step(self._model.campaign):
            flying = self._model.campaign.party_vessel.voyage and step in _FLIGHTS
            advice = msg("The ship is under way. Press “{fly}”.", fly=msg("Fly on")) if flying else step.text
            text = msg("Step {number} of {steps}: {text}", number=step.number, steps=len(Step), text=advice)
        else:
            text = msg("That was the tour. Play on, or press Ctrl+N for a campaign of your own.")
        self._notices.post(_SUBJECT, Notice(text, ()))

    def _end(self) -> None:
        self._model.changed.disconnect(self._follow)
        self._model.replaced.disconnect(self._end)
        self._notices.changed.disconnect(self._end_if_dismissed)
        self._notices.withdraw(_SUBJECT)
        self.ended.emit()
        self.deleteLater()
