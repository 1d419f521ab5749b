"""The GM's free hand with critical damage."""

from attrs import evolve, frozen

from fernstern.campaign.commands.port.repairs import fault_at
from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.state import Campaign
from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.common.units import HOUR, divide_up
from fernstern.rules.dice.questions import Asker, Roll
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.repairs.hazards import lasting_value, without_fault
from fernstern.rules.starslayers.ships.ship import Critical, Fault, Stat
from fernstern.rules.starslayers.ships.words import CRITICAL_NAMES
from fernstern.rules.stored import stored


def lasting_criticals(rules: Rulebook) -> list[Critical]:
    """Those that stay as a fault. The others cost structure or a piece of equipment."""
    return [critical for critical in Critical if f"critical.{critical.value}.repair" in rules]


@stored("faults.AddFault")
@frozen
class AddFault:
    """Gives a ship critical damage, with the dice and the points that this has in a fight."""

    vessel: str
    critical: Critical

    @property
    def label(self) -> Message:
        return msg("Damage set by the GM: {damage}", damage=CRITICAL_NAMES[self.critical])

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel, critical, rules = campaign.vessel(self.vessel), self.critical, campaign.rules
        if critical not in lasting_criticals(rules):
            raise Refusal(msg("That damage leaves no fault. Edit the structure or the equipment instead."))
        keys = {stat: f"critical.{critical.value}.{stat.value}" for stat in Stat}
        points = {stat: rules.whole(key) for stat, key in keys.items() if key in rules}
        dice: tuple[int, ...] = ()
        air = None
        if critical is Critical.ARMOUR:
            dice = ask.roll(Roll("armour", msg("Damage to the armour of {ship}", ship=vessel.name)))
            points = {Stat.HULL: divide_up(dice[0], 2)}
        elif critical in (Critical.LIFE_SUPPORT, Critical.OXYGEN):
            dice = ask.roll(Roll("air", msg("Hours of air left in {ship}", ship=vessel.name), 2))
            air = sum(dice) * HOUR
        lost = {s: least for s, n in points.items() if (least := min(n, lasting_value(vessel.ship, s))) > 0}
        if points and not lost:
            raise Refusal(msg("That value is at 0 already."))
        ship = evolve(vessel.ship, faults=(*vessel.ship.faults, Fault(critical, lost, air)))
        return book(campaign.with_ship(vessel.id, ship), Topic.CORRECTION, self.label, vessel.id, dice=dice)


@stored("faults.ClearFault")
@frozen
class ClearFault:
    """`place` is the fault's in the ship's list."""

    vessel: str
    place: int

    @property
    def label(self) -> Message:
        return msg("Clear the damage")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        ship = campaign.vessel(self.vessel).ship
        damage = CRITICAL_NAMES[fault_at(ship, self.place).critical]
        campaign = campaign.with_ship(self.vessel, without_fault(ship, self.place))
        text = msg("Damage cleared by the GM: {damage}", damage=damage)
        return book(campaign, Topic.CORRECTION, text, self.vessel)
