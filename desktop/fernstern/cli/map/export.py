"""fernstern map export."""

import argparse
from pathlib import Path

from fernstern.cli.output import add_json_flag, print_json, printable
from fernstern.cli.pictures import start_qt
from fernstern.language import current_language, tr
from fernstern.rules.messages import BadInput, msg
from fernstern.storage.maps.files import locate_map, read_map
from fernstern.storage.outputs import write_output
from fernstern.views.maps.exporting.options import (
    Format,
    Options,
    Paper,
    checked_hex_size,
    format_of,
    hex_size_note,
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", metavar="MAP", help=tr("a map file, or a bundled map: galaxy, fender"))
    about = tr("the file to write, ending in .png, .svg, .pdf or .csv")
    parser.add_argument("-o", "--output", metavar="OUT", type=Path, required=True, help=about)
    parser.add_argument("--players", action="store_true", help=tr("leave out hidden things and notes"))
    papers = [paper.value for paper in Paper]
    parser.add_argument("--paper", choices=papers, type=str.lower, help=tr("a PDF's paper (default: a4)"))
    about = tr("a PNG's pixels from one hex centre to the next (default: 100, or less for a large map)")
    parser.add_argument("--hex-size", metavar="PIXELS", type=int, help=about)
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    from fernstern.campaign.players.exports import export_of_map
    from fernstern.views.maps.exporting.files import exported

    format_ = format_of(arguments.output)
    if arguments.paper and format_ is not Format.PDF:
        raise BadInput(msg("--paper is only for a PDF."))
    if arguments.hex_size is not None and format_ is not Format.PNG:
        raise BadInput(msg("--hex-size is only for a PNG."))
    export = export_of_map(read_map(locate_map(arguments.map)), current_language(), players=arguments.players)
    grid = export.chart.grid
    hex_size = checked_hex_size(grid, arguments.hex_size) if format_ is Format.PNG else None
    if format_ is not Format.CSV:
        start_qt()
    options = Options(format_, Paper(arguments.paper or Paper.A4), hex_size)
    write_output(arguments.output, exported(export, options))
    if arguments.json:
        print_json({"file": str(arguments.output)})
        return
    print(printable(tr("Saved as {file}.", file=str(arguments.output))))
    if hex_size:
        print(hex_size_note(grid, hex_size))
