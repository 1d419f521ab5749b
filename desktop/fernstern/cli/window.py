"""fernstern, without a command"""

import argparse
import gc

from fernstern.cli.display import require_display
from fernstern.cli.output import add_map_option
from fernstern.language import tr
from fernstern.storage.atlas_files import read_atlas
from fernstern.storage.map_files import DEFAULT_GALAXY


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--table", action="store_true", help=tr("also open the table window"))
    add_map_option(parser, DEFAULT_GALAXY)


def run(arguments: argparse.Namespace) -> None:
    # Starting up makes no garbage worth looking for. `launch` turns the collector on again.
    gc.disable()
    atlas = read_atlas(arguments.map)
    require_display()

    from fernstern.app import launch

    launch(atlas, arguments.language, arguments.table)
