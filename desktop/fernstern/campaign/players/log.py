"""The logbook as the players may read it."""

from collections.abc import Callable
from functools import cache, partial

from attrs import evolve

from fernstern.campaign.logbook.names import LogNames
from fernstern.campaign.parts.log import LogEntry, Topic
from fernstern.campaign.players.knowledge import is_known
from fernstern.campaign.state import Campaign
from fernstern.rules.messages import msg

_TIME_PASSES = msg("Time passes")
_OTHER = msg("Other entry")


def openness(campaign: Campaign) -> Callable[[LogEntry], bool]:
    """The test of whether the players may read a line, as things stand now."""
    known = cache(partial(is_known, campaign))
    hidden = {vessel.id for vessel in campaign.vessels if vessel.hidden}
    return lambda entry: not entry.private and entry.vessel not in hidden and all(map(known, entry.mentions))


def players_log(campaign: Campaign) -> tuple[LogEntry, ...]:
    """The open lines, under the names that the players know.

    Of the others, only what the players would feel is left, so their books still sum.
    """
    is_open, names = openness(campaign), LogNames(campaign)
    theirs = {vessel.id for vessel in campaign.vessels if campaign.is_with_players(vessel)}
    lines: list[LogEntry] = []
    passing = False
    for entry in campaign.log:
        if is_open(entry):
            lines.append(names.masked(entry))
            passing = False
            continue
        fuel = entry.fuel if entry.vessel in theirs else 0
        if fuel or entry.credits:
            lines.append(_neutral(entry, fuel))
            passing = False
        elif entry.seconds and passing:
            # One line for the whole stretch, or it would spell out the phases of a hidden flight.
            lines[-1] = evolve(lines[-1], seconds=lines[-1].seconds + entry.seconds)
        elif entry.seconds:
            lines.append(_neutral(entry, 0))
            passing = True
    return tuple(lines)


def _neutral(entry: LogEntry, fuel: int) -> LogEntry:
    topic, text = (Topic.SHIP, _OTHER) if fuel or entry.credits else (Topic.TRAVEL, _TIME_PASSES)
    return LogEntry(
        clock=entry.clock,
        topic=topic,
        text=text,
        vessel=entry.vessel if fuel else None,
        seconds=entry.seconds,
        fuel=fuel,
        credits=entry.credits,
    )
