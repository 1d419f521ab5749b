"""What things cost where a ship is."""

from collections.abc import Mapping

from attrs import frozen

from fernstern.campaign.maps.positions import body_at
from fernstern.campaign.state import Campaign, Mooring, Position, Vessel
from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.ships.ship import Size


@frozen
class Bill:
    """A price, how it comes about, and the key of the rate behind it."""

    amount: int
    working: Message
    key: str


def has_port(campaign: Campaign, position: Position) -> bool:
    body = body_at(campaign.atlas, position)
    return body is not None and body.port


def require_port(campaign: Campaign, vessel: Vessel) -> None:
    if not has_port(campaign, vessel.position):
        raise Refusal(msg("There is no starport here."))
    if not vessel.position.mooring.in_port:
        raise Refusal(msg("Land at the starport first."))


def own_prices(campaign: Campaign, position: Position) -> Mapping[str, int]:
    """What the GM has changed at this starport."""
    if not has_port(campaign, position):
        return {}
    return campaign.port_prices.get(position.system or "", {}).get(position.body or "", {})


def usual_prices(campaign: Campaign, position: Position) -> Rulebook:
    """The campaign's prices, with the customs of the region."""
    region = campaign.atlas.galaxy.region_at(position.cluster)
    if region is None or region.customs is None:
        return campaign.rules
    return campaign.rules.changed({"port.customs": region.customs})


def prices_at(campaign: Campaign, position: Position) -> Rulebook:
    return usual_prices(campaign, position).changed(own_prices(campaign, position))


def prices_for(campaign: Campaign, vessel: str) -> Rulebook:
    return prices_at(campaign, campaign.vessel(vessel).position)


def by_size(prices: Rulebook, key: str, size: Size) -> int:
    return prices.whole(key) * prices.whole(f"size_factor.{size.value}")


def daily_fee(prices: Rulebook, mooring: Mooring, size: Size) -> int:
    if mooring is Mooring.HANGAR:
        return by_size(prices, "port.hangar", size)
    return prices.whole("port.berth") if mooring is Mooring.BERTH else 0


def sized_bill(prices: Rulebook, key: str, size: Size) -> Bill:
    working = msg(
        "{rate:credits} × {factor} for class {size}",
        rate=prices.whole(key),
        factor=prices.whole(f"size_factor.{size.value}"),
        size=size.value,
    )
    return Bill(by_size(prices, key, size), working, key)
