"""When a trip ends, and whether that is in time, over every roll of each entry table on the way."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from attrs import evolve

from fernstern.rules.starslayers.travel.quotes import Hop, Spread, Traveller, mixes_from_rim, stages
from fernstern.rules.starslayers.travel.tariff import Tariff


class Outlook(NamedTuple):
    """The chances of being `in_time`, and of `arriving` at all.

    The spreads are over the rolls with which the ships arrive. `fuel` is what the first of them burns.
    """

    in_time: Fraction
    arriving: Fraction
    seconds: Spread
    fuel: Spread


class _Progress(NamedTuple):
    seconds: int = 0
    burnt: int = 0
    cooling: int = 0


def outlook(
    tariff: Tariff,
    ships: Sequence[Traveller],
    hops: Sequence[Hop],
    limit: int | None,
    *,
    thrifty: bool = False,
) -> Outlook | None:
    """None if the fuel never suffices. From each rim the ships take the fastest way that all tanks allow.

    If they are `thrifty`, from the last they take the cheapest that arrives within the `limit` of seconds.
    """
    chances = {_Progress(cooling=ships[0].cooling): Fraction(1)}
    for number, hop in enumerate(hops):
        last, after = number == len(hops) - 1, defaultdict[_Progress, Fraction](Fraction)
        for before, chance in chances.items():
            leaving = [_refuelled(ship, hops[number - 1], before) for ship in ships] if number else ships
            for roll, ways in _ways(tariff, leaving, hop, before, refuels=not last):
                timely = [way for way in ways if limit is not None and way.seconds <= limit]
                if thrifty and last and timely:
                    after[min(timely, key=lambda way: (way.burnt, way.seconds))] += chance * roll
                elif ways:
                    after[min(ways)] += chance * roll
        chances = after
    if not chances:
        return None
    in_time = sum(
        (chance for end, chance in chances.items() if limit is None or end.seconds <= limit), Fraction()
    )
    return Outlook(
        in_time,
        sum(chances.values(), Fraction()),
        _spread([(end.seconds, chance) for end, chance in chances.items()]),
        _spread([(end.burnt, chance) for end, chance in chances.items()]),
    )


def _spread(amounts: Sequence[tuple[int, Fraction]]) -> Spread:
    mean = sum((amount * chance for amount, chance in amounts), Fraction()) / sum(c for _, c in amounts)
    return Spread(min(amounts)[0], mean, max(amounts)[0])


def _refuelled(ship: Traveller, came_by: Hop, progress: _Progress) -> Traveller:
    return evolve(
        ship,
        fuel=ship.tank,
        cooling=progress.cooling,
        departure=came_by.harbour.orbit_fuel if came_by.harbour else 0,
        clock=ship.clock + progress.seconds,
        landed=True,
        headway=0,
        paid=False,
    )


def _ways(
    tariff: Tariff, ships: Sequence[Traveller], hop: Hop, before: _Progress, *, refuels: bool
) -> Iterator[tuple[Fraction, list[_Progress]]]:
    """For each outcome of the entry roll, its chance and the ways to the harbour that the fuel allows."""
    route, harbour, rolled = hop
    stays = refuels and not route.legs and (ships[0].landed or ships[0].departure > 0)
    flights = [[] if stays else list(stages(ship, route)) for ship in ships]
    flying, cooldown = sum(stage.seconds for stage in flights[0]), ships[0].cooldown
    orbit = harbour.orbit_fuel if harbour and not stays else 0
    burnt = [orbit + sum(stage.burnt for stage in flight) for flight in flights]

    def way(seconds: int, more: int, cooling: int) -> Iterator[_Progress]:
        left = [
            ship.fuel - own - more - ship.drained_after(0, seconds)
            for ship, own in zip(ships, burnt, strict=True)
        ]
        if min(left) >= 0:
            yield _Progress(before.seconds + seconds, before.burnt + burnt[0] + more, max(cooling, 0))

    if not (rolled and harbour):
        yield Fraction(1), list(way(flying, 0, cooldown if route.has_jump else ships[0].cooling - flying))
        return
    for days, chance in harbour.from_rim.items():
        ways: list[_Progress] = []
        for mix in mixes_from_rim(tariff, cooldown, days):
            ways += way(flying + mix.seconds, mix.burnt, cooldown if mix.jumped else cooldown - mix.seconds)
        yield chance, ways
