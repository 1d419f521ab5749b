"""Sensor contact, which a ship needs before it can fire beyond short range."""

from attrs import frozen

from fernstern.rules.dice.terms import Value
from fernstern.rules.ew6.die import AVERAGE, chance_of, hampered, log_roll, threes, throw, working
from fernstern.rules.ew6.scene import PER_RANGE, Ew6Scene
from fernstern.rules.ew6.ships import Context, Ew6Ship, ShipUnit, State, range_between
from fernstern.rules.ew6.systems import System
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.actions import Preview, TargetedAction
from fernstern.rules.stored import stored


def sensor_value(ship: Ew6Ship, scene: Ew6Scene) -> Value:
    value = Value().plus(ship.operator, msg("Skill at the sensors"))
    value = value.plus(threes(ship.sensors - AVERAGE), msg("Sensor value"))
    return hampered(value, ship, scene, System.ELECTRONICS, System.SCANNER)


def sees(unit: ShipUnit, target: ShipUnit) -> bool:
    reach = 0 if System.ELECTRONICS in unit.sheet.out else unit.sheet.contact
    return range_between(unit, target) <= reach


@stored("1w6.Scan")
@frozen(kw_only=True)
class Scan(TargetedAction[Ew6Ship, Ew6Scene]):
    prelude = True
    hotkey = "C"

    @property
    def label(self) -> Message:
        return msg("Sensor roll")

    def hindrance(self, state: State) -> Message | None:
        unit = state.unit(self.unit)
        if sees(unit, state.unit(self.target)):
            return msg("It has contact already.")
        if System.ELECTRONICS in unit.sheet.out:
            return msg("The electronics are destroyed.")
        return msg("It has used its sensors this round.") if unit.sheet.scanned else None

    def _range(self, state: State) -> int:
        return range_between(state.unit(self.unit), state.unit(self.target))

    def _needed(self, state: State) -> int:
        return state.scene.sensor_target + PER_RANGE * (self._range(state) - 1)

    def preview(self, state: State) -> Preview:
        value, needed = sensor_value(state.unit(self.unit).sheet, state.scene), self._needed(state)
        about = msg(
            "{working} against {target}. A success finds every ship up to that range, for the whole fight.",
            working=working(value),
            target=needed,
        )
        against = msg("{name}", name=state.unit(self.target).name)
        return Preview(against, str(value.total), about, chance_of(value.total, needed, state.scene))

    def carry_out(self, fight: Context) -> None:
        unit, target, needed = fight[self.unit], fight[self.target], self._needed(fight.state)
        text = msg("{name} searches for {target}", name=unit.name, target=target.name)
        thrown = throw(fight, unit, text, sensor_value(unit.sheet, fight.state.scene), needed)
        found = thrown.total >= needed
        fight.change(unit, scanned=True, contact=self._range(fight.state) if found else unit.sheet.contact)
        log_roll(fight, Kind.SCAN, text, thrown.faces, thrown.against(needed), unit, target, success=found)
