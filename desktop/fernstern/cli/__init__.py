"""The command line: one module per command. Qt is loaded only to open a window or to draw."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from fernstern.cli.output import printable
from fernstern.language import LANGUAGES, render, set_language, system_language, tr
from fernstern.rules.common.names import nearest
from fernstern.rules.messages import BadInput, Problem, msg

COMMANDS = {
    "route": msg("find the routes between two places"),
    "entry": msg("roll the hex at which a ship enters a system"),
    "trip": msg("quote a trip from orbit to orbit"),
    "campaign": msg("start, fly or show a campaign"),
    "check": msg("roll a check, or work one out from your dice"),
    "odds": msg("work out the exact odds of a check or an attack"),
    "battle": msg("list, replay or simulate recorded fights"),
    "map": msg("show, import, export or generate a map"),
}
"""Each has a module of its name here, with `configure(parser)` and `run(arguments)`."""

_CLOSED_PIPE = errno.EINVAL if sys.platform == "win32" else errno.EPIPE


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command. Returns 0, or 1 for a sound question that has no answer, or 2 for bad input."""
    if getattr(sys, "frozen", False):
        # In a bundle, a forecast's worker is this same program, and must not open a window.
        from multiprocessing import freeze_support

        freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Into a pipe or a file, Windows would write a code page that has no arrows.
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    try:
        _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except Problem as problem:
        print(f"fernstern: {printable(render(problem.message))}", file=sys.stderr)
        return 2 if isinstance(problem, BadInput) else 1
    except OSError as error:
        if error.errno != _CLOSED_PIPE and not isinstance(error, BrokenPipeError):
            raise
        # The reader has had enough, as `| head` does. Python would complain again when it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


def _dispatch(words: list[str]) -> None:
    language = argparse.ArgumentParser(prog="fernstern", add_help=False, allow_abbrev=False)
    language.add_argument("--language", choices=sorted(LANGUAGES), type=str.lower)
    chosen, words = language.parse_known_args(words)
    set_language(chosen.language or system_language())

    name = words[0] if words and words[0] in COMMANDS else None
    if name is None:
        _reject_mistyped_command(words)
        listing = "\n".join(f"  {command:10}{render(summary)}" for command, summary in COMMANDS.items())
        parser = argparse.ArgumentParser(
            prog="fernstern",
            description=tr("Without a command, Fernstern opens its window."),
            epilog=tr("commands (each has its own --help):") + f"\n{listing}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
            parents=[language],
        )
    else:
        parser = argparse.ArgumentParser(
            prog=f"fernstern {name}", description=render(COMMANDS[name]), parents=[language]
        )
    module = import_module(f"fernstern.cli.{name or 'window'}")
    module.configure(parser)
    module.run(parser.parse_args(words[1:] if name else words, chosen))


def _reject_mistyped_command(words: list[str]) -> None:
    if not words or not words[0].isalpha() or os.path.exists(words[0]):  # noqa: PTH110 - never raises
        return
    if guess := nearest(words[0], COMMANDS):
        raise BadInput(
            msg("There is no command “{name}”. Did you mean “{guess}”?", name=words[0], guess=guess)
        )
