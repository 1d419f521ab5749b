"""Buttons that each bring one ship: from the catalogue, from our examples, or from the campaign."""

from collections.abc import Callable, Iterable
from functools import partial

from attrs import evolve
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QMenu, QPushButton, QWidget

from fernstern.campaign.fights.starslayers.enter_fight import Titles, typical_unit, vessel_unit
from fernstern.campaign.fights.starslayers.example_designs import EXAMPLE_DESIGNS
from fernstern.language import render, tr
from fernstern.language.ships import type_name
from fernstern.models.campaign import CampaignModel
from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.starslayers.combat.state import Unit
from fernstern.rules.starslayers.ships.ship import Design, Ship
from fernstern.storage.ship_catalogue import ship_catalogue
from fernstern.views.fights.starslayers.looks import ShipIcon, ship_figures
from fernstern.views.kit import theme
from fernstern.views.kit.widgets.buttons import action, button
from fernstern.views.kit.widgets.labels import Label, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row

_TILE_HEIGHT, _ICON, _ROOM_FOR_THE_ARROW = 36, 24, 48


def crew_titles() -> Titles:
    return Titles(tr("Pilot"), tr("Gunner"))


def menu_button(text: str, fill: Callable[[QMenu], None]) -> QPushButton:
    """Its menu is filled anew each time it opens."""
    result = button(text, role="small")
    result.setMinimumWidth(result.fontMetrics().horizontalAdvance(text) + _ROOM_FOR_THE_ARROW)
    menu = QMenu(result)
    menu.aboutToShow.connect(menu.clear)
    menu.aboutToShow.connect(lambda: fill(menu))
    result.setMenu(menu)
    return result


def _unit_of(ship: Ship) -> Unit:
    return typical_unit(ship, type_name(ship.design), crew_titles())


class _Tile(QPushButton):
    def __init__(self, rules: Rulebook, design: Design, *, ours: bool) -> None:
        super().__init__()
        self.unit = _unit_of(Ship.new(design))
        self.icon_view = ShipIcon(_ICON)
        label = Label(f"{self.unit.name}*" if ours else self.unit.name, wrap=True)
        label.setFont(theme.font(11))
        label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(row(self.icon_view, label, spacing=2, margins=(3, 0, 0, 0)))
        self.setFixedHeight(_TILE_HEIGHT)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Add {name}", name=self.unit.name))
        origin = [tr("Our own example: the book has no figures for this.")] if ours else []
        set_tip(self, "\n".join((self.accessibleName(), *origin, ship_figures(rules, self.unit.ship))))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(60, _TILE_HEIGHT)


class Shipyard(QWidget):
    """`present` gives the units that take part already."""

    picked = Signal(object)
    """A `Unit` that has no id or side yet."""

    def __init__(self, model: CampaignModel, present: Callable[[], Iterable[Unit]], columns: int) -> None:
        super().__init__()
        self._model, self._present = model, present
        rules = model.campaign.rules
        self._tiles = [_Tile(rules, design, ours=False) for design in ship_catalogue().values()]
        self._tiles += [_Tile(rules, evolve(d, name=render(name)), ours=True) for name, d in EXAMPLE_DESIGNS]
        grid = QGridLayout()
        grid.setSpacing(4)
        for place, tile in enumerate(self._tiles):
            tile.clicked.connect(partial(self._pick, tile.unit))
            grid.addWidget(tile, *divmod(place, columns))
            grid.setColumnStretch(place % columns, 1)
        others = menu_button(tr("From the campaign"), self._fill_menu)
        foot = row(others, STRETCH, Label(tr("* our own examples"), "fine"))
        self.setLayout(column(grid, foot, spacing=4))

    def show_colour(self, colour: str) -> None:
        for tile in self._tiles:
            tile.icon_view.show_unit(tile.unit, colour)

    def _pick(self, unit: Unit, _checked: bool = False) -> None:
        self.picked.emit(unit)

    def _fill_menu(self, menu: QMenu) -> None:
        campaign = self._model.campaign
        present = {unit.vessel for unit in self._present()}
        for vessel in campaign.vessels:
            text = f"{vessel.name} (#{vessel.id})"
            if vessel.id in present:
                text = tr("{ship}: takes part already", ship=text)
            entry = action(menu, text, partial(self._pick, vessel_unit(campaign, vessel)))
            entry.setEnabled(vessel.id not in present)
            menu.addAction(entry)
        menu.addSeparator()
        offered = list(ship_catalogue().values())
        for vessel in campaign.vessels:
            if (design := vessel.ship.design) not in offered:
                offered.append(design)
                unit = _unit_of(Ship(design=design, outfit=vessel.ship.outfit))
                text = tr("A new ship built like {ship}", ship=vessel.name)
                menu.addAction(action(menu, text, partial(self._pick, unit)))
