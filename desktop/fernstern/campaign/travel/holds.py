"""Changing what the ships carry."""

from collections.abc import Callable

from attrs import evolve

from fernstern.campaign.state import Campaign
from fernstern.rules.starslayers.ships.cargo import Cargo, Lot


def with_cargo(campaign: Campaign, vessel: str, cargo: Cargo) -> Campaign:
    ship = campaign.vessel(vessel).ship
    return campaign.with_ship(vessel, evolve(ship, outfit=evolve(ship.outfit, cargo=cargo)))


def with_each_lot(campaign: Campaign, change: Callable[[Lot], Lot]) -> Campaign:
    for vessel in campaign.vessels:
        cargo = vessel.ship.outfit.cargo
        if (changed := Cargo(tuple(map(change, cargo.lots)))) != cargo:
            campaign = with_cargo(campaign, vessel.id, changed)
    return campaign
