"""The colour of each tone on a board."""

from fernstern.rules.fights.board import Tone
from fernstern.views.kit import theme

COLOURS = {
    Tone.FRIEND: theme.GREEN,
    Tone.FOE: theme.RED,
    Tone.THIRD_PARTY: "#b79cf7",
    Tone.GOOD: theme.GREEN,
    Tone.BAD: "#ff8599",
    Tone.WARNING: theme.AMBER,
    Tone.ENERGY: theme.PSI,
    Tone.QUIET: "#aab5cc",
}
