"""fernstern map import"""

import argparse
import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from fernstern.campaign.parts.atlas import GALAXY, Atlas
from fernstern.cli.output import add_json_flag, print_json, printable
from fernstern.language import render, tr
from fernstern.language.imports import change_in_words, merge_summary, place_of_skip, summary
from fernstern.rules.maps.editing.matching import offset_between
from fernstern.rules.maps.editing.merging import Effect, Merge, merge
from fernstern.rules.maps.model import Galaxy, Map, StarSystem
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.storage.bundled import HEXMAPS
from fernstern.storage.importers.outcome import Imported
from fernstern.storage.maps.files import locate_map, read_galaxy
from fernstern.storage.maps.format import kind_of
from fernstern.storage.maps.saving import save_map_files
from fernstern.storage.maps.writer import map_as_toml
from fernstern.storage.outputs import write_output
from fernstern.storage.text_files import in_file


def configure(parser: argparse.ArgumentParser) -> None:
    about = tr("a spreadsheet (CSV, TSV, xlsx), a Traveller sector, or JSON from Sectors Without Number")
    parser.add_argument("file", metavar="FILE", type=Path, help=about)
    about = tr("the map file to write")
    parser.add_argument("-o", "--output", metavar="OUT", type=Path, required=True, help=about)
    parser.add_argument("--into", metavar="MAP", help=tr("a galaxy to merge the list into, by name"))
    about = tr("with --into: do not line the list up with the map")
    parser.add_argument("--as-numbered", action="store_true", help=about)
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    from fernstern.storage.importers.files import import_file

    source, output = arguments.file, arguments.output
    imported = import_file(source)
    if os.path.exists(output) and output.samefile(source):  # noqa: PTH110 - never raises
        raise in_file(output, msg("This is the file being imported. Choose another name."))
    map_, merged, remarks = imported.map, None, imported.remarks
    if arguments.into is not None:
        merged = _write_merged(imported, source, locate_map(arguments.into), output, arguments.as_numbered)
        map_, remarks = merged.galaxy, (*remarks, *merged.remarks)
    elif isinstance(map_, Galaxy):
        links = _links(map_.systems, source.parent, output.parent)
        _write(map_, imported, {id_: id_ for id_ in map_.by_id}, links, output)
    else:
        write_output(output, map_as_toml(map_))
    (_print_json if arguments.json else _print)(map_, imported, merged, remarks, source)


def _write_merged(imported: Imported, source: Path, into: Path, output: Path, as_numbered: bool) -> Merge:
    galaxy, listed = read_galaxy(into), imported.map
    if not isinstance(listed, Galaxy):
        raise in_file(source, msg("This is a system map, but a galaxy is needed here."))
    offset = offset_between(galaxy.systems, listed.systems, from_zero=imported.from_zero)
    try:
        merged = merge(galaxy, listed, (0, 0) if as_numbered else offset)
    except Refusal as refusal:
        raise in_file(source, refusal.message) from None
    added = (change.system for change in merged.having(Effect.ADDED))
    links = _links(galaxy.systems, into.parent, output.parent) | _links(added, source.parent, output.parent)
    _write(merged.galaxy, imported, dict(merged.ids), links, output)
    return merged


def _write(
    galaxy: Galaxy, imported: Imported, ids: dict[str, str], links: dict[str, str], file: Path
) -> None:
    """`ids` are those in the galaxy of the list's new systems. Their unwritten maps go beside it."""
    brought = {ids[id_]: map_ for id_, map_ in imported.system_maps.items() if id_ in ids}
    unwritten = {id_: map_ for id_, map_ in brought.items() if not galaxy.by_id[id_].map}
    save_map_files(Atlas(galaxy, unwritten), GALAXY, file, links)


def _links(systems: Iterable[StarSystem], source: Path, target: Path) -> dict[str, str]:
    """The links to system maps, rewritten for the galaxy's new folder."""
    links = {}
    for system in systems:
        if system.map and (file := locate_map(system.map, source).resolve()).parent != HEXMAPS:
            same_drive = file.drive == target.resolve().drive
            links[system.id] = Path(
                os.path.relpath(file, target.resolve()) if same_drive else file
            ).as_posix()
    return links


def _print_json(
    map_: Map, imported: Imported, merged: Merge | None, remarks: Sequence[Message], source: Path
) -> None:
    skipped = [
        {
            "file": each.file or source.name,
            "line": each.line,
            "text": each.text,
            "reason": render(each.reason),
        }
        for each in imported.skipped
    ]
    result: dict[str, object] = {"name": map_.name, "kind": kind_of(map_).value, "count": len(map_.sites)}
    result |= {"skipped": skipped, "remarks": [render(remark) for remark in remarks]}
    if merged:
        result |= {effect.value: [each.system.name for each in merged.having(effect)] for effect in Effect}
    print_json(result)


def _print(
    map_: Map, imported: Imported, merged: Merge | None, remarks: Sequence[Message], source: Path
) -> None:
    for each in imported.skipped:
        line = tr(
            "Skipped, {place}: {reason} ({text})",
            place=place_of_skip(each) or source.name,
            reason=render(each.reason),
            text=each.text,
        )
        print(printable(line), file=sys.stderr)
    for remark in remarks:
        print(printable(render(remark)), file=sys.stderr)
    for change in merged.changes if merged else ():
        if change.effect is not Effect.LEFT:
            print(printable(f"{change.system.name}: {change_in_words(change)}"))
    print(printable(f"{map_.name}: {merge_summary(merged) if merged else summary(map_)}"))
