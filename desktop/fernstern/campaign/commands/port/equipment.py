"""Buying equipment at a starport."""

from attrs import evolve, frozen

from fernstern.campaign.commands.port.services import customer, pay
from fernstern.campaign.state import Campaign
from fernstern.campaign.travel.ports import Bill, prices_for
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.ships.equipment import WARES, room_for_spares
from fernstern.rules.stored import stored


@stored("equipment.BuyWare")
@frozen
class BuyWare:
    vessel: str
    ware: str

    @property
    def label(self) -> Message:
        return msg("Buy equipment")

    def bill(self, campaign: Campaign) -> Bill | None:
        """None if there is no such thing for the ship's class."""
        ware, size = WARES[self.ware], campaign.vessel(self.vessel).ship.size
        price = ware.price(prices_for(campaign, self.vessel), size)
        if price is None:
            return None
        if ware.share > 1:
            working = msg("Half the price of the scanner")
        else:
            working = msg("The price for a ship of class {size}", size=size.value)
        return Bill(price, working, ware.price_key(size))

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        if self.ware not in WARES:
            raise Refusal(msg("No starport sells “{ware}”.", ware=self.ware))
        ship, ware = customer(campaign, self.vessel).ship, WARES[self.ware]
        if reason := ware.why_not(campaign.rules, ship):
            raise Refusal(reason)
        price = ware.price(prices_for(campaign, self.vessel), ship.size) or 0
        campaign = campaign.with_ship(self.vessel, evolve(ship, outfit=ware.added(ship.outfit)))
        return pay(campaign, self.vessel, price, msg("Bought: {ware}", ware=ware.name))


@stored("equipment.BuySpares")
@frozen
class BuySpares:
    vessel: str
    worth: int

    @property
    def label(self) -> Message:
        return msg("Buy spares")

    def bill(self, campaign: Campaign) -> Bill:
        return Bill(self.worth, msg("Spares worth {worth:credits}", worth=self.worth), "")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        ship = customer(campaign, self.vessel).ship
        if self.worth <= 0:
            raise Refusal(msg("Enter an amount first."))
        if self.worth > (room := room_for_spares(campaign.rules, ship)):
            raise Refusal(msg("The ship has room for only {room:credits} more in spares.", room=room))
        outfit = evolve(ship.outfit, spares=ship.outfit.spares + self.worth)
        campaign = campaign.with_ship(self.vessel, evolve(ship, outfit=outfit))
        return pay(campaign, self.vessel, self.worth, self.bill(campaign).working)
