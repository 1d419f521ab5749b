"""Numbers and units as the reader writes them."""

import re
from collections.abc import Callable, Sequence

from fernstern.language.catalogue import current_language, translations
from fernstern.rules.common.units import DAY, HOUR, MINUTE, TE

_GERMAN_MARKS = str.maketrans(",.", ".,")


def _(text: str) -> str:
    return translations().gettext(text)


def number(value: float, decimals: int = 0) -> str:
    text = f"{value:,.{decimals}f}".replace("-", "−")
    return text.translate(_GERMAN_MARKS) if current_language() == "de" else text


def signed(value: int) -> str:
    return f"+{number(value)}" if value > 0 else number(value)


def tenths(value: int) -> str:
    return number(value / TE, 1 if value % TE else 0)


def fuel(value: int) -> str:
    return f"{tenths(value)} TE"


def fuel_of_all(burns: Sequence[int]) -> str:
    """As "2 × 9 TE" for a convoy whose ships all burn the same, and else the sum."""
    if len(burns) > 1 and len(set(burns)) == 1:
        return f"{len(burns)} × {fuel(burns[0])}"
    return fuel(sum(burns))


def money(value: int) -> str:
    return f"{number(value)} Cr"


def percent(share: float, decimals: int = 0) -> str:
    return f"{number(100 * share, decimals)} %"


def dice(code: str) -> str:
    """A dice code such as 4d+1 or 2W6, with the reader's letter for a die."""
    return re.sub("[dDwW]", translations().pgettext("a die", "d"), code)


def day_pattern(days: int) -> str:
    """German writes the word out, because a lone T would be taken for a unit like TE or RT."""
    return translations().pgettext("one", "{n} d") if days == 1 else _("{n} d")


def duration(seconds: int) -> str:
    """From an hour on, to the nearest minute."""
    length = abs(seconds)
    if length >= HOUR:
        length = (length + MINUTE // 2) // MINUTE * MINUTE
    days, rest = divmod(length, DAY)
    hours, rest = divmod(rest, HOUR)
    minutes, rest = divmod(rest, MINUTE)
    parts = ((days, day_pattern(days)), (hours, _("{n} h")), (minutes, _("{n} min")), (rest, _("{n} s")))
    text = " ".join(unit.format(n=number(amount)) for amount, unit in parts if amount)
    return ("−" if seconds < 0 else "") + (text or _("{n} h").format(n=0))


def date(clock: int) -> str:
    """A campaign starts on day 1 at midnight."""
    day, rest = divmod(clock, DAY)
    return _("Day {day}, {time}").format(day=day + 1, time=f"{rest // HOUR:02}:{rest % HOUR // MINUTE:02}")


UNITS: dict[str, Callable[[int], str]] = {
    "number": number,
    "signed": signed,
    "fuel": fuel,
    "credits": money,
    "duration": duration,
    "date": date,
}
"""What the placeholder of a number can name after its colon. That of a text can name `dice`."""
