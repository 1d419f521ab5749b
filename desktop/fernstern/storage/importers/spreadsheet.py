"""Turns the rows of a table into a map: a GM's plain list of systems, or what `map_csv` wrote."""

from collections.abc import Iterable, Sequence

from fernstern.rules.common.progress import Report
from fernstern.rules.messages import msg
from fernstern.storage.importers.cells import Cells, is_numbered, may_be_grouped
from fernstern.storage.importers.delimited import Row
from fernstern.storage.importers.draft import Draft
from fernstern.storage.importers.headings import Header
from fernstern.storage.importers.outcome import BadLine, Imported, Skips, excerpt, in_line

_TOTALS = ("total", "totals", "sum", "summe", "gesamt")


def read_table(
    header: Header, rows: Iterable[Row], name: str, skips: Skips, report: Report, separator: str = ""
) -> Imported:
    """`separator` is what the rows were split at, if they come from text.

    Any row may show that the list counts from 0, so fetching them all is the first half of the progress.
    """
    header.check_unambiguous()
    filled = [(line, cells) for line, cells in rows if "".join(cells).strip()]
    from_zero = _counts_from_zero(header, filled)
    if from_zero:
        skips.count_from_zero()
    draft, numbered = Draft(name, skips), False
    doubtful: Cells | None = None
    for line, cells in filled:
        report((1 + line / filled[-1][0]) / 2)
        row = Cells(header, line, cells, from_zero)
        try:
            if separator and len(cells) > len(header.cells):
                row = Cells(header, line, _trimmed(header, cells, separator), from_zero)
            if "record" not in header and _is_total(row):
                raise BadLine(msg("It looks like a row of totals."))
            draft.add(row)
        except BadLine as fault:
            draft.break_off()
            repeated = tuple(cells) == header.cells
            skips.add(line, str(row), msg("It repeats the headings.") if repeated else fault.message)
            continue
        if hex_ := row.text("hex"):
            numbered = numbered or is_numbered(hex_)
            doubtful = doubtful or (row if may_be_grouped(hex_) else None)
    if numbered and doubtful:
        problem = msg(
            "“{text}” could be one number or a column and a row. Save it without thousands separators.",
            text=doubtful.text("hex"),
        )
        raise in_line(doubtful.line, problem)
    if own := tuple(excerpt(heading) for heading in header.own.values() if heading):
        skips.remark(msg("These columns are kept in the notes: {headings}.", headings=own[:20]))
    return draft.finished()


def _is_total(row: Cells) -> bool:
    return row.text("name").lower().rstrip(":") in _TOTALS


def _counts_from_zero(header: Header, rows: Sequence[Row]) -> bool:
    if "record" in header:
        return False
    listed = (Cells(header, line, cells) for line, cells in rows)
    return header.is_without_number or any(r.has_zero and r.text("name") and not _is_total(r) for r in listed)


def _trimmed(header: Header, cells: Sequence[str], separator: str) -> Sequence[str]:
    """A row with more cells than headings has a separator in some text. In closing notes that is harmless."""
    last = len(header.cells) - 1
    if not "".join(cells[last + 1 :]).strip():
        return cells
    if last in header.places.get("notes", ()):
        return [*cells[:last], f"{separator} ".join(filter(None, cells[last:]))]
    problem = msg(
        "It has more cells than there are headings. Put quotes round a text that holds “{separator}”.",
        separator=separator,
    )
    raise BadLine(problem)
