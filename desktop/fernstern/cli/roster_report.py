"""What `fernstern campaign` prints of a roster."""

from fernstern.campaign.parts.rule_systems import mechanics_of
from fernstern.campaign.roster import roster_of
from fernstern.campaign.state import Campaign
from fernstern.cli.output import print_table
from fernstern.language import formats, render, tr
from fernstern.language.roster import condition_of
from fernstern.rules.skirmish.roster import ROLE_NAMES, Member, Roster
from fernstern.rules.skirmish.upkeep import owed, owed_by_the_party


def _named(roster: Roster, for_players: bool) -> list[tuple[str, Member]]:
    if for_players:
        return [(member.public_name, member) for member in roster.party]
    return [(member.name, member) for member in roster.members]


def roster_data(campaign: Campaign, for_players: bool) -> dict[str, object]:
    roster, mechanics = roster_of(campaign), mechanics_of(campaign.system)
    members = [
        {"name": name, "role": member.role.value, "fate": member.fate.value}
        | {"owed": owed(mechanics, roster, member), **mechanics.figures(member.unit)}
        for name, member in _named(roster, for_players)
    ]
    return {"roster": members, "owed": owed_by_the_party(mechanics, roster)}


def print_roster(campaign: Campaign, for_players: bool) -> None:
    roster, mechanics = roster_of(campaign), mechanics_of(campaign.system)
    rows = (
        (
            name,
            render(ROLE_NAMES[member.role]),
            condition_of(roster, member),
            formats.money(owed(mechanics, roster, member)),
        )
        for name, member in _named(roster, for_players)
    )
    print_table((tr("Name"), tr("Role"), tr("Condition"), render(mechanics.bill_words.title)), rows)
