"""What only a starport's workshop does: new units, and everything in one go."""

from attrs import evolve, frozen

from fernstern.campaign.commands.port.equipment import BuyWare
from fernstern.campaign.commands.port.repairs import Repair, require_repairable
from fernstern.campaign.commands.port.services import customer, pay
from fernstern.campaign.logbook.ledger import require_credits
from fernstern.campaign.state import Campaign
from fernstern.campaign.travel.ports import Bill, prices_for
from fernstern.rules.common.units import HOUR, MINUTE, divide_up
from fernstern.rules.dice.questions import Asker
from fernstern.rules.dice.terms import Term, Value
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.repairs.jobs import (
    Job,
    fault_job,
    repair_value,
    structure_job,
    structure_to_repair,
)
from fernstern.rules.starslayers.repairs.replacements import (
    UNIT_NAMES,
    destroyed_units,
    missing_wares,
    unit_key,
    unit_price,
    with_new_unit,
)
from fernstern.rules.starslayers.ships.ship import Critical, Stat
from fernstern.rules.stored import stored


@stored("workshop.ReplaceUnit")
@frozen
class ReplaceUnit:
    """For a value that damage has brought to 0. Like other equipment, it is fitted at once."""

    vessel: str
    stat: Stat

    @property
    def label(self) -> Message:
        return msg("Replace a destroyed unit")

    def bill(self, campaign: Campaign) -> Bill:
        ship = campaign.vessel(self.vessel).ship
        price = unit_price(prices_for(campaign, self.vessel), ship, self.stat)
        return Bill(price.amount, price.reason, unit_key(self.stat, ship.size))

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        require_repairable(campaign, self.vessel)
        ship = customer(campaign, self.vessel).ship
        if self.stat not in destroyed_units(ship):
            raise Refusal(msg("The ship has no such damage."))
        price = self.bill(campaign).amount
        campaign = campaign.with_ship(self.vessel, with_new_unit(ship, self.stat))
        return pay(campaign, self.vessel, price, msg("Replaced: {unit}", unit=UNIT_NAMES[self.stat]))


@stored("workshop.RepairEverything")
@frozen
class RepairEverything:
    """The staff retry until all is done. Only successes use up parts, so the price is known beforehand."""

    vessel: str

    @property
    def label(self) -> Message:
        return msg("Repair everything")

    def _jobs(self, campaign: Campaign) -> list[Job]:
        """Those that are left once the destroyed units are replaced."""
        ship, prices = campaign.vessel(self.vessel).ship, prices_for(campaign, self.vessel)
        for stat in destroyed_units(ship):
            ship = with_new_unit(ship, stat)
        jobs = [fault_job(prices, ship, fault) for fault in ship.faults]
        points = structure_to_repair(ship)
        return [*jobs, structure_job(prices, ship, points)] if points else jobs

    def estimate(self, campaign: Campaign) -> Value:
        """The price, item by item."""
        ship, prices = campaign.vessel(self.vessel).ship, prices_for(campaign, self.vessel)
        units = (Term(unit_price(prices, ship, s).amount, UNIT_NAMES[s]) for s in destroyed_units(ship))
        wares = (Term(ware.price(prices, ship.size) or 0, ware.name) for ware in missing_wares(prices, ship))
        return Value((*units, *wares, *(Term(job.price, job.name) for job in self._jobs(campaign))))

    def mean_seconds(self, campaign: Campaign) -> int:
        """Rounded up to minutes or, from an hour on, to hours."""
        ship, jobs = campaign.vessel(self.vessel).ship, self._jobs(campaign)
        seconds = sum(j.mean_seconds(repair_value(campaign.rules, ship, None, j.method).total) for j in jobs)
        unit = HOUR if seconds > HOUR else MINUTE
        return divide_up(round(seconds), unit) * unit

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        id_, estimate = self.vessel, self.estimate(campaign)
        require_repairable(campaign, id_)
        if not estimate.terms:
            raise Refusal(msg("Nothing is damaged."))
        ship = customer(campaign, id_).ship
        require_credits(campaign, id_, estimate.total)
        for stat in destroyed_units(ship):
            campaign = ReplaceUnit(id_, stat).apply(campaign, ask)
        for ware in missing_wares(campaign.rules, ship):
            campaign = BuyWare(id_, ware.id).apply(campaign, ask)
        ship = campaign.vessel(id_).ship
        leaks_first = sorted(ship.faults, key=lambda fault: fault.critical is not Critical.FUEL_LEAK)
        campaign = campaign.with_ship(id_, evolve(ship, faults=tuple(leaks_first)))
        for _ in leaks_first:
            campaign = Repair(id_, 0, until_done=True).carry_out(campaign, ask)
        if points := structure_to_repair(ship):
            campaign = Repair(id_, None, until_done=True, points=points).carry_out(campaign, ask)
        return campaign
