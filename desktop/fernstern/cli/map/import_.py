"""fernstern map import"""

import argparse
import os
import sys
from pathlib import Path

from fernstern.cli.output import add_json_flag, print_json, printable
from fernstern.language import render, tr
from fernstern.language.imports import place_of_skip, summary
from fernstern.rules.maps.model import Galaxy, Map
from fernstern.rules.messages import msg
from fernstern.storage.bundled import HEXMAPS
from fernstern.storage.maps.files import locate_map
from fernstern.storage.maps.format import kind_of
from fernstern.storage.maps.writer import map_as_toml
from fernstern.storage.outputs import write_output
from fernstern.storage.text_files import in_file


def configure(parser: argparse.ArgumentParser) -> None:
    about = tr("a spreadsheet (CSV, TSV, xlsx) or a Traveller sector file")
    parser.add_argument("file", metavar="FILE", type=Path, help=about)
    about = tr("the map file to write")
    parser.add_argument("-o", "--output", metavar="OUT", type=Path, required=True, help=about)
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    from fernstern.storage.importers.files import import_file

    source, output = arguments.file, arguments.output
    imported = import_file(source)
    if os.path.exists(output) and output.samefile(source):  # noqa: PTH110 - never raises
        raise in_file(output, msg("This is the file being imported. Choose another name."))
    map_ = imported.map
    write_output(output, map_as_toml(map_, _links(map_, source.parent, output.parent)))
    if arguments.json:
        skipped = [
            {
                "file": each.file or source.name,
                "line": each.line,
                "text": each.text,
                "reason": render(each.reason),
            }
            for each in imported.skipped
        ]
        print_json(
            {"name": map_.name, "kind": kind_of(map_).value, "count": len(map_.sites), "skipped": skipped}
        )
        return
    for each in imported.skipped:
        line = tr(
            "Skipped, {place}: {reason} ({text})",
            place=place_of_skip(each) or source.name,
            reason=render(each.reason),
            text=each.text,
        )
        print(printable(line), file=sys.stderr)
    print(printable(f"{map_.name}: {summary(map_)}"))


def _links(map_: Map, source: Path, target: Path) -> dict[str, str]:
    """The links to system maps, rewritten for the galaxy's new folder."""
    links = {}
    for system in map_.systems if isinstance(map_, Galaxy) else ():
        if system.map and (file := locate_map(system.map, source).resolve()).parent != HEXMAPS:
            same_drive = file.drive == target.resolve().drive
            links[system.id] = Path(
                os.path.relpath(file, target.resolve()) if same_drive else file
            ).as_posix()
    return links
