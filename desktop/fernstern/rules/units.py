"""Time is counted in whole seconds and fuel in whole tenths of a TE, so sums never drift."""

ROUND = 5
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

TE = 10


def divide_up(amount: int, divisor: int) -> int:
    """Division as the game does it: the book gives no rule, and we always round up."""
    return -(-amount // divisor)
