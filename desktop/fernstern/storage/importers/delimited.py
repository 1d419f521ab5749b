"""Splitting CSV and its kin into rows. The separator is the one under which a line reads as headings."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from attrs import frozen

from fernstern.rules.common.progress import Report
from fernstern.rules.messages import msg
from fernstern.storage.importers.headings import Header
from fernstern.storage.importers.outcome import in_line

if TYPE_CHECKING:
    from _csv import Reader

Row = tuple[int, Sequence[str]]
"""A line's number, and its cells."""

USUAL_SEPARATORS = "\t;,|"
RARE_SEPARATORS = ":~^/#!\x1f¦ "
HEADER_WITHIN = 500
_LONGEST_HEADER = 4000
_DECLARATION = re.compile(r"""\s*"?sep=(\\t|.)"?[\s,;]*""", re.IGNORECASE)

# The hexes of a large region are one cell.
csv.field_size_limit(2**30)


@frozen
class Delimited:
    header: Header
    separator: str
    title: str

    def rows(self, lines: Sequence[str], report: Report) -> Iterator[Row]:
        start = done = self.header.line
        if self.separator == " " and "  " in lines[start - 1].strip():
            # Lined up with blanks, so a single one is part of a name.
            yield from (
                (n, re.split(r"\s{2,}", line.strip())) for n, line in enumerate(lines, 1) if n > start
            )
            return
        reader = self._reader(islice(lines, start, None))
        for cells in reader:
            first, done = done, start + reader.line_num
            report(done / len(lines))
            if done - first > 1:
                self._check_quotes(lines[first:done], first + 1)
            yield first + 1, cells

    def _reader(self, lines: Iterator[str], *, strict: bool = False) -> "Reader":
        ended = (f"{line}\n" for line in lines)
        # People type a blank after the separator. In an exported table, it belongs to the text.
        typed = "record" not in self.header
        return csv.reader(ended, delimiter=self.separator, skipinitialspace=typed, strict=strict)

    def _check_quotes(self, lines: Sequence[str], number: int) -> None:
        """A stray quote would swallow the systems below it."""
        try:
            list(self._reader((re.sub('" +', '"', line) for line in lines), strict=True))
        except csv.Error:
            raise in_line(number, msg("A quotation mark opens here and is never closed.")) from None


def _split(line: str, separator: str) -> list[str]:
    line = line[:_LONGEST_HEADER]
    return next(
        csv.reader([line.strip() if separator == " " else line], delimiter=separator, skipinitialspace=True)
    )


def candidates(lines: Sequence[str], separators: str) -> Iterator[tuple[Header, str]]:
    """Each early line as a header, under each separator that it holds."""
    declared = _DECLARATION.fullmatch(lines[0][:200])
    if declared and declared[1] != '"':
        separators = declared[1].replace("\\t", "\t") + separators
    for number, line in enumerate(lines[:HEADER_WITHIN], start=1):
        for separator in separators:
            if separator in line:
                yield Header.of(number, _split(line, separator)), separator


def find_table(lines: Sequence[str], separators: str) -> Delimited | None:
    found = [each for each in candidates(lines, separators) if each[0].complete]
    if not found:
        return None
    # A comment may describe the columns above their real headings.
    header, separator = min(found, key=lambda each: lines[each[0].line - 1].startswith("#"))
    above = (_split(line, separator) if separator != " " else [line] for line in lines[: header.line - 1])
    return Delimited(header, separator, title_in(list(above)))


def title_in(rows: Sequence[Sequence[str]]) -> str:
    """The first text above the headings that has a row to itself."""
    filled = ([cell.strip() for cell in cells if cell.strip()] for cells in rows)
    alone = (cells[0] for cells in filled if len(cells) == 1)
    return next((text for text in alone if not text.lower().startswith(("#", "sep="))), "")
