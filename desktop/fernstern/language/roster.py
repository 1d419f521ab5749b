"""A roster's members in words."""

from fernstern.campaign.parts.rule_systems import mechanics_of
from fernstern.language import render
from fernstern.rules.fights.state import FATE_NAMES, Fate
from fernstern.rules.skirmish.roster import Member, Roster, look_of


def condition_of(roster: Roster, member: Member) -> str:
    """Such as “Hull 20/32”, or its fate."""
    if member.fate is not Fate.ACTIVE:
        return render(FATE_NAMES[member.fate])
    gauge = look_of(mechanics_of(roster.rules), roster, member).gauges[-1]
    return f"{render(gauge.name)} {gauge.level}/{gauge.most}"
