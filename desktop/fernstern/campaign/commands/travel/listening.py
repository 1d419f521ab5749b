"""Listening in on a transmission that the com scanner has picked up (L359)."""

from attrs import frozen

from fernstern.campaign.commands.travel.flights import require_normal_space
from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.state import Campaign
from fernstern.campaign.travel import clock
from fernstern.rules.common.units import ROUND, require_not_negative
from fernstern.rules.dice.questions import Asker
from fernstern.rules.dice.terms import Term, Value
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.check import roll_check
from fernstern.rules.starslayers.scanning import outcome, why_blind
from fernstern.rules.starslayers.ships.crew import Skill
from fernstern.rules.starslayers.ships.ship import Scanner
from fernstern.rules.starslayers.ships.values import check_value
from fernstern.rules.stored import stored


@stored("listening.ListenIn")
@frozen
class ListenIn:
    """`who` of the crew must succeed at hacking, and with a higher result than the `firewall`."""

    vessel: str
    who: str
    firewall: int

    @property
    def label(self) -> Message:
        return msg("Listen in")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel = campaign.vessel(self.vessel)
        require_normal_space(vessel)
        require_not_negative(self.firewall)
        if reason := why_blind(vessel.ship, Scanner.COM, Scanner.TEC):
            raise Refusal(reason)
        hacker = next((member for member in vessel.ship.crew if member.id == self.who), None)
        if hacker is None:
            raise Refusal(msg("That takes someone of the crew."))
        prompt = msg("{name} hacks the transmission", name=hacker.name)
        hack = roll_check(
            ask, "hacking", prompt, check_value(campaign.rules, vessel.ship, hacker, Skill.HACK)
        )
        lines, heard = [], False
        if hack.success:
            name = msg("Firewall")
            firewall = roll_check(ask, "firewall", name, Value((Term(self.firewall, name),)))
            lines, heard = [outcome(name, firewall)], hack.result > firewall.result
        lines.append(msg("The crew listens in") if heard else msg("The transmission stays closed"))
        text = outcome(prompt, hack)
        campaign = clock.spend(campaign, ask, ROUND, Topic.SCAN, text, vessel.id, dice=hack.faces)
        for line in lines:
            campaign = book(campaign, Topic.SCAN, line, vessel.id)
        return campaign
