"""fernstern trip"""

import argparse
import math
from collections.abc import Callable, Generator
from typing import TypeVar

from attrs import evolve

from fernstern.campaign.maps.destinations import find_position
from fernstern.campaign.parts.atlas import Atlas
from fernstern.campaign.travel.quotes.quoting import Trip
from fernstern.campaign.travel.quotes.refuelling import ways_out
from fernstern.cli.output import add_json_flag, add_map_option, in_hours, in_te, print_json, print_table
from fernstern.language import formats, tr
from fernstern.language.quotes import quote_title, spread
from fernstern.rules.common.units import TE
from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Galaxy, StarSystem
from fernstern.rules.messages import BadInput, Refusal, msg
from fernstern.rules.starslayers.ships.values import why_no_jump
from fernstern.rules.starslayers.travel.quotes import Quote, Spread
from fernstern.storage.maps.files import DEFAULT_GALAXY, locate_map, read_drawn_maps, read_map
from fernstern.storage.new_campaigns import fresh_campaign

T = TypeVar("T")


def configure(parser: argparse.ArgumentParser) -> None:
    place = tr("a planet, or a system for its main world")
    parser.add_argument("origin", metavar="FROM", help=place)
    parser.add_argument("target", metavar="TO", help=place)
    parser.add_argument("--ship", required=True, help=tr("a ship of the catalogue, such as strider"))
    parser.add_argument("--fuel", metavar="TE", help=tr("what the tank holds at the start (default: full)"))
    add_map_option(parser, DEFAULT_GALAXY)
    add_json_flag(parser)


def _atlas(name: str) -> Atlas:
    """The atlas for a map. A system map is put alone in a galaxy of one hex."""
    path = locate_map(name)
    map_ = read_map(path)
    if isinstance(map_, Galaxy):
        return Atlas(map_, read_drawn_maps(map_, path.parent))
    system = StarSystem(map_.name, map_.name, Hex(1, 1))
    return Atlas(Galaxy(name=map_.name, grid=Grid.rectangle(1, 1), systems=(system,)), {system.id: map_})


def _fuel(typed: str, tank: int) -> int:
    try:
        tenths = float(typed.replace(",", ".")) * TE
    except ValueError:
        tenths = math.nan
    if not 0 <= tenths <= tank:
        raise BadInput(
            msg("--fuel takes 0 to {tank:fuel} for this ship, not {given}.", tank=tank, given=typed)
        )
    return int(tenths + 1e-6)


def _finished(job: Generator[None, None, T]) -> T:
    while True:
        try:
            next(job)
        except StopIteration as end:
            result: T = end.value
            return result


def _options(trip: Trip) -> list[Quote]:
    if trip.start == trip.end:
        raise Refusal(msg("The ship is there already."))
    routes = _finished(trip.routes())
    if reason := why_no_jump(trip.vessel.ship):
        routes = tuple(route for route in routes if not route.has_jump)
        if not routes:
            raise Refusal(reason)
    options = [trip.quote(route) for route in (routes if trip.ends_on_a_rim else routes[:1])]
    if options[0].chance < 1:
        options += [way for way in _finished(ways_out(trip, routes)) if way not in options]
    if not any(option.chance for option in options):
        least = min(trip.quote(route).traveller.departure + route.fuel for route in routes)
        problem = msg(
            "Too little fuel: the tank holds {fuel:fuel}, getting there takes {least:fuel} before entering "
            "orbit, and no refuelling stop is within reach.",
            fuel=trip.vessel.fuel,
            least=least,
        )
        raise Refusal(problem)
    return options


def run(arguments: argparse.Namespace) -> None:
    atlas = _atlas(arguments.map)
    start, end = find_position(atlas, arguments.origin), find_position(atlas, arguments.target)
    campaign = fresh_campaign(atlas, arguments.ship, start)
    vessel, tariff = campaign.party_vessel, campaign.tariff
    if arguments.fuel is not None:
        vessel = evolve(vessel, fuel=_fuel(arguments.fuel, vessel.ship.design.tank))
    options = _options(Trip(campaign, vessel, start, end))

    def figures(of: Spread, unit: Callable[[float], float]) -> dict[str, float]:
        return {"best": unit(of.best), "mean": round(unit(float(of.mean)), 9), "worst": unit(of.worst)}

    if arguments.json:
        found = [
            {
                "stops": option.stops,
                "hours": figures(option.seconds, in_hours),
                "fuel": figures(option.fuel, in_te),
                "credits": figures(option.credits(tariff), lambda amount: amount),
                "chance": float(option.chance),
            }
            for option in options
        ]
        print_json({"options": found})
        return
    rows = (
        (
            spread(option.seconds, formats.duration),
            spread(option.fuel, formats.fuel),
            spread(option.credits(tariff), formats.money),
            formats.percent(float(option.chance), 1),
            quote_title(atlas.galaxy, option),
        )
        for option in options
    )
    print_table((tr("Time"), tr("Fuel"), tr("Cost"), tr("Fuel suffices"), tr("Route")), rows)
