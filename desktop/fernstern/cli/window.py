"""`fernstern` without a command, which opens the window."""

import argparse
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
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
    opening = _opening_or_stand_in(arguments)
    with _told_in_a_window():
        require_display()
        from fernstern.models.instance import Instance, Wish

        instance = Instance()
        if not instance.claim():
            galaxy = arguments.map or ""
            wish = Wish(
                str(arguments.campaign.absolute()) if arguments.campaign else "",
                str(Path(galaxy).absolute()) if os.path.isfile(galaxy) else galaxy,  # noqa: PTH113 - never raises
                arguments.language or "",
                arguments.table,
                os.environ.get("XDG_ACTIVATION_TOKEN", ""),
            )
            if instance.hand_over(wish):
                print(tr("Fernstern is open already, and its window takes over."), file=sys.stderr)
                return
            # The first may have saved once more as it ended.
            opening = _opening_or_stand_in(arguments)
        # A start makes hardly any garbage. `launch` lets the collector run again.
        gc.disable()
        from fernstern.app import launch
    try:
        launch(opening, arguments.language, arguments.table, instance)
    finally:
        instance.release()


@contextmanager
def _told_in_a_window() -> Iterator[None]:
    try:
        try:
            yield
        except ImportError as error:
            reason = msg("A library cannot be loaded: {reason}\nInstall Fernstern again.", reason=str(error))
            raise Refusal(reason) from error
    except Refusal as refusal:
        if nobody_reads_errors():
            alert(render(refusal.message))
        raise


def _opening_or_stand_in(arguments: argparse.Namespace) -> Opening | None:
    try:
        return _opening(arguments.campaign, arguments.map)
    except BadInput as problem:
        if not nobody_reads_errors():
            raise
        failure = problem if isinstance(problem, Unreadable) else Unreadable(problem.message, None)
        return new_opening(failure=failure)


def _opening(campaign: Path | None, galaxy: str | None) -> Opening | None:
    if campaign is None:
        return None if galaxy is None else new_opening(galaxy)
    try:
        return open_campaign(campaign, tr("recovered"))
    except Unreadable as failure:
        if failure.instead is None:
            raise
        return new_opening(failure=failure)
