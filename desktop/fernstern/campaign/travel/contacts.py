"""The other ships in a system, as one ship's passive scan finds them."""

from attrs import evolve, frozen

from fernstern.campaign.state import Campaign, Phase, Vessel
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.scanning import (
    Interference,
    PassiveScan,
    Range,
    Sighting,
    is_jamming,
    why_undetected,
)
from fernstern.rules.starslayers.ships.ship import Scanner


@frozen
class Contact:
    """`distance` is in RT. A ship that is not `missed` still takes a roll if it is jamming.

    `heard` is how that roll went, once it is made.
    """

    vessel: Vessel
    distance: int
    sighting: Sighting
    missed: Message | None
    heard: bool | None = None

    @property
    def picked_up(self) -> bool:
        return self.missed is None and (self.heard is True or not self.sighting.interference.jammer)

    @property
    def takes_a_roll(self) -> bool:
        return self.missed is None and self.heard is None and not self.picked_up


def earlier_scan(vessel: Vessel, sighting: Sighting, target: str | None) -> PassiveScan | None:
    return next((s for s in vessel.passive_scans if (s.target, s.sighting) == (target, sighting)), None)


def _in_normal_space(vessel: Vessel) -> bool:
    jumping = vessel.voyage is not None and vessel.voyage.phase is Phase.JUMPING
    return vessel.position.hex is not None and not jumping


def contacts_of(campaign: Campaign, own: Vessel) -> list[Contact]:
    """Nearest first. The maps know no clicks, so a ship in the same hex counts as 1 RT away."""
    here, contacts = own.position, []
    if here.system is None or here.hex is None or not _in_normal_space(own):
        return []
    layout = campaign.atlas.system_map(here.system).grid.layout
    for other in campaign.vessels:
        there = other.position
        if other.id == own.id or there.system != here.system or not there.hex or not _in_normal_space(other):
            continue
        distance, grounded = layout.distance(here.hex, there.hex), here.mooring.landed or there.mooring.landed
        jamming = Interference(jammer=other.ship.outfit.jammer if is_jamming(other.ship) else 0)
        sighting = Sighting(
            Range.ORBIT if grounded else Range.SPACE_DAY, other.ship.size, Scanner.TEC, jamming
        )
        near = here.body == there.body if grounded else distance <= 1
        missed = why_undetected(own.ship, sighting, active=False) if near else msg("Out of range.")
        scan = earlier_scan(own, sighting, other.id)
        contacts.append(Contact(other, distance, sighting, missed, scan.success if scan else None))
    return sorted(contacts, key=lambda contact: contact.distance)


def without_lapsed_scans(before: Campaign, after: Campaign) -> Campaign:
    """A roll stands while that ship jams within range or, for other things, until the scanner moves."""
    for vessel in [vessel for vessel in after.vessels if vessel.passive_scans]:
        standing: set[str | None] = {
            contact.vessel.id
            for contact in contacts_of(after, vessel)
            if contact.missed is None and contact.heard is not None
        }
        if any((old.id, old.position) == (vessel.id, vessel.position) for old in before.vessels):
            standing.add(None)
        kept = tuple(scan for scan in vessel.passive_scans if scan.target in standing)
        if kept != vessel.passive_scans:
            after = after.with_vessel(evolve(vessel, passive_scans=kept))
    return after
