"""The one object through which the window changes the campaign, and hears of changes."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from fernstern.campaign import play
from fernstern.campaign.history import Change, History
from fernstern.campaign.state import Campaign, Command, Vessel
from fernstern.models.kit.changes import announce
from fernstern.rules.dice.questions import Question, Roll, Waiting
from fernstern.rules.messages import Message, Problem, msg, pmsg


class CampaignModel(QObject):
    changed = Signal()
    replaced = Signal()
    """Another campaign has been opened. `changed` comes first."""
    brought_in = Signal(object)
    """A whole map has come in. It has the `Campaign` before that, and comes ahead of `changed`."""
    refused = Signal(object)
    """A `Message` that says why."""

    def __init__(self, campaign: Campaign, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._waiting: tuple[Campaign | None, Waiting | None] = (None, None)
        self.history = History(campaign)
        self._helm: str | None = None
        self._sheet: str | None = None
        self._reading = False

    @property
    def campaign(self) -> Campaign:
        return self.history.current

    @property
    def helm(self) -> Vessel:
        """The ship that orders on the maps move. Choosing it is not a step to undo."""
        return self._found(self._helm) or self.campaign.party_vessel

    @property
    def vessel(self) -> Vessel:
        """The ship that the GM has in view: the one on the sheet while that is read, and else the `helm`."""
        return (self._found(self._sheet) if self._reading else None) or self.helm

    def _found(self, id_: str | None) -> Vessel | None:
        return next((vessel for vessel in self.campaign.vessels if vessel.id == id_), None)

    def select(self, vessel: str) -> None:
        """Orders go to this ship from now on."""
        if (vessel, vessel) != (self._helm, self._sheet):
            self._helm = self._sheet = vessel
            announce(self.changed)

    def open_sheet(self, vessel: str) -> None:
        """Orders stay with the ship that has them."""
        if vessel != self._sheet:
            self._sheet = vessel
            announce(self.changed)

    def set_reading(self, reading: bool) -> None:
        """Whether the ships' sheets are in front."""
        before, self._reading = self.vessel, reading
        if self.vessel is not before:
            announce(self.changed)

    def objection(self, command: Command) -> Message | None:
        return play.objection(self.campaign, command)

    @property
    def waiting(self) -> Waiting | None:
        """Finding it replays the pending command, so it is done once for each state."""
        if self._waiting[0] is not self.campaign:
            self._waiting = self.campaign, play.waiting(self.campaign)
        return self._waiting[1]

    @property
    def question(self) -> Question | None:
        return self.waiting.question if self.waiting else None

    @property
    def prompt(self) -> Message | None:
        """The question's words. Where there are several ships, they say which one it is for."""
        question, pending = self.question, play.due(self.campaign)
        if question is None or pending is None:
            return None
        vessel = self._found(pending.vessel) if len(self.campaign.vessels) > 1 else None
        if vessel is None or "ship" in question.prompt.arguments:
            return question.prompt
        return msg("{ship}: {prompt}", ship=vessel.name, prompt=question.prompt)

    def replace(self, campaign: Campaign) -> None:
        self.history, self._helm, self._sheet = History(campaign), None, None
        announce(self.changed, self.replaced)

    def run(self, command: Command, series: str | None = None) -> bool:
        return self._change(command.label, lambda campaign: play.run(campaign, command), series)

    def bring_in(self, command: Command) -> bool:
        """Runs a command that brings in a map, in which the GM has yet to hide anything."""
        return self._change(command.label, lambda campaign: play.run(campaign, command), brings_a_map=True)

    def answer(
        self, faces: tuple[int, ...] | None = None, *, result: int | None = None, option: int = 0
    ) -> bool:
        """With typed faces, a check's result, an option of a choice or, given none, the app's dice."""
        pending = play.due(self.campaign)
        label = pending.command.label if pending else pmsg("noun", "Roll")
        change = partial(play.answer, faces=faces, result=result, option=option)
        return self._change(label, change, again=play.answer if isinstance(self.question, Roll) else None)

    def cancel_roll(self) -> None:
        self._change(msg("Cancel the roll"), lambda campaign: evolve(campaign, pending=None))

    @property
    def can_roll_anew(self) -> bool:
        return self.history.again is not None

    def roll_anew(self) -> None:
        """Undo keeps the faces. This takes the last roll back and throws fresh dice."""
        again, used = self.history.again, self.campaign.dice_seed
        if again is not None:
            self.history.undo()
            self._change(
                msg("Roll anew"), lambda campaign: again(evolve(campaign, dice_seed=used)), again=again
            )

    def undo(self) -> None:
        self.history.undo()
        announce(self.changed)

    def redo(self) -> None:
        before, brings_a_map = self.campaign, self.history.redo_brings_a_map
        self.history.redo()
        if brings_a_map:
            self.brought_in.emit(before)
        announce(self.changed)

    def _change(
        self,
        label: Message,
        change: Change,
        series: str | None = None,
        again: Change | None = None,
        *,
        brings_a_map: bool = False,
    ) -> bool:
        before = self.campaign
        try:
            after = change(before)
        except Problem as problem:
            self.refused.emit(problem.message)
            return False
        if after != before:
            threw = after.dice_seed != before.dice_seed
            again = again or (change if threw else None)
            self.history.record(label, after, series, again, brings_a_map=brings_a_map)
            if brings_a_map:
                self.brought_in.emit(before)
            announce(self.changed)
        return True
