"""Choosing from the catalogue."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from fernstern.language import formats, render, tr
from fernstern.language.ships import type_name
from fernstern.rules.starslayers.ships.ship import Design
from fernstern.rules.starslayers.ships.values import STAT_NAMES
from fernstern.storage.ship_catalogue import ship_catalogue
from fernstern.views.kit.widgets.buttons import action


def type_menu(parent: QWidget, choose: Callable[[Design], object]) -> QMenu:
    menu = QMenu(parent)
    menu.setToolTipsVisible(True)
    for design in ship_catalogue().values():
        entry = action(menu, type_name(design), partial(choose, design))
        entry.setToolTip(_summary(design))
        menu.addAction(entry)
    return menu


def _summary(design: Design) -> str:
    stats = (f"{render(STAT_NAMES[stat])} {formats.number(points)}" for stat, points in design.stats.items())
    head = tr("Size class {size}, tank {tank:fuel}", size=design.size.value, tank=design.tank)
    return "\n".join((head, *stats))
