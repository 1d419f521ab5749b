"""A fight as its orders, decisions and faces. What came of them is left to the rules."""

from collections.abc import Mapping
from typing import TypeAlias

from attrs import field, frozen

from fernstern.rules.common.rulebook import Setting
from fernstern.rules.fights.state import AnyEncounter, AnyOrder
from fernstern.rules.stored import stored

Prose: TypeAlias = str | Mapping[str, str]
"""One text for all readers, or one for each language."""


@stored("Cue")
@frozen(kw_only=True)
class Cue:
    """What goes with the opening or an order, apart from faces.

    `choices` are the options taken, and `results` the typed final results by roll. Both count from 1.
    `amounts` are the figures that the GM was asked for.
    """

    choices: tuple[int, ...] = ()
    results: Mapping[int, int] = field(factory=dict)
    amounts: tuple[int, ...] = ()
    note: Prose = ""


@stored("RecordedOrder")
@frozen
class RecordedOrder:
    order: AnyOrder
    cue: Cue = Cue()


@stored("Recording")
@frozen(kw_only=True)
class Recording:
    title: Prose = ""
    about: Prose = ""
    faces: tuple[int, ...] = ()
    house_rules: Mapping[str, Setting] = field(factory=dict)
    encounter: AnyEncounter
    opening: Cue = Cue()
    steps: tuple[RecordedOrder, ...] = ()


@stored("Playback")
@frozen
class Playback:
    """How many of a recording's orders are done, and how many of its faces are used."""

    recording: Recording
    done: int = 0
    faces_used: int = 0

    @property
    def finished(self) -> bool:
        return self.done >= len(self.recording.steps)

    @property
    def note(self) -> Prose:
        """The note of the step that was played last."""
        cues = (self.recording.opening, *(step.cue for step in self.recording.steps[: self.done]))
        return cues[-1].note
