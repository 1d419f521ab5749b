"""fernstern entry"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator

from fernstern.cli.output import add_json_flag, add_map_option, print_json, print_table
from fernstern.language import formats, tr
from fernstern.rules.dice.throws import DiceSeed, check_faces, parse_faces
from fernstern.rules.maps.entry_table import SIDES, RimEntry, look_up
from fernstern.rules.maps.model import SystemMap
from fernstern.rules.maps.places import find_place
from fernstern.rules.messages import BadInput, msg
from fernstern.storage.maps.atlas import read_atlas
from fernstern.storage.maps.files import DEFAULT_GALAXY, DEFAULT_SYSTEM, locate_map, read_system_map

_MOST_ROLLS = 100_000


def configure(parser: argparse.ArgumentParser) -> None:
    add_map_option(parser, DEFAULT_SYSTEM)
    parser.set_defaults(map=None)
    parser.add_argument("--system", metavar="NAME", help=tr("any system of the galaxy that --map then names"))
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--dice", metavar="A,B", help=tr("the faces of two d20 that you rolled"))
    source.add_argument("--seed", type=int, metavar="N", help=tr("the same seed gives the same rolls"))
    source.add_argument("--all", action="store_true", help=tr("list every entry hex with its chance"))
    parser.add_argument("--count", type=int, default=1, metavar="N", help=tr("roll this many times"))
    add_json_flag(parser)


def _system_map(arguments: argparse.Namespace) -> SystemMap:
    if arguments.system is None:
        return read_system_map(locate_map(arguments.map or DEFAULT_SYSTEM))
    atlas = read_atlas(arguments.map or DEFAULT_GALAXY)
    place = find_place(atlas.galaxy, arguments.system)
    if place.site is None:
        raise BadInput(msg("There is no system in hex {hex}.", hex=str(place.hex)))
    return atlas.system_map(place.site)


def _rolls(arguments: argparse.Namespace) -> Iterator[tuple[int, ...]]:
    if not 1 <= arguments.count <= _MOST_ROLLS:
        raise BadInput(
            msg("--count takes 1 to {most:number}, not {given}.", most=_MOST_ROLLS, given=arguments.count)
        )
    dice_seed = DiceSeed(random.getrandbits(64) if arguments.seed is None else arguments.seed)
    for _ in range(arguments.count):
        if arguments.dice is None:
            faces, dice_seed = dice_seed.throw(2, SIDES)
        else:
            faces = parse_faces(arguments.dice)
            check_faces(faces, 2, SIDES)
        yield faces


def _distinct_names(system: SystemMap) -> list[str]:
    """The bodies' names as JSON keys. Bodies that share a name are told apart by their hex."""
    uses = Counter(body.name for body in system.bodies)
    return [body.name if uses[body.name] == 1 else f"{body.name} ({body.hex})" for body in system.bodies]


def run(arguments: argparse.Namespace) -> None:
    system = _system_map(arguments)
    found: list[tuple[tuple[int, ...] | None, RimEntry]]
    if arguments.all:
        found = [(None, entry) for entry in system.entries]
    else:
        found = [(faces, look_up(system.entries, *faces)) for faces in _rolls(arguments)]

    def distances(entry: RimEntry) -> list[int]:
        return [system.grid.layout.distance(entry.hex, body.hex) for body in system.bodies]

    names = _distinct_names(system)
    if arguments.json:
        entries = [
            ({"dice": faces} if faces else {"chance": float(entry.chance)})
            | {
                "label": entry.label,
                "hex": entry.hex,
                "distances": dict(zip(names, distances(entry), strict=True)),
            }
            for faces, entry in found
        ]
        print_json({"entries": entries})
        return
    rows = (
        (
            " ".join(map(str, faces)) if faces else formats.percent(float(entry.chance), 2),
            entry.label,
            entry.hex,
            *(f"{days} RT" for days in distances(entry)),
        )
        for faces, entry in found
    )
    print_table((tr("Chance") if arguments.all else tr("Dice"), tr("Entry"), tr("Hex"), *names), rows)
