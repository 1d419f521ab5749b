"""Repairing a ship, by its crew or by a workshop's staff."""

from typing import NamedTuple

from attrs import evolve, frozen

from fernstern.campaign.fights.peace import require_peace
from fernstern.campaign.logbook.ledger import require_credits
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.state import Campaign, Phase, Vessel
from fernstern.campaign.travel import clock
from fernstern.campaign.travel.ports import has_port, prices_for
from fernstern.rules.dice.questions import Asker, Roll
from fernstern.rules.messages import Message, Refusal, msg, nmsg
from fernstern.rules.starslayers.check import ask_check, dice_for
from fernstern.rules.starslayers.repairs.hazards import EXPLODED, has_exploded, without_fault
from fernstern.rules.starslayers.repairs.jobs import (
    Job,
    fault_job,
    repair_value,
    structure_job,
    structure_to_repair,
)
from fernstern.rules.starslayers.repairs.methods import Method
from fernstern.rules.starslayers.repairs.replacements import UNIT_NAMES, destroyed_units
from fernstern.rules.starslayers.ships.crew import Character
from fernstern.rules.starslayers.ships.ship import Fault, Ship
from fernstern.rules.stored import stored


class Payment(NamedTuple):
    spares: int
    credits: int


class Work(NamedTuple):
    """What came of some tries. `done` of them succeeded."""

    done: int
    tries: int
    seconds: int
    dice: tuple[int, ...]


def at_workshop(campaign: Campaign, vessel: Vessel) -> bool:
    return has_port(campaign, vessel.position) and vessel.position.mooring.in_port


def require_repairable(campaign: Campaign, id_: str) -> None:
    require_peace(campaign, id_)
    if has_exploded(campaign.vessel(id_).ship):
        raise Refusal(EXPLODED)


def fault_at(ship: Ship, place: int) -> Fault:
    if place not in range(len(ship.faults)):
        raise Refusal(msg("The ship has no such damage."))
    return ship.faults[place]


@stored("repairs.Repair")
@frozen
class Repair:
    """Works on the fault with this place in the ship's list or, given none, on `points` of structure.

    `who` is a member of the crew, or None for a workshop's staff. It is one try with the table's dice,
    unless the app is to roll `until_done`. Only a success uses up parts.
    """

    vessel: str
    fault: int | None
    who: str | None = None
    until_done: bool = False
    points: int = 1

    @property
    def label(self) -> Message:
        return msg("Repair the ship")

    def job(self, campaign: Campaign) -> Job:
        ship, prices = campaign.vessel(self.vessel).ship, prices_for(campaign, self.vessel)
        if self.fault is None:
            return structure_job(prices, ship, self.points if self.until_done else 1)
        return fault_job(prices, ship, fault_at(ship, self.fault))

    def payment(self, campaign: Campaign, steps: int) -> Payment:
        """The crew uses the spares first. A workshop sells its own parts."""
        job = self.job(campaign)
        own = self.who is not None and job.method is not Method.WORKSHOP
        price = steps * job.parts.total
        spares = min(price, campaign.vessel(self.vessel).ship.outfit.spares) if own else 0
        return Payment(spares, price - spares)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        require_repairable(campaign, self.vessel)
        vessel, job = campaign.vessel(self.vessel), self.job(campaign)
        self._require_damage(vessel.ship)
        to_buy = self.payment(campaign, job.steps).credits
        if at_workshop(campaign, vessel):
            require_credits(campaign, vessel.id, to_buy)
        elif self.who is None or job.method is Method.WORKSHOP:
            raise Refusal(msg("That needs a workshop. Land at a starport first."))
        elif to_buy:
            text = msg(
                "The parts cost {price:credits}, and the spares aboard are worth {spares:credits}.",
                price=job.price,
                spares=vessel.ship.outfit.spares,
            )
            raise Refusal(text)
        if job.method is Method.OUTSIDE and vessel.voyage and vessel.voyage.phase is Phase.JUMPING:
            raise Refusal(msg("Nobody can go outside in psi space."))
        return self.carry_out(campaign, ask)

    def _require_damage(self, ship: Ship) -> None:
        if self.fault is None:
            if not (lost := structure_to_repair(ship)):
                raise Refusal(msg("The ship has no such damage."))
            if not 1 <= self.points <= lost:
                raise Refusal(msg("From 1 to {most} points can be repaired.", most=lost))
            return
        for stat in destroyed_units(ship):
            if stat in fault_at(ship, self.fault).lost:
                raise Refusal(msg("Beyond repair. Replace this first: {unit}.", unit=UNIT_NAMES[stat]))

    def _mechanic(self, ship: Ship) -> Character | None:
        who = next((member for member in ship.crew if member.id == self.who), None)
        if who is None and self.who is not None:
            raise Refusal(msg("Whoever was to repair it is no longer aboard."))
        return who

    def carry_out(self, campaign: Campaign, ask: Asker) -> Campaign:
        """Without asking whether it can be paid. The damage goes on until the time has passed."""
        job, who = self.job(campaign), self._mechanic(campaign.vessel(self.vessel).ship)
        work = self._work(campaign, ask, job, who)
        paid = self.payment(campaign, work.done)
        text = _report(job, _name(who), work, paid.spares)
        dice = work.dice if work.tries == 1 else ()
        campaign = clock.spend(
            campaign, ask, work.seconds, Topic.SHIP, text, self.vessel, money=-paid.credits, dice=dice
        )
        ship = campaign.vessel(self.vessel).ship
        ship = evolve(ship, outfit=evolve(ship.outfit, spares=ship.outfit.spares - paid.spares))
        if self.fault is None:
            ship = evolve(ship, structure_lost=structure_to_repair(ship) - work.done)
        elif work.done:
            ship = without_fault(ship, self.fault)
        return campaign.with_ship(self.vessel, ship)

    def _work(self, campaign: Campaign, ask: Asker, job: Job, who: Character | None) -> Work:
        value = repair_value(campaign.rules, campaign.vessel(self.vessel).ship, who, job.method)
        by_hand = who is not None and not self.until_done
        time = msg("Time for the repair: {job}", job=job.name)
        prompt = msg("{name} repairs: {fault}", name=_name(who), fault=job.name)
        done = tries = seconds = 0
        dice: list[int] = []
        while not tries or (self.until_done and done < job.steps):
            if job.seconds_a_pip:
                dice += ask.roll(Roll(f"repair time {tries}", time, by_hand=by_hand))
                seconds += dice[-1] * job.seconds_a_pip
            roll = Roll(f"repair {tries}", prompt, dice_for(value.total), value=value, by_hand=by_hand)
            check = ask_check(ask, roll)
            dice += check.faces
            done, tries = done + check.success, tries + 1
        return Work(done, tries, seconds, tuple(dice))


def _name(who: Character | None) -> Message | str:
    return who.name if who else msg("The workshop")


def _report(job: Job, name: Message | str, work: Work, spares: int) -> Message:
    if not work.done:
        return msg("{name} fails to repair: {job}", name=name, job=job.name)
    text = nmsg(
        "{name} has repaired in {count} try: {job}",
        "{name} has repaired in {count} tries: {job}",
        work.tries,
        name=name,
        job=job.name,
    )
    return msg("{repair}, with spares worth {spares:credits}", repair=text, spares=spares) if spares else text
