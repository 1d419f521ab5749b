"""fernstern route"""

import argparse
import gc
from collections.abc import Iterator
from contextlib import contextmanager

from fernstern.cli.output import add_json_flag, add_map_option, in_hours, in_te, print_json, print_table
from fernstern.language import formats, render, tr
from fernstern.rules.maps.model import Galaxy
from fernstern.rules.maps.places import find_place
from fernstern.rules.messages import Refusal
from fernstern.rules.starslayers.travel.planner import Planner, why_no_route
from fernstern.rules.starslayers.travel.titles import route_title
from fernstern.storage.maps.files import DEFAULT_GALAXY, locate_map, read_map
from fernstern.storage.rule_tables import book_tariff


def configure(parser: argparse.ArgumentParser) -> None:
    place = tr("a name, or a hex as 7,13 or 0713")
    parser.add_argument("origin", metavar="FROM", help=place)
    parser.add_argument("target", metavar="TO", help=place)
    add_map_option(parser, DEFAULT_GALAXY)
    for flag, about in (("--via", tr("pass through this place")), ("--avoid", tr("stay out of this place"))):
        parser.add_argument(flag, action="append", default=[], metavar="PLACE", help=about)
    parser.add_argument("--no-paths", action="store_true", help=tr("use no psi paths"))
    parser.add_argument("--players", action="store_true", help=tr("use only what the players know"))
    add_json_flag(parser)


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """A large search makes no cycles, and looking for them would cost a sixth of its time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_without_garbage_collection()
def run(arguments: argparse.Namespace) -> None:
    map_, tariff = read_map(locate_map(arguments.map)), book_tariff()
    if arguments.players:
        # This loads the campaign's types, which would add a fifth to the time of a plain route.
        from fernstern.campaign.players.knowledge import without_hidden

        map_ = without_hidden(map_)
    origin, target = find_place(map_, arguments.origin), find_place(map_, arguments.target)
    via = [find_place(map_, place).hex for place in arguments.via]
    avoid = [find_place(map_, place).hex for place in arguments.avoid]
    paths = map_.paths if isinstance(map_, Galaxy) and not arguments.no_paths else ()

    routes = Planner(map_, tariff, origin, via, avoid, paths).routes(target)
    if not routes:
        raise Refusal(why_no_route(map_, origin, target, via, avoid))
    if arguments.json:
        found = [
            {
                "hours": in_hours(route.seconds),
                "fuel": in_te(route.fuel),
                "credits": tariff.price_of(route.fuel),
                "calculation": route.calculation(tariff),
                "hexes": route.hexes,
            }
            for route in routes
        ]
        print_json({"routes": found})
        return
    rows = (
        (
            formats.duration(route.seconds),
            formats.fuel(route.fuel),
            formats.money(tariff.price_of(route.fuel)),
            route.calculation(tariff) or "-",
            render(route_title(map_, route)),
        )
        for route in routes
    )
    print_table((tr("Time"), tr("Fuel"), tr("Cost"), tr("Calculation"), tr("Route")), rows)
