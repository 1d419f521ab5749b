"""The values in a row of a table, as people and spreadsheets write them."""

import re
from collections.abc import Sequence
from enum import Enum
from typing import TypeVar

from fernstern.rules.common.names import fold
from fernstern.rules.maps.areas import Span
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.messages import Message, msg
from fernstern.storage.importers.headings import Header
from fernstern.storage.importers.outcome import BadLine, excerpt, tidy
from fernstern.storage.maps.csv_export import restored

E = TypeVar("E", bound=Enum)

# A spreadsheet may add decimals, or keep a number as text with ' or ="…".
_WHOLE = re.compile(r"""['="+]*(\d{1,9})(?:[.,]0{1,2}|[.,]0{4,})?"?""")
_PAIR = re.compile(r"[(\[]? ?(\d{1,7})(?: ?[,;/:|x×-] ?| )(\d{1,7}) ?[)\]]?")
_GROUPED = re.compile(r"[1-9][, ]\d{3}")
_SPAN = re.compile(r"\[ *(\d{1,7})(?:-(\d{1,7}))? *, *(\d{1,7}) *\]")
_YES = frozenset(
    ("yes", "y", "true", "x", "1", "1.0", "ja", "j", "wahr", "✓", "hidden", "verborgen", "geheim")
)
_NO = frozenset(("", "no", "n", "false", "0", "0.0", "nein", "falsch"))


def _on_paper(hex_: Hex) -> Hex:
    if min(hex_) < 1:
        raise BadLine(msg("There is no hex {hex}: columns and rows are counted from 1.", hex=str(hex_)))
    return hex_


def is_numbered(text: str) -> bool:
    """Whether a hex is written as CCRR."""
    return bool(_WHOLE.fullmatch(text))


def may_be_grouped(text: str) -> bool:
    """1,207 is a column and a row, or 1207 with a thousands separator."""
    return bool(_GROUPED.fullmatch(text))


def hex_from(text: str, from_zero: bool = False) -> Hex:
    """Counted `from_zero`, 0003 is a hex, and a spreadsheet makes a 3 of it."""
    if (number := _WHOLE.fullmatch(text)) and (1 if from_zero else 3) <= len(number[1]) <= 4:
        return _on_paper(Hex(*(part + from_zero for part in divmod(int(number[1]), 100))))
    if pair := _PAIR.fullmatch(text):
        return _on_paper(Hex(int(pair[1]) + from_zero, int(pair[2]) + from_zero))
    if not text:
        raise BadLine(msg("The hex is missing."))
    raise BadLine(msg("“{text}” does not tell column from row. Write 0304 or 3,4.", text=excerpt(text)))


class Cells:
    """One row, read by role. Whatever makes no sense raises `BadLine`."""

    def __init__(self, header: Header, line: int, cells: Sequence[str], from_zero: bool = False) -> None:
        self._header, self.line, self._cells, self._from_zero = header, line, cells, from_zero

    def __contains__(self, role: str) -> bool:
        return role in self._header.places

    def __str__(self) -> str:
        return " · ".join(cell for cell in self._cells if cell.strip())

    def raw(self, role: str) -> str:
        places = self._header.places.get(role)
        if places is None:
            return ""
        cells = self._cells
        return restored("\n".join([cells[at] for at in places if at < len(cells) and cells[at]]))

    def text(self, role: str) -> str:
        return tidy(self.raw(role)) if role in self._header.places else ""

    def unexpected(self, role: str, wanted: Message) -> BadLine:
        places = self._header.places.get(role)
        heading = excerpt(self._header.cells[places[0]]) if places else role
        found = msg("“{text}”", text=excerpt(self.raw(role)))
        problem = msg("Expected {wanted}, but found {found}.", wanted=wanted, found=found)
        return BadLine(msg("{key}: {problem}", key=heading, problem=problem))

    @property
    def name(self) -> str:
        if name := self.text("name"):
            return name
        raise BadLine(msg("The name is empty."))

    @property
    def notes(self) -> str:
        """Followed by the GM's own columns, as “Heading: value”."""
        plain = self.raw("notes") if "record" in self._header else self.raw("notes").strip()
        cells = self._cells
        values = ((h, restored(cells[at]).strip()) for at, h in self._header.own.items() if at < len(cells))
        own = [f"{heading}: {value}" if heading else value for heading, value in values if value]
        # What a row says of a planet stays together, since the system's next row has the same headings.
        return "\n".join(filter(None, [plain, ("; " if self.text("planet") else "\n").join(own)]))

    @property
    def hidden(self) -> bool:
        return self.flag("hidden") or ("visible" in self and not self.flag("visible"))

    @property
    def has_hex(self) -> bool:
        return any(map(self.text, ("hex", "column", "row")))

    @property
    def has_zero(self) -> bool:
        """Whether its hex lies in column 0 or row 0."""
        if number := _WHOLE.fullmatch(single := self.text("hex")):
            digits = number[1]
            return digits == "0" or (len(digits) in (3, 4) and 0 in divmod(int(digits), 100))
        if pair := _PAIR.fullmatch(single):
            return 0 in map(int, pair.groups())
        return any((n := _WHOLE.fullmatch(self.text(role))) and not int(n[1]) for role in ("column", "row"))

    def whole(self, role: str) -> int:
        if number := _WHOLE.fullmatch(self.text(role)):
            return int(number[1])
        raise self.unexpected(role, msg("a whole number from 1 up"))

    @property
    def hex(self) -> Hex:
        single = self.text("hex")
        apart = "column" in self._header and "row" in self._header
        if not (apart and (self.text("column") or self.text("row"))):
            return hex_from(single, self._from_zero)
        hex_ = _on_paper(Hex(self.whole("column") + self._from_zero, self.whole("row") + self._from_zero))
        if single and hex_from(single, self._from_zero) != hex_:
            raise BadLine(msg("It names two hexes, {first} and {second}.", first=single, second=str(hex_)))
        return hex_

    def flag(self, role: str) -> bool:
        word = fold(self.raw(role)) if role in self._header.places else ""
        if word not in _YES and word not in _NO:
            raise self.unexpected(role, msg("yes or no"))
        return word in _YES

    def choice(self, role: str, choices: Sequence[E], default: E) -> E:
        word = self.text(role).lower() or default.value
        for choice in choices:
            if choice.value == word:
                return choice
        raise self.unexpected(role, msg("one of {choices}", choices=tuple(each.value for each in choices)))

    @property
    def colour(self) -> str:
        colour = self.text("colour").lower()
        if colour and not re.fullmatch("#[0-9a-f]{6}", colour):
            raise self.unexpected("colour", msg("a colour such as #4cc9f0"))
        return colour

    @property
    def spans(self) -> list[Span]:
        text = self.raw("hexes")
        if _SPAN.sub("", text).strip():
            raise self.unexpected("hexes", msg("hexes such as [3,4] [5-9,4]"))
        spans = [
            Span(int(row), *sorted((int(first), int(last or first))))
            for first, last, row in _SPAN.findall(text)
        ]
        for span in spans:
            _on_paper(Hex(span.first, span.row))
        return spans
