"""What things cost where a ship is."""

from fernstern.campaign.positions import body_at
from fernstern.campaign.state import Campaign, Mooring, Position
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.ships import Size


def has_port(campaign: Campaign, position: Position) -> bool:
    body = body_at(campaign.atlas, position)
    return body is not None and body.port


def usual_prices(campaign: Campaign, position: Position) -> Rulebook:
    """The campaign's prices, with the customs of the region."""
    region = campaign.atlas.galaxy.region_at(position.cluster)
    if region is None or region.customs is None:
        return campaign.rules
    return campaign.rules.changed({"port.customs": region.customs})


def prices_at(campaign: Campaign, position: Position) -> Rulebook:
    own = campaign.port_prices.get(position.system or "", {}).get(position.body or "", {})
    return usual_prices(campaign, position).changed(own)


def by_size(prices: Rulebook, key: str, size: Size) -> int:
    return prices.whole(key) * prices.whole(f"size_factor.{size.value}")


def daily_fee(prices: Rulebook, mooring: Mooring, size: Size) -> int:
    if mooring is Mooring.HANGAR:
        return by_size(prices, "port.hangar", size)
    return prices.whole("port.berth") if mooring is Mooring.BERTH else 0
