"""Printing results, as JSON or as a short table."""

import argparse
import json
from collections.abc import Iterable, Sequence

from fernstern.language import tr
from fernstern.rules.common.units import HOUR, TE


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("print JSON instead of a table"))


def add_map_option(parser: argparse.ArgumentParser, default: str) -> None:
    about = tr("a map file, or a bundled map: galaxy, fender (default: {default})", default=default)
    parser.add_argument("--map", default=default, help=about)


def _plain(amount: float, unit: int) -> float:
    return int(amount // unit) if amount % unit == 0 else amount / unit


def in_hours(seconds: float) -> float:
    return _plain(seconds, HOUR)


def in_te(fuel: float) -> float:
    return _plain(fuel, TE)


def print_json(result: object) -> None:
    print(json.dumps(result))


def printable(text: str) -> str:
    """The text without control characters, which a terminal would obey. Names come from files."""
    return "".join(c if c.isprintable() else " " for c in text)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = [list(header), *([printable(str(cell)) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip())
