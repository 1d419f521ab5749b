"""The words for a forecast."""

from fernstern.language import formats
from fernstern.rules.fights.forecast import Ending, Share
from fernstern.rules.messages import msg

ENDING_NAMES = {
    Ending.WON: msg("Wins"),
    Ending.FLED: msg("Flees"),
    Ending.DISABLED: msg("Is disabled"),
    Ending.DESTROYED: msg("Is destroyed"),
    Ending.UNDECIDED: msg("Undecided"),
}


def share_text(share: float) -> str:
    """What happened at all is not rounded to never, nor what failed once to always."""
    if 0 < share < 0.01:
        return f"< {formats.percent(0.01)}"
    return f"> {formats.percent(0.99)}" if 0.99 < share < 1 else formats.percent(share)


def interval_text(share: Share) -> str:
    return f"{formats.number(100 * share.low, 1)}–{formats.percent(share.high, 1)}"
