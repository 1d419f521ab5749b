"""fernstern map. Each action has a module here, with `configure(parser)` and `run(arguments)`."""

import argparse

from fernstern.cli.map import export, generate, import_, show
from fernstern.language import render
from fernstern.rules.messages import msg

_ACTIONS = {
    "show": (show, msg("list a map's systems, psi paths or bodies")),
    "import": (import_, msg("make a map file from a spreadsheet or a Traveller sector")),
    "export": (export, msg("write a map as PNG, SVG, PDF or CSV")),
    "generate": (generate, msg("invent a galaxy or a system")),
}


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, dest="action")
    for name, (module, summary) in _ACTIONS.items():
        module.configure(actions.add_parser(name, help=render(summary), description=render(summary)))


def run(arguments: argparse.Namespace) -> None:
    _ACTIONS[arguments.action][0].run(arguments)
