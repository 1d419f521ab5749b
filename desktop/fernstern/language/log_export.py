"""The logbook as a file, in the GM's or the players' version."""

import csv
import io
import re
from typing import NamedTuple

from fernstern.campaign.logbook.accounts import Line, running
from fernstern.campaign.players.log import players_log
from fernstern.campaign.state import Campaign
from fernstern.language import formats
from fernstern.language.catalogue import current_language
from fernstern.language.logbook import Cells, Column, change, needless_columns, ships_of
from fernstern.language.sentences import tr
from fernstern.rules.common.units import HOUR, TE

_FORMULA_STARTS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$]")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+")


def as_csv(campaign: Campaign, *, players: bool) -> bytes:
    """Figures are bare numbers to calculate with. The byte order mark tells Excel that this is UTF-8."""
    lines, columns = _table(campaign, players)
    cells, file = Cells(campaign, players=players), io.StringIO()
    separator, point = (";", ",") if current_language() == "de" else (",", ".")
    units = {Column.TIME: " (h)", Column.FUEL: " (TE)", Column.TANK: " (TE)"}
    writer = csv.writer(file, delimiter=separator)
    writer.writerow(column.title + units.get(column, "") for column in columns)
    for line in lines:
        figures = _figures(line)
        writer.writerow(
            _bare(figures[column], point) if column in figures else _inert(cells.text(line, column))
            for column in columns
        )
    return file.getvalue().encode("utf-8-sig", errors="replace")


class Sheet(NamedTuple):
    """The logbook in words, for reading."""

    columns: list[Column]
    rows: list[list[str]]
    totals: list[str]


def as_sheet(campaign: Campaign, *, players: bool) -> Sheet:
    lines, columns = _table(campaign, players)
    cells = Cells(campaign, players=players)
    totals = {
        Column.DATE: formats.date(campaign.clock),
        Column.EVENT: tr("Total"),
        Column.TIME: formats.duration(sum(line.entry.seconds for line in lines)),
        Column.CREDITS: change(sum(line.entry.credits for line in lines), formats.money),
    }
    if Column.SHIP not in columns:
        totals[Column.FUEL] = change(sum(line.entry.fuel for line in lines), formats.fuel)
    rows = [[_CONTROLS.sub(" ", cells.text(line, column)) for column in columns] for line in lines]
    return Sheet(columns, rows, [totals.get(column, "") for column in columns])


def as_markdown(campaign: Campaign, *, players: bool) -> bytes:
    columns, lines, totals = as_sheet(campaign, players=players)
    rows = [
        [column.title for column in columns],
        ["--:" if column.is_figure else "---" for column in columns],
        *([_MARKUP.sub(r"\\\g<0>", cell) for cell in line] for line in lines),
        [
            f"**{cell}**" if column is Column.EVENT else cell
            for column, cell in zip(columns, totals, strict=True)
        ],
    ]
    table = "".join(f"| {' | '.join(row)} |\n" for row in rows)
    return f"# {title(players=players)}\n\n{table}".encode(errors="replace")


def title(*, players: bool) -> str:
    return tr("Logbook") if players else tr("GM's logbook")


def _table(campaign: Campaign, players: bool) -> tuple[list[Line], list[Column]]:
    entries = players_log(campaign) if players else campaign.log
    needless = needless_columns(campaign, players=players, ships=len(ships_of(entries)))
    return running(entries), [column for column in Column if column not in needless]


def _figures(line: Line) -> dict[Column, float | None]:
    return {
        Column.TIME: line.entry.seconds / HOUR,
        Column.FUEL: line.entry.fuel / TE,
        Column.TANK: None if line.tank is None else line.tank / TE,
        Column.CREDITS: line.entry.credits,
        Column.BALANCE: line.balance,
    }


def _bare(figure: float | None, point: str) -> str:
    return "" if figure is None else f"{figure:.4f}".rstrip("0").rstrip(".").replace(".", point)


def _inert(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text as a formula."""
    text = _CONTROLS.sub(" ", text).strip()
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
