"""The ships on the maps, and the crew of the selected one."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from fernstern.campaign.fights.starslayers.in_step import is_hidden_now
from fernstern.campaign.state import Campaign, Vessel
from fernstern.language import formats, render, tr
from fernstern.language.places import whereabouts
from fernstern.language.ships import type_name
from fernstern.rules.starslayers.ships.crew import Character
from fernstern.rules.starslayers.ships.limits import station_warnings
from fernstern.rules.starslayers.ships.ship import Ship
from fernstern.rules.starslayers.ships.words import STATION_NAMES
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import column, row


class Listed(NamedTuple):
    id: str
    name: str
    badge: str
    badge_role: str
    lines: tuple[str, ...]
    warning: str = ""


def listed_vessel(campaign: Campaign, vessel: Vessel) -> Listed:
    badge, role = "", "badge"
    if is_hidden_now(campaign, vessel):
        badge, role = tr("hidden"), "fine"
    elif vessel.id == campaign.party:
        badge = tr("party")
    design = vessel.ship.design
    fuel = f"{formats.tenths(vessel.fuel)}/{formats.fuel(design.tank)}"
    lines = (f"#{vessel.id} · {type_name(design)} · {fuel}", whereabouts(campaign.atlas, vessel))
    return Listed(vessel.id, vessel.name, badge, role, lines)


def listed_character(ship: Ship, who: Character) -> Listed:
    badge, role = (tr("player"), "badge") if who.player else (tr("NPC"), "fine")
    warning = "\n".join(map(render, station_warnings(ship, who)))
    return Listed(who.id, who.name, badge, role, (render(STATION_NAMES[who.station]),), warning)


class _RosterRow(QPushButton):
    def __init__(self, lines: int) -> None:
        super().__init__()
        set_role(self, "card")
        self.setCheckable(True)
        self.setFixedHeight(32 + 17 * lines)
        self.listed: Listed | None = None
        self._name, self._badge = ElidedLabel(role="title"), Label()
        self._lines = [ElidedLabel() for _ in range(lines)]
        head = row(self._name, self._badge)
        head.setStretch(0, 1)
        self.setLayout(column(head, *self._lines, spacing=0, margins=(12, 6, 10, 6)))
        for label in self.findChildren(Label):
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_listed(self, listed: Listed) -> None:
        if listed == self.listed:
            return
        self.listed = listed
        self._name.setText(listed.name)
        self._badge.setText(listed.badge)
        set_role(self._badge, listed.badge_role)
        for label, line in zip(self._lines, listed.lines, strict=True):
            label.setText(f"⚠ {line}" if listed.warning else line)
            set_role(label, "warning" if listed.warning else "quiet")
        self.setAccessibleName(listed.name)
        self.setAccessibleDescription(", ".join(filter(None, (listed.badge, *listed.lines, listed.warning))))
        set_tip(self, listed.warning or "\n".join((listed.name, *listed.lines)))


class Roster(QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setLayout(stack := column(spacing=6))
        self._rows = KeyedList(stack, self._make_row, _RosterRow.show_listed, key=lambda listed: listed.id)

    def show_all(self, things: Sequence[Listed], chosen: str | None) -> None:
        self._rows.show(things)
        for line, listed in zip(self._rows, things, strict=True):
            line.setChecked(listed.id == chosen)

    def _make_row(self, listed: Listed) -> _RosterRow:
        line = _RosterRow(len(listed.lines))
        line.clicked.connect(lambda: self.chosen.emit(listed.id))
        return line
