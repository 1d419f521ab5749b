"""The XML beside a Traveller sector file: the sector's name, its allegiances and its routes."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from xml.parsers import expat

from attrs import define, field

from fernstern.rules.common.progress import Report
from fernstern.rules.maps.model import MAX_SYSTEMS
from fernstern.rules.messages import BadInput, msg
from fernstern.storage.importers.outcome import Skips, tidy
from fernstern.storage.text_files import decode, in_file, read_bytes

_SECTOR_ENDINGS = (".tab", ".t5tab", ".t5col", ".sec", ".txt", ".tsv", ".dat")
_MOST_NEIGHBOURS = 2000
_HEAD = 8192
_MOST_ELEMENTS = 3 * MAX_SYSTEMS


class Route(NamedTuple):
    line: int
    start: str
    end: str
    leaves: bool
    network: str
    file: str = ""


@define
class Metadata:
    file: str = ""
    name: str = ""
    allegiances: dict[str, str] = field(factory=dict)
    routes: list[Route] = field(factory=list)


def expanding_xml() -> BadInput:
    return BadInput(msg("Its XML defines entities, which could expand without end."))


def _beside(path: Path, *endings: str) -> Iterator[Path]:
    try:
        files = sorted(each for each in path.parent.iterdir() if each.suffix.lower() in endings)
        return iter([each for each in files if each != path and each.is_file()])
    except OSError:
        return iter(())


def _stated(xml: Path, tag: str) -> str:
    """The text of an element near the top, found without parsing the file."""
    try:
        with xml.open("rb") as file:
            found = re.search(rf"<{tag}\b[^<>]*>([^<>]+)</{tag}>", decode(file.read(_HEAD)))
    except OSError:
        return ""
    return found[1].strip().lower() if found else ""


def metadata_beside(sector: Path, name: str) -> Path | None:
    """The XML with the same stem, else the one that names this file, else the one that names this sector."""
    files = list(_beside(sector, ".xml"))
    for xml in files:
        if xml.stem.lower() == sector.stem.lower():
            return xml
    for tag, wanted in (("DataFile", sector.name), ("Name", name)):
        for xml in islice(files, _MOST_NEIGHBOURS if wanted else 0):
            if _stated(xml, tag) == wanted.lower():
                return xml
    return None


def sector_beside(xml: Path) -> Path:
    named = _stated(xml, "DataFile")
    for file in _beside(xml, *_SECTOR_ENDINGS):
        if file.stem.lower() == xml.stem.lower() or file.name.lower() == named:
            return file
    raise BadInput(msg("An XML file holds no worlds. Choose the sector file that it belongs to."))


class _Reader:
    def __init__(self, file: str, report: Report, length: int) -> None:
        self.metadata, self._report, self._length = Metadata(file), report, length
        self._text: list[str] = []
        self._code, self._elements = "", 0
        self.parser = expat.ParserCreate()
        self.parser.EntityDeclHandler = self.parser.AttlistDeclHandler = self._refuse
        self.parser.StartElementHandler = self._start
        self.parser.CharacterDataHandler = self._text.append
        self.parser.EndElementHandler = self._end

    def _refuse(self, *declaration: object) -> None:
        raise expanding_xml()

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > _MOST_ELEMENTS:
            raise BadInput(
                msg("It has more elements than the limit of {limit:number}.", limit=_MOST_ELEMENTS)
            )
        self._report(min(self.parser.CurrentByteIndex / self._length, 1))
        self._text.clear()
        values = {key.lower(): tidy(value) for key, value in attributes.items()}
        self._code = values.get("code", "")
        if tag.lower() == "route":
            leaves = any("offset" in key and value.strip("+-0") for key, value in values.items())
            network = values.get("allegiance", "") + values.get("type", "")
            start, end = values.get("start", ""), values.get("end", "")
            line = self.parser.CurrentLineNumber
            self.metadata.routes.append(Route(line, start, end, leaves, network, self.metadata.file))
        elif tag.lower() == "border" and values.get("label") and values.get("allegiance"):
            self.metadata.allegiances.setdefault(values["allegiance"], values["label"])

    def _end(self, tag: str) -> None:
        text = tidy("".join(self._text))
        self._text.clear()
        if tag.lower() == "name":
            self.metadata.name = self.metadata.name or text
        elif tag.lower() == "allegiance" and self._code and text:
            self.metadata.allegiances[self._code] = text


def read_metadata(xml: Path, skips: Skips, report: Report) -> Metadata:
    """A typo in the XML costs what follows it, but no world."""
    text = decode(read_bytes(xml))
    # Blank lines before the declaration are common, and not allowed.
    text = re.sub(r"\A(\s*)<\?xml[^>\n]*>", r"\1", text)
    reader = _Reader(xml.name, report, len(text))
    try:
        reader.parser.Parse(text, True)
    except expat.ExpatError as error:
        reason = msg(
            "The XML is faulty here ({cause}), so the rest of it is left out.",
            cause=expat.ErrorString(error.code) or "",
        )
        line = text.split("\n", error.lineno)[error.lineno - 1 : error.lineno]
        skips.add(error.lineno, "".join(line), reason, xml.name)
    except BadInput as refusal:
        raise in_file(xml, refusal.message) from None
    return reader.metadata
