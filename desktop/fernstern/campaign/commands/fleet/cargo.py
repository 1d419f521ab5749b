"""Loading, editing and delivering the lots in a ship's hold. A lot's `number` counts from 0."""

from attrs import evolve, frozen

from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.maps.destinations import keeping_place
from fernstern.campaign.parts.deadlines import DeadlineState
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.state import Campaign, Vessel
from fernstern.campaign.travel.deadlines import closed, has_reached
from fernstern.campaign.travel.holds import with_cargo
from fernstern.rules.common.names import checked_alias
from fernstern.rules.common.units import require_not_negative
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.ships.cargo import Lot
from fernstern.rules.stored import stored


def lot_aboard(vessel: Vessel, number: int) -> Lot:
    if not 0 <= number < len(lots := vessel.ship.outfit.cargo.lots):
        raise Refusal(msg("That lot is no longer aboard."))
    return lots[number]


def _checked(lot: Lot) -> Lot:
    require_not_negative(lot.worth, lot.pay)
    return evolve(lot, name=checked_alias(lot.name))


@stored("cargo.AddLot")
@frozen
class AddLot:
    vessel: str
    lot: Lot

    @property
    def label(self) -> Message:
        return msg("Add a lot")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        cargo = campaign.vessel(self.vessel).ship.outfit.cargo.adding(_checked(self.lot))
        campaign = evolve(campaign, atlas=keeping_place(campaign.atlas, self.lot.destination))
        return with_cargo(campaign, self.vessel, cargo)


@stored("cargo.EditLot")
@frozen
class EditLot:
    vessel: str
    number: int
    lot: Lot

    @property
    def label(self) -> Message:
        return msg("Edit the lot")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel = campaign.vessel(self.vessel)
        if self.lot.destination != lot_aboard(vessel, self.number).destination:
            campaign = evolve(campaign, atlas=keeping_place(campaign.atlas, self.lot.destination))
        return with_cargo(
            campaign, vessel.id, vessel.ship.outfit.cargo.replacing(self.number, _checked(self.lot))
        )


@stored("cargo.RemoveLot")
@frozen
class RemoveLot:
    vessel: str
    number: int

    @property
    def label(self) -> Message:
        return msg("Remove the lot")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel = campaign.vessel(self.vessel)
        lot_aboard(vessel, self.number)
        return with_cargo(campaign, vessel.id, vessel.ship.outfit.cargo.without(self.number))


@stored("cargo.DeliverLot")
@frozen
class DeliverLot:
    """Of several lots with one deadline, the last to be delivered meets it.

    It is paid even when late, unless another `pay` is named.
    """

    vessel: str
    number: int
    pay: int | None = None

    @property
    def label(self) -> Message:
        return msg("Deliver the lot")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel = campaign.vessel(self.vessel)
        lot = lot_aboard(vessel, self.number)
        if lot.destination and not has_reached(campaign, vessel, lot.destination):
            raise Refusal(msg("The ship is not at this lot's destination."))
        campaign = RemoveLot(vessel.id, self.number).apply(campaign, ask)
        require_not_negative(pay := lot.pay if self.pay is None else self.pay)
        campaign = book(campaign, Topic.PORT, msg("Delivered: {lot}", lot=lot.title), vessel.id, money=pay)
        # What others carry does not hold the party up, or a hidden hold would show on the table.
        fleet = (
            each for each in campaign.vessels if each.id == vessel.id or (each.owned and not each.hidden)
        )
        awaited = {other.deadline for each in fleet for other in each.ship.outfit.cargo.lots}
        deadline = campaign.deadline(lot.deadline)
        if deadline is None or not deadline.is_open or deadline.id in awaited:
            return campaign
        return closed(campaign, deadline, DeadlineState.MET)
