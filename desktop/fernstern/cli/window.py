"""`fernstern` without a command, which opens the window."""

import argparse
from collections.abc import Callable
from pathlib import Path

from fernstern.cli.alert import alert, nobody_reads_errors
from fernstern.cli.display import require_display
from fernstern.language import render, tr
from fernstern.rules.messages import BadInput, Refusal, msg
from fernstern.storage.saves.opening import Opening, Unreadable, new_opening, open_campaign


def configure(parser: argparse.ArgumentParser) -> None:
    wanted = parser.add_mutually_exclusive_group()
    about = tr("a campaign file (default: the one that was open last)")
    wanted.add_argument("campaign", metavar="CAMPAIGN", nargs="?", type=Path, help=about)
    wanted.add_argument("--map", help=tr("start a new campaign on this galaxy map"))
    parser.add_argument("--table", action="store_true", help=tr("also open the table window"))


def run(arguments: argparse.Namespace) -> None:
    try:
        opening = _opening(arguments.campaign, arguments.map)
    except BadInput as problem:
        if not nobody_reads_errors():
            raise
        opening = new_opening(failure=Unreadable(problem.message, None))
    try:
        launch = _load_app()
    except Refusal as refusal:
        if nobody_reads_errors():
            alert(render(refusal.message))
        raise
    launch(opening, arguments.language, arguments.table)


def _load_app() -> Callable[[Opening | None, str | None, bool], None]:
    require_display()
    try:
        from fernstern.app import launch
    except ImportError as error:
        reason = msg("A library cannot be loaded: {reason}\nInstall Fernstern again.", reason=str(error))
        raise Refusal(reason) from error
    return launch


def _opening(campaign: Path | None, galaxy: str | None) -> Opening | None:
    if campaign is None:
        return None if galaxy is None else new_opening(galaxy)
    try:
        return open_campaign(campaign, tr("recovered"))
    except Unreadable as failure:
        if failure.instead is None:
            raise
        return new_opening(failure=failure)
