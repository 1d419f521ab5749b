"""Imports a file of any known kind. Its content decides how it is read, since endings often lie."""

import re
from pathlib import Path

from attrs import evolve

from fernstern.rules.common.progress import Report, unwatched
from fernstern.rules.maps.model import Galaxy, SystemMap
from fernstern.rules.messages import BadInput, msg
from fernstern.storage.importers import delimited, sector_lines
from fernstern.storage.importers.headings import no_header
from fernstern.storage.importers.outcome import MAX_LINES, Imported, Skips, excerpt, too_many_lines
from fernstern.storage.importers.sector import name_from, read_sector
from fernstern.storage.importers.sector_metadata import sector_beside
from fernstern.storage.importers.spreadsheet import read_table
from fernstern.storage.importers.without_number import is_json, read_export
from fernstern.storage.importers.workbook import find_sheet, other_spreadsheet
from fernstern.storage.maps.files import locate_map, read_map, read_system_map
from fernstern.storage.text_files import decode, in_file, read_bytes

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_OWN_FORMAT = re.compile(r"""^[ \t]*kind *= *["'](?:galaxy|system)""", re.MULTILINE | re.IGNORECASE)


def import_file(path: Path, report: Report = unwatched) -> Imported:
    """Raises `BadInput`, naming the file and the cause."""
    skips = Skips()
    content = read_bytes(path)
    if path.suffix.lower() == ".toml" or _OWN_FORMAT.search(decode(content[:2000])):
        imported = Imported(read_map(path))
    else:
        try:
            imported = _foreign(path, content, skips, report)
        except BadInput as problem:
            named = "file" in problem.message.arguments
            raise (problem if named else in_file(path, problem.message)) from None
    if not isinstance(imported.map, Galaxy):
        return imported
    galaxy, linked = _linked(imported.map, path.parent, skips, report)
    return skips.imported(galaxy, {**imported.system_maps, **linked})


def _foreign(path: Path, content: bytes, skips: Skips, report: Report) -> Imported:
    if content.startswith(_OLD_EXCEL):
        raise other_spreadsheet()
    if content.startswith(_ZIP):
        header, title, rows = find_sheet(content, skips, lambda share: report(share / 2))
        if header.is_sector:
            return read_sector(path, (), sector_lines.row_worlds(header, rows, skips), skips, report)
        return read_table(header, rows, excerpt(title) or name_from(path), skips, report)
    if path.suffix.lower() == ".xml":
        path = sector_beside(path)
        content = read_bytes(path)
    lines = _lines(content)
    text = "\n".join(lines)
    if is_json(text) or (path.suffix.lower() == ".json" and "{" in text):
        return read_export(text, name_from(path), skips)
    return _text(path, lines, skips, report)


def _lines(content: bytes) -> list[str]:
    # DOS filled the last block of a file with zeros or end marks.
    text = decode(content).rstrip("\0\x1a")
    if "\0" in text:
        raise BadInput(msg("It is not a text file."))
    if not text.strip():
        raise BadInput(msg("The file is empty."))
    if text.count("\n") > MAX_LINES:
        raise too_many_lines()
    return text.split("\n")


def _text(path: Path, lines: list[str], skips: Skips, report: Report) -> Imported:
    table = delimited.find_table(lines, delimited.USUAL_SEPARATORS)
    # A comment that lists a sector's fields is no row of headings.
    if table is None or lines[table.header.line - 1].startswith("#"):
        if worlds := sector_lines.plain_worlds(lines, skips, report):
            return read_sector(path, lines, worlds, skips, report)
        table = table or delimited.find_table(lines, delimited.RARE_SEPARATORS)
    if table is None:
        raise no_header([header for header, _ in delimited.candidates(lines, delimited.USUAL_SEPARATORS)])
    header, rows = table.header, table.rows(lines, lambda share: report(share / 2))
    if not header.is_sector:
        return read_table(
            header, rows, excerpt(table.title) or name_from(path), skips, report, table.separator
        )
    if table.separator == "\t" and '"' not in lines[header.line - 1]:
        return read_sector(path, lines, sector_lines.tab_worlds(header, lines, skips, report), skips, report)
    return read_sector(path, lines, sector_lines.row_worlds(header, rows, skips), skips, report)


def _linked(
    galaxy: Galaxy, folder: Path, skips: Skips, report: Report
) -> tuple[Galaxy, dict[str, SystemMap]]:
    """A system whose map did not come along gets a generated one."""
    found: dict[str, SystemMap] = {}
    for link in dict.fromkeys(system.map for system in galaxy.systems if system.map):
        report(1)
        try:
            found[link] = read_system_map(locate_map(link, folder))
        except BadInput as problem:
            skips.add(0, link, msg("This system map is left out. {problem}", problem=problem.message))
    systems = tuple(
        each if not each.map or each.map in found else evolve(each, map="") for each in galaxy.systems
    )
    return evolve(galaxy, systems=systems), {each.id: found[each.map] for each in systems if each.map}
