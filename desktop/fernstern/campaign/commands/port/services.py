"""The services of a starport, and the GM's say over it."""

from attrs import evolve, frozen

from fernstern.campaign.commands.port.mooring import has_wilds
from fernstern.campaign.fights.peace import require_peace
from fernstern.campaign.logbook.ledger import book, require_credits
from fernstern.campaign.parts.log import LogKind, Topic
from fernstern.campaign.players.knowledge import keeping_listing
from fernstern.campaign.state import Campaign, Mooring, Position, Vessel
from fernstern.campaign.travel import clock
from fernstern.campaign.travel.ports import Bill, prices_for, require_port, sized_bill, usual_prices
from fernstern.rules.common.units import DAY, TE, divide_up
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.model import Body
from fernstern.rules.messages import Message, Refusal, msg, nmsg
from fernstern.rules.starslayers.prices import CUSTOMS, highest_price, price_names
from fernstern.rules.starslayers.repairs.hazards import is_wreck
from fernstern.rules.starslayers.repairs.replacements import with_ruins_marked
from fernstern.rules.starslayers.ships.ship import Stat
from fernstern.rules.starslayers.ships.values import intact_value, unserviced
from fernstern.rules.starslayers.travel.tariff import Tariff
from fernstern.rules.stored import stored


def customer(campaign: Campaign, id_: str) -> Vessel:
    vessel = campaign.vessel(id_)
    require_port(campaign, vessel)
    return vessel


def pay(campaign: Campaign, id_: str, price: int, text: Message, *, fuel: int = 0) -> Campaign:
    require_credits(campaign, id_, price)
    return book(campaign, Topic.PORT, text, id_, money=-price, fuel=fuel)


def room_in_tank(vessel: Vessel) -> int:
    return max(vessel.ship.design.tank - vessel.fuel, 0)


@stored("port.Refuel")
@frozen
class Refuel:
    """Without an amount, it buys as much as the tank and the credits allow."""

    vessel: str
    amount: int | None = None

    @property
    def label(self) -> Message:
        return msg("Refuel")

    def fuel(self, campaign: Campaign) -> int:
        if self.amount is not None:
            return self.amount
        vessel, price = campaign.vessel(self.vessel), prices_for(campaign, self.vessel).whole("port.fuel")
        room = room_in_tank(vessel)
        return min(room, max(campaign.credits, 0) * TE // price) if vessel.owned and price > 0 else room

    def bill(self, campaign: Campaign) -> Bill:
        tariff, fuel = Tariff.of(prices_for(campaign, self.vessel)), self.fuel(campaign)
        working = msg("{fuel:fuel} of psilium at {price:credits}", fuel=fuel, price=tariff.fuel_price)
        return Bill(tariff.price_of(fuel), working, "port.fuel")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        require_peace(campaign, self.vessel)
        room, fuel = room_in_tank(customer(campaign, self.vessel)), self.fuel(campaign)
        if not room:
            raise Refusal(msg("The tank is full."))
        if fuel > room:
            raise Refusal(msg("The tank has room for only {room:fuel}.", room=room))
        if fuel <= 0:
            broke = self.amount is None
            raise Refusal(
                msg("The party cannot afford any fuel.") if broke else msg("Enter an amount first.")
            )
        bill = self.bill(campaign)
        return pay(campaign, self.vessel, bill.amount, bill.working, fuel=fuel)


@stored("port.BuyCharts")
@frozen
class BuyCharts:
    vessel: str

    @property
    def label(self) -> Message:
        return msg("Buy charts")

    def bill(self, campaign: Campaign) -> Bill:
        working = msg("Charts, current for {time:duration}", time=DAY)
        return Bill(prices_for(campaign, self.vessel).whole("port.charts"), working, "port.charts")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel, bill = customer(campaign, self.vessel), self.bill(campaign)
        if vessel.charts_until >= campaign.clock + DAY:
            raise Refusal(msg("The ship has the latest charts."))
        campaign = campaign.with_vessel(evolve(vessel, charts_until=campaign.clock + DAY))
        return pay(campaign, self.vessel, bill.amount, bill.working)


@stored("port.PayCustoms")
@frozen
class PayCustoms:
    """Like every fee that falls due, it can put the party in debt."""

    vessel: str
    worth: int

    @property
    def label(self) -> Message:
        return msg("Pay customs")

    def bill(self, campaign: Campaign) -> Bill:
        rate = prices_for(campaign, self.vessel).whole(CUSTOMS)
        working = msg("Customs, {rate} % of {worth:credits}", rate=rate, worth=self.worth)
        return Bill(divide_up(self.worth * rate, 100), working, CUSTOMS)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel, bill = customer(campaign, self.vessel), self.bill(campaign)
        if self.worth <= 0:
            raise Refusal(msg("Enter what the goods are worth first."))
        return book(campaign, Topic.PORT, bill.working, vessel.id, kind=LogKind.DUTY, money=-bill.amount)


@stored("port.Maintain")
@frozen
class Maintain:
    vessel: str
    days: int = 1

    @property
    def label(self) -> Message:
        return msg("Maintenance")

    def bill(self, campaign: Campaign) -> Bill:
        size = campaign.vessel(self.vessel).ship.size
        daily = sized_bill(prices_for(campaign, self.vessel), "port.maintenance", size)
        working = nmsg(
            "Maintenance, {count} day at {rate}",
            "Maintenance, {count} days at {rate}",
            self.days,
            rate=daily.working,
        )
        return Bill(self.days * daily.amount, working, daily.key)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel, bill = customer(campaign, self.vessel), self.bill(campaign)
        if self.days <= 0:
            raise Refusal(msg("Maintenance takes at least a day."))
        if is_wreck(vessel.ship):
            raise Refusal(msg("The ship is a wreck: no structure is left."))
        require_credits(campaign, vessel.id, bill.amount)
        campaign = campaign.with_ship(vessel.id, evolve(with_ruins_marked(vessel.ship), serviced=True))
        return clock.spend(
            campaign, ask, self.days * DAY, Topic.PORT, bill.working, vessel.id, money=-bill.amount
        )


@stored("port.Repaint")
@frozen
class Repaint:
    vessel: str

    @property
    def label(self) -> Message:
        return msg("Repaint")

    def bill(self, campaign: Campaign) -> Bill:
        structure = intact_value(unserviced(campaign.vessel(self.vessel).ship), Stat.STRUCTURE).total
        rate = prices_for(campaign, self.vessel).whole("port.paint")
        working = msg("New paint, structure {structure} at {rate:credits}", structure=structure, rate=rate)
        return Bill(structure * rate, working, "port.paint")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel, bill = customer(campaign, self.vessel), self.bill(campaign)
        return pay(campaign, vessel.id, bill.amount, bill.working)


def _body(campaign: Campaign, system: str, id_: str) -> Body:
    known = system in campaign.atlas.galaxy.by_id
    if not known or (body := campaign.atlas.system_map(system).by_id.get(id_)) is None:
        raise Refusal(msg("That world is no longer on the maps."))
    return body


@stored("port.SetPort")
@frozen
class SetPort:
    """Ships in a starport that goes are left in the wilds or, where there are none, in orbit."""

    system: str
    body: str
    port: bool

    @property
    def label(self) -> Message:
        return msg("Add a starport") if self.port else msg("Remove the starport")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        body = _body(campaign, self.system, self.body)
        campaign, body = keeping_listing(campaign, self.system, body), evolve(body, port=self.port)
        system = campaign.atlas.system_map(self.system)
        system = evolve(
            system, bodies=tuple(body if other.id == body.id else other for other in system.bodies)
        )
        campaign = evolve(campaign, atlas=campaign.atlas.with_map(self.system, system))
        for vessel in () if self.port else campaign.vessels:
            at = vessel.position
            if (at.system, at.body) == (self.system, self.body) and at.mooring.in_port:
                outside = evolve(at, mooring=Mooring.WILDS if has_wilds(body) else Mooring.ORBIT)
                campaign = campaign.with_vessel(evolve(vessel, position=outside))
        return campaign


@stored("port.SetPortPrice")
@frozen
class SetPortPrice:
    """No price, or the usual one, resets it."""

    system: str
    body: str
    key: str
    price: int | None = None

    @property
    def label(self) -> Message:
        return msg("Reset a price") if self.price is None else msg("Change a price")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        if not _body(campaign, self.system, self.body).port:
            raise Refusal(msg("There is no starport here."))
        if self.key not in price_names(campaign.rules):
            raise Refusal(msg("There is no price “{key}”.", key=self.key))
        if self.price is not None and not 0 <= self.price <= highest_price(self.key):
            raise Refusal(msg("This price must be from 0 to {most:number}.", most=highest_price(self.key)))
        usual = usual_prices(campaign, Position(campaign.atlas.galaxy.by_id[self.system].hex))
        ports = dict(campaign.port_prices.get(self.system, {}))
        own = {key: price for key, price in ports.pop(self.body, {}).items() if key != self.key}
        if self.price is not None and self.price != usual.whole(self.key):
            own[self.key] = self.price
        if own:
            ports[self.body] = own
        systems = {**campaign.port_prices, self.system: ports}
        return evolve(campaign, port_prices={system: some for system, some in systems.items() if some})
