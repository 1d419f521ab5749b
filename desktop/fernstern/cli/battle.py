"""`fernstern battle`: replays and simulates recorded fights."""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from fernstern.campaign.fights.replay import arrival, playback_of, replay, rules_of, step_number, with_faces
from fernstern.campaign.parts.fight_record import FightRecord
from fernstern.campaign.parts.recording import Recording
from fernstern.campaign.parts.rule_systems import system_of
from fernstern.campaign.players.beats import beats, moments_between
from fernstern.campaign.players.fight import board_at_rest, has_two_sides
from fernstern.campaign.players.scene import NO_SCENE, PlayerView
from fernstern.cli import forecast
from fernstern.cli.output import add_json_flag, print_json, print_table, printable
from fernstern.cli.pictures import add_size_option, save_table_picture, size_of
from fernstern.language import current_language, render, tr
from fernstern.language.recordings import recording_title
from fernstern.rules.dice.throws import check_faces, parse_faces
from fernstern.rules.fights.events import Event
from fernstern.rules.fights.scenery import Setting
from fernstern.rules.fights.state import FATE_NAMES, AnyUnit
from fernstern.rules.messages import BadInput, msg
from fernstern.storage.recordings.examples import examples, locate_recording
from fernstern.storage.recordings.reading import read_recording
from fernstern.storage.rule_tables import book_rules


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
    again.add_argument(
        "--picture", metavar="OUT.png", type=Path, help=tr("save the table's picture as a PNG file")
    )
    again.add_argument(
        "--step", metavar="N", type=int, help=tr("the step after which it is taken (default: the last)")
    )
    add_size_option(again)


def run(arguments: argparse.Namespace) -> None:
    arguments.act(arguments)


def _list(arguments: argparse.Namespace) -> None:
    recordings = {name: read_recording(path) for name, path in examples().items()}
    fights = [
        {"name": name, "rules": recording.encounter.rules, "title": recording_title(recording)}
        for name, recording in recordings.items()
    ]
    if arguments.json:
        print_json({"battles": fights})
    else:
        print_table((tr("Name"), tr("Rules"), tr("Title")), ([*each.values()] for each in fights))


def _replay(arguments: argparse.Namespace) -> None:
    faces, recording = parse_faces(arguments.dice), _named(arguments.battle)
    system, recording = system_of(recording.encounter), with_faces(recording, faces)
    check_faces(faces, len(faces), system.largest_die)
    fight, stop = replay(book_rules(), recording)
    if arguments.picture:
        _save_picture(recording, fight, arguments)
    elif arguments.step is not None or arguments.size is not None:
        raise BadInput(msg("--step and --size go with --picture."))
    last = fight.state if fight else recording.encounter
    log = [*map(_line, fight.state.log if fight else ()), *([render(stop)] if stop else [])]
    units: dict[str, AnyUnit] = dict(zip(_distinct_names(last.units), last.units, strict=True))
    if arguments.json:
        playback = fight and playback_of(fight)
        print_json(
            {
                "round": fight.state.round if fight else 0,
                "log": log,
                "ships": {
                    name: {"state": unit.fate.value, **system.figures(last, unit.id)}
                    for name, unit in units.items()
                },
                "complete": stop is None,
                "steps": step_number(playback.done) if playback else 0,
                "faces": recording.faces[: playback.faces_used if playback else 0],
                "beats": list(_beats(fight)) if fight else [],
            }
        )
        return
    print(*map(printable, log), "", sep="\n")
    readings = {name: system.readings(last, unit.id) for name, unit in units.items()}
    print_table(
        (tr("Name"), tr("State"), *(render(name) for name, _ in next(iter(readings.values())))),
        (
            (name, render(FATE_NAMES[unit.fate]), *(value for _, value in readings[name]))
            for name, unit in units.items()
        ),
    )


def _beats(fight: FightRecord) -> Iterator[dict[str, str | None]]:
    for beat in beats(None, moments_between(book_rules(), None, fight), Setting()):
        names, report = {piece.id: piece.name for piece in beat.board.pieces}, beat.report
        yield {
            "kind": report.kind.value,
            "actor": names.get(report.actor or ""),
            "target": names.get(report.target or ""),
            "text": " · ".join(map(render, (report.text, *report.results))),
        }


def _save_picture(recording: Recording, fight: FightRecord | None, arguments: argparse.Namespace) -> None:
    size, last = size_of(arguments.size), step_number(playback_of(fight).done) if fight else 0
    step = last if arguments.step is None else arguments.step
    taken = replay(book_rules(), recording, step - 1).fight if 1 <= step <= last else None
    if taken is None:
        raise BadInput(msg("The steps of this replay go from 1 to {last}.", last=last))
    if not has_two_sides(taken.state):
        raise BadInput(msg("After that step the table shows no fight, as the players see only one side."))
    board = board_at_rest(
        rules_of(book_rules(), recording), taken.state, Setting(sky=taken.state.rules), None
    )
    save_table_picture(PlayerView(NO_SCENE, 0, board=board), size, arguments.picture)


def _simulate(arguments: argparse.Namespace) -> None:
    recording = _named(arguments.battle)
    rules, encounter = rules_of(book_rules(), recording), recording.encounter
    forecast.report(system_of(encounter).matchup(rules, encounter, arrival(rules, recording)), arguments)


def _named(name: str) -> Recording:
    return read_recording(locate_recording(name), current_language())


def _distinct_names(units: Sequence[AnyUnit]) -> Iterator[str]:
    """The units' names as JSON keys. Units that share a name are told apart by their ids."""
    uses = Counter(unit.name for unit in units)
    return (unit.name if uses[unit.name] == 1 else f"{unit.name} ({unit.id})" for unit in units)


def _line(event: Event) -> str:
    roll = " ".join(map(str, event.faces))
    if event.value is not None:
        roll = tr("{faces} against {value}", faces=roll or tr("typed result"), value=event.value.total)
    details = (render(part) for part in (event.outcome, event.figures) if part)
    text = " · ".join(filter(None, (render(event.text), roll, *details)))
    return tr("Round {round}: {event}", round=max(event.round, 1), event=text)
