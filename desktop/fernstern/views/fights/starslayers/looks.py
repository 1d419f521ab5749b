"""How ships and encounters are pictured and summed up while they are prepared."""

from collections import Counter
from collections.abc import Callable, Iterable

from attrs import evolve
from PySide6.QtWidgets import QLayout

from fernstern.language import formats, render, tr
from fernstern.language.ships import type_name
from fernstern.language.values import working
from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.fights.appearance import Appearance
from fernstern.rules.fights.state import Side
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.overrides import Switch
from fernstern.rules.starslayers.combat.state import FightState, Unit
from fernstern.rules.starslayers.ships.hulls import hull_of
from fernstern.rules.starslayers.ships.ship import Ship, Stat
from fernstern.rules.starslayers.ships.values import STAT_NAMES, intact_value, pilot_value, stat_value
from fernstern.rules.starslayers.ships.words import MOUNT_NAMES, ORDNANCE_NAMES, SIZE_NAMES
from fernstern.views.drawing.hull_icon import HullIcon
from fernstern.views.fleet.appearance import AppearanceField
from fernstern.views.kit import theme
from fernstern.views.kit.forms.form import Form
from fernstern.views.kit.forms.parts import Part
from fernstern.views.kit.widgets.labels import heading
from fernstern.views.kit.widgets.layouts import column


class ShipIcon(HullIcon):
    def show_unit(self, unit: Unit, colour: str) -> None:
        self.show_hull(hull_of(unit.ship), colour, ghostly=unit.hidden)


def appearance_field(form: Form[Unit], unit: Callable[[], Unit]) -> QLayout:
    def put(unit: Unit, appearance: Appearance) -> Unit:
        return evolve(unit, ship=evolve(unit.ship, design=evolve(unit.ship.design, appearance=appearance)))

    field = AppearanceField(lambda appearance: hull_of(unit().ship, appearance))
    form.bind(field, Part(lambda unit: unit.ship.design.appearance, put))
    return column(heading(field.accessibleName()), field, spacing=6)


def side_colour(side: Side) -> str:
    return theme.GREEN if side.friendly else theme.RED


def ship_summary(rules: Rulebook, unit: Unit) -> str:
    ship = unit.ship
    figures = tr(
        "Pilot {pilot} · Structure {structure}/{intact} · Shields {shields}",
        pilot=pilot_value(rules, ship).total,
        structure=stat_value(ship, Stat.STRUCTURE).total,
        intact=intact_value(ship, Stat.STRUCTURE).total,
        shields=stat_value(ship, Stat.SHIELDS).total,
    )
    return f"{figures} · {tr('Stationary')}" if unit.stationary else figures


def ship_figures(rules: Rulebook, ship: Ship) -> str:
    """For a tooltip, with the working of whatever has one."""
    values = {tr("Pilot"): pilot_value(rules, ship)}
    values |= {render(name): stat_value(ship, stat) for stat, name in STAT_NAMES.items()}
    lines = [f"{type_name(ship.design)} · {render(SIZE_NAMES[ship.size])}"]
    for name, value in values.items():
        terms = f" = {working(value, ' ')}" if len(value.terms) > 1 else ""
        lines.append(f"{name} {formats.number(value.total)}{terms}")
    lines += [render(MOUNT_NAMES[gun]) for gun in ship.outfit.guns]
    lines += [f"{n} × {render(ORDNANCE_NAMES[kind])}" for kind, n in ship.outfit.ordnance.items() if n]
    return "\n".join(lines)


def names_text(units: Iterable[Unit]) -> str:
    """Campaign ships by name, and the others counted by type."""
    kinds = Counter(unit.name if unit.vessel else type_name(unit.ship.design) for unit in units)
    return ", ".join(f"{n} × {kind}" if n > 1 else kind for kind, n in kinds.items())


def enemies_text(encounter: Encounter) -> str:
    hostile = {side.id for side in encounter.sides if not side.friendly}
    return names_text(unit for unit in encounter.units if unit.side in hostile) or tr("No enemies yet")


def is_fixed_on(state: FightState, unit: Unit, switch: Switch) -> bool:
    """A friendly side's figures are on the table whatever its ships' own switches say."""
    return switch is Switch.REVEALED and state.side(unit.side).friendly
