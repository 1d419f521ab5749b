"""How the table is told to play a beat."""

from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from fernstern.rules.fights.board import Beat, Board


class Motion(Enum):
    FULL = "full"
    CALM = "calm"
    """Nothing moves at rest, and nothing flashes or shakes."""
    OFF = "off"
    """Each beat is a still picture."""


class Cue(NamedTuple):
    """A beat to play in so many `milliseconds`, from the board `before` it."""

    before: "Board"
    beat: "Beat"
    milliseconds: int
