"""The other ships in a system, as one ship's passive scan finds them."""

from attrs import frozen

from fernstern.campaign.state import Campaign, Phase, Vessel
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.scanning import Interference, Range, Sighting, is_jamming, why_undetected
from fernstern.rules.starslayers.ships import Scanner


@frozen
class Contact:
    """`distance` is in RT. A ship that is not `missed` still takes a roll if it is jamming."""

    vessel: Vessel
    distance: int
    sighting: Sighting
    missed: Message | None

    @property
    def picked_up(self) -> bool:
        return self.missed is None and not self.sighting.interference.jammer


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
        contacts.append(Contact(other, distance, sighting, missed))
    return sorted(contacts, key=lambda contact: contact.distance)
