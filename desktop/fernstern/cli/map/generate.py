"""fernstern map generate."""

import argparse
import random
import re
from pathlib import Path

from fernstern.cli.output import add_json_flag, print_json, printable
from fernstern.language import tr
from fernstern.rules.maps.generators.galaxy import GalaxyWish, invent_galaxy, usual_size, usual_systems
from fernstern.rules.maps.generators.system import USUAL_RADIUS, SystemWish, invent_system
from fernstern.rules.maps.model import Galaxy, SystemMap
from fernstern.rules.messages import BadInput, msg
from fernstern.storage.maps.writer import map_as_toml
from fernstern.storage.outputs import write_output


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", choices=("galaxy", "system"), type=str.lower)
    parser.add_argument(
        "-o", "--output", metavar="OUT", type=Path, required=True, help=tr("the map file to write")
    )
    parser.add_argument("--seed", metavar="N", type=int, help=tr("the same seed gives the same file"))
    parser.add_argument("--size", metavar="COLSxROWS", help=tr("a galaxy's size in hexes (default: 30x20)"))
    parser.add_argument(
        "--systems", metavar="N", type=int, help=tr("a galaxy's systems (default: one in 12 hexes)")
    )
    parser.add_argument(
        "--radius", metavar="N", type=int, help=tr("a system's radius in hexes (default: 12)")
    )
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    seed = random.randrange(1_000_000) if arguments.seed is None else arguments.seed
    map_ = _galaxy(arguments, seed) if arguments.kind == "galaxy" else _system(arguments, seed)
    write_output(arguments.output, map_as_toml(map_))
    file = str(arguments.output)
    if arguments.json:
        print_json({"file": file, "name": map_.name, "seed": seed})
        return
    print(
        printable(tr("Wrote “{name}” to {file}. Its seed is {seed}.", name=map_.name, file=file, seed=seed))
    )


def _galaxy(arguments: argparse.Namespace, seed: int) -> Galaxy:
    if arguments.radius is not None:
        raise BadInput(msg("--radius is for a system. A galaxy takes --size and --systems."))
    size = usual_size(arguments.systems or 0) if arguments.size is None else _size(arguments.size)
    systems = usual_systems(*size) if arguments.systems is None else arguments.systems
    return invent_galaxy(GalaxyWish(seed, *size, systems))


def _system(arguments: argparse.Namespace, seed: int) -> SystemMap:
    if arguments.size is not None or arguments.systems is not None:
        raise BadInput(msg("--size and --systems are for a galaxy. A system takes --radius."))
    return invent_system(SystemWish(seed, USUAL_RADIUS if arguments.radius is None else arguments.radius))


def _size(typed: str) -> tuple[int, int]:
    size = re.fullmatch(r"\s*(\d{1,18})\s*[xX×]\s*(\d{1,18})\s*", typed)
    if size is None:
        raise BadInput(msg("--size takes columns and rows, such as 30x20, not “{text}”.", text=typed))
    return int(size[1]), int(size[2])
