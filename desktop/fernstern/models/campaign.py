"""The one object through which the window changes the campaign, and hears of changes."""

from collections.abc import Callable

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from fernstern.campaign import play
from fernstern.campaign.history import History
from fernstern.campaign.state import Campaign, Command, Vessel
from fernstern.rules.messages import Message, Problem, msg
from fernstern.rules.questions import Roll


class CampaignModel(QObject):
    changed = Signal()
    replaced = Signal()
    """Another campaign has been opened. `changed` comes first."""
    refused = Signal(object)
    """A `Message` that says why."""

    def __init__(self, campaign: Campaign, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.history, self._selected = History(campaign), campaign.party

    @property
    def campaign(self) -> Campaign:
        return self.history.current

    @property
    def vessel(self) -> Vessel:
        """The ship that the GM is working with. Choosing it is not a step to undo."""
        campaign = self.campaign
        return next((v for v in campaign.vessels if v.id == self._selected), campaign.party_vessel)

    def select(self, vessel: str) -> None:
        if vessel != self._selected:
            self._selected = vessel
            self.changed.emit()

    def objection(self, command: Command) -> Message | None:
        return play.objection(self.campaign, command)

    @property
    def question(self) -> Roll | None:
        return play.open_question(self.campaign)

    def replace(self, campaign: Campaign) -> None:
        self.history, self._selected = History(campaign), campaign.party
        self.changed.emit()
        self.replaced.emit()

    def run(self, command: Command, series: str | None = None) -> bool:
        return self._change(command.label, lambda campaign: play.run(campaign, command), series)

    def answer(self, faces: tuple[int, ...] | None = None) -> bool:
        """With typed faces or, given none, with the app's dice."""
        pending = play.due(self.campaign)
        label = pending.command.label if pending else msg("Roll")
        return self._change(label, lambda campaign: play.answer(campaign, faces))

    def cancel_roll(self) -> None:
        self._change(msg("Cancel the roll"), lambda campaign: evolve(campaign, pending=None))

    @property
    def can_roll_anew(self) -> bool:
        before = self.history.previous
        return before is not None and play.due(before) not in (None, play.due(self.campaign))

    def roll_anew(self) -> None:
        """Undo keeps the faces. This takes the last roll back and throws fresh dice."""
        if self.can_roll_anew:
            used = self.campaign.cup
            self.history.undo()
            self._change(msg("Roll anew"), lambda campaign: play.answer(evolve(campaign, cup=used)))

    def undo(self) -> None:
        self.history.undo()
        self.changed.emit()

    def redo(self) -> None:
        self.history.redo()
        self.changed.emit()

    def _change(
        self, label: Message, change: Callable[[Campaign], Campaign], series: str | None = None
    ) -> bool:
        try:
            after = change(self.campaign)
        except Problem as problem:
            self.refused.emit(problem.message)
            return False
        if after != self.campaign:
            self.history.record(label, after, series)
            self.changed.emit()
        return True
