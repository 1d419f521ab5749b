"""Turns the rows of a table into a map: a GM's plain list of systems, or what `map_csv` wrote."""

from collections.abc import Iterable, Sequence

from fernstern.rules.maps.model import Map
from fernstern.rules.messages import msg
from fernstern.storage.importers.cells import Cells, is_numbered, may_be_grouped
from fernstern.storage.importers.delimited import Row
from fernstern.storage.importers.draft import Draft
from fernstern.storage.importers.headings import Header
from fernstern.storage.importers.outcome import BadLine, Skips, in_line

_TOTALS = ("total", "totals", "sum", "summe", "gesamt")


def read_table(header: Header, rows: Iterable[Row], name: str, skips: Skips, separator: str = "") -> Map:
    """`separator` is what the rows were split at, if they come from text."""
    header.check_unambiguous()
    draft, numbered = Draft(name, skips), False
    doubtful: Cells | None = None
    for line, cells in rows:
        if not "".join(cells).strip():
            continue
        row = Cells(header, line, cells)
        try:
            if separator and len(cells) > len(header.cells):
                row = Cells(header, line, _trimmed(header, cells, separator))
            if "record" not in header and row.text("name").lower().rstrip(":") in _TOTALS:
                raise BadLine(msg("It looks like a row of totals."))
            draft.add(row)
        except BadLine as fault:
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
    map_ = draft.finished()
    for heading in header.unused:
        skips.add(header.line, heading, msg("This column is left out. Call it “Notes” to keep it."))
    return map_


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
