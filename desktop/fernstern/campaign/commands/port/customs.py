"""The customs' scan for smuggled goods and wanted persons, and the hold that hides from it."""

from collections.abc import Iterator
from itertools import takewhile

from attrs import evolve, frozen

from fernstern.campaign.commands.travel.flights import require_normal_space
from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.parts.log import LogEntry, LogKind, Topic
from fernstern.campaign.state import Campaign
from fernstern.campaign.travel.holds import with_cargo
from fernstern.rules.common.units import require_not_negative
from fernstern.rules.dice.questions import Asker
from fernstern.rules.dice.terms import Term, Value
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.check import roll_check
from fernstern.rules.starslayers.scanning import Interference, is_jamming, outcome
from fernstern.rules.starslayers.ships.cargo import Cargo
from fernstern.rules.stored import stored

_MOVES = (LogKind.COAST, LogKind.JUMP, LogKind.ENTRY, LogKind.LEAVE_ORBIT)


@stored("customs.CustomsScan")
@frozen
class CustomsScan:
    """`value` is the check value of the customs' scanner. A patrol can scan too, so it needs no starport."""

    vessel: str
    value: int

    @property
    def label(self) -> Message:
        return msg("Customs scan")

    def check_value(self, campaign: Campaign) -> Value:
        """Shields stop no scan, but a jammer hinders it (L772)."""
        ship = campaign.vessel(self.vessel).ship
        noise = Interference(jammer=ship.outfit.jammer if is_jamming(ship) else 0)
        return Value((Term(self.value, msg("scanner")), *noise.penalties(campaign.rules)))

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel = campaign.vessel(self.vessel)
        require_normal_space(vessel)
        require_not_negative(self.value)
        prompt = msg("Customs scan of {ship}", ship=vessel.name)
        scan = roll_check(ask, "customs scan", prompt, self.check_value(campaign))
        text = outcome(self.label, scan)
        campaign = book(campaign, Topic.PORT, text, vessel.id, kind=LogKind.CUSTOMS, dice=scan.faces)
        if not scan.success:
            return self._told(campaign, msg("Customs find nothing"))
        if vessel.ship.outfit.smugglers_holds:
            campaign = self._hiding(campaign, ask)
        found = tuple(lot.title for lot in campaign.vessel(self.vessel).ship.outfit.open_cargo.lots)
        return self._told(
            campaign, msg("Customs see: {lots}", lots=found) if found else msg("Customs see no cargo")
        )

    def _hiding(self, campaign: Campaign, ask: Asker) -> Campaign:
        """One check for all the ship's holds (L830). What is found has to be declared."""
        vessel, name = campaign.vessel(self.vessel), msg("Smuggler's hold")
        value = Value((Term(campaign.rules.whole("scan.smugglers_hold"), name),))
        prompt = msg("The smuggler's hold of {ship} hides from the scan", ship=vessel.name)
        check = roll_check(ask, "smuggler's hold", prompt, value)
        campaign = self._told(campaign, outcome(name, check), check.faces)
        if check.success:
            return campaign
        lots = tuple(evolve(lot, stashed=False) for lot in vessel.ship.outfit.cargo.lots)
        text = msg("Customs find the smuggler's hold, and whatever or whoever is in it")
        return self._told(with_cargo(campaign, self.vessel, Cargo(lots)), text)

    def _told(self, campaign: Campaign, text: Message, dice: tuple[int, ...] = ()) -> Campaign:
        return book(campaign, Topic.PORT, text, self.vessel, kind=LogKind.FINDING, dice=dice)


def _since_it_moved(campaign: Campaign, vessel: str) -> Iterator[LogEntry]:
    """The ship's lines since it last flew, the latest first."""
    own = (line for line in reversed(campaign.log) if line.vessel == vessel)
    return takewhile(lambda line: line.kind not in _MOVES, own)


def latest_scan(campaign: Campaign, vessel: str) -> tuple[LogEntry, ...]:
    """The lines of the customs' last roll and its findings, until the ship flies on."""
    lines: list[LogEntry] = []
    for line in _since_it_moved(campaign, vessel):
        if line.kind is LogKind.CUSTOMS:
            return (line, *reversed(lines))
        if line.kind is LogKind.FINDING:
            lines.append(line)
    return ()


def duty_paid(campaign: Campaign, vessel: str) -> int:
    """At this port, since the ship came."""
    return -sum(line.credits for line in _since_it_moved(campaign, vessel) if line.kind is LogKind.DUTY)
