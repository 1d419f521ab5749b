"""What the strip says of a roster, in the places where it tells of a Starslayers ship."""

from typing import NamedTuple

from fernstern.campaign.parts.rule_systems import mechanics_of
from fernstern.campaign.roster import roster_just_now
from fernstern.campaign.state import Campaign
from fernstern.language import formats, render, tr
from fernstern.language.roster import condition_of
from fernstern.rules.fights.state import Fate
from fernstern.rules.skirmish.roster import Roster, look_of
from fernstern.rules.skirmish.upkeep import owed_by_the_party


class RosterStanding(NamedTuple):
    """`level` is the party's mean condition, from 0 to 1. `details` has a line for each."""

    summary: str
    level: float
    bill: str
    bill_role: str
    details: str


def roster_standing(campaign: Campaign) -> RosterStanding:
    roster, mechanics = roster_just_now(campaign), mechanics_of(campaign.system)
    party = roster.party
    fit = [look_of(mechanics, roster, each).gauges[-1] for each in party if each.fate is Fate.ACTIVE]
    summary = tr("{fit} of {all} fit to fight", fit=len(fit), all=len(party))
    return RosterStanding(
        condition_of(roster, party[0]) if len(party) == 1 else summary,
        sum(gauge.level / max(gauge.most, 1) for gauge in fit) / max(len(party), 1),
        *_bill(roster),
        "\n".join(
            tr("{key}: {problem}", key=each.name, problem=condition_of(roster, each)) for each in party
        ),
    )


def _bill(roster: Roster) -> tuple[str, str]:
    mechanics = mechanics_of(roster.rules)
    words = mechanics.bill_words
    if owed := owed_by_the_party(mechanics, roster):
        return tr("{key}: {problem}", key=words.short, problem=formats.money(owed)), "warning"
    if roster.party and all(each.fate is Fate.DESTROYED for each in roster.party):
        return tr("Past saving"), "bad"
    return render(words.nothing), "good"
