"""Attacking a wall, a door, or something that lies on the floor."""

from attrs import evolve, frozen

from fernstern.rules.board import Cell
from fernstern.rules.entaria import ammunition, harm, modifiers, rolls
from fernstern.rules.entaria.actions import Action
from fernstern.rules.entaria.attacks import HAZE_NOTE, ignites, weapon_damage, why_no_attack
from fernstern.rules.entaria.modifiers import LABELS, Modifier, Ticked
from fernstern.rules.entaria.sites import SWITCHED_OFF, Fight, Fighter, Stage
from fernstern.rules.entaria.terrain import thing_at
from fernstern.rules.entaria.things import BUILDS
from fernstern.rules.forms import number, ticks
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.deeds import Preview
from fernstern.rules.stored import stored
from fernstern.rules.terms import Value


@stored("entaria.AttackObject")
@frozen(kw_only=True)
class AttackObject(Action):
    cell: Cell
    weapon: int | None = None
    modifiers: Ticked = ticks(msg("Modifiers"), LABELS)
    haze: int = number(msg("Penalty for smoke or fog"), 1, 1, 4, HAZE_NOTE)

    @classmethod
    def as_seen(cls, state: Fight, unit: Fighter, index: int | None, cell: Cell) -> "AttackObject":
        ticked = modifiers.seen_of_shot(state.scene, unit.sheet.weapon(index), unit.cell, cell)
        return cls(unit=unit.id, cell=cell, weapon=index, modifiers=ticked, haze=state.scene.haze or 1)

    @property
    def label(self) -> Message:
        return msg("Attack an object")

    def obstacle(self, state: Fight, unit: Fighter) -> Message | None:
        if not state.scene.objects:
            return SWITCHED_OFF
        if state.scene.at(self.cell).thing is None:
            return msg("There is no target.")
        return why_no_attack(state, unit, self.weapon, self.cell, self.modifiers)

    def _value(self, unit: Fighter) -> Value:
        return modifiers.attack_value(unit.sheet, unit.sheet.weapon(self.weapon), self.modifiers, self.haze)

    def preview(self, state: Fight) -> Preview:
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
        return Preview(against, rolls.figure(value), about, rolls.chance(site, value))

    def carry_out(self, arena: Stage) -> None:
        site, unit = arena.state.scene, arena[self.unit]
        square, weapon = site.at(self.cell), unit.sheet.weapon(self.weapon)
        ammunition.spend(arena, unit, self.weapon, self.modifiers)
        title = unit.sheet.weapon_title(self.weapon)
        text = msg(
            "{name} attacks {target} ({weapon})", name=unit.name, target=thing_at(square), weapon=title
        )
        hit = rolls.check(arena, text, self._value(unit), unit, passed=msg("on target"), failed=msg("wide"))
        if not hit or Modifier.TOUCH in self.modifiers:
            return
        damage = weapon_damage(arena, unit, weapon, self.modifiers - {Modifier.LIGHT_COVER})
        if damage is not None:
            harm.hurt_thing(arena, square, damage)
        if ignites(site, weapon):
            blaze = evolve(arena.state.scene.at(self.cell).blaze, fuel=site.fuel_rounds)
            harm.change_square(arena, self.cell, blaze=blaze)
