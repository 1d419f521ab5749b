"""`fernstern` without a command, which opens the window."""

import argparse
import os
import sys
from pathlib import Path

from fernstern.cli.display import require_display
from fernstern.language import tr
from fernstern.rules.messages import BadInput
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
        if not _nobody_reads_errors():
            raise
        opening = new_opening(failure=Unreadable(problem.message, None))
    require_display()

    from fernstern.app import launch

    launch(opening, arguments.language, arguments.table)


def _nobody_reads_errors() -> bool:
    """Whether stderr goes nowhere or into the desktop's log, as after a start from an icon."""
    if getattr(sys.stderr, "name", None) == os.devnull:
        return True
    try:
        errors = os.fstat(sys.stderr.fileno())
    except (OSError, ValueError):
        return False
    if os.environ.get("JOURNAL_STREAM") == f"{errors.st_dev}:{errors.st_ino}":
        return True
    sinks = () if sys.platform == "win32" else (Path(os.devnull), Path.home() / ".xsession-errors")
    return any(sink.exists() and os.path.samestat(errors, sink.stat()) for sink in sinks)


def _opening(campaign: Path | None, galaxy: str | None) -> Opening | None:
    if campaign is None:
        return None if galaxy is None else new_opening(galaxy)
    try:
        return open_campaign(campaign, tr("recovered"))
    except Unreadable as failure:
        if failure.instead is None:
            raise
        return new_opening(failure=failure)
