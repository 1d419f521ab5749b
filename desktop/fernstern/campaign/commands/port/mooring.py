"""Entering and leaving orbit, landing and taking off."""

from attrs import evolve, frozen

from fernstern.campaign.commands.travel.flights import require_normal_space, take_off
from fernstern.campaign.fights.peace import require_peace
from fernstern.campaign.logbook.ledger import book, require_fuel
from fernstern.campaign.maps.positions import body_at, orbit_fuel
from fernstern.campaign.parts.log import LogKind, Topic
from fernstern.campaign.state import Campaign, Mooring, Vessel
from fernstern.campaign.travel import convoys, upkeep, voyages
from fernstern.campaign.travel.ports import Bill, prices_for, sized_bill
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.model import Body, BodyKind
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.repairs.hazards import why_no_flight
from fernstern.rules.starslayers.ships.ship import Size
from fernstern.rules.stored import stored

_ALREADY = {
    Mooring.SPACE: msg("The ship is not in orbit."),
    Mooring.ORBIT: msg("The ship is in orbit already."),
}


def has_wilds(body: Body) -> bool:
    return body.kind in (BodyKind.PLANET, BodyKind.MOON, BodyKind.BELT)


@stored("mooring.Moor")
@frozen
class Moor:
    """Takes every step from where the ship is to where it is to be, at the same body. Its tow follows."""

    vessel: str
    mooring: Mooring

    @property
    def label(self) -> Message:
        if self.mooring.landed:
            return msg("Landing")
        return msg("Leave orbit") if self.mooring is Mooring.SPACE else msg("Go into orbit")

    def bill(self, campaign: Campaign) -> Bill:
        """The landing fee, which a ship pays on coming into the starport."""
        return sized_bill(
            prices_for(campaign, self.vessel), "port.landing", campaign.vessel(self.vessel).ship.size
        )

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        require_peace(campaign, self.vessel)
        towed = convoys.towed_by(campaign, campaign.vessel(self.vessel))
        campaign = self._moored(campaign, ask, in_tow=False)
        for each in towed:
            fits = self.mooring is not Mooring.HANGAR or each.ship.size is not Size.D
            following = Moor(each.id, self.mooring if fits else Mooring.BERTH)
            if each.position.mooring is not following.mooring:
                campaign = following._moored(campaign, ask, in_tow=True)
        return campaign

    def _moored(self, campaign: Campaign, ask: Asker, *, in_tow: bool) -> Campaign:
        vessel = campaign.vessel(self.vessel)
        if vessel.tug and not in_tow:
            # It moves by itself, and so casts off.
            campaign = campaign.with_vessel(vessel := evolve(vessel, tug=None))
        body, before = self._body(campaign, vessel), vessel.position.mooring
        if Mooring.SPACE in (before, self.mooring) and not in_tow:
            require_fuel(vessel, orbit_fuel(campaign, body))
        if before is Mooring.SPACE:
            campaign = voyages.enter_orbit(campaign, self.vessel)
        if self.mooring.landed:
            return self._land(campaign, body)
        if before.landed and in_tow:
            campaign = campaign.with_vessel(
                evolve(vessel, position=evolve(vessel.position, mooring=Mooring.ORBIT))
            )
        elif before.landed:
            campaign = take_off(campaign, ask, self.vessel)
        return voyages.leave_orbit(campaign, self.vessel) if self.mooring is Mooring.SPACE else campaign

    def _body(self, campaign: Campaign, vessel: Vessel) -> Body:
        require_normal_space(vessel)
        body = body_at(campaign.atlas, vessel.position)
        if body is None:
            raise Refusal(msg("The ship is not at a world. Fly to one first."))
        if vessel.voyage is not None:
            raise Refusal(msg("The ship is under way. Stop it first."))
        # A crippled ship can still be brought down, but not up again.
        if (
            vessel.position.mooring.landed
            and not self.mooring.landed
            and not vessel.tug
            and (reason := why_no_flight(vessel.ship))
        ):
            raise Refusal(reason)
        if self.mooring is vessel.position.mooring:
            raise Refusal(_ALREADY.get(self.mooring) or msg("The ship is there already."))
        if self.mooring.in_port and not body.port:
            raise Refusal(msg("There is no starport here."))
        if self.mooring is Mooring.HANGAR and vessel.ship.size is Size.D:
            raise Refusal(msg("No hangar holds a ship of class D."))
        if self.mooring is Mooring.WILDS and not has_wilds(body):
            raise Refusal(msg("There is no open ground to land on here."))
        return body

    def _land(self, campaign: Campaign, body: Body) -> Campaign:
        vessel = campaign.vessel(self.vessel)
        position = evolve(vessel.position, mooring=self.mooring)
        campaign = campaign.with_vessel(
            evolve(vessel, position=position, paid_until=campaign.clock, calculation=None)
        )
        if self.mooring is Mooring.WILDS:
            return book(
                campaign,
                Topic.TRAVEL,
                msg("Landed in the wilds of {body}", body=body.name),
                vessel.id,
                kind=LogKind.LANDING,
                target=body.id,
            )
        if not vessel.position.mooring.in_port:
            text = msg("Landed at the starport of {body}", body=body.name)
            campaign = book(
                campaign,
                Topic.PORT,
                text,
                vessel.id,
                kind=LogKind.LANDING,
                target=body.id,
                money=-self.bill(campaign).amount,
            )
        else:
            text = msg("Moved into a hangar") if self.mooring is Mooring.HANGAR else msg("Moved to a berth")
            campaign = book(campaign, Topic.PORT, text, vessel.id)
        return upkeep.charge_berth(campaign, vessel.id)
