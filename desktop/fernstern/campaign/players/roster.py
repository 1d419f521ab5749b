"""The party's own on the roster, as the players know them."""

from fernstern.campaign.parts.rule_systems import mechanics_of
from fernstern.campaign.players.cards import MemberCard
from fernstern.campaign.roster import roster_of
from fernstern.campaign.state import Campaign
from fernstern.rules.fights.scenery import Hull
from fernstern.rules.fights.state import FATE_NAMES, Fate
from fernstern.rules.skirmish.roster import look_of
from fernstern.rules.skirmish.upkeep import owed

_ON_FOOT = "person"


def member_cards(campaign: Campaign) -> tuple[MemberCard, ...]:
    roster, cards = roster_of(campaign), []
    mechanics = mechanics_of(roster.rules)
    for member in roster.party:
        gauge = look_of(mechanics, roster, member).gauges[-1]
        fate = None if member.fate is Fate.ACTIVE else FATE_NAMES[member.fate]
        cost, bill = owed(mechanics, roster, member), mechanics.bill_words.title
        cards.append(MemberCard(member.public_name, gauge.level, gauge.most, cost, bill, fate))
    return tuple(cards)


def flagship(campaign: Campaign) -> Hull | None:
    """The party's first ship, which stands for it on the maps."""
    roster = roster_of(campaign)
    afloat = (member for member in roster.party if member.fate is not Fate.DESTROYED)
    hulls = (look_of(mechanics_of(roster.rules), roster, member).hull for member in afloat)
    return next((hull for hull in hulls if not hull.shape.startswith(_ON_FOOT)), None)
