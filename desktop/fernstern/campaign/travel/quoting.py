"""Quotes for a ship of the campaign."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from fernstern.campaign.maps.positions import body_at, orbit_fuel
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.state import Campaign, Mooring, Position, Vessel
from fernstern.campaign.travel.ports import by_size, has_port, prices_at
from fernstern.rules.common.units import HOUR, ROUND, divide_up
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.repairs.hazards import leaked
from fernstern.rules.starslayers.ships.values import why_no_jump
from fernstern.rules.starslayers.travel import quotes
from fernstern.rules.starslayers.travel.planner import Planner
from fernstern.rules.starslayers.travel.quotes import Harbour, Item, Quote, Traveller
from fernstern.rules.starslayers.travel.routes import Route


class Trip(NamedTuple):
    """`fees` asks for the landing fees at the destination as well."""

    campaign: Campaign
    vessel: Vessel
    start: Position
    end: Position
    avoid: Sequence[Hex] = ()
    fees: bool = False

    @property
    def traveller(self) -> Traveller:
        campaign, vessel, design = self.campaign, self.vessel, self.vessel.ship.design
        moored = self.start.mooring is not Mooring.SPACE
        departure = orbit_fuel(campaign, body_at(campaign.atlas, self.start)) if moored else 0
        cooling = max(vessel.ready_at - campaign.clock, 0)
        leak = leaked(vessel.ship, HOUR)
        # A quote leaves out the seconds of a take-off, but a leak does not. After a stop, one is due too.
        if self.start.mooring.landed or (moored and self.start != vessel.position):
            departure += divide_up(leak * campaign.rules.whole("travel.take_off_rounds") * ROUND, HOUR)
        return Traveller(vessel.fuel, design.tank, design.cooldown or 0, cooling, departure, leak)

    @property
    def ends_on_a_rim(self) -> bool:
        return self.end.system not in (None, self.start.system)

    def harbour(self, position: Position, fees: bool) -> Harbour | None:
        world = body_at(self.campaign.atlas, position)
        if world is None or position.system is None:
            return None
        from_rim = quotes.distances_from_rim(self.campaign.atlas.system_map(position.system), world.hex)
        dues = tuple(self._dues(position)) if fees and has_port(self.campaign, position) else ()
        return Harbour(world.name, from_rim, orbit_fuel(self.campaign, world), dues)

    def landing_fee(self, position: Position) -> int:
        return by_size(prices_at(self.campaign, position), "port.landing", self.vessel.ship.size)

    def _dues(self, position: Position) -> Iterator[Item]:
        prices = prices_at(self.campaign, position)
        berth, rate = prices.whole("port.berth"), prices.whole("port.customs")
        yield Item(msg("Landing and a day's berth"), fees=self.landing_fee(position) + berth)
        if duty := divide_up(self.vessel.ship.outfit.cargo.worth * rate, 100):
            yield Item(msg("Customs on the cargo"), fees=duty)

    def quote(self, route: Route) -> Quote:
        harbour = self.harbour(self.end, self.fees)
        if harbour and self.ends_on_a_rim:
            return quotes.jumping_in(self.campaign.tariff, self.traveller, route, harbour)
        return quotes.known_way(self.traveller, route, harbour)

    def fitting(self, routes: Sequence[Route]) -> Quote | None:
        """The fastest of these routes that the ship can fly on the fuel it has."""
        if why_no_jump(self.vessel.ship):
            routes = [route for route in routes if not route.has_jump]
        harbour, tariff = self.harbour(self.end, self.fees), self.campaign.tariff
        return quotes.fastest_that_fits(tariff, self.traveller, routes, harbour, self.ends_on_a_rim)

    def routes(self) -> Generator[None, None, tuple[Route, ...]]:
        atlas, system = self.campaign.atlas, self.start.system
        key = system if system is not None and system == self.end.system else GALAXY
        origin, target = self.start.place_on(key), self.end.place_on(key)
        if origin is None or target is None:
            return ()
        avoid, paths = (self.avoid, atlas.galaxy.paths) if key == GALAXY else ((), ())
        planner = Planner(atlas.map(key), self.campaign.tariff, origin, avoid=avoid, paths=paths)
        yield from planner.working_towards(target.hex)
        return planner.routes(target)
