"""D6 ship damage as a rule system."""

from collections.abc import Iterator, Mapping

from attrs import evolve

from fernstern.rules.d6 import autopilot, diagram
from fernstern.rules.d6.checks import Check
from fernstern.rules.d6.components import Component
from fernstern.rules.d6.damage import retire_if_beaten
from fernstern.rules.d6.degrees import degree
from fernstern.rules.d6.effects import why_no_jump
from fernstern.rules.d6.flying import Evade, Fly, Jump
from fernstern.rules.d6.fuel import aboard, with_fuel
from fernstern.rules.d6.gunnery import Fire
from fernstern.rules.d6.repairs import PatchHull, Refuel, Repair, bill, repairs_for
from fernstern.rules.d6.rerouting import EndRerouting, Reroute, attempts, reroutable
from fernstern.rules.d6.scene import D6Scene
from fernstern.rules.d6.ships import Context, D6Ship, ShipUnit, State
from fernstern.rules.fights.board import Band
from fernstern.rules.messages import Message, msg, pmsg
from fernstern.rules.skirmish.actions import Action
from fernstern.rules.skirmish.mechanics import BillWords, Jumped, Look, Mechanics
from fernstern.rules.skirmish.system import SkirmishSystem

_BANDS = (
    Band(msg("Thick of the fight")),
    Band(msg("Close by")),
    Band(msg("Far out")),
    Band(msg("Edge of the fight"), msg("Beyond it lies escape")),
)


class D6(Mechanics[D6Ship, D6Scene]):
    id = "d6"
    credit = msg(
        "After the Polish house rules “Walka w kosmosie – uszkodzenia”. The component table, the rolls to "
        "hit and to soak, movement and all ships are our stand-ins."
    )
    bill_words = BillWords(msg("Repairs and fuel"), pmsg("before a sum", "Upkeep"))
    sheet_type = D6Ship
    scene_type = D6Scene
    action_types = (Fire, Evade, Fly, Jump, Reroute, EndRerouting, Repair, PatchHull, Refuel, Check)

    def ground(self, scene: D6Scene) -> tuple[Band, ...]:
        return _BANDS

    def look(self, unit: ShipUnit, scene: D6Scene) -> Look:
        return diagram.look(unit.sheet)

    def figures(self, unit: ShipUnit) -> Mapping[str, int]:
        degrees = {f"{each.value}_degree": degree(unit.sheet, each) for each in Component}
        return {"hull": unit.sheet.hull_left, "integrity": unit.sheet.threshold, **degrees}

    def actions(
        self, state: State, unit: ShipUnit, target: ShipUnit | None
    ) -> Iterator[Action[D6Ship, D6Scene]]:
        if target:
            yield from Fire.for_each_gun(unit, target)
        if state.enemies(unit):
            yield Evade(unit=unit.id)
        else:
            yield from repairs_for(unit)
        yield from _reroutings(state, unit)
        if unit.cell.x:
            yield Fly(unit=unit.id)
        yield Fly(unit=unit.id, outwards=True)
        yield Jump(unit=unit.id)
        yield Check(unit=unit.id)

    def suggest(self, state: State, unit: ShipUnit) -> Action[D6Ship, D6Scene] | None:
        return next(
            (action for action in autopilot.wanted_actions(state, unit) if not action.hindrance(state)), None
        )

    def fresh_turn(self, sheet: D6Ship) -> D6Ship:
        """Restores the turn, and fixes Hull and Integrity so that a later change of armour spares them."""
        return evolve(
            sheet,
            hull=sheet.full_hull,
            integrity=sheet.threshold,
            guns=tuple(evolve(gun, fired=False) for gun in sheet.guns),
            flown=False,
            rerouted=False,
        )

    def after_turn(self, fight: Context, unit: ShipUnit) -> None:
        if unit.sheet.evasion and not unit.sheet.flown:
            fight.change(unit, evasion=0)

    def after_override(self, fight: Context, unit: ShipUnit) -> None:
        retire_if_beaten(fight, unit)

    def chores(self, state: State, unit: ShipUnit) -> Iterator[Action[D6Ship, D6Scene]]:
        yield from repairs_for(unit)
        yield Jump(unit=unit.id)
        yield Check(unit=unit.id)

    def jump_on_the_map(self, sheet: D6Ship, scene: D6Scene) -> Jumped | Message | None:
        if not sheet.spacefaring:
            return None
        after = with_fuel(sheet, aboard(sheet) - scene.jump_units)
        left = msg("{units} units of jump fuel left", units=aboard(after))
        return why_no_jump(sheet, scene) or Jumped(after, left)

    def repair_bill(self, unit: ShipUnit, scene: D6Scene) -> int:
        return bill(unit.sheet, scene.table)


def _reroutings(state: State, unit: ShipUnit) -> Iterator[Action[D6Ship, D6Scene]]:
    for component in Component:
        if reroutable(unit.sheet, component):
            before = attempts(unit.sheet, component)
            if not before:
                yield Reroute(unit=unit.id, source=component)
            elif len(before) == 1 and not before[0].bypassed and state.round <= before[0].round + 1:
                yield Reroute(unit=unit.id, source=component, extreme=True)
    if unit.sheet.detours and not state.enemies(unit):
        yield EndRerouting(unit=unit.id)


MECHANICS = D6()
SYSTEM = SkirmishSystem(MECHANICS)
