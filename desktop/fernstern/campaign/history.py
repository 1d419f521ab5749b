"""Undo and redo, as labelled snapshots."""

from collections.abc import Callable
from typing import NamedTuple

from fernstern.campaign.state import Campaign
from fernstern.rules.messages import Message

_MOST_STEPS = 2000

Change = Callable[[Campaign], Campaign]


class _Step(NamedTuple):
    label: Message | None
    campaign: Campaign
    series: str | None = None
    again: Change | None = None
    brings_a_map: bool = False


class History:
    def __init__(self, campaign: Campaign) -> None:
        self._done = [_Step(None, campaign)]
        self._undone: list[_Step] = []

    @property
    def current(self) -> Campaign:
        return self._done[-1].campaign

    @property
    def again(self) -> Change | None:
        """If the last step involved dice, how to make it once more with the app's."""
        return self._done[-1].again if len(self._done) > 1 else None

    @property
    def undo_label(self) -> Message | None:
        return self._done[-1].label if len(self._done) > 1 else None

    @property
    def redo_label(self) -> Message | None:
        return self._undone[-1].label if self._undone else None

    @property
    def redo_brings_a_map(self) -> bool:
        return bool(self._undone) and self._undone[-1].brings_a_map

    def record(
        self,
        label: Message,
        campaign: Campaign,
        series: str | None = None,
        again: Change | None = None,
        *,
        brings_a_map: bool = False,
    ) -> None:
        """Steps of one `series` that follow each other are undone as one."""
        if series is not None and series == self._done[-1].series and len(self._done) > 1:
            self._done.pop()
        self._done.append(_Step(label, campaign, series, again, brings_a_map))
        self._undone.clear()
        del self._done[: -_MOST_STEPS - 1]

    def undo(self) -> None:
        if len(self._done) > 1:
            self._undone.append(self._done.pop())

    def redo(self) -> None:
        if self._undone:
            self._done.append(self._undone.pop())
