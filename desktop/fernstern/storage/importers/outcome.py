"""What an import yields, and the limits that every reader keeps."""

from collections.abc import Mapping

from attrs import field, frozen

from fernstern.rules.maps.model import MAX_HEXES, MAX_SYSTEMS, Map, SystemMap, too_many_hexes
from fernstern.rules.messages import BadInput, Message, msg

MAX_LINES = 1_048_576
"""As many rows as a spreadsheet has."""
_EXCERPT = 100
_MOST_REGION_ROWS = 2_000_000


@frozen
class Skipped:
    """`line` is 0 for what has none. `file` is given where it is not the imported file itself."""

    line: int
    text: str
    reason: Message
    file: str = ""


@frozen
class Imported:
    """`system_maps` are those that a galaxy brings along, by system id.

    The `remarks` say how the file was understood. If it counted `from_zero`, its hexes have been shifted.
    """

    map: Map
    skipped: tuple[Skipped, ...] = ()
    system_maps: Mapping[str, SystemMap] = field(factory=dict)
    remarks: tuple[Message, ...] = ()
    from_zero: bool = False


class BadLine(BadInput):
    """Costs one line, not the file."""


def tidy(text: str) -> str:
    """On one line, without control characters."""
    if not text.isprintable():
        text = "".join(" " if c < " " or "\x7f" <= c <= "\x9f" else c for c in text)
    return " ".join(text.split())


def excerpt(text: str) -> str:
    text = tidy(text[: 4 * _EXCERPT])
    return text if len(text) <= _EXCERPT else text[: _EXCERPT - 1] + "…"


def in_line(line: int, problem: Message) -> BadInput:
    return BadInput(msg("Line {line}: {problem}", line=str(line), problem=problem))


def too_many_lines() -> BadInput:
    return BadInput(msg("It has more lines than the limit of {limit:number}.", limit=MAX_LINES))


def check_count(systems: int) -> None:
    if systems > MAX_SYSTEMS:
        raise BadInput(msg("It has more systems than the limit of {limit:number}.", limit=MAX_SYSTEMS))


def check_size(line: int, columns: int, rows: int) -> None:
    if columns * rows > MAX_HEXES:
        raise in_line(line, too_many_hexes(columns, rows))


def check_regions(count: int, rows: int) -> None:
    """Each region takes room for every row of the map."""
    if count * rows > _MOST_REGION_ROWS:
        raise BadInput(msg("{count:number} regions are too many for a map of this size.", count=count))


class Skips:
    """Gathers what the GM must be told of a file: what was left out, and how the rest was understood."""

    def __init__(self) -> None:
        self._skipped: list[Skipped] = []
        self._remarks: list[Message] = []
        self._from_zero = False

    def remark(self, remark: Message) -> None:
        if remark not in self._remarks:
            self._remarks.append(remark)

    def count_from_zero(self) -> None:
        self._from_zero = True
        self.remark(msg("The hexes were counted from 0, and are shifted by one: 0000 is now 1,1."))

    def add(self, line: int, text: str, reason: Message, file: str = "") -> None:
        self._skipped.append(Skipped(line, excerpt(text), reason, file))
        if len(self._skipped) > MAX_SYSTEMS:
            raise self.failure(msg("More than {limit:number} lines cannot be read.", limit=MAX_SYSTEMS))

    def failure(self, problem: Message) -> BadInput:
        """The first skipped line is likely to show what is wrong with them all."""
        first = next((each for each in self._skipped if each.line), None)
        if first is None:
            return BadInput(problem)
        example = in_line(first.line, first.reason).message
        return BadInput(msg("{problem} {example}", problem=problem, example=example))

    def imported(self, map_: Map, system_maps: Mapping[str, SystemMap] | None = None) -> Imported:
        skipped = tuple(sorted(self._skipped, key=lambda each: (each.file, each.line)))
        return Imported(map_, skipped, system_maps or {}, tuple(self._remarks), self._from_zero)


class Ids:
    """Hands out ids as a map file does: the name, numbered if it is taken."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def claim(self, wish: str) -> str:
        while wish in self._taken:
            wish = f"{wish}#{len(self._taken) + 1}"
        self._taken.add(wish)
        return wish
