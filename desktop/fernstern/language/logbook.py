"""The cells of the logbook, shared by the window and the exports."""

from collections.abc import Callable, Iterable
from enum import Enum, auto

from fernstern.campaign.logbook.accounts import Line
from fernstern.campaign.parts.log import LogEntry, LogKind, Topic
from fernstern.campaign.players.log import openness
from fernstern.campaign.state import Campaign
from fernstern.language import formats
from fernstern.language.sentences import render, tr
from fernstern.rules.messages import msg

TOPIC_NAMES = {
    Topic.TRAVEL: msg("Travel"),
    Topic.PORT: msg("Starport"),
    Topic.SCAN: msg("Scans"),
    Topic.SHIP: msg("Ship"),
    Topic.NOTE: msg("Notes"),
    Topic.CORRECTION: msg("Corrections"),
}


class Column(Enum):
    DATE = auto()
    EVENT = auto()
    READERS = auto()
    SHIP = auto()
    DICE = auto()
    TIME = auto()
    FUEL = auto()
    TANK = auto()
    CREDITS = auto()
    BALANCE = auto()

    @property
    def title(self) -> str:
        return render(_TITLES[self])

    @property
    def is_figure(self) -> bool:
        return self in (Column.TIME, Column.FUEL, Column.TANK, Column.CREDITS, Column.BALANCE)


_TITLES = {
    Column.DATE: msg("Date"),
    Column.EVENT: msg("Event"),
    Column.READERS: msg("Readers"),
    Column.SHIP: msg("Ship"),
    Column.DICE: msg("Dice"),
    Column.TIME: msg("Time"),
    Column.FUEL: msg("Fuel"),
    Column.TANK: msg("Tank"),
    Column.CREDITS: msg("Credits"),
    Column.BALANCE: msg("Balance"),
}


def change(amount: int, unit: Callable[[int], str]) -> str:
    return ("+" if amount > 0 else "") + unit(amount) if amount else ""


def ships_of(entries: Iterable[LogEntry]) -> list[str]:
    """The ids, in the order of their first lines."""
    return [id_ for id_ in dict.fromkeys([entry.vessel for entry in entries]) if id_ is not None]


def needless_columns(campaign: Campaign, *, players: bool, ships: int) -> set[Column]:
    needless = {Column.READERS: players, Column.SHIP: ships < 2}
    needless |= dict.fromkeys((Column.FUEL, Column.TANK), campaign.roster is not None)
    return {column for column, is_needless in needless.items() if is_needless}


class Cells:
    def __init__(self, campaign: Campaign, *, players: bool = False) -> None:
        self._names = {each.vessel: each.detail for each in campaign.log if each.kind is LogKind.REMOVAL}
        self._names |= {each.id: each.public_name if players else each.name for each in campaign.vessels}
        self.is_open = openness(campaign)

    def ship(self, id_: str | None) -> str:
        if id_ is None:
            return ""
        return self._names[id_] if id_ in self._names else tr("Former ship")

    def text(self, line: Line, column: Column) -> str:
        entry = line.entry
        match column:
            case Column.DATE:
                return formats.date(entry.clock)
            case Column.EVENT:
                return render(entry.text)
            case Column.READERS:
                return "" if self.is_open(entry) else tr("GM only")
            case Column.SHIP:
                return self.ship(entry.vessel)
            case Column.DICE:
                # With commas, a spreadsheet would take two dice for one number.
                return " · ".join(map(str, entry.dice))
            case Column.TIME:
                return formats.duration(entry.seconds) if entry.seconds else ""
            case Column.FUEL:
                return change(entry.fuel, formats.fuel)
            case Column.TANK:
                return "" if line.tank is None else formats.fuel(line.tank)
            case Column.CREDITS:
                return change(entry.credits, formats.money)
            case Column.BALANCE:
                return formats.money(line.balance)
