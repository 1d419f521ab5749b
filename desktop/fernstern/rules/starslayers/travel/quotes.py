"""What a trip costs from door to door, over all the rolls of the entry table."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from attrs import frozen

from fernstern.rules.common.units import HOUR, TE, divide_up
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import SystemMap
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.rules.starslayers.travel.tariff import Mode, Tariff


@frozen
class Spread:
    best: int = 0
    mean: Fraction = Fraction()
    worst: int = 0

    @staticmethod
    def exactly(amount: int) -> "Spread":
        return Spread(amount, Fraction(amount), amount)

    def __add__(self, other: "Spread") -> "Spread":
        return Spread(self.best + other.best, self.mean + other.mean, self.worst + other.worst)


@frozen
class Item:
    """A line of a quote. `fees` come on top of the fuel's price. After a `refill` the tank is full."""

    label: Message
    seconds: Spread = Spread()
    fuel: Spread = Spread()
    fees: int = 0
    refill: bool = False


@frozen
class Traveller:
    """`cooling` is how long the drive still needs, and `departure` the fuel to leave orbit.

    `leak` is the fuel that it loses in an hour, counted from the campaign's start to the `clock`.
    A ship that is `landed` first needs the seconds of a `take_off`. Of the route's first stretch, `headway`
    seconds lie behind it, and the fuel may be `paid`. In a convoy, the times are those of the slowest.
    """

    fuel: int
    tank: int
    cooldown: int
    cooling: int
    departure: int
    leak: int = 0
    clock: int = 0
    landed: bool = False
    take_off: int = 0
    headway: int = 0
    paid: bool = False

    def drained(self, seconds: int) -> int:
        """The most that leaks away in that time, whenever it begins."""
        return divide_up(self.leak * seconds, HOUR)

    def drained_after(self, start: int, seconds: int) -> int:
        begin = self.clock + start
        return self.leak * (begin + seconds) // HOUR - self.leak * begin // HOUR


@frozen
class Harbour:
    """A world to fly to. `from_rim` has the chance of each distance at which a ship can come in."""

    name: str
    from_rim: Mapping[int, Fraction]
    orbit_fuel: int
    fees: tuple[Item, ...] = ()

    def over_the_rolls(self, amount: Callable[[int], int]) -> Spread:
        amounts = {days: amount(days) for days in self.from_rim}
        mean = sum((chance * amounts[days] for days, chance in self.from_rim.items()), Fraction())
        return Spread(min(amounts.values()), mean, max(amounts.values()))


def distances_from_rim(system: SystemMap, world: Hex) -> dict[int, Fraction]:
    chances: dict[int, Fraction] = {}
    for entry in system.entries:
        days = system.grid.layout.distance(entry.hex, world)
        chances[days] = chances.get(days, Fraction()) + entry.chance
    return chances


class Gauge(NamedTuple):
    """The tank at a mean time into the trip."""

    seconds: Fraction
    least: int
    mean: Fraction
    most: int


class Hop(NamedTuple):
    """One flight of a trip. If it is `rolled`, the route ends on a rim, short of the harbour."""

    route: Route
    harbour: Harbour | None
    rolled: bool = False


@frozen
class Quote:
    """The ship refuels between the `hops`. `chance` is that the fuel suffices.

    A `thrifty` one coasts from the rim.
    """

    traveller: Traveller
    hops: tuple[Hop, ...]
    items: tuple[Item, ...]
    chance: Fraction
    stops: tuple[str, ...] = ()
    first_stop: tuple[str, str] | None = None
    """The ids of its system and its world."""
    thrifty: bool = False

    @property
    def route(self) -> Route:
        """Of its first flight."""
        return next((hop.route for hop in self.hops if hop.route.legs), self.hops[0].route)

    @property
    def refuels_first(self) -> bool:
        """At the port where the ship lies."""
        return bool(self.items) and self.items[0].refill

    @property
    def seconds(self) -> Spread:
        return sum((item.seconds for item in self.items), Spread())

    @property
    def fuel(self) -> Spread:
        return sum((item.fuel for item in self.items), Spread())

    def credits(self, tariff: Tariff) -> Spread:
        fuel, fees = self.fuel, Spread.exactly(sum(item.fees for item in self.items))
        mean = fuel.mean * tariff.fuel_price / TE
        return Spread(tariff.price_of(fuel.best), mean, tariff.price_of(fuel.worst)) + fees

    def gauge(self) -> Iterator[Gauge]:
        """At the start and after each item. It goes below 0 where the fuel does not suffice."""
        seconds, filled, used = Fraction(), self.traveller.fuel, Spread()
        yield Gauge(seconds, filled, Fraction(filled), filled)
        for item in self.items:
            seconds += item.seconds.mean
            filled, used = (self.traveller.tank, Spread()) if item.refill else (filled, used + item.fuel)
            yield Gauge(seconds, filled - used.worst, filled - used.mean, filled - used.best)


class Stage(NamedTuple):
    label: Message
    seconds: int
    burnt: int


def stages(traveller: Traveller, route: Route) -> Iterator[Stage]:
    """What is still to come up to the route's end."""
    take_off = traveller.take_off if traveller.landed else 0
    if take_off:
        yield Stage(msg("Take-off"), take_off, 0)
    if traveller.departure:
        yield Stage(msg("Leave orbit"), 0, traveller.departure)
    coasts = [leg for leg in route.legs if leg.mode is Mode.NORMAL_SPACE]
    seconds, fuel = sum(leg.seconds for leg in coasts), sum(leg.fuel for leg in coasts)
    coasting = seconds - traveller.headway if coasts else 0
    if coasts:
        yield Stage(msg("Normal space"), coasting, 0 if traveller.paid else fuel)
    if traveller.paid and not coasts:
        yield Stage(msg("Psi jump"), route.seconds - traveller.headway, 0)
    elif route.has_jump:
        if (waiting := traveller.cooling - take_off - coasting) > 0:
            yield Stage(msg("Wait for the drive"), waiting, 0)
        yield Stage(msg("Psi jump"), route.seconds - seconds, route.fuel - fuel)


def _setting_out(traveller: Traveller, route: Route) -> Iterator[Item]:
    """With no jump to pay for, a leak takes no more than is there, and the ship coasts on."""
    start, left = 0, traveller.fuel
    for label, seconds, burnt in stages(traveller, route):
        lost = traveller.drained_after(start, seconds)
        if not route.has_jump:
            lost = min(lost, max(left - burnt, 0))
        yield Item(label, Spread.exactly(seconds), Spread.exactly(burnt + lost))
        start, left = start + seconds, left - burnt - lost


def _arriving(harbour: Harbour | None) -> Iterator[Item]:
    if harbour is not None:
        if harbour.orbit_fuel:
            yield Item(msg("Enter orbit"), fuel=Spread.exactly(harbour.orbit_fuel))
        yield from harbour.fees


def _route_fuel(traveller: Traveller, route: Route) -> int:
    """With what leaks away meanwhile, and without leaving orbit."""
    return sum(item.fuel.worst for item in _setting_out(traveller, route)) - traveller.departure


def _spare_fuel(traveller: Traveller, route_fuel: int, harbour: Harbour | None) -> int:
    return traveller.fuel - traveller.departure - route_fuel - (harbour.orbit_fuel if harbour else 0)


def known_way(traveller: Traveller, route: Route, harbour: Harbour | None) -> Quote:
    """A flight with no entry roll: within a system, or into deep space."""
    items = (*_setting_out(traveller, route), *_arriving(harbour))
    spare = _spare_fuel(traveller, _route_fuel(traveller, route), harbour)
    return Quote(traveller, (Hop(route, harbour),), items, Fraction(spare >= 0))


def jumping_in(tariff: Tariff, traveller: Traveller, route: Route, harbour: Harbour) -> Quote:
    """To another system, and by a second jump from its rim."""
    rate, spare = tariff.system_jump, _spare_fuel(traveller, _route_fuel(traveller, route), harbour)

    def waiting(days: int) -> int:
        return traveller.cooldown if days else 0

    def waiting_fuel(days: int) -> int:
        return traveller.drained(waiting(days))

    def jump_fuel(days: int) -> int:
        return days * rate.fuel + traveller.drained(days * rate.seconds)

    over = harbour.over_the_rolls
    items = (
        *_setting_out(traveller, route),
        Item(msg("Cooldown at the rim"), over(waiting), over(waiting_fuel)),
        Item(
            msg("Jump to {world}", world=harbour.name),
            over(lambda days: days * rate.seconds),
            over(jump_fuel),
        ),
        *_arriving(harbour),
    )
    fitting = (days for days in harbour.from_rim if waiting_fuel(days) + jump_fuel(days) <= spare)
    chance = sum((harbour.from_rim[days] for days in fitting), Fraction())
    return Quote(traveller, (Hop(route, harbour, rolled=True),), items, chance)


class Mix(NamedTuple):
    """A way in from the rim, whose last space days are `jumped`."""

    seconds: int
    burnt: int
    jumped: int


def mixes_from_rim(tariff: Tariff, cooldown: int, days: int) -> Iterator[Mix]:
    jump, coast = tariff.system_jump, tariff.normal_space
    for jumped in range(days + 1):
        coasting = (days - jumped) * coast.seconds
        seconds = max(coasting, cooldown) + jumped * jump.seconds if jumped else coasting
        yield Mix(seconds, jumped * jump.fuel + (days - jumped) * coast.fuel, jumped)


def thrifty_approach(tariff: Tariff, traveller: Traveller, route_fuel: int, harbour: Harbour) -> Item | None:
    """From the rim by the fastest mix of normal space and jump that the fuel left allows, if any does."""
    spare = _spare_fuel(traveller, route_fuel, harbour)

    def mixes(days: int) -> Iterator[tuple[int, int]]:
        for seconds, burnt, _ in mixes_from_rim(tariff, traveller.cooldown, days):
            if (fuel := burnt + traveller.drained(seconds)) <= spare:
                yield seconds, fuel

    fastest = {days: mix for days in harbour.from_rim if (mix := min(mixes(days), default=None))}
    if len(fastest) < len(harbour.from_rim):
        return None
    return Item(
        msg("From the rim to {world}", world=harbour.name),
        harbour.over_the_rolls(lambda days: fastest[days][0]),
        harbour.over_the_rolls(lambda days: fastest[days][1]),
    )


def surely_fitting(tariff: Tariff, traveller: Traveller, hop: Hop) -> Quote | None:
    """If the fuel suffices for it, whatever the dice show."""
    route, harbour, rolled = hop
    if not (rolled and harbour):
        quote = known_way(traveller, route, harbour)
        return quote if quote.chance else None
    approach = thrifty_approach(tariff, traveller, _route_fuel(traveller, route), harbour)
    if approach is None:
        return None
    items = (*_setting_out(traveller, route), approach, *_arriving(harbour))
    return Quote(traveller, (hop,), items, Fraction(1), thrifty=True)
