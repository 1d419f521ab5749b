"""The roster of a campaign under a further rule system, and its share in the purse and the clock."""

from collections.abc import Iterable

from attrs import evolve

from fernstern.campaign.logbook.names import Name
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.state import Campaign
from fernstern.campaign.travel import clock
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Argument, Message, Refusal, msg
from fernstern.rules.skirmish.roster import Member, Role, Roster, come_back
from fernstern.rules.skirmish.state import Outlay, SkirmishState


def roster_under(campaign: Campaign, rules: str) -> Roster | None:
    """Fights under other rules than the campaign's have nothing to do with its roster."""
    roster = campaign.roster
    return roster if isinstance(roster, Roster) and roster.rules == rules else None


def roster_of(campaign: Campaign) -> Roster:
    if roster := roster_under(campaign, campaign.system):
        return roster
    raise Refusal(msg("A Starslayers campaign has no roster."))


def roster_just_now(campaign: Campaign) -> Roster:
    """The roster, with the damage that a fight under way has done so far."""
    roster, fight = roster_of(campaign), campaign.fight
    if fight and not fight.playback and isinstance(fight.state, SkirmishState):
        for unit in fight.state.units:
            if member := roster.find(unit.member):
                roster = roster.with_member(come_back(member, unit))
    return roster


def with_member(campaign: Campaign, member: Member) -> Campaign:
    return evolve(campaign, roster=roster_of(campaign).with_member(member))


def name_in_the_log(member: Member) -> Argument:
    return Name(member.name, member=member.id).argument


def book_outlay(
    campaign: Campaign, ask: Asker, member: Member, what: Message, outlay: Outlay, dice: Iterable[int] = ()
) -> Campaign:
    """The party pays and waits for its own. Others are mended out of sight, while the story goes on."""
    own = member.role is Role.PARTY
    text = msg("{key}: {problem}", key=name_in_the_log(member), problem=what)
    paid = outlay if own else Outlay()
    seconds = min(paid.seconds, clock.LONGEST_WAIT)
    return clock.spend(
        campaign, ask, seconds, Topic.SHIP, text, money=-paid.credits, dice=dice, private=not own
    )
