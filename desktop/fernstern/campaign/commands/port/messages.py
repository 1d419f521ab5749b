"""Sending word to another place."""

from collections.abc import Iterable
from enum import Enum

from attrs import evolve, frozen

from fernstern.campaign.commands.port.services import customer, pay
from fernstern.campaign.commands.travel.flights import require_normal_space
from fernstern.campaign.logbook.ledger import book, require_credits
from fernstern.campaign.parts.log import LogKind, Mention, Topic
from fernstern.campaign.state import Campaign, Mooring, Vessel
from fernstern.campaign.travel.ports import Bill, has_port, prices_for
from fernstern.rules.common.units import HOUR
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.places import Place, name_of
from fernstern.rules.messages import Message, Refusal, msg, nmsg
from fernstern.rules.starslayers.ships.capsules import capsule_name, require_ranges
from fernstern.rules.starslayers.ships.ship import Critical
from fernstern.rules.stored import stored


@stored("Carrier")
class Carrier(Enum):
    HOLOSTREAM = "holostream"
    CAPSULE = "capsule"
    SPACECOM = "spacecom"


CARRIER_NAMES = {
    Carrier.HOLOSTREAM: msg("Holostream"),
    Carrier.CAPSULE: msg("Messenger capsule"),
    Carrier.SPACECOM: msg("Spacecom"),
}


def _by_the_cluster(campaign: Campaign, vessel: str, carrier: Carrier, clusters: int) -> Bill:
    key = f"message.{carrier.value}"
    rate = prices_for(campaign, vessel).whole(key)
    working = nmsg(
        "{count} cluster at {rate:credits}", "{count} clusters at {rate:credits}", clusters, rate=rate
    )
    return Bill(clusters * rate, working, key)


def _with_capsules(campaign: Campaign, vessel: Vessel, capsules: Iterable[int]) -> Campaign:
    outfit = evolve(vessel.ship.outfit, capsules=tuple(sorted(capsules)))
    return campaign.with_ship(vessel.id, evolve(vessel.ship, outfit=outfit))


@stored("messages.BuyCapsule")
@frozen
class BuyCapsule:
    vessel: str
    clusters: int

    @property
    def label(self) -> Message:
        return msg("Buy a capsule")

    def bill(self, campaign: Campaign) -> Bill:
        return _by_the_cluster(campaign, self.vessel, Carrier.CAPSULE, self.clusters)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel = customer(campaign, self.vessel)
        require_ranges(self.clusters)
        campaign = _with_capsules(campaign, vessel, (*vessel.ship.outfit.capsules, self.clusters))
        text = msg("Bought: {ware}", ware=capsule_name(self.clusters))
        return pay(campaign, vessel.id, self.bill(campaign).amount, text)


@stored("messages.SendMessage")
@frozen
class SendMessage:
    """`to` is on the galaxy map. The clock does not wait for the message."""

    vessel: str
    carrier: Carrier
    to: Place

    @property
    def label(self) -> Message:
        return msg("Send a message")

    def clusters(self, campaign: Campaign) -> int:
        """As the crow flies, and never less than one."""
        start = campaign.vessel(self.vessel).position.cluster
        return max(campaign.atlas.galaxy.grid.layout.distance(start, self.to.hex), 1)

    def seconds(self, campaign: Campaign) -> int:
        if self.carrier is Carrier.HOLOSTREAM:
            return 0
        hours = campaign.rules.whole(f"message.{self.carrier.value}_hours")
        return hours * HOUR * (self.clusters(campaign) if self.carrier is Carrier.CAPSULE else 1)

    def bill(self, campaign: Campaign) -> Bill | None:
        """None if the carrier does not get there."""
        if not self.reaches(campaign.vessel(self.vessel)):
            return None
        if self.carrier is Carrier.HOLOSTREAM:
            return Bill(0, msg("Free, but both ends need a holostreamer"), "")
        if capsule := self._capsule_aboard(campaign):
            return Bill(0, msg("From those aboard: {capsule}", capsule=capsule_name(capsule)), "")
        return _by_the_cluster(campaign, self.vessel, self.carrier, self.clusters(campaign))

    def _capsule_aboard(self, campaign: Campaign) -> int | None:
        """The one of the shortest range that gets there."""
        if self.carrier is not Carrier.CAPSULE:
            return None
        capsules, clusters = campaign.vessel(self.vessel).ship.outfit.capsules, self.clusters(campaign)
        return min((capsule for capsule in capsules if capsule >= clusters), default=None)

    def reaches(self, vessel: Vessel) -> bool:
        if self.carrier is Carrier.HOLOSTREAM:
            return self.to.site is not None and self.to.site == vessel.position.system
        return self.carrier is Carrier.CAPSULE or self.to.site is not None

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel, galaxy = campaign.vessel(self.vessel), campaign.atlas.galaxy
        require_normal_space(vessel)
        if self.to.hex not in galaxy.grid or (self.to.site is not None and self.to.site not in galaxy.by_id):
            raise Refusal(msg("That place is no longer on the maps."))
        if reason := self._obstacle(campaign, vessel):
            raise Refusal(reason)
        price = bill.amount if (bill := self.bill(campaign)) else 0
        require_credits(campaign, vessel.id, price)
        if capsule := self._capsule_aboard(campaign):
            left = list(vessel.ship.outfit.capsules)
            left.remove(capsule)
            campaign = _with_capsules(campaign, vessel, left)
        text = msg(
            "{carrier} to {place}, arriving: {arrival:date}",
            carrier=CARRIER_NAMES[self.carrier],
            place=name_of(galaxy, self.to),
            arrival=campaign.clock + self.seconds(campaign),
        )
        mentions = [Mention(self.to.site)] if self.to.site else []
        return book(
            campaign,
            Topic.PORT,
            text,
            vessel.id,
            kind=LogKind.MESSAGE,
            target=self.to.site,
            money=-price,
            mentions=mentions,
        )

    def _obstacle(self, campaign: Campaign, vessel: Vessel) -> Message | None:
        in_port = vessel.position.mooring.in_port
        if self.carrier is Carrier.CAPSULE:
            if in_port or self._capsule_aboard(campaign):
                return None
            return msg("No capsule aboard gets that far, and only a starport sells them.")
        if self.carrier is Carrier.HOLOSTREAM:
            if not self.reaches(vessel):
                return msg("A holostream does not leave its system.")
            if not vessel.ship.outfit.holostreamer:
                return msg("The ship has no holostreamer.")
            if vessel.ship.suffers(Critical.COMMS):
                return msg("Radio and scanners are out.")
        if self.carrier is Carrier.SPACECOM:
            if not self.reaches(vessel):
                return msg("Spacecom has no relay in deep space.")
            if not has_port(campaign, vessel.position) or vessel.position.mooring is Mooring.SPACE:
                return msg("Spacecom is open only on a world with a starport, or in its orbit.")
            if vessel.ship.suffers(Critical.COMMS) and not in_port:
                return msg("The radio is out. Land at the starport to use Spacecom there.")
        return None
