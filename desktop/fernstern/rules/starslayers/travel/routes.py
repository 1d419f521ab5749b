"""A route and its figures: the flight alone, without orbit fuel or cooldown."""

from collections.abc import Sequence

from attrs import frozen

from fernstern.rules.maps.hexes import Hex
from fernstern.rules.starslayers.travel.tariff import Mode, Tariff
from fernstern.rules.stored import stored


@stored("Leg")
@frozen
class Leg:
    """A stretch flown in one way. `path` is the id of the psi path that it follows."""

    mode: Mode
    hexes: tuple[Hex, ...]
    seconds: int
    fuel: int
    path: str | None = None

    @staticmethod
    def priced(tariff: Tariff, mode: Mode, hexes: Sequence[Hex], path: str | None = None) -> "Leg":
        rate, steps = tariff.rate(mode), len(hexes) - 1
        return Leg(mode, tuple(hexes), steps * rate.seconds, steps * rate.fuel, path)

    @property
    def steps(self) -> int:
        return len(self.hexes) - 1


@stored("Route")
@frozen
class Route:
    start: Hex
    legs: tuple[Leg, ...] = ()

    @property
    def end(self) -> Hex:
        return self.legs[-1].hexes[-1] if self.legs else self.start

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return (self.start, *(hex_ for leg in self.legs for hex_ in leg.hexes[1:]))

    @property
    def seconds(self) -> int:
        return sum(leg.seconds for leg in self.legs)

    @property
    def fuel(self) -> int:
        return sum(leg.fuel for leg in self.legs)

    @property
    def paths(self) -> tuple[str, ...]:
        return tuple(leg.path for leg in self.legs if leg.path is not None)

    @property
    def has_jump(self) -> bool:
        return any(leg.mode is not Mode.NORMAL_SPACE for leg in self.legs)

    def part(self, first: int, last: int | None = None) -> "Route":
        """The stretch between two of its hexes, counted from 0."""
        if first == 0 and last is None:
            return self
        legs, before = [], 0
        for leg in self.legs:
            start, end = max(first - before, 0), leg.steps if last is None else min(last - before, leg.steps)
            if start < end:
                seconds, fuel = (whole * (end - start) // leg.steps for whole in (leg.seconds, leg.fuel))
                legs.append(Leg(leg.mode, leg.hexes[start : end + 1], seconds, fuel, leg.path))
            before += leg.steps
        return Route(self.hexes[first], tuple(legs))

    def steps(self, mode: Mode) -> int:
        return sum(leg.steps for leg in self.legs if leg.mode is mode)

    def calculation(self, tariff: Tariff) -> int:
        """The sum that the jump calculation must reach; 0 if the route has no jump."""
        if self.steps(Mode.PATH):
            return tariff.path_calculation
        if self.steps(Mode.CLUSTER):
            return tariff.interstellar_calculation
        return tariff.system_calculation if self.steps(Mode.SYSTEM_JUMP) else 0


def system_route(tariff: Tariff, hexes: Sequence[Hex], jumped: int) -> Route:
    """Normal space first, so that a cooling drive loses no time, then a jump over the last `jumped` hexes."""
    turn = len(hexes) - 1 - jumped
    legs = (
        Leg.priced(tariff, Mode.NORMAL_SPACE, hexes[: turn + 1]),
        Leg.priced(tariff, Mode.SYSTEM_JUMP, hexes[turn:]),
    )
    return Route(hexes[0], tuple(leg for leg in legs if leg.steps))


def middle_of(routes: Sequence[Route]) -> int:
    """The index of the one that is offered between the fastest and the cheapest."""
    return (len(routes) - 1) // 2


def alternatives(route: Route, routes: Sequence[Route]) -> tuple[Route, ...]:
    """Up to two to set beside it, out of `routes`, whose fastest comes first."""
    spread = dict.fromkeys((routes[0], routes[-1], routes[middle_of(routes)]))
    return tuple(other for other in spread if other != route)[:2]
