"""What the headings of a table mean, in English and German."""

import re
from collections.abc import Sequence
from functools import cached_property

from attrs import frozen

from fernstern.rules.common.names import fold
from fernstern.rules.messages import BadInput, Message, msg
from fernstern.storage.importers.outcome import excerpt, in_line, tidy

_PLANETS = "world worldname mainworld welt weltname hauptwelt planet planetname planetenname himmelskorper"
_WORDS = {
    "name": "name names namen system systems systeme systemname starsystem sternsystem sternensystem "
    f"sonnensystem bezeichnung star starname stern cluster {_PLANETS}",
    "column": "column col spalte x hexcolumn hexcol hexspalte hexx xcoordinate xkoordinate",
    "row": "row zeile reihe y hexrow hexzeile hexreihe hexy ycoordinate ykoordinate",
    "hex": "hex hexfeld feld hexnumber hexnummer hexnr hexno hexnbr ccrr xxyy position location loc "
    "coordinate coordinates coords koordinate koordinaten ort standort lage",
    "region": "region regionen gebiet reich territory faction fraktion allegiance zugehorigkeit "
    "zugehoerigkeit",
    "notes": "notes note notizen notiz remarks remark bemerkungen bemerkung anmerkungen anmerkung "
    "comments comment kommentare kommentar description beschreibung gmnotes slnotizen",
    "hidden": "hidden ishidden secret gmonly verborgen versteckt geheim unsichtbar nursl",
    "visible": "visible sichtbar",
    "uwp": "uwp upp uppcode",
    "record": "record",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split()}
# These give way to a plainer heading: beside "System", a "Planet" is its main world.
_WEAK = frozenset(
    f"{_PLANETS} star starname stern cluster position location ort standort lage feld allegiance faction "
    "fraktion".split()
)
# Only in Fernstern's own tables. In a GM's list, "Type" or "Port" could mean anything.
_OWN = (
    "type",
    "hexes",
    "id",
    "map",
    "colour",
    "customs",
    "main",
    "port",
    "reconstructed",
    "habitable",
    "forplayers",
)
_MOST_COLUMNS = 1000


def _key(heading: str) -> str:
    return re.sub(r"(?<=\w)\s*[(\[].*|\W", "", fold(heading[:80]))


@frozen
class Header:
    """`places` gives each role's columns."""

    line: int
    cells: tuple[str, ...]
    places: dict[str, list[int]]

    @staticmethod
    def of(line: int, cells: Sequence[str]) -> "Header":
        keys = [_key(cell) if cell else "" for cell in cells[:_MOST_COLUMNS]]
        roles = _ROLES | {role: role for role in _OWN} if "record" in keys else _ROLES
        plain: dict[str, list[int]] = {}
        weak: dict[str, list[int]] = {}
        for place, key in enumerate(keys):
            if key in roles:
                (weak if key in _WEAK else plain).setdefault(roles[key], []).append(place)
        if "column" in plain and "row" in plain:
            weak.pop("hex", None)
        planets = [place for place in weak.get("name", ()) if keys[place] in _PLANETS.split()]
        if planets and "name" in plain and "record" not in plain:
            plain["planet"] = planets[:1]
        return Header(line, tuple(cells), weak | plain)

    def __contains__(self, role: str) -> bool:
        return role in self.places

    @property
    def complete(self) -> bool:
        return self.is_sector or ("name" in self and ("hex" in self or ("column" in self and "row" in self)))

    @property
    def is_sector(self) -> bool:
        """A GM's own list may have a UWP column too, and its secrets and planets must not be passed over."""
        own = any(role in self for role in ("hidden", "visible", "planet"))
        return "hex" in self and "uwp" in self and not own

    @property
    def is_without_number(self) -> bool:
        """Whether it is the list of systems that Sectors Without Number exports."""
        keys = set(map(_key, self.cells))
        return "hex" in self and (keys >= {"children", "neighbors"} or keys >= {"kinder", "nachbarn"})

    @cached_property
    def own(self) -> dict[int, str]:
        """The headings of the columns that go into the notes, by place."""
        used = {at for role, places in self.places.items() if role not in ("uwp", "planet") for at in places}
        return {place: tidy(cell).rstrip(":") for place, cell in enumerate(self.cells) if place not in used}

    def check_unambiguous(self) -> None:
        for role, places in self.places.items():
            if len(places) > 1 and role not in ("notes", "uwp"):
                first, second = (excerpt(self.cells[place]) for place in places[:2])
                problem = msg(
                    "The columns “{first}” and “{second}” mean the same. Rename or remove one.",
                    first=first,
                    second=second,
                )
                raise in_line(self.line, problem)


def no_header(candidates: Sequence[Header]) -> BadInput:
    """Names what the likeliest line lacks."""
    best = max(candidates, key=lambda header: len(header.places), default=None)
    if best is None or not any(role in best for role in ("name", "hex", "column", "row")):
        return BadInput(
            msg(
                "Found neither Traveller worlds nor a row of headings. A list of systems needs the headings "
                "Name, Column and Row, or Name and Hex."
            )
        )
    return in_line(best.line, _lack(best))


def _lack(header: Header) -> Message:
    found = tuple(excerpt(cell) for cell in header.cells[:12] if cell.strip())
    if "name" not in header:
        return msg("The heading “Name” is missing. Found: {found}.", found=found)
    if "column" in header:
        return msg("The heading “Row” is missing. Found: {found}.", found=found)
    if "row" in header:
        return msg("The heading “Column” is missing. Found: {found}.", found=found)
    return msg("The headings “Column” and “Row”, or “Hex”, are missing. Found: {found}.", found=found)
