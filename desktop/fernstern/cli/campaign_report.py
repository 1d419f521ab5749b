"""What `fernstern campaign` prints."""

from collections.abc import Sequence

from fernstern.campaign.maps.positions import body_at
from fernstern.campaign.parts.deadlines import Deadline
from fernstern.campaign.parts.log import LogEntry, Mention
from fernstern.campaign.players.deadlines import public_deadlines
from fernstern.campaign.players.knowledge import is_known
from fernstern.campaign.players.log import players_log
from fernstern.campaign.state import Campaign
from fernstern.cli.output import in_hours, in_te, print_json, print_table
from fernstern.cli.roster_report import print_roster, roster_data
from fernstern.language import formats, render, tr
from fernstern.language.deadlines import standing_of

_WITHOUT_A_SHIP = (1, 2, 3, 5)


def print_report(
    campaign: Campaign, *, as_json: bool, for_players: bool = False, first_line: int = 0
) -> None:
    """Prints the campaign, with its log from `first_line` on."""
    vessel = campaign.party_vessel
    log = players_log(campaign) if for_players else campaign.log
    place, cooldown = _place(campaign, for_players), max(vessel.ready_at - campaign.clock, 0)
    deadlines = public_deadlines(campaign) if for_players else campaign.deadlines
    if as_json:
        figures = {"hours": in_hours(campaign.clock), "fuel": in_te(vessel.fuel), "credits": campaign.credits}
        lines = [_described(campaign, entry) for entry in log]
        dues = [
            {"text": each.text, "due": in_hours(each.due), "state": each.state.value} for each in deadlines
        ]
        rules: dict[str, object] = {"rules": campaign.system}
        if campaign.roster:
            rules |= roster_data(campaign, for_players)
        print_json(
            rules | figures | place | {"cooldown_hours": in_hours(cooldown), "deadlines": dues, "log": lines}
        )
        return
    where = ", ".join(str(place[key]) for key in ("system", "body") if place[key])
    standing = (
        vessel.public_name if for_players else vessel.name,
        formats.date(campaign.clock),
        where or "-",
        place["hex"] or "-",
        formats.fuel(vessel.fuel),
        formats.money(campaign.credits),
        formats.duration(cooldown) if cooldown else "-",
    )
    heads = (tr("Ship"), tr("Date"), tr("Position"), tr("Hex"), tr("Fuel"), tr("Credits"), tr("Cooldown"))
    if campaign.roster:
        print_table([heads[n] for n in _WITHOUT_A_SHIP], [[standing[n] for n in _WITHOUT_A_SHIP]])
        print()
        print_roster(campaign, for_players)
    else:
        print_table(heads, [standing])
    if deadlines:
        print()
        _print_deadlines(deadlines, campaign.clock)
    if log[first_line:]:
        print()
        _print_log(log[first_line:])


def _print_deadlines(deadlines: Sequence[Deadline], clock: int) -> None:
    rows = ((formats.date(each.due), standing_of(each, clock), each.text) for each in deadlines)
    print_table((tr("Date"), tr("Due in"), tr("Deadline")), rows)


def _place(campaign: Campaign, for_players: bool) -> dict[str, object]:
    vessel = campaign.party_vessel
    position, body = vessel.position, body_at(campaign.atlas, vessel.position)
    system = campaign.atlas.galaxy.by_id.get(position.system or "")
    if for_players and (vessel.hidden or not is_known(campaign, Mention(position.system or ""))):
        return dict.fromkeys(("system", "body", "hex", "cluster"))
    if for_players and system and body and not is_known(campaign, Mention(system.id, body.id)):
        body = None
    return {
        "system": system.name if system else None,
        "body": body.name if body else None,
        "hex": position.hex if system else position.cluster,
        "cluster": position.cluster,
    }


def _described(campaign: Campaign, entry: LogEntry) -> dict[str, object]:
    return {
        "text": render(entry.text),
        "clock": in_hours(entry.clock),
        "hours": in_hours(entry.seconds),
        "fuel": in_te(entry.fuel),
        "credits": entry.credits,
        "dice": entry.dice,
        "party": entry.vessel in (None, campaign.party),
    }


def _print_log(log: Sequence[LogEntry]) -> None:
    rows = (
        (
            formats.date(entry.clock),
            formats.duration(entry.seconds) if entry.seconds else "",
            formats.fuel(entry.fuel) if entry.fuel else "",
            formats.money(entry.credits) if entry.credits else "",
            " ".join(map(str, entry.dice)),
            render(entry.text),
        )
        for entry in log
    )
    print_table((tr("Date"), tr("Time"), tr("Fuel"), tr("Credits"), tr("Dice"), tr("Event")), rows)
