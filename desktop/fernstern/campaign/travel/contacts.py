"""The other ships in a system, as one ship's passive scan finds them. The clock keeps that scan running."""

from attrs import evolve, frozen

from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.parts.log import LogKind, Topic
from fernstern.campaign.parts.stops import StopKind
from fernstern.campaign.state import Campaign, Vessel
from fernstern.campaign.travel.convoys import is_jumping
from fernstern.campaign.travel.errands.meetings import next_approach
from fernstern.campaign.travel.own_dice import own_dice
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.model import BodyKind
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.check import roll_check
from fernstern.rules.starslayers.scanning import (
    Interference,
    PassiveScan,
    Range,
    Sighting,
    is_jamming,
    outcome,
    scan_value,
    why_undetected,
)
from fernstern.rules.starslayers.ships.ship import Scanner

REACH = 1
"""Of the tec scanner, in RT (L293)."""


@frozen
class Contact:
    """`distance` is in RT. A ship that is not `missed` still takes a roll through a jammer or a nebula.

    `heard` is how that roll went, once it is made.
    """

    vessel: Vessel
    distance: int
    sighting: Sighting
    missed: Message | None
    heard: bool | None = None

    @property
    def picked_up(self) -> bool:
        return self.missed is None and (self.heard is True or self.sighting.interference == Interference())

    @property
    def takes_a_roll(self) -> bool:
        return self.missed is None and self.heard is None and not self.picked_up


def earlier_scan(vessel: Vessel, sighting: Sighting, target: str | None) -> PassiveScan | None:
    return next((s for s in vessel.passive_scans if (s.target, s.sighting) == (target, sighting)), None)


def _in_normal_space(vessel: Vessel) -> bool:
    return vessel.position.hex is not None and not is_jumping(vessel)


def _others_in_its_system(campaign: Campaign, own: Vessel) -> list[Vessel]:
    system = own.position.system
    others = (other for other in campaign.vessels if other.position.system == system and other.id != own.id)
    return list(filter(_in_normal_space, others)) if _in_normal_space(own) else []


def contacts_of(campaign: Campaign, own: Vessel, within: int | None = None) -> list[Contact]:
    """Nearest first. The maps know no clicks, so a ship in the same hex counts as 1 RT away."""
    here, contacts, others = own.position, [], _others_in_its_system(campaign, own)
    if here.system is None or here.hex is None or not others:
        return []
    system = campaign.atlas.system_map(here.system)
    nebulae = {body.hex for body in system.bodies if body.kind is BodyKind.NEBULA}
    for other in others:
        there = other.position
        distance = system.grid.layout.distance(here.hex, there.hex or here.hex)
        if within is not None and distance > within:
            continue
        grounded = here.mooring.landed or there.mooring.landed
        noise = Interference(
            weather=here.hex in nebulae or there.hex in nebulae,
            jammer=other.ship.outfit.jammer if is_jamming(other.ship) else 0,
        )
        sighting = Sighting(Range.ORBIT if grounded else Range.SPACE_DAY, other.ship.size, Scanner.TEC, noise)
        near = here.body == there.body if grounded else distance <= REACH
        missed = why_undetected(own.ship, sighting, active=False) if near else msg("Out of range.")
        scan = earlier_scan(own, sighting, other.id)
        contacts.append(Contact(other, distance, sighting, missed, scan.success if scan else None))
    return sorted(contacts, key=lambda contact: contact.distance)


def without_lapsed_scans(before: Campaign, after: Campaign) -> Campaign:
    """A roll stands while that ship is disturbed within range or, for other things, until this one moves."""
    for vessel in [vessel for vessel in after.vessels if vessel.passive_scans or vessel.picked_up]:
        contacts = contacts_of(after, vessel, REACH)
        standing: set[str | None] = {
            contact.vessel.id for contact in contacts if contact.missed is None and contact.heard is not None
        }
        if any((old.id, old.position) == (vessel.id, vessel.position) for old in before.vessels):
            standing.add(None)
        kept = tuple(scan for scan in vessel.passive_scans if scan.target in standing)
        held = {contact.vessel.id for contact in contacts if contact.picked_up}
        picked_up = tuple(id_ for id_ in vessel.picked_up if id_ in held)
        if (kept, picked_up) != (vessel.passive_scans, vessel.picked_up):
            after = after.with_vessel(evolve(vessel, passive_scans=kept, picked_up=picked_up))
    return after


def _watchers(campaign: Campaign) -> list[Vessel]:
    """Only the party's ships scan by themselves, and only for strangers."""
    return [vessel for vessel in campaign.vessels if campaign.is_partys(vessel)]


def _news(campaign: Campaign, own: Vessel) -> list[Contact]:
    return [
        contact
        for contact in contacts_of(campaign, own, REACH)
        if not contact.vessel.owned
        if contact.takes_a_roll or (contact.picked_up and contact.vessel.id not in own.picked_up)
    ]


def next_due(campaign: Campaign) -> int | None:
    """Now if there is something to report, and else when a ship may next come into range or leave it."""
    times: list[int | None] = []
    for own in _watchers(campaign):
        if _news(campaign, own):
            return campaign.clock
        strangers = (other for other in _others_in_its_system(campaign, own) if not other.owned)
        times += (next_approach(campaign, own, other, REACH) for other in strangers)
    return min((time for time in times if time is not None), default=None)


def happen(campaign: Campaign, ask: Asker) -> Campaign:
    """Passive scans run every round and go unnoticed (L292), so they take no time."""
    campaign = without_lapsed_scans(campaign, campaign)
    for own in _watchers(campaign):
        for contact in _news(campaign, own):
            if contact.takes_a_roll:
                campaign, contact = _rolled(campaign, own.id, contact)
            if contact.picked_up:
                campaign = _reported(campaign, own.id, contact)
    return campaign


def _rolled(campaign: Campaign, id_: str, contact: Contact) -> tuple[Campaign, Contact]:
    """The one try through interference (L326). Asking for the die would tell the players of the ship."""
    own, other, sighting = campaign.vessel(id_), contact.vessel, contact.sighting
    value = scan_value(campaign.rules, own.ship, sighting.scanner, sighting.interference)
    scan = msg(
        "Passive scan for {other} ({noise})",
        other=other.name,
        noise=tuple(
            msg("{amount:signed} {reason}", amount=term.amount, reason=term.reason)
            for term in sighting.interference.penalties(campaign.rules)
        ),
    )
    check = roll_check(own_dice(campaign, own), f"passive scan {other.id}", scan, value)
    campaign = campaign.with_vessel(remembering(own, PassiveScan(sighting, check.success, other.id)))
    campaign = book(campaign, Topic.SCAN, outcome(scan, check), id_, dice=check.faces, private=True)
    return campaign, evolve(contact, heard=check.success)


def _reported(campaign: Campaign, id_: str, contact: Contact) -> Campaign:
    own, other = campaign.vessel(id_), contact.vessel
    campaign = campaign.with_vessel(evolve(own, picked_up=(*own.picked_up, other.id)))
    text = msg(
        "The passive scan picks up {other}: class {size}, in hex {hex}",
        other=other.name,
        size=other.ship.size.value,
        hex=str(other.position.hex),
    )
    campaign = book(campaign, Topic.SCAN, text, id_, kind=LogKind.CONTACT, target=other.id, private=True)
    is_news = not any(other.id in each.picked_up for each in _watchers(campaign) if each.id != id_)
    if is_news and campaign.rules.flag("scan.stops_clock"):
        return campaign.stopped(StopKind.CONTACT, text, other.id, id_)
    return campaign


def remembering(vessel: Vessel, scan: PassiveScan) -> Vessel:
    """Things that are not on the maps cannot be told apart, so only the last miss among them is kept."""
    scans = [each for each in vessel.passive_scans if each.target != scan.target]
    if scan.target is not None or not scan.success:
        scans.append(scan)
    return evolve(vessel, passive_scans=tuple(scans))
