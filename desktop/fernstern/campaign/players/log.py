"""The logbook as the players may read it."""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial

from attrs import evolve

from fernstern.campaign.logbook.names import LogNames
from fernstern.campaign.parts.log import TIME_PASSES, LogEntry, LogKind, Topic
from fernstern.campaign.players.knowledge import is_known
from fernstern.campaign.state import Campaign
from fernstern.rules.messages import msg

_OTHER = msg("Other entry")
_ABOARD = msg("Fuel aboard")


def openness(campaign: Campaign) -> Callable[[LogEntry], bool]:
    """The test of whether the players may read a line, as things stand now."""
    known = cache(partial(is_known, campaign))
    hidden = {vessel.id for vessel in campaign.vessels if vessel.hidden}
    return lambda entry: not entry.private and entry.vessel not in hidden and all(map(known, entry.mentions))


def players_log(campaign: Campaign) -> tuple[LogEntry, ...]:
    """The open lines, under the names that the players know.

    Of the others, only what the players would feel is left, so their books still sum. A ship's past
    from before it was theirs is one line with the fuel that it brings.
    """
    is_open, names = openness(campaign), LogNames(campaign)
    theirs = {vessel.id for vessel in campaign.vessels if campaign.is_with_players(vessel)}
    lines: list[LogEntry] = []
    passing = False
    joins, brought = _joining_lines(campaign), Counter[str | None]()
    for number, entry in enumerate(campaign.log):
        fuel = entry.fuel if entry.vessel in theirs else 0
        if entry.private and number <= joins.get(entry.vessel, -1):
            brought[entry.vessel], fuel = brought[entry.vessel] + fuel, 0
        if number == joins.get(entry.vessel) and (aboard := brought[entry.vessel]):
            lines.append(
                LogEntry(clock=entry.clock, topic=Topic.SHIP, text=_ABOARD, vessel=entry.vessel, fuel=aboard)
            )
            passing = False
        resumed = entry.kind is LogKind.UNDER_WAY and not entry.credits and is_open(entry)
        if resumed and lines and _is_flight_of(entry.vessel, lines[-1]):
            # Where a flight was taken up again, something secret may have stopped it.
            lines[-1] = evolve(lines[-1], seconds=lines[-1].seconds + entry.seconds)
            continue
        if is_open(entry) and entry.kind is not LogKind.WAIT:
            lines.append(names.masked(entry))
            passing = False
            continue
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


def _is_flight_of(vessel: str | None, line: LogEntry) -> bool:
    phases = (LogKind.COAST, LogKind.COOLDOWN, LogKind.JUMP, LogKind.UNDER_WAY)
    return line.vessel == vessel and line.kind in phases


def _joining_lines(campaign: Campaign) -> dict[str | None, int]:
    """For each ship, the first line that was written for the players, or else its last."""
    lines = [(number, entry) for number, entry in enumerate(campaign.log) if entry.vessel]
    last = {entry.vessel: number for number, entry in lines}
    return last | {entry.vessel: number for number, entry in reversed(lines) if not entry.private}


def _neutral(entry: LogEntry, fuel: int) -> LogEntry:
    topic, text = (Topic.SHIP, _OTHER) if fuel or entry.credits else (Topic.TRAVEL, TIME_PASSES)
    return LogEntry(
        clock=entry.clock,
        topic=topic,
        text=text,
        vessel=entry.vessel if fuel else None,
        seconds=entry.seconds,
        fuel=fuel,
        credits=entry.credits,
    )
