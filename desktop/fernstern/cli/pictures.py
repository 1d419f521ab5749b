"""What the commands share that paint a picture."""

import argparse
import re
from pathlib import Path

from fernstern.campaign.players.scene import PlayerView
from fernstern.cli.display import draw_without_display
from fernstern.language import tr
from fernstern.rules.messages import BadInput, msg
from fernstern.storage.outputs import write_output

_LEAST, _MOST = 240, 7680


def start_qt() -> None:
    draw_without_display()
    from PySide6.QtWidgets import QApplication

    from fernstern.views.kit.theme import apply_theme

    if QApplication.instance() is None:
        apply_theme(QApplication(["fernstern"]))


def add_size_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", metavar="WxH", help=tr("its size in pixels (default: 1920x1080)"))


def size_of(typed: str | None) -> tuple[int, int]:
    found = re.fullmatch(
        r"([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})", "1920x1080" if typed is None else typed.strip()
    )
    if not found or not all(_LEAST <= int(side) <= _MOST for side in found.groups()):
        raise BadInput(
            msg(
                "A size is written like 1920x1080, with {least} to {most} pixels a side.",
                least=_LEAST,
                most=_MOST,
            )
        )
    return int(found[1]), int(found[2])


def save_table_picture(view: PlayerView, size: tuple[int, int], file: Path) -> None:
    start_qt()
    from PySide6.QtCore import QSize

    from fernstern.views.table.snapshot import as_png, table_picture

    write_output(file, as_png(table_picture(view, QSize(*size))))
