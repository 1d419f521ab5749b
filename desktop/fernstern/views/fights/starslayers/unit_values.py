"""The names of a ship in an encounter, and the figures of one that exists only there."""

from collections.abc import Mapping
from functools import reduce

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from fernstern.language import render, tr
from fernstern.rules.starslayers.combat.state import Unit
from fernstern.rules.starslayers.ships.crew import Skill, Station
from fernstern.rules.starslayers.ships.names import Names
from fernstern.rules.starslayers.ships.values import STAT_NAMES
from fernstern.rules.starslayers.ships.words import ORDNANCE_NAMES, SKILL_NAMES, STATION_NAMES
from fernstern.views.fleet.names import crew_flag, of_member
from fernstern.views.kit.forms.alias import alias_field
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import Part, attribute, entry
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, heading, set_tip
from fernstern.views.kit.widgets.layouts import column, framed, row

_MOST, _FIELD_WIDTH, _POST_WIDTH = 99, 64, 72


def _inside(outer: Part, inner: Part) -> Part:
    return Part(
        lambda subject: inner.get(outer.get(subject)),
        lambda subject, new: outer.put(subject, inner.put(outer.get(subject), new)),
    )


def _of_ship(*path: Part) -> Part:
    return reduce(_inside, path, attribute("ship"))


def _member(place: int) -> Part:
    return Part(
        lambda ship: ship.crew[place],
        lambda ship, who: evolve(ship, crew=(*ship.crew[:place], who, *ship.crew[place + 1 :])),
    )


def _skill(skill: Skill) -> Part:
    return Part(lambda who: who.typed_value(skill) or 0, entry("typed", skill, keep_zero=True).put)


class NameFields(QWidget):
    """What the players call the ship, and a line for each of its crew."""

    def __init__(self, form: Form[Names]) -> None:
        super().__init__()
        self._form = form
        crew = column(spacing=4)
        self._crew = KeyedList(crew, self._make_line)
        heads = _line(
            heading(tr("Names")), Label(tr("For you"), "fine"), Label(tr("For the players"), "fine")
        )
        self._ship = ElidedLabel()
        alias = alias_field(form, name=tr("Name for the players"))
        ship = _line(ElidedLabel(tr("Ship"), "quiet"), self._ship, alias)
        self.setLayout(column(heads, ship, crew, crew_flag(form), spacing=4))

    def show_unit(self, unit: Unit) -> None:
        self._ship.setText(unit.name)
        self._crew.show([(who.id, who.station) for who in unit.ship.crew])
        self._form.refresh()

    def _make_line(self, member: tuple[str, Station]) -> QWidget:
        id_, station = member
        post = render(STATION_NAMES[station])
        name = self._form.text(f"{post}: {tr('Name')}", of_member(lambda: id_, "name"))
        title = f"{post}: {tr('Name for the players')}"
        alias = alias_field(self._form, of_member(lambda: id_, "alias"), title)
        return _line(ElidedLabel(post, "quiet"), name, alias)


def _line(post: QWidget, name: QWidget, alias: QWidget) -> QWidget:
    post.setFixedWidth(_POST_WIDTH)
    line = row(post, name, alias, spacing=4)
    line.setStretch(1, 1)
    line.setStretch(2, 1)
    return framed(line)


def craft_values(form: Form[Unit], unit: Unit) -> QLayout:
    stats = {
        render(name): _of_ship(attribute("design"), entry("stats", stat, keep_zero=True))
        for stat, name in STAT_NAMES.items()
    }
    load = {tr("Missile bays"): _of_ship(attribute("outfit"), attribute("bays"))} | {
        render(name): _of_ship(attribute("outfit"), entry("ordnance", kind))
        for kind, name in ORDNANCE_NAMES.items()
    }
    return column(
        _crew_grid(form, unit),
        heading(tr("Combat values")),
        _pairs(form, stats, 999),
        heading(tr("Missiles (our guess)")),
        _pairs(form, load, _MOST),
        spacing=6,
    )


def _crew_grid(form: Form[Unit], unit: Unit) -> QGridLayout:
    piloting = render(SKILL_NAMES[Skill.PILOT])
    parts = {
        piloting: _skill(Skill.PILOT),
        tr("Attack"): _skill(Skill.ATTACK),
        tr("Initiative"): Part(lambda who: who.typed_initiative or 0, attribute("typed_initiative").put),
    }
    grid = QGridLayout()
    grid.setSpacing(4)
    grid.setColumnStretch(0, 1)
    grid.addWidget(heading(tr("Crew")), 0, 0)
    for across, title in enumerate(parts, start=1):
        grid.addWidget(Label(title, "fine"), 0, across)
    for place, who in enumerate(unit.ship.crew):
        post = render(STATION_NAMES[who.station])
        grid.addWidget(ElidedLabel(post), place + 1, 0)
        for across, (title, part) in enumerate(parts.items(), start=1):
            if title != piloting or who.station is Station.PILOT:
                field = form.whole(f"{post}: {title}", _of_ship(_member(place), part), _MOST)
                grid.addWidget(field, place + 1, across, Qt.AlignmentFlag.AlignLeft)
    return grid


def _pairs(form: Form[Unit], parts: Mapping[str, Part], most: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(4)
    grid.setHorizontalSpacing(2)
    for place, (name, part) in enumerate(parts.items()):
        down, across = divmod(place, 2)
        label = ElidedLabel(name)
        set_tip(label, name)
        # Next to its own field, or it would be read with its neighbour's.
        label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        label.setContentsMargins(8 * across, 0, 4, 0)
        grid.addWidget(label, down, 2 * across)
        field = form.whole(name, part, most)
        field.setFixedWidth(_FIELD_WIDTH)
        grid.addWidget(field, down, 2 * across + 1)
        grid.setColumnStretch(2 * across, 1)
    return grid
