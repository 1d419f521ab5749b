"""Units of time and fuel: whole seconds and whole tenths of a TE, so that sums never drift."""

from fernstern.rules.messages import Refusal, msg

ROUND = 5
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

TE = 10


def divide_up(amount: int, divisor: int) -> int:
    """Divides and rounds up. The book gives no rule for rounding, so this is ours."""
    return -(-amount // divisor)


def time_left(clock: int, due: int) -> int:
    """From an hour on, it is the difference of the two readings as they are shown, without their seconds."""
    return due - clock if due - clock < HOUR else (due // MINUTE - clock // MINUTE) * MINUTE


def require_not_negative(*amounts: int | None) -> None:
    if any(amount is not None and amount < 0 for amount in amounts):
        raise Refusal(msg("That figure cannot be negative."))
