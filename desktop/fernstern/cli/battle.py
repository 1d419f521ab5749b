"""fernstern battle"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence

from fernstern.campaign.replay import arrival, playback_of, replay, rules_of, step_number, with_faces
from fernstern.cli import forecast
from fernstern.cli.output import add_json_flag, print_json, print_table, printable
from fernstern.language import render, tr
from fernstern.language.recordings import recording_title
from fernstern.rules.dice import check_faces, parse_faces
from fernstern.rules.fights import Event, Fate
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.check import SIDES
from fernstern.rules.starslayers.combat.condition import shields, stat
from fernstern.rules.starslayers.combat.state import Craft
from fernstern.rules.starslayers.pilots.trials import matchup
from fernstern.rules.starslayers.ships import Stat
from fernstern.rules.starslayers.values import STAT_NAMES
from fernstern.storage.recordings.examples import examples, locate_recording
from fernstern.storage.recordings.format import RULES
from fernstern.storage.recordings.reading import read_recording
from fernstern.storage.rule_tables import book_rules

_STATS = tuple(which for which in Stat if which is not Stat.AUTOPILOT)
_FATES = {
    Fate.ACTIVE: msg("in the fight"),
    Fate.ESCAPED: msg("escaped"),
    Fate.DISABLED: msg("disabled"),
    Fate.DESTROYED: msg("destroyed"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, dest="action")
    listing = actions.add_parser("list", help=tr("list the examples"))
    again = actions.add_parser("replay", help=tr("run a recorded fight through the rules again"))
    often = actions.add_parser("simulate", help=tr("play a fight out many times with automatic pilots"))
    for each, act in ((listing, _list), (again, _replay), (often, _simulate)):
        each.set_defaults(act=act)
        add_json_flag(each)
    for each in (again, often):
        each.add_argument("battle", metavar="BATTLE", help=tr("a recording file, or the name of an example"))
    forecast.add_options(often)
    again.add_argument("--dice", metavar="F,…", default="", help=tr("replace the recorded faces, in order"))


def run(arguments: argparse.Namespace) -> None:
    arguments.act(arguments)


def _list(arguments: argparse.Namespace) -> None:
    battles = [
        {"name": name, "rules": RULES, "title": recording_title(read_recording(path))}
        for name, path in examples().items()
    ]
    if arguments.json:
        print_json({"battles": battles})
    else:
        print_table((tr("Name"), tr("Rules"), tr("Title")), ([*battle.values()] for battle in battles))


def _replay(arguments: argparse.Namespace) -> None:
    faces = parse_faces(arguments.dice)
    check_faces(faces, len(faces), SIDES)
    recording = with_faces(read_recording(locate_recording(arguments.battle)), faces)
    fight, stop = replay(book_rules(), recording)
    crafts = fight.battle.crafts if fight else recording.encounter.crafts
    log = [*map(_line, fight.battle.log if fight else ()), *([render(stop)] if stop else [])]
    ships = dict(zip(_distinct_names(crafts), crafts, strict=True))
    if arguments.json:
        playback = fight and playback_of(fight)
        print_json(
            {
                "round": fight.battle.round if fight else 0,
                "log": log,
                "ships": {
                    name: {"state": craft.fate.value, **_figures(craft)} for name, craft in ships.items()
                },
                "complete": stop is None,
                "steps": step_number(playback.done) if playback else 0,
                "faces": recording.faces[: playback.faces_used if playback else 0],
            }
        )
        return
    print(*map(printable, log), "", sep="\n")
    print_table(
        (tr("Ship"), tr("State"), *(render(STAT_NAMES[which]) for which in _STATS)),
        ((name, render(_FATES[craft.fate]), *_figures(craft).values()) for name, craft in ships.items()),
    )


def _simulate(arguments: argparse.Namespace) -> None:
    recording = read_recording(locate_recording(arguments.battle))
    rules = rules_of(book_rules(), recording)
    forecast.report(matchup(rules, recording.encounter, arrival(rules, recording)), arguments)


def _figures(craft: Craft) -> dict[str, int]:
    return {which.value: shields(craft) if which is Stat.SHIELDS else stat(craft, which) for which in _STATS}


def _distinct_names(crafts: Sequence[Craft]) -> Iterator[str]:
    """They become keys, so ships that share a name are told apart by their ids."""
    uses = Counter(craft.name for craft in crafts)
    return (craft.name if uses[craft.name] == 1 else f"{craft.name} ({craft.id})" for craft in crafts)


def _line(event: Event) -> str:
    roll = " ".join(map(str, event.faces))
    if event.value is not None:
        roll = tr("{faces} against {value}", faces=roll or tr("typed result"), value=event.value.total)
    details = (render(part) for part in (event.outcome, event.figures) if part)
    text = " · ".join(filter(None, (render(event.text), roll, *details)))
    return tr("Round {round}: {event}", round=max(event.round, 1), event=text)
