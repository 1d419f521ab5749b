"""The worlds in the lines of a Traveller sector file, in its tab, column and legacy layouts."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from fernstern.rules.common.progress import Report
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.messages import msg
from fernstern.storage.importers.cells import hex_from
from fernstern.storage.importers.delimited import HEADER_WITHIN, Row
from fernstern.storage.importers.headings import Header
from fernstern.storage.importers.outcome import BadLine, Skips, excerpt, in_line, tidy

_LONGEST_LINE = 400
_SAMPLE = 3000
# Lists that were scanned from print have letters for 0 and 1.
_MISREAD = str.maketrans("OoIl", "0011")
_HEX = r"(?P<hex>(?=[OoIl]{0,2}\d)[\dOoIl]{4})"
_UWP = r"(?!\S*[a-w]{3})(?:[A-Za-z?*][\w?*]{5,7}[-–][\w?*]{0,2}|[A-EX][\dA-FX?]\d[\dA-Z?]{4,6})(?!\S)"
_NAME_FIRST = re.compile(rf"(?P<name>.*?){_HEX}\s*(?P<rest>{_UWP}.*)")
_HEX_FIRST = re.compile(rf"\s*{_HEX}(?P<name>\s.*?)(?P<rest>(?<!\S){_UWP}.*)")
_HEX_ONLY_FIRST = re.compile(rf"{_HEX}\s+(?P<name>\S+(?: \S+)*)?(?P<rest>.*)")
_WORLDLIKE = re.compile(r"[A-EX][\dA-Z]\d[\dA-Z]{4}-[\dA-Z]")
# After the UWP. Zone, PBG and allegiance often run together; the TRADER layout has no PBG.
_ALLEGIANCES = (
    re.compile(r"\s[A-Z]?[\dX?][\dA-FX?]{2}(?:\s+\d{1,2}(?=\s))?\s{0,4}([A-Za-z][\w-](?:\w\w)?|--)(?!\S)"),
    re.compile(r"^.{27}([A-Z][a-z]) [AR ] [G ][ *]*$"),
)
# The columns of Traveller's own layouts, which a player reads without their headings.
_CODED = re.compile(r"\W*(?:remarks|codes|[iec]x|n|nobility|b|bases|z|zone|pbg|w|worlds|ru|stars|stellar)?")


class World(NamedTuple):
    line: int
    hex: Hex
    name: str
    allegiance: str
    profile: str
    sector: str = ""


def _name(text: str) -> str:
    """Without the dots and pluses that old lists put after a name, or in place of one."""
    name = tidy(text).rstrip(".+ ")
    return name if name.strip("-?_*") else ""


def _hex(text: str) -> Hex:
    return hex_from(tidy(text).translate(_MISREAD) if re.search(r"\d", text) else tidy(text))


def _is_comment(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#", "$", "@")


def _matched(number: int, match: re.Match[str] | None) -> World:
    if match is None:
        raise BadLine(msg("No hex such as 0304 was found in it."))
    rest = match["rest"]
    code = next((found[1] for pattern in _ALLEGIANCES if (found := pattern.search(rest.ljust(33)))), "")
    return World(number, _hex(match["hex"]), _name(match["name"] or ""), code, tidy(rest))


class _Table:
    """The layouts with headings."""

    def __init__(self, header: Header) -> None:
        words = [cell.strip().lower() for cell in header.cells]
        self._hex, self._uwp = header.places["hex"][0], header.places["uwp"][0]
        self._name = header.places.get("name", [-1])[0]
        short = next((at for at, word in enumerate(words) if word in ("a", "al", "all", "alleg")), -1)
        self._allegiance = header.places.get("region", [short])[0]
        self._sector = words.index("sector") if "sector" in words else -1
        self._left_out = {self._hex, self._name, self._sector, words.index("ss") if "ss" in words else -1}
        coded = {self._uwp, self._allegiance, *self._left_out}
        self._own = {
            at: tidy(header.cells[at]).rstrip(":")
            for at, word in enumerate(words)
            if at not in coded and not _CODED.fullmatch(word.rstrip("})] "))
        }
        self._left_out |= set(self._own)

    def world(self, number: int, cells: Sequence[str]) -> World:
        def cell(place: int) -> str:
            return cells[place].strip() if 0 <= place < len(cells) else ""

        profile = " ".join(c for at, c in enumerate(cells) if c and at not in self._left_out and c != "-")
        own = (f"{heading}: {cell(at)}" for at, heading in self._own.items() if cell(at).strip("-"))
        name, code = _name(cell(self._name)), tidy(cell(self._allegiance))
        notes = "\n".join([tidy(profile), *own])
        return World(number, _hex(cell(self._hex)), name, code, notes, cell(self._sector))

    def tabbed(self, number: int, line: str) -> World:
        try:
            return self.world(number, line.split("\t"))
        except BadLine:
            if match := self._loosely(line):
                return _matched(number, match)
            raise

    def ruled(self, cuts: Sequence[slice], number: int, line: str) -> World:
        cells = [line[cut].strip() for cut in cuts]
        # A long name, or an editor that counts bytes, pushes a line out of its columns.
        uwp = cuts[self._uwp].start
        if not re.match(rf"\s{_UWP}", f" {line}"[uwp:]) and (match := self._loosely(line)):
            return _matched(number, match)
        return self.world(number, cells)

    def _loosely(self, line: str) -> re.Match[str] | None:
        return (_HEX_FIRST if self._hex < self._name else _NAME_FIRST).search(line[:_LONGEST_LINE])


def _legacy(hex_first: bool, hex_at: int, number: int, line: str) -> World:
    line = line[:_LONGEST_LINE]
    first, second = (_HEX_FIRST, _NAME_FIRST) if hex_first else (_NAME_FIRST, _HEX_FIRST)
    # Stations and nebulae have no UWP, but their hex stands where that of every world does.
    bare = _HEX_ONLY_FIRST if hex_first else re.compile(rf"(?P<name>.{{{hex_at}}}){_HEX}(?P<rest>\s.*|$)")
    return _matched(number, first.match(line) or second.match(line) or bare.match(line))


def _worlds(
    lines: Sequence[str], start: int, read: Callable[[int, str], World], skips: Skips, report: Report
) -> Iterator[World]:
    for number, line in enumerate(lines[start:], start + 1):
        report(number / len(lines))
        if not _is_comment(line) and line.strip("-=.+ \t"):
            try:
                yield read(number, line)
            except BadLine as fault:
                skips.add(number, line, fault.message)


def tab_worlds(header: Header, lines: Sequence[str], skips: Skips, report: Report) -> Iterator[World]:
    """This layout knows no quoting, so it is not read as CSV."""
    return _worlds(lines, header.line, _Table(header).tabbed, skips, report)


def row_worlds(header: Header, rows: Iterable[Row], skips: Skips) -> Iterator[World]:
    """A sector that has been through a spreadsheet."""
    table = _Table(header)
    for number, cells in rows:
        if not _is_comment(text := " ".join(cells)):
            try:
                yield table.world(number, cells)
            except BadLine as fault:
                skips.add(number, text, fault.message)


def plain_worlds(lines: Sequence[str], skips: Skips, report: Report) -> Iterator[World] | None:
    """The worlds of the column or the legacy layout, or None if the lines are in neither."""
    early = [(n, line) for n, line in enumerate(lines[:_SAMPLE], start=1) if not _is_comment(line)]
    for (_, headings), (number, ruler) in pairwise(early[:HEADER_WITHIN]):
        if not ruler.strip("- "):
            starts = [run.start() for run in re.finditer("-+", ruler[:_LONGEST_LINE])]
            cuts = [slice(*ends) for ends in pairwise([*starts, None])]
            header = Header.of(number, [headings[cut] for cut in cuts])
            if header.is_sector:
                return _worlds(lines, number, partial(_Table(header).ruled, cuts), skips, report)

    by_name, by_hex = (
        {number: match for number, line in early if (match := pattern.match(line[:_LONGEST_LINE]))}
        for pattern in (_NAME_FIRST, _HEX_FIRST)
    )
    hex_first = len(by_hex) > len(by_name)
    matches = by_hex if hex_first else by_name
    if not matches:
        return None
    hex_at = Counter(match.start("hex") for match in matches.values()).most_common(1)[0][0]
    # What stands above the first world is a title or a legend, unless it has the looks of a world.
    likely = (n for n, line in early if _WORLDLIKE.search(line) or _has_hex_at(line, hex_at))
    first = min(*matches, *by_name, *by_hex, next(likely, len(lines)))
    return _worlds(lines, first - 1, partial(_legacy, hex_first, hex_at), skips, report)


def _has_hex_at(line: str, place: int) -> bool:
    return bool(re.match(r"(?:[0-2]\d|3[0-2])(?:[0-3]\d|40)\s+\S", line[place:_LONGEST_LINE]))


def check_one_sector(worlds: Sequence[World]) -> None:
    """Each sector counts its hexes from 0101, so two in one file would lie on top of each other."""
    owners: dict[Hex, str] = {}
    for world in worlds:
        if world.sector and (owner := owners.setdefault(world.hex, world.sector)) != world.sector:
            problem = msg(
                "The sectors “{first}” and “{second}” share hexes. Import one sector at a time.",
                first=excerpt(owner),
                second=excerpt(world.sector),
            )
            raise in_line(world.line, problem)
