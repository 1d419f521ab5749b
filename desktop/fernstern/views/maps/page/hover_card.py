"""Details of the hex under the pointer."""

import re

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QWidget

from fernstern.campaign.maps.fog import in_fog
from fernstern.campaign.players.knowledge import is_secret
from fernstern.language import current_language, formats, tr
from fernstern.language.places import look_name, marked_name
from fernstern.models.maps.planning import PlanningModel
from fernstern.rules.maps.model import Body, Galaxy
from fernstern.rules.maps.places import Place, name_of, site_of
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role
from fernstern.views.kit.widgets.layouts import column

_WIDTH = 250
_AWAY = 26
_SIDE_MARGIN = 11
_LONGEST_NOTE, _MOST_LINES = 320, 8


def _beginning(note: str) -> str:
    """As much as a card has room for, in whole words."""
    part = "\n".join(note.split("\n")[:_MOST_LINES])
    if len(part) > _LONGEST_NOTE:
        part = re.sub(r"\s+\S*$", "", part[:_LONGEST_NOTE])
    return note if part.rstrip() == note.rstrip() else f"{part} …"


class HoverCard(QFrame):
    def __init__(self, canvas: QWidget, planning: PlanningModel) -> None:
        super().__init__(canvas)
        set_role(self, "floating")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._canvas, self._planning = canvas, planning
        self.title, self.facts = ElidedLabel(role="title"), Label(role="quiet", wrap=True)
        self.route, self.notes = Label(role="psi"), Label(role="warning", wrap=True)
        self.ships = Label(wrap=True)
        self.more = Label(role="quiet", wrap=True)
        self._lines = column(
            self.title,
            self.facts,
            self.ships,
            self.route,
            self.notes,
            self.more,
            spacing=3,
            margins=(_SIDE_MARGIN, 8, _SIDE_MARGIN, 9),
        )
        self.setLayout(self._lines)
        self.hide()

    def describe(self, place: Place, beside: QPoint) -> None:
        map_, route = self._planning.map, self._planning.preview
        site = site_of(map_, place)
        self.title.setText(name_of(map_, place) if site else tr("Hex {hex}", hex=str(place.hex)))
        self.facts.say(" · ".join(self._facts(place)))
        names = [marked_name(vessel) for vessel in self._planning.ships_at(place.hex)]
        self.ships.say(_beginning("\n".join(names)))
        if route and route.legs and self._planning.model.campaign.roster:
            self.route.say(formats.duration(self._planning.totals(route, place).seconds))
        elif route and route.legs:
            totals = self._planning.totals(route, place)
            cost = self._planning.model.campaign.tariff.price_of(totals.all_fuel)
            figures = (
                formats.duration(totals.seconds),
                formats.fuel_of_all(totals.burns),
                formats.money(cost),
            )
            self.route.say(" · ".join(figures))
        else:
            self.route.say("")
        paths = map_.paths_at(place.hex) if isinstance(map_, Galaxy) else ()
        notes = [map_.translated(t.notes, current_language()) for t in (site, *paths) if t and t.notes]
        self.notes.say("\n".join(map(_beginning, notes)))
        cut = next((number for number, note in enumerate(notes) if _beginning(note) != note), None)
        if cut is None:
            self.more.say("")
        elif cut == 0 and site and site.notes:
            self.more.say(tr("For the whole text, right-click and choose “Description and notes”."))
        else:
            self.more.say(tr("The map editor has the whole text."))

        # A label that may wrap asks for less room than its text needs on one line.
        unwrapped = (each.fontMetrics().size(0, each.text()).width() for each in (self.facts, self.ships))
        one_line = max(unwrapped) + 2 * _SIDE_MARGIN + 2
        width = min(max(self._lines.sizeHint().width(), one_line) + 2, _WIDTH) if not notes else _WIDTH
        self.resize(width, max(self._lines.heightForWidth(width - 2), self._lines.minimumSize().height()) + 2)
        x, y = beside.x() + _AWAY, beside.y() + _AWAY
        self.move(
            x if x + self.width() <= self._canvas.width() else beside.x() - _AWAY - self.width(),
            y if y + self.height() <= self._canvas.height() else beside.y() - _AWAY - self.height(),
        )
        self.show()
        self.raise_()

    def _facts(self, place: Place) -> list[str]:
        map_ = self._planning.map
        site = site_of(map_, place)
        facts = [tr("Hex {hex}", hex=str(place.hex))] if site else []
        if isinstance(map_, Galaxy):
            if region := map_.region_at(place.hex):
                facts.append(map_.translated(region.name, current_language()))
            facts += [path.name for path in map_.paths_at(place.hex)]
        else:
            for entry in (entry for entry in map_.entries if entry.hex == place.hex):
                facts += [tr("Entry hex {label}", label=entry.label), formats.percent(float(entry.chance), 2)]
        if isinstance(site, Body):
            facts += [look_name(site.look), *([tr("main world")] if site.main else [])]
            facts += [tr("starport")] if site.port else []
        if site and site.hidden:
            facts.append(tr("hidden from the players"))
        elif site and is_secret(self._planning.model.campaign, self._planning.key, site):
            facts.append(tr("not on the table until the system is scanned"))
        if isinstance(map_, Galaxy) and in_fog(self._planning.model.campaign, place.hex):
            facts.append(tr("in the fog"))
        return facts
