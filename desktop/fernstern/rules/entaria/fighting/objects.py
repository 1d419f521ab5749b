"""Attacking a wall, a door, or something that lies on the floor."""

from attrs import frozen

from fernstern.rules.common.forms import number, ticks
from fernstern.rules.dice.terms import Value
from fernstern.rules.entaria import fire, harm, rolls, surprise
from fernstern.rules.entaria.actions import TurnAction
from fernstern.rules.entaria.fighting import ammunition, modifiers
from fernstern.rules.entaria.fighting.attacks import HAZE_NOTE, ignites, weapon_damage, why_no_attack
from fernstern.rules.entaria.fighting.modifiers import LABELS, Modifier, Ticked
from fernstern.rules.entaria.site.squares import SWITCHED_OFF, Context, Fighter, State
from fernstern.rules.entaria.site.terrain import thing_at
from fernstern.rules.entaria.things import BUILDS
from fernstern.rules.fights.board import Cell, square_name
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.actions import Preview, weapon_key
from fernstern.rules.stored import stored


@stored("entaria.AttackObject")
@frozen(kw_only=True)
class AttackObject(TurnAction):
    cell: Cell
    weapon: int | None = None
    modifiers: Ticked = ticks(msg("Modifiers"), LABELS)
    haze: int = number(msg("Penalty for smoke or fog"), 1, 1, 4, HAZE_NOTE)

    @classmethod
    def as_seen(cls, state: State, unit: Fighter, index: int | None, cell: Cell) -> "AttackObject":
        ticked = modifiers.seen_of_shot(state.scene, unit.sheet.weapon(index), unit.cell, cell)
        return cls(unit=unit.id, cell=cell, weapon=index, modifiers=ticked, haze=state.scene.haze or 1)

    @property
    def hotkey(self) -> str:
        return "Shift+N" if self.weapon is None else weapon_key(self.weapon, shifted=True)

    @property
    def label(self) -> Message:
        return msg("Attack an object")

    def obstacle(self, state: State, unit: Fighter) -> Message | None:
        site = state.scene
        if site.at(self.cell).thing is not None:
            reason = None if site.objects else SWITCHED_OFF
            return reason or why_no_attack(state, unit, self.weapon, self.cell, self.modifiers)
        if reason := why_no_attack(state, unit, self.weapon, self.cell, self.modifiers):
            return reason
        burns = site.holds(self.cell) and ignites(site, unit.sheet.weapon(self.weapon))
        return None if burns else msg("Only an incendiary does anything to the floor.")

    def _value(self, unit: Fighter) -> Value:
        return modifiers.attack_value(unit.sheet, unit.sheet.weapon(self.weapon), self.modifiers, self.haze)

    def preview(self, state: State) -> Preview:
        site, unit = state.scene, state.unit(self.unit)
        square, value = site.at(self.cell), self._value(unit)
        against = msg(
            "{name}, with {weapon}", name=thing_at(square), weapon=unit.sheet.weapon_title(self.weapon)
        )
        about = msg(
            "{working}. Armour {armour}; construction points left: {left}.",
            working=rolls.working(site, value),
            armour=BUILDS[square.thing].armour if square.thing else 0,
            left=square.points_left,
        )
        if square.thing is None:
            about = msg("{working}. A hit sets the area alight.", working=rolls.working(site, value))
        return Preview(against, rolls.figure(value), about, rolls.chance(site, value))

    def carry_out(self, fight: Context) -> None:
        site, unit = fight.state.scene, fight[self.unit]
        square, weapon = site.at(self.cell), unit.sheet.weapon(self.weapon)
        ammunition.spend(fight, unit, self.weapon, self.modifiers)
        title = unit.sheet.weapon_title(self.weapon)
        mark = thing_at(square) if square.thing else square_name(self.cell)
        text = msg("{name} attacks {target} ({weapon})", name=unit.name, target=mark, weapon=title)
        hit = rolls.check(
            fight,
            text,
            self._value(unit),
            unit,
            passed=msg("on target"),
            failed=msg("wide"),
            kind=Kind.SHOT,
            detail=square_name(self.cell),
        )
        if hit and Modifier.TOUCH not in self.modifiers:
            damage = square.thing and weapon_damage(
                fight, unit, weapon, self.modifiers - {Modifier.LIGHT_COVER}
            )
            if damage is not None:
                harm.hurt_thing(fight, square, damage, by=unit)
            if ignites(site, weapon):
                fire.spread(fight, self.cell, unit)
        surprise.rouse(fight, *fight.state.present)
