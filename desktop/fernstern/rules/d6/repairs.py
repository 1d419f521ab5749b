"""What repairs cost, and how long they take."""

from collections.abc import Iterator

from attrs import evolve, frozen

from fernstern.rules.common.units import HOUR
from fernstern.rules.d6.components import NAMES, Component
from fernstern.rules.d6.degrees import suffered, with_degree
from fernstern.rules.d6.effects import Skill, skill_pool
from fernstern.rules.d6.fuel import aboard, capacity, with_fuel
from fernstern.rules.d6.rolls import check, offer
from fernstern.rules.d6.scene import D6Scene, Table
from fernstern.rules.d6.ships import MOST_ON_RECORD, Context, D6Ship, ShipUnit, State
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.actions import Action, Preview
from fernstern.rules.stored import stored

PER_HULL_POINT = 100
HOURS_PER_DEGREE = 8


def hull_cost(ship: D6Ship) -> int:
    return PER_HULL_POINT * (ship.full_hull - ship.hull_left)


def parts_cost(ship: D6Ship, table: Table, component: Component) -> int:
    """The price of spare parts, plus that of damaged weapons or modules. It is paid only once."""
    if component in ship.parts_bought or not suffered(ship, component):
        return 0
    cost = table.row(component).cost
    if component is Component.WEAPONS:
        return cost + sum(gun.price for gun in ship.guns if gun.degree)
    if component is Component.EQUIPMENT:
        return cost + sum(module.price for module in ship.modules if module.wrecked)
    return cost


def bill(ship: D6Ship, table: Table) -> int:
    """The cost of the repairs made so far and of those still to make."""
    return ship.spent + hull_cost(ship) + sum(parts_cost(ship, table, each) for each in Component)


def _mended(ship: D6Ship, component: Component) -> D6Ship:
    if component is Component.WEAPONS:
        ship = evolve(ship, guns=tuple(evolve(gun, degree=0) for gun in ship.guns))
    elif component is Component.EQUIPMENT:
        modules = tuple(evolve(module, wrecked=False) for module in ship.modules)
        ship = evolve(ship, modules=modules, degrees=evolve(ship.degrees, radio=0))
    elif component is Component.FUEL:
        ship = with_degree(with_fuel(ship, aboard(ship)), component, 0)
    else:
        ship = with_degree(ship, component, 0)
    detours = tuple(detour for detour in ship.detours if detour.source is not component)
    return evolve(ship, detours=detours, parts_bought=ship.parts_bought - {component})


def _why_not(state: State, unit: ShipUnit, damage: int) -> Message | None:
    if unit.active and state.enemies(unit):
        return msg("Repairs have to wait until the fight is over.")
    return None if damage else msg("There is nothing to repair there.")


def _spend(fight: Context, unit: ShipUnit, cost: int, hours: int) -> None:
    ship = fight[unit].sheet
    fight.spend(unit, cost, hours * HOUR)
    fight.change(
        unit, spent=min(ship.spent + cost, MOST_ON_RECORD), hours=min(ship.hours + hours, MOST_ON_RECORD)
    )


@stored("d6.Repair")
@frozen(kw_only=True)
class Repair(Action[D6Ship, D6Scene]):
    component: Component
    sideline = True
    after_escape = True
    hotkey = "P"

    @property
    def label(self) -> Message:
        return msg("Repair: {part}", part=NAMES[self.component])

    def hindrance(self, state: State) -> Message | None:
        unit = state.unit(self.unit)
        return _why_not(state, unit, suffered(unit.sheet, self.component))

    def _outlay(self, state: State) -> tuple[int, int, Message]:
        ship = state.unit(self.unit).sheet
        cost = parts_cost(ship, state.scene.table, self.component)
        hours = HOURS_PER_DEGREE * suffered(ship, self.component)
        return cost, hours, msg("{cost:credits} and {hours} h", cost=cost, hours=hours)

    def preview(self, state: State) -> Preview:
        pool = skill_pool(state.unit(self.unit).sheet, Skill.REPAIR)
        about = msg("After a failure, the next attempt costs only the time.")
        shown = offer(state.scene, pool, state.scene.table.row(self.component).difficulty, about)
        cost, _, outlay = self._outlay(state)
        return shown._replace(against=outlay, cost=cost)

    def carry_out(self, fight: Context) -> None:
        unit = fight[self.unit]
        ship, (cost, hours, outlay) = unit.sheet, self._outlay(fight.state)
        text = msg("{name} attempts a repair", name=unit.name)
        difficulty = fight.state.scene.table.row(self.component).difficulty
        told = msg("{name} is still damaged", name=unit.name)
        if check(fight, unit, text, skill_pool(ship, Skill.REPAIR), difficulty):
            told = msg("{name} has the component working again", name=unit.name)
            fight.change_unit(unit, sheet=_mended(ship, self.component))
        else:
            fight.change(unit, parts_bought=ship.parts_bought | {self.component})
        _spend(fight, unit, cost, hours)
        figures = msg("{key}: {problem}", key=NAMES[self.component], problem=outlay)
        degrees = suffered(fight[unit].sheet, self.component) - suffered(ship, self.component)
        fight.note(Kind.REPAIR, told, unit, detail=self.component.value, count=degrees, figures=figures)


@stored("d6.Refuel")
@frozen(kw_only=True)
class Refuel(Action[D6Ship, D6Scene]):
    """Fills the tanks that are whole. The rule text has no price for fuel, so the scene's is our stand-in."""

    sideline = True
    after_escape = True
    hotkey = "U"

    @property
    def label(self) -> Message:
        return msg("Take on jump fuel")

    def _units(self, state: State) -> int:
        ship = state.unit(self.unit).sheet
        return capacity(ship) - aboard(ship)

    def hindrance(self, state: State) -> Message | None:
        unit = state.unit(self.unit)
        if unit.active and state.enemies(unit):
            return msg("That has to wait until the fight is over.")
        return None if self._units(state) else msg("The tanks are full.")

    def preview(self, state: State) -> Preview:
        cost = self._units(state) * state.scene.fuel_price
        about = msg("Each unit costs {cost:credits}.", cost=state.scene.fuel_price)
        return Preview(Message("{cost:credits}", {"cost": cost}), f"+{self._units(state)}", about, cost=cost)

    def carry_out(self, fight: Context) -> None:
        unit, figures = fight[self.unit], self.preview(fight.state).against
        _spend(fight, unit, self._units(fight.state) * fight.state.scene.fuel_price, 0)
        fight.change_unit(unit, sheet=with_fuel(fight[unit].sheet, capacity(unit.sheet)))
        fight.note(Kind.NOTE, msg("{name} takes on jump fuel", name=unit.name), unit, figures=figures)


@stored("d6.PatchHull")
@frozen(kw_only=True)
class PatchHull(Action[D6Ship, D6Scene]):
    """Restores all hull points. The rule text asks for neither a check nor time."""

    sideline = True
    after_escape = True
    hotkey = "Shift+P"

    @property
    def label(self) -> Message:
        return msg("Restore the hull points")

    def hindrance(self, state: State) -> Message | None:
        unit = state.unit(self.unit)
        return _why_not(state, unit, unit.sheet.lost)

    def preview(self, state: State) -> Preview:
        cost = hull_cost(state.unit(self.unit).sheet)
        return Preview(
            cost=cost,
            against=Message("{cost:credits}", {"cost": cost}),
            about=msg("Each point costs {cost:credits}.", cost=PER_HULL_POINT),
        )

    def carry_out(self, fight: Context) -> None:
        unit, figures = fight[self.unit], self.preview(fight.state).against
        _spend(fight, unit, hull_cost(unit.sheet), 0)
        fight.change(unit, lost=0)
        text = msg("{name} has its hull points restored", name=unit.name)
        fight.note(
            Kind.REPAIR, text, unit, structure=unit.sheet.hull_left - unit.sheet.full_hull, figures=figures
        )


def repairs_for(unit: ShipUnit) -> Iterator[Action[D6Ship, D6Scene]]:
    yield from (Repair(unit=unit.id, component=each) for each in Component if suffered(unit.sheet, each))
    if unit.sheet.lost:
        yield PatchHull(unit=unit.id)
    if aboard(unit.sheet) < capacity(unit.sheet):
        yield Refuel(unit=unit.id)
