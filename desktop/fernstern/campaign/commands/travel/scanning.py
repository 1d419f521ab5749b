"""Scanning a thing, an area or a whole system."""

from attrs import evolve, frozen

from fernstern.campaign.commands.travel.flights import require_normal_space
from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.parts.log import LogKind, Mention, Topic
from fernstern.campaign.state import Campaign, Mooring, Vessel
from fernstern.campaign.travel import clock
from fernstern.campaign.travel.contacts import contacts_of, earlier_scan, remembering
from fernstern.rules.common.units import DAY, MINUTE, ROUND
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.model import Body, BodyKind, SystemMap
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers import scanning
from fernstern.rules.starslayers.check import Check, roll_check, roll_d20
from fernstern.rules.starslayers.scanning import GridArea, Interference, PassiveScan, Sighting
from fernstern.rules.starslayers.ships.ship import Scanner, Size
from fernstern.rules.starslayers.ships.words import SCANNER_NAMES
from fernstern.rules.stored import stored


def _roll(
    campaign: Campaign, ask: Asker, vessel: Vessel, prompt: Message, scanner: Scanner, noise: Interference
) -> Check:
    if noise.rock < 0 or noise.jammer < 0:
        raise Refusal(msg("Interference cannot be negative."))
    return roll_check(ask, "scan", prompt, scanning.scan_value(campaign.rules, vessel.ship, scanner, noise))


@stored("scanning.Scan")
@frozen
class Scan:
    """`target` is the ship on the maps that it looks for, if any."""

    vessel: str
    sighting: Sighting
    active: bool
    target: str | None = None

    @property
    def label(self) -> Message:
        return msg("Active scan") if self.active else msg("Passive scan")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel, sighting = campaign.vessel(self.vessel), self.sighting
        require_normal_space(vessel)
        if reason := scanning.why_undetected(vessel.ship, sighting, active=self.active):
            raise Refusal(reason)
        if not scanning.needs_roll(campaign.rules, sighting, active=self.active):
            raise Refusal(msg("Without interference, a passive scan needs no roll."))
        if not self.active and earlier_scan(vessel, sighting, self.target):
            raise Refusal(msg("This passive scan has had its one try."))
        scan = msg("{scan} ({scanner})", scan=self.label, scanner=SCANNER_NAMES[sighting.scanner])
        check = _roll(campaign, ask, vessel, scan, sighting.scanner, sighting.interference)
        # The value of a passive scan would tell the players of a jammer that they may not have noticed.
        private, text = not self.active, scanning.outcome(scan, check)
        if not self.active:
            campaign = campaign.with_vessel(
                remembering(vessel, PassiveScan(sighting, check.success, self.target))
            )
        campaign = clock.spend(
            campaign, ask, ROUND, Topic.SCAN, text, vessel.id, dice=check.faces, private=private
        )
        if self.active or check.success:
            return campaign
        text = msg("The passive scan gets no second try while the interference lasts")
        return book(campaign, Topic.SCAN, text, vessel.id, private=True)


@stored("scanning.GridScan")
@frozen
class GridScan:
    vessel: str
    area: GridArea
    scanner: Scanner
    interference: Interference

    @property
    def label(self) -> Message:
        return msg("Grid scan")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel = campaign.vessel(self.vessel)
        require_normal_space(vessel)
        if reason := scanning.why_blind(vessel.ship, self.scanner, active=True):
            raise Refusal(reason)
        if vessel.voyage is not None:
            raise Refusal(msg("The ship is under way. Stop it first."))
        if self.area.needs_world and vessel.position.mooring is Mooring.SPACE:
            raise Refusal(msg("An area that large is scanned from orbit."))
        area, scanner = scanning.AREA_NAMES[self.area], SCANNER_NAMES[self.scanner]
        scan = msg("Grid scan: {area} ({scanner})", area=area, scanner=scanner)
        check = _roll(campaign, ask, vessel, scan, self.scanner, self.interference)
        seconds, text = self.area.seconds(campaign.rules), scanning.outcome(scan, check)
        return clock.spend(campaign, ask, seconds, Topic.SCAN, text, vessel.id, dice=check.faces)


@stored("scanning.ScanSystem")
@frozen
class ScanSystem:
    """Charts the bodies that are not hidden. What else it finds goes to the GM alone, to tell or not."""

    vessel: str

    @property
    def label(self) -> Message:
        return msg("System scan")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel = campaign.vessel(self.vessel)
        require_normal_space(vessel)
        key = vessel.position.system
        if key is None:
            raise Refusal(msg("There is no system here to scan."))
        if vessel.position.mooring.landed:
            raise Refusal(msg("A system scan works only from space."))
        if reason := scanning.why_blind(vessel.ship, Scanner.BIO, Scanner.STRUCTURE):
            raise Refusal(reason)
        minutes = roll_d20(ask, "system scan", msg("System scan: how many minutes it takes"))
        system = campaign.atlas.system_map(key)
        tech, starships = _tech_report(campaign, vessel, system), _starships(campaign, vessel)
        campaign = clock.spend(
            campaign, ask, minutes * MINUTE, Topic.SCAN, self.label, vessel.id, dice=[minutes]
        )

        vessel = campaign.vessel(self.vessel)
        charts = {**vessel.scanned_until, key: campaign.clock + DAY}
        campaign = campaign.with_vessel(evolve(vessel, scanned_until=charts))
        found = [body for body in system.bodies if not body.hidden]
        if campaign.is_with_players(vessel):
            campaign = campaign.charting(key, (body.id for body in found))
        if found:
            shown = msg("The scan shows {bodies}", bodies=tuple(body.name for body in found))
            text = msg("{shown}. {habitable}", shown=shown, habitable=_habitable(found))
            mentions = [Mention(key, body.id) for body in found]
            campaign = book(
                campaign,
                Topic.SCAN,
                text,
                vessel.id,
                kind=LogKind.SYSTEM_SCAN,
                target=vessel.position.system,
                mentions=mentions,
            )
        if hidden := tuple(body.name for body in system.bodies if body.hidden):
            text = msg("Hidden, and left out of the scan: {bodies}", bodies=hidden)
            campaign = book(campaign, Topic.SCAN, text, vessel.id, private=True)
        if starships:
            text = msg("Ships of class D in the system: {names}", names=starships)
            campaign = book(campaign, Topic.SCAN, text, vessel.id, private=True)
        return book(campaign, Topic.SCAN, tech, vessel.id, private=True)


def _habitable(found: list[Body]) -> Message:
    if names := tuple(body.name for body in found if body.is_habitable):
        return msg("Habitable: {bodies}", bodies=names)
    return msg("The scan finds no habitable world")


def _starships(campaign: Campaign, vessel: Vessel) -> tuple[str, ...]:
    """At any distance, unless they are jamming."""
    others = (contact.vessel for contact in contacts_of(campaign, vessel))
    return tuple(v.name for v in others if v.ship.size is Size.D and not scanning.is_jamming(v.ship))


def _tech_report(campaign: Campaign, vessel: Vessel, system: SystemMap) -> Message:
    """Stations and starports count as tech of class C or larger."""
    if Scanner.TEC not in vessel.ship.outfit.scanners or vessel.position.hex is None:
        return msg("Without a tec scanner, the scan says nothing about tech")
    here, distance = vessel.position.hex, system.grid.layout.distance
    built = [
        b for b in system.bodies if (b.port or b.kind is BodyKind.STATION) and distance(here, b.hex) <= 1
    ]
    ships = [contact.vessel for contact in contacts_of(campaign, vessel) if contact.picked_up]
    if names := (*(body.name for body in built), *(ship.name for ship in ships)):
        return msg("Tech of class C or larger within 1 RT: {names}", names=names)
    return msg("No tech of class C or larger within 1 RT")
