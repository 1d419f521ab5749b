"""fernstern campaign"""

import argparse
import os
from contextlib import closing
from pathlib import Path

from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.beginning import STARTING_CREDITS
from fernstern.campaign.commands.deadlines import AddDeadline
from fernstern.campaign.commands.logbook import MOST_CREDITS, MOST_DAYS
from fernstern.campaign.direct_flights import fly_directly
from fernstern.campaign.maps.destinations import find_destination, find_position
from fernstern.campaign.parts.deadlines import Deadline
from fernstern.campaign.parts.rule_systems import HOME, SYSTEMS
from fernstern.campaign.players.places import find_known_place
from fernstern.campaign.players.view import players_view
from fernstern.campaign.state import Campaign
from fernstern.cli.campaign_report import print_report
from fernstern.cli.output import add_json_flag, add_map_option
from fernstern.cli.pictures import add_size_option, save_table_picture, size_of
from fernstern.language import current_language, tr
from fernstern.rules.common.units import DAY, HOUR
from fernstern.rules.dice.throws import parse_faces
from fernstern.rules.messages import BadInput, Refusal, msg
from fernstern.storage.maps.atlas import read_atlas
from fernstern.storage.maps.files import DEFAULT_GALAXY
from fernstern.storage.new_campaigns import Setup
from fernstern.storage.saves.backups import original_of
from fernstern.storage.saves.campaign_file import CampaignFile
from fernstern.storage.saves.opening import Unreadable, load
from fernstern.storage.ship_catalogue import DEFAULT_SHIP
from fernstern.storage.text_files import in_file


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, dest="action")
    new = actions.add_parser("new", help=tr("start a campaign in a new file"))
    fly = actions.add_parser("fly", help=tr("fly the party's ship by the fastest route"))
    show = actions.add_parser("show", help=tr("show where the party stands, and its logbook"))
    picture = actions.add_parser("picture", help=tr("save the table's picture"))
    deadline = actions.add_parser("deadline", help=tr("add a deadline or a reminder"))
    for each, act in ((new, _new), (fly, _fly), (show, _show), (picture, _picture), (deadline, _deadline)):
        each.add_argument("file", metavar="FILE", type=Path, help=tr("the campaign file"))
        each.set_defaults(act=act)
    for each in (new, fly, show, deadline):
        add_json_flag(each)

    about = tr(
        "a ship of the catalogue (default: {default}), or a template of another rule system",
        default=DEFAULT_SHIP,
    )
    new.add_argument("--ship", help=about)
    about = tr("the rule system (default: {default})", default=HOME)
    new.add_argument("--system", choices=SYSTEMS, default=HOME, help=about)
    new.add_argument("--at", metavar="PLACE", help=tr("a system, a planet, or a hex of the galaxy"))
    about = tr("the party's credits (default: {default})", default=STARTING_CREDITS)
    new.add_argument("--credits", metavar="N", type=int, default=STARTING_CREDITS, help=about)
    add_map_option(new, DEFAULT_GALAXY)

    fly.add_argument("target", metavar="TO", help=tr("a system, a planet, or a hex of the galaxy"))
    fly.add_argument("--dice", metavar="A,B", help=tr("the faces of the entry roll"))
    fly.add_argument(
        "--in-system", action="store_true", help=tr("look for TO on the map of the ship's system")
    )

    deadline.add_argument("text", metavar="TEXT", help=tr("what is due"))
    deadline.add_argument("--hours", metavar="N", type=float, required=True, help=tr("the hours from now"))
    deadline.add_argument("--at", metavar="PLACE", help=tr("the system or world that the party has to reach"))
    deadline.add_argument("--hidden", action="store_true", help=tr("keep it from the players"))

    show.add_argument("--players", action="store_true", help=tr("show only what the players may know"))

    picture.add_argument(
        "-o", "--output", metavar="OUT.png", type=Path, required=True, help=tr("the picture")
    )
    add_size_option(picture)
    picture.add_argument("--place", metavar="PLACE", help=tr("a system or a world whose card is shown"))


def run(arguments: argparse.Namespace) -> None:
    with closing(CampaignFile(arguments.file)) as file:
        arguments.act(file, arguments)


def _new(file: CampaignFile, arguments: argparse.Namespace) -> None:
    if os.path.lexists(arguments.file):
        raise in_file(arguments.file, msg("It exists already, and a new campaign never overwrites a file."))
    if not os.path.isdir(file.path.parent):  # noqa: PTH112 - never raises
        raise in_file(arguments.file, msg("Its folder is missing."))
    if not 0 <= arguments.credits <= MOST_CREDITS:
        raise BadInput(msg("The credits must be from 0 to {most:number}.", most=MOST_CREDITS))
    atlas = read_atlas(arguments.map)
    start = None if arguments.at is None else find_position(atlas, arguments.at)
    setup = Setup(arguments.system, arguments.ship, arguments.credits, current_language(), tr("The party"))
    campaign = setup.campaign(atlas, start)
    _save(file, campaign)
    print_report(campaign, as_json=arguments.json)


def _require_newest(file: CampaignFile) -> None:
    if original_of(file.path):
        raise in_file(file.path, msg("This is an older version. Copy it out of its folder to play on in it."))


def _fly(file: CampaignFile, arguments: argparse.Namespace) -> None:
    _require_newest(file)
    dice = None if arguments.dice is None else parse_faces(arguments.dice)
    before = _load(file)
    after = fly_directly(before, arguments.target, dice, in_system=arguments.in_system)
    _save(file, after)
    print_report(after, as_json=arguments.json, first_line=len(before.log))


def _deadline(file: CampaignFile, arguments: argparse.Namespace) -> None:
    _require_newest(file)
    if not 1 <= (seconds := arguments.hours * HOUR) <= MOST_DAYS * DAY:
        raise BadInput(
            msg("The hours must be above 0, and {most:number} at most.", most=MOST_DAYS * DAY // HOUR)
        )
    before = _load(file)
    place = None if arguments.at is None else find_destination(before.atlas, arguments.at)
    due = before.clock + round(seconds)
    deadline = Deadline(id=0, text=arguments.text, due=due, place=place, hidden=arguments.hidden)
    if problem := play.objection(before, AddDeadline(deadline)):
        raise BadInput(problem)
    after = play.run(before, AddDeadline(deadline))
    _save(file, after)
    print_report(after, as_json=arguments.json, first_line=len(before.log))


def _show(file: CampaignFile, arguments: argparse.Namespace) -> None:
    print_report(_load(file), as_json=arguments.json, for_players=arguments.players)


def _picture(file: CampaignFile, arguments: argparse.Namespace) -> None:
    size, campaign = size_of(arguments.size), _load(file)
    place = None if arguments.place is None else find_known_place(campaign, arguments.place)
    waiting = campaign.pending.resumed(campaign) if campaign.pending else None
    view = players_view(campaign, current_language(), place and place[0], waiting, place)
    save_table_picture(evolve(view, board=None) if place else view, size, arguments.output)


def _load(file: CampaignFile) -> Campaign:
    try:
        return load(file)
    except Unreadable as failure:
        if failure.instead is None:
            raise
        text = msg(
            "{problem} The newest good version is {file}.",
            problem=failure.message,
            file=str(failure.instead.path),
        )
        raise BadInput(text) from None


def _save(file: CampaignFile, campaign: Campaign) -> None:
    try:
        file.save(campaign)
    except Refusal as refusal:
        raise Refusal(in_file(file.path, refusal.message).message) from None
