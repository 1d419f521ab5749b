"""Reading the rows of an xlsx workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TYPE_CHECKING, Any

from fernstern.rules.common.progress import Cancelled, Report
from fernstern.rules.messages import BadInput, Problem, msg
from fernstern.storage.importers.delimited import HEADER_WITHIN, Row, title_in
from fernstern.storage.importers.headings import Header, no_header
from fernstern.storage.importers.outcome import MAX_LINES, Skips, excerpt, too_many_lines
from fernstern.storage.importers.sector_metadata import expanding_xml
from fernstern.storage.text_files import MAX_MEGABYTES

if TYPE_CHECKING:
    from openpyxl import Workbook

_MEGABYTE = 1024 * 1024
_MOST_COLUMNS = 100
# Real sheets shrink to about a tenth.
_MOST_EXPANSION = 100


def other_spreadsheet() -> BadInput:
    return BadInput(msg("This is not an xlsx workbook, or it has a password. Save it as xlsx or CSV."))


@contextmanager
def _as_bad_input() -> Iterator[None]:
    try:
        yield
    except (Problem, Cancelled):
        raise
    except Exception as error:  # A damaged workbook makes zipfile and openpyxl raise nearly anything.
        cause = excerpt(str(error)) or type(error).__name__
        raise BadInput(msg("The workbook is damaged ({cause}).", cause=cause)) from None


def _open(content: bytes) -> "Workbook":
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        # zipfile never unpacks more than a part declares, so these sizes can be trusted.
        unpacked = sum(part.file_size for part in archive.infolist())
        if unpacked > MAX_MEGABYTES * _MEGABYTE:
            raise BadInput(msg("Unpacked, it is larger than the limit of {limit} MB.", limit=MAX_MEGABYTES))
        if unpacked > max(_MOST_EXPANSION * len(content), 4 * _MEGABYTE):
            raise BadInput(msg("It unpacks to far more than a real workbook of its size would."))
        if not any(name.startswith("xl/") for name in archive.namelist()):
            raise other_spreadsheet()
        # Without its zero bytes, UTF-16 reads as ASCII.
        if any(b"<!ENTITY" in archive.read(part).replace(b"\0", b"") for part in archive.infolist()):
            raise expanding_xml()

    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):
        return load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)


def _rows(sheet: Any, report: Report) -> Iterator[Row]:
    # Many programs state a wrong size, so it only serves to show progress.
    expected = sheet.max_row or MAX_LINES
    sheet.reset_dimensions()
    with _as_bad_input():
        for number, values in enumerate(sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True), start=1):
            if number > MAX_LINES:
                raise too_many_lines()
            report(min(number / expected, 1))
            if values.count(None) < len(values):
                yield number, ["" if value is None else str(value) for value in values]


def find_sheet(content: bytes, skips: Skips, report: Report) -> tuple[Header, str, Iterator[Row]]:
    """The headings, title and rows of the first sheet that is a list of systems."""
    with _as_bad_input():
        sheets = sorted(_open(content).worksheets, key=lambda sheet: sheet.sheet_state != "visible")
    seen: list[Header] = []
    for sheet in sheets:
        rows, start = _rows(sheet, report), len(seen)
        for number, cells in islice(rows, HEADER_WITHIN):
            header = Header.of(number, cells)
            if header.complete:
                for other in sheets:
                    if other is not sheet and any(islice(_rows(other, report), 1)):
                        reason = msg("Only the sheet “{sheet}” is read.", sheet=excerpt(sheet.title))
                        skips.add(0, other.title, reason)
                return header, title_in([above.cells for above in seen[start:]]), rows
            seen.append(header)
    raise no_header(seen)
