"""Words for quotes, shared by the window and the command line."""

from collections.abc import Callable
from fractions import Fraction

from fernstern.language import formats
from fernstern.language.sentences import render, tr
from fernstern.rules.maps.model import Map
from fernstern.rules.starslayers.travel.punctuality import Outlook
from fernstern.rules.starslayers.travel.quotes import Quote, Spread
from fernstern.rules.starslayers.travel.titles import route_title


def between(low: int, high: int, unit: Callable[[int], str]) -> str:
    """`9–19 h` where both ends have one and the same unit, else `9 h – 1 d 2 h`."""
    first, last = unit(low), unit(high)
    if low == high:
        return first
    if low < 0:
        # A dash would run into the minus signs.
        return tr("{low} to {high}", low=first, high=last)
    number, *rest = first.split(" ")
    return f"{number}–{last}" if len(rest) == 1 and last.split(" ")[1:] == rest else f"{first} – {last}"


def spread(of: Spread, unit: Callable[[int], str]) -> str:
    return between(of.best, of.worst, unit)


def fuel_left(quote: Quote) -> str:
    *_, end = quote.gauge()
    return between(end.least, end.most, formats.fuel)


def arrival(clock: int, outlook: Outlook) -> str:
    first, last = (formats.date(clock + seconds) for seconds in (outlook.seconds.best, outlook.seconds.worst))
    return first if first == last else f"{first} – {last}"


def in_time(chance: Fraction) -> str:
    """Two decimals are exact for one entry roll. A chance is never rounded to a certainty."""
    if chance in (0, 1):
        return tr("in time") if chance else tr("too late")
    share = min(max(round(chance * 10_000), 1), 9_999)
    decimals = 2 if share % 10 else 1 if share % 100 else 0
    return tr("{chance} in time", chance=formats.percent(share / 10_000, decimals))


def quote_title(map_: Map, quote: Quote) -> str:
    if quote.stops:
        return tr("Refuel in {stops}", stops=quote.stops)
    title = render(route_title(map_, quote.route))
    return tr("{route}, coasting as needed", route=title) if quote.thrifty else title
