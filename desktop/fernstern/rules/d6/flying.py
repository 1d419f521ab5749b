"""The pilot's one action a round. These are our stand-ins, on which the text's damage takes effect."""

from attrs import frozen

from fernstern.rules.common.forms import Note, switch
from fernstern.rules.d6.components import Component
from fernstern.rules.d6.degrees import degree
from fernstern.rules.d6.effects import Skill, skill_pool, speed, too_high, why_no_jump
from fernstern.rules.d6.fuel import aboard, with_fuel
from fernstern.rules.d6.rolls import check, log_roll, offer, throw
from fernstern.rules.d6.scene import LAST_BAND, D6Scene
from fernstern.rules.d6.ships import Context, D6Ship, State
from fernstern.rules.fights.board import Cell
from fernstern.rules.fights.events import BY_JUMP, Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, msg, nmsg
from fernstern.rules.skirmish.actions import Action, Preview
from fernstern.rules.stored import stored

_FLOWN = msg("The pilot has acted this round.")


def _why_not_fly(ship: D6Ship, scene: D6Scene, *, steering: bool) -> Message | None:
    if ship.flown:
        return _FLOWN
    if not speed(ship):
        return msg("The ship cannot move.")
    if too_high(ship, scene):
        return msg("With its damaged ceiling, it cannot fly up here.")
    if steering and degree(ship, Component.HANDLING) == 3:
        return msg("The controls are locked: it can only fly straight on.")
    return None


@stored("d6.Evade")
@frozen(kw_only=True)
class Evade(Action[D6Ship, D6Scene]):
    hotkey = "E"

    @property
    def label(self) -> Message:
        return msg("Fly evasively")

    def hindrance(self, state: State) -> Message | None:
        return _why_not_fly(state.unit(self.unit).sheet, state.scene, steering=True)

    def preview(self, state: State) -> Preview:
        pool = skill_pool(state.unit(self.unit).sheet, Skill.PILOTING)
        about = msg(
            "{working}. Until its next turn, shots at it must reach the result.", working=pool.working
        )
        return Preview(figure=str(pool.code), about=about)

    def carry_out(self, fight: Context) -> None:
        unit = fight[self.unit]
        text = msg("{name} flies evasively", name=unit.name)
        thrown = throw(fight, unit, text, skill_pool(unit.sheet, Skill.PILOTING))
        fight.change(unit, flown=True, evasion=thrown.total)
        log_roll(fight, Kind.MANOEUVRE, text, thrown, unit, detail="evade")


@stored("d6.Fly")
@frozen(kw_only=True)
class Fly(Action[D6Ship, D6Scene]):
    outwards: bool = False
    past: bool = switch(
        msg("Fly past enemies"), note=Note(msg("Otherwise it stops in the first band with an enemy in it."))
    )

    @property
    def hotkey(self) -> str:
        return "O" if self.outwards else "I"

    @property
    def label(self) -> Message:
        return msg("Fly outwards") if self.outwards else msg("Fly inwards")

    def hindrance(self, state: State) -> Message | None:
        unit = state.unit(self.unit)
        if not self.outwards and unit.cell.x == 0:
            return msg("It is in the innermost band.")
        return _why_not_fly(unit.sheet, state.scene, steering=self.outwards != unit.sheet.outbound)

    def _way(self, ship: D6Ship) -> int:
        return speed(ship) + (ship.headway if self.outwards == ship.outbound else 0)

    def preview(self, state: State) -> Preview:
        way, width = self._way(state.unit(self.unit).sheet), state.scene.band_width
        about = msg(
            "Speed adds up, and each {width} cross a band. Beyond the last band the ship has escaped.",
            width=width,
        )
        reach = nmsg("{count} band", "{count} bands", way // width)
        if way < width:
            reach = msg("{way} of the {width} to the next band", way=way, width=width)
        return Preview(reach, about=about)

    def carry_out(self, fight: Context) -> None:
        unit = fight[self.unit]
        bands, rest = divmod(self._way(unit.sheet), fight.state.scene.band_width)
        step, held = 1 if self.outwards else -1, {enemy.cell.x for enemy in fight.state.enemies(unit)}
        stop = next((n for n in range(1, bands) if unit.cell.x + step * n in held), None)
        if stop and fight.state.scene.stop_at_enemies and not self.past:
            bands, rest = stop, 0
        band = unit.cell.x + step * bands
        fight.change(unit, flown=True, evasion=0, outbound=self.outwards, headway=rest)
        fight.change_unit(unit, cell=Cell(min(max(band, 0), LAST_BAND), 0))
        if self.outwards:
            fight.note(Kind.MOVE, msg("{name} flies outwards", name=unit.name), unit)
        else:
            fight.note(Kind.MOVE, msg("{name} flies inwards", name=unit.name), unit)
        if band > LAST_BAND:
            fight.retire(unit, Fate.ESCAPED)


@stored("d6.Jump")
@frozen(kw_only=True)
class Jump(Action[D6Ship, D6Scene]):
    hotkey = "X"

    @property
    def label(self) -> Message:
        return msg("Jump to hyperspace")

    def hindrance(self, state: State) -> Message | None:
        ship = state.unit(self.unit).sheet
        return _FLOWN if ship.flown else why_no_jump(ship, state.scene)

    def preview(self, state: State) -> Preview:
        pool = skill_pool(state.unit(self.unit).sheet, Skill.ASTROGATION)
        about = msg(
            "A success takes it out of the fight, for {units} of its {left} units of fuel.",
            units=state.scene.jump_units,
            left=aboard(state.unit(self.unit).sheet),
        )
        return offer(state.scene, pool, state.scene.jump_difficulty, about)

    def carry_out(self, fight: Context) -> None:
        unit = fight.change(fight[self.unit], flown=True, evasion=0)
        text, pool = msg("{name} plots a jump", name=unit.name), skill_pool(unit.sheet, Skill.ASTROGATION)
        if check(fight, unit, text, pool, fight.state.scene.jump_difficulty, Kind.JUMP):
            ship = fight[unit].sheet
            fight.change_unit(unit, sheet=with_fuel(ship, aboard(ship) - fight.state.scene.jump_units))
            left = msg("{units} units of jump fuel left", units=aboard(fight[unit].sheet))
            fight.note(Kind.CONDITION, msg("{name} burns jump fuel", name=unit.name), unit, figures=left)
            fight.retire(unit, Fate.ESCAPED, detail=BY_JUMP)
