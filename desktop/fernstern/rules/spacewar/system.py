"""Space War d20 as a rule system."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from attrs import evolve

from fernstern.rules.fights.board import Cell, Field
from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.actions import Action
from fernstern.rules.skirmish.mechanics import Look, Mechanics, Service
from fernstern.rules.skirmish.system import SkirmishSystem
from fernstern.rules.spacewar import (
    autopilot,
    checks,
    crew,
    energy,
    grid,
    gunnery,
    hazards,
    looks,
    space,
    starport,
    voyage,
)
from fernstern.rules.spacewar.flying import flight, manoeuvres
from fernstern.rules.spacewar.ships import Facing, Shift, Ship, Turn
from fernstern.rules.spacewar.space import Context, Initiative, ShipUnit, Space, State


def _first_open(state: State, variants: Sequence[Action[Ship, Space]]) -> Action[Ship, Space]:
    """The variant of an action that is listed. The GM gets the others by changing its field."""
    return next((action for action in variants if action.hindrance(state) is None), variants[0])


class SpaceWar(Mechanics[Ship, Space]):
    id = "spacewar"
    credit = msg(
        "Ship combat after Space War (teletype.in/@nri/LyLqHhswWpM). All ships, ranges, initiative, "
        "critical hits and the tables for co-pilot and take-off are our stand-ins."
    )
    sheet_type = Ship
    scene_type = Space
    action_types = (
        gunnery.Fire,
        flight.Fly,
        flight.ChangeLevel,
        flight.Ram,
        flight.Withdraw,
        manoeuvres.Manoeuvre,
        energy.ShiftEnergy,
        voyage.PlotCourse,
        voyage.Jump,
        voyage.TakeOff,
        voyage.Land,
        voyage.Swerve,
        voyage.Repair,
    )

    def ground(self, scene: Space) -> Field:
        return space.field_of(scene)

    def terrain(self, scene: Space, cell: Cell) -> Iterable[tuple[Message, Space]]:
        return space.terrain(scene, cell)

    def distance(self, one: Cell, other: Cell) -> int:
        return grid.distance(one, other)

    def look(self, unit: ShipUnit, scene: Space) -> Look:
        return looks.look(unit.sheet)

    def figures(self, unit: ShipUnit) -> Mapping[str, int]:
        return {"hull": unit.sheet.hull_left, "shields": unit.sheet.shields_left}

    def enlisted(self, sheet: Ship, cell: Cell, scene: Space) -> Ship:
        return evolve(sheet, facing=Facing.RIGHT if cell.x < scene.columns / 2 else Facing.LEFT)

    def actions(self, state: State, unit: ShipUnit, target: ShipUnit | None) -> Iterator[Action[Ship, Space]]:
        ship, id_ = unit.sheet, unit.id
        if target:
            for place, gun in enumerate(ship.guns):
                yield gunnery.Fire(unit=id_, target=target.id, gun=place, title=gun.name.strip())
        if ship.speed:
            yield _first_open(
                state, [manoeuvres.Manoeuvre(unit=id_, pattern=each) for each in manoeuvres.Pattern]
            )
        if ship.speed and ship.size.small:
            yield _first_open(state, [flight.ChangeLevel(unit=id_, way=way) for way in flight.Way])
        shifts = list(Shift) if ship.shields_left else [Shift.RECOVERY, Shift.GUNS_TO_SPEED]
        yield _first_open(state, [energy.ShiftEnergy(unit=id_, shift=shift) for shift in shifts])
        if target and grid.distance(unit.cell, target.cell) <= crew.squares_left(ship):
            yield flight.Ram(unit=id_, target=target.id)
        if ship.speed and not flight.from_edge(state.scene, unit.cell):
            yield flight.Withdraw(unit=id_)
        yield from self.chores(state, unit)
        for cell in flight.reach(state, unit):
            yield flight.Fly(unit=id_, to=cell)

    def chores(self, state: State, unit: ShipUnit) -> Iterator[Action[Ship, Space]]:
        ship, id_ = unit.sheet, unit.id
        if ship.hyperdrive:
            yield voyage.Jump(unit=id_) if ship.course else voyage.PlotCourse.by_the_best(state, unit)
        if ship.hull_lost:
            yield voyage.Repair.by_the_best(state, unit)
        if not ship.speed:
            return
        yield voyage.Swerve(unit=id_)
        yield voyage.Land(unit=id_)
        if ship.size.small:
            yield voyage.TakeOff(unit=id_, hands=len(ship.crew))

    def services(self, sheet: Ship, scene: Space) -> Iterator[Service]:
        return starport.services(sheet, scene.prices)

    def suggest(self, state: State, unit: ShipUnit) -> Action[Ship, Space] | None:
        return autopilot.suggest(state, unit)

    def begin(self, fight: Context) -> None:
        """Rolls initiative, once for the whole fight. The rule text has none, so this is our stand-in."""
        present, totals = fight.state.present, {}
        initiative = fight.state.scene.initiative
        if initiative is Initiative.AS_LISTED or len({unit.side for unit in present}) < 2:
            return
        bonus_of = checks.piloting if initiative is Initiative.PILOTING else checks.dexterity
        for unit in present:
            prompt = checks.titled(unit, msg("Initiative"))
            thrown = checks.throw(fight, unit, prompt, bonus_of(unit.sheet))
            fight.note(Kind.INITIATIVE, prompt, unit, faces=thrown.faces, figures=thrown.figures)
            totals[unit.id] = thrown.total
        fight.set(order=tuple(sorted(totals, key=lambda id_: -totals[id_])))

    def fresh_turn(self, sheet: Ship) -> Ship:
        return evolve(sheet, turn=Turn(), guns=gunnery.reloaded(sheet.guns))

    def start_round(self, fight: Context) -> Sequence[str]:
        for unit in fight.state.units:
            if unit.sheet.struck:
                fight.change(unit, struck=False)
        for unit in fight.state.present:
            energy.recover(fight, unit)
        return fight.state.order

    def after_turn(self, fight: Context, unit: ShipUnit) -> None:
        energy.let_boost_lapse(fight, unit)
        manoeuvres.after_turn(fight, unit)
        # Speed that comes back as an overload ends is for the next turn.
        crew.spend_squares(
            fight, unit, crew.squares_left(fight[unit].sheet) if unit.sheet.turn.squares else 0
        )

    def end_round(self, fight: Context) -> None:
        hazards.burn_down(fight)

    def after_override(self, fight: Context, unit: ShipUnit) -> None:
        if unit.active and not unit.sheet.hull_left:
            fight.retire(unit, Fate.DESTROYED)


MECHANICS = SpaceWar()
SYSTEM = SkirmishSystem(MECHANICS)
