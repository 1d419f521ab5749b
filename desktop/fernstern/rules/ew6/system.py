"""1w6 ship combat as a rule system."""

from collections.abc import Iterator, Mapping, Sequence

from attrs import evolve

from fernstern.rules.ew6 import autopilot, shipyard
from fernstern.rules.ew6.damage import retire_if_beaten, state_of
from fernstern.rules.ew6.gunnery import Fire
from fernstern.rules.ew6.manoeuvres import BreakAway, ChangeBand, HoldSteady
from fernstern.rules.ew6.scene import LONG_RANGE, Ew6Scene
from fernstern.rules.ew6.sensors import Scan, sees
from fernstern.rules.ew6.ships import Context, Ew6Ship, ShipUnit, State, name_of
from fernstern.rules.ew6.systems import CENTRAL, System
from fernstern.rules.fights.appearance import mounts_for
from fernstern.rules.fights.board import Band, Chip, Gauge, Tone
from fernstern.rules.messages import msg
from fernstern.rules.skirmish.actions import Action
from fernstern.rules.skirmish.mechanics import Look, Mechanics, Service
from fernstern.rules.skirmish.system import SkirmishSystem

_BANDS = (
    Band(msg("Thick of the fight"), msg("Same band: short range")),
    Band(msg("Far out"), msg("Next band: medium range")),
    Band(msg("Edge of the fight"), msg("Two bands: long range")),
)
_BUILDS = {6: "size-c", 7: "size-d", 8: "station", 9: "station"}


class Ew6(Mechanics[Ew6Ship, Ew6Scene]):
    id = "1w6"
    credit = msg(
        "After the ship combat rules of the Ein-Würfel-System (1w6.org). Damage thresholds, structure, "
        "penalties, movement, the target numbers of sensors and gunners, and all ships are our stand-ins."
    )
    sheet_type = Ew6Ship
    scene_type = Ew6Scene
    action_types = (Scan, Fire, HoldSteady, ChangeBand, BreakAway)

    def ground(self, scene: Ew6Scene) -> tuple[Band, ...]:
        return _BANDS

    def look(self, unit: ShipUnit, scene: Ew6Scene) -> Look:
        ship = unit.sheet
        turrets = mounts_for(sum(not gun.fixed for gun in ship.guns))
        return Look(
            kind=msg("Category {category}", category=ship.hull_category),
            hull=ship.appearance.hull(_BUILDS.get(ship.hull_category, "size-b"), turrets),
            gauges=(Gauge(msg("Structure"), Tone.GOOD, ship.structure_left, ship.structure),),
            plain=() if ship.evading else (Chip(msg("Not evading"), Tone.WARNING),),
            inside=tuple(_chips(ship)),
        )

    def figures(self, unit: ShipUnit) -> Mapping[str, int]:
        ship = unit.sheet
        return {
            "structure": ship.structure_left,
            "systems_damaged": sum(ship.harm(each) > 0 for each in System if each not in ship.out),
            "systems_out": len(ship.out),
            "crew_damage": sum(person.injury for person in ship.crew),
        }

    def actions(
        self, state: State, unit: ShipUnit, target: ShipUnit | None
    ) -> Iterator[Action[Ew6Ship, Ew6Scene]]:
        ship = unit.sheet
        if target:
            if not sees(unit, target):
                yield Scan(unit=unit.id, target=target.id)
            yield from Fire.for_each_gun(unit, target)
        if ship.steady or any(gun.fixed for gun in ship.guns):
            yield HoldSteady(unit=unit.id, steady=not ship.steady)
        if unit.cell.x:
            yield ChangeBand(unit=unit.id)
        yield ChangeBand(unit=unit.id, outwards=True) if unit.cell.x < LONG_RANGE else BreakAway(unit=unit.id)

    def suggest(self, state: State, unit: ShipUnit) -> Action[Ew6Ship, Ew6Scene] | None:
        return next(
            (action for action in autopilot.wanted_actions(state, unit) if not action.hindrance(state)), None
        )

    def fresh_turn(self, sheet: Ew6Ship) -> Ew6Ship:
        guns = tuple(evolve(gun, fired=False) for gun in sheet.guns)
        return evolve(sheet, guns=guns, scanned=False, moved=False)

    def start_round(self, fight: Context) -> Sequence[str]:
        """Clears the manoeuvre rolls. They belong to the round, and so outlast an extra turn."""
        for unit in fight.state.units:
            if unit.sheet.manoeuvred:
                fight.change(unit, manoeuvred=False, result=0)
        return fight.state.order

    def services(self, sheet: Ew6Ship, scene: Ew6Scene) -> Iterator[Service]:
        return shipyard.services(sheet, scene.prices)

    def after_override(self, fight: Context, unit: ShipUnit) -> None:
        retire_if_beaten(fight, unit)


def _chips(ship: Ew6Ship) -> Iterator[Chip]:
    if ship.manoeuvred:
        yield Chip(msg("Manoeuvre {result:number}", result=ship.result), Tone.ENERGY)
    for system in System:
        if system in ship.out or ship.harm(system):
            yield Chip(
                state_of(ship, system), Tone.BAD if system in ship.out and system in CENTRAL else Tone.WARNING
            )
    for index, person in enumerate(ship.crew):
        if person.injury:
            yield Chip(
                msg("{person}: damage {damage}", person=name_of(person, index), damage=person.injury),
                Tone.BAD,
            )


MECHANICS = Ew6()
SYSTEM = SkirmishSystem(MECHANICS)
