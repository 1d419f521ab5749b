"""Attacking a person: the roll to hit, the dodge, and the damage."""

from typing import ClassVar

from attrs import evolve, frozen

from fernstern.rules.common.forms import Note, number, switch, ticks
from fernstern.rules.dice.terms import Value
from fernstern.rules.entaria import fire, harm, rolls, surprise
from fernstern.rules.entaria.actions import why_unable
from fernstern.rules.entaria.fighting import ammunition, modifiers
from fernstern.rules.entaria.fighting.modifiers import LABELS, Modifier, Ticked
from fernstern.rules.entaria.people import Person, Posture
from fernstern.rules.entaria.site.ground import distance, in_sight
from fernstern.rules.entaria.site.squares import SWITCHED_OFF, Context, Fighter, Site, State
from fernstern.rules.entaria.weapons import Trait, Weapon
from fernstern.rules.fights.board import Cell
from fernstern.rules.fights.events import MELEE, Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.actions import Preview, WeaponAction, weapon_key
from fernstern.rules.stored import stored

HAZE_NOTE = Note(msg("It counts while “Smoke or fog” is ticked."))


def why_unusable(site: Site, sheet: Person, index: int | None) -> Message | None:
    if index is not None and index not in range(len(sheet.weapons)):
        return ammunition.NO_SUCH_WEAPON
    weapon = sheet.weapon(index)
    if weapon.broken:
        return msg("This weapon is destroyed.")
    if site.prone and sheet.posture is not Posture.STANDING and weapon.needs_footing:
        return msg("This weapon cannot be used lying down.")
    if ammunition.counted(site, weapon) and not weapon.shots:
        return msg("The magazine is empty.")
    return None


def why_no_attack(
    state: State, unit: Fighter, index: int | None, cell: Cell, ticked: Ticked
) -> Message | None:
    site = state.scene
    if reason := why_unable(state, unit) or why_unusable(site, unit.sheet, index):
        return reason
    weapon = unit.sheet.weapon(index)
    if distance(unit.cell, cell) > weapon.reach:
        return msg("Out of range.") if weapon.ranged else msg("Close combat needs an adjacent square.")
    if not in_sight(site, unit.cell, cell):
        return msg("A wall or a door is in the way.")
    return modifiers.misfit(site, weapon, ticked)


def ignites(site: Site, weapon: Weapon) -> bool:
    return site.fire and Trait.INCENDIARY in weapon.traits


def weapon_damage(fight: Context, unit: Fighter, weapon: Weapon, ticked: Ticked) -> int | None:
    """Rolls the weapon's damage. None if it harms by its fire alone."""
    if ignites(fight.state.scene, weapon) and not weapon.damage:
        return None
    text = msg("{name} rolls damage", name=unit.name)
    return rolls.damage_roll(fight, unit, text, weapon.damage, doubled=modifiers.doubles(ticked))


def armour_against(site: Site, sheet: Person, weapon: Weapon, ticked: Ticked) -> int:
    """The armour that meets this weapon. Against one of both types, the better extra counts."""
    extras = {Trait.PROJECTILE: sheet.projectile_armour, Trait.ENERGY: sheet.energy_armour}
    extra = max((extras[trait] for trait in weapon.traits & extras.keys()), default=0)
    sheltered = weapon.ranged and Modifier.HEAVY_COVER in ticked
    return sheet.armour + (extra if site.weapon_types else 0) + (site.cover_armour if sheltered else 0)


def _held(sheet: Person) -> int | None:
    return next((index for index, weapon in enumerate(sheet.weapons) if not weapon.broken), None)


@stored("entaria.Attack")
@frozen(kw_only=True)
class Attack(WeaponAction[Person, Site]):
    """An attack on a person. `weapon` is its index on the sheet, or None for bare hands."""

    ends_turn: ClassVar[bool] = True
    weapon: int | None = None
    modifiers: Ticked = ticks(msg("Modifiers"), LABELS)
    haze: int = number(msg("Penalty for smoke or fog"), 1, 1, 4, HAZE_NOTE)
    at_weapon: bool = switch(
        msg("Aim at the target's weapon"),
        note=Note(msg("It is the first on the sheet that is not destroyed.")),
    )

    def weapon_name(self, sheet: Person) -> str:
        return sheet.weapon(self.weapon).name if self.weapon in range(len(sheet.weapons)) else ""

    @classmethod
    def as_seen(cls, state: State, unit: Fighter, index: int | None, target: Fighter) -> "Attack":
        """The attack with every modifier ticked that the board shows."""
        weapon, haze = unit.sheet.weapon(index), state.scene.haze or 1
        ticked, title = modifiers.seen(state, unit, weapon, target), weapon.name.strip()
        return cls(unit=unit.id, target=target.id, weapon=index, modifiers=ticked, haze=haze, title=title)

    @property
    def hotkey(self) -> str:
        return "N" if self.weapon is None else weapon_key(self.weapon)

    @property
    def label(self) -> Message:
        return msg("Attack: {weapon}", weapon=self.title) if self.title else msg("Attack")

    def hindrance(self, state: State) -> Message | None:
        target = state.unit(self.target)
        if self.at_weapon and not state.scene.objects:
            return SWITCHED_OFF
        if self.at_weapon and _held(target.sheet) is None:
            return msg("{name} holds no weapon.", name=target.name)
        return why_no_attack(state, state.unit(self.unit), self.weapon, target.cell, self.modifiers)

    def _values(self, state: State) -> tuple[Value, Value | None]:
        sheet, target = state.unit(self.unit).sheet, state.unit(self.target)
        weapon = sheet.weapon(self.weapon)
        return (
            modifiers.attack_value(sheet, weapon, self.modifiers, self.haze),
            modifiers.dodge_value(state.scene, target.sheet, self.modifiers),
        )

    def preview(self, state: State) -> Preview:
        site, sheet = state.scene, state.unit(self.unit).sheet
        attack, dodge = self._values(state)
        against = msg("{name}", name=state.unit(self.target).name)
        if not self.title:
            against = msg("{name}, with {weapon}", name=against, weapon=sheet.weapon_title(self.weapon))
        about = msg(
            "{working}. Damage value {damage}. The chance allows for dodging.",
            working=rolls.working(site, attack),
            damage=sheet.weapon(self.weapon).damage,
        )
        chance = rolls.chance(site, attack) * (1 - rolls.chance(site, dodge) if dodge else 1)
        return Preview(against, rolls.figure(attack), about, chance)

    def carry_out(self, fight: Context) -> None:
        self.resolve(fight)

    def resolve(self, fight: Context, penalty: Value | None = None) -> None:
        """Makes the attack, which wakes every sleeper. A blow at a sleeper wakes only that one."""
        unit, target = fight[self.unit], fight[self.target]
        quiet = not unit.sheet.weapon(self.weapon).ranged and surprise.asleep(fight.state.scene, target)
        self._strike(fight, unit, target, penalty)
        surprise.rouse(fight, *([target] if quiet else fight.state.present))

    def _strike(self, fight: Context, unit: Fighter, target: Fighter, penalty: Value | None) -> None:
        attack, dodge = self._values(fight.state)
        attack = Value((*attack.terms, *penalty.terms)) if penalty else attack
        ammunition.spend(fight, unit, self.weapon, self.modifiers)
        title = unit.sheet.weapon_title(self.weapon)
        text = msg("{name} attacks {target} ({weapon})", name=unit.name, target=target.name, weapon=title)
        detail = "" if unit.sheet.weapon(self.weapon).ranged else MELEE
        hit, miss = msg("on target"), msg("wide")
        if not rolls.check(
            fight, text, attack, unit, target, passed=hit, failed=miss, kind=Kind.SHOT, detail=detail
        ):
            return
        if (
            ignites(fight.state.scene, unit.sheet.weapon(self.weapon))
            and Modifier.TOUCH not in self.modifiers
        ):
            fire.spread(fight, target.cell, unit)
        # A dodge that cannot succeed is not worth a roll.
        if dodge and rolls.chance(fight.state.scene, dodge):
            text = msg("{name} tries to dodge", name=target.name)
            clear, slow = msg("gets clear"), msg("too slow")
            if rolls.check(fight, text, dodge, target, passed=clear, failed=slow, kind=Kind.DEFENCE):
                return
        if Modifier.TOUCH in self.modifiers:
            text = msg("{name} touches {target}", name=unit.name, target=target.name)
            fight.note(Kind.NOTE, text, unit, target)
        else:
            self._land(fight, unit, target)

    def _land(self, fight: Context, unit: Fighter, target: Fighter) -> None:
        site, weapon = fight.state.scene, unit.sheet.weapon(self.weapon)
        held = _held(target.sheet) if self.at_weapon else None
        # Light cover doubles because the hit finds a vital part, which a weapon is not.
        ticked = self.modifiers if held is None else self.modifiers - {Modifier.LIGHT_COVER}
        damage = weapon_damage(fight, unit, weapon, ticked)
        if ignites(site, weapon):
            fight.change(target, blaze=evolve(target.sheet.blaze, fuel=site.fuel_rounds))
            text = msg("{name} is covered in flames", name=target.name)
            fight.note(Kind.FIRE, text, target, by=unit, detail="catches")
        if damage is None:
            return
        if held is None:
            harm.hurt(fight, target, damage, armour_against(site, target.sheet, weapon, ticked), by=unit)
        else:
            harm.hurt_weapon(fight, target, held, damage, by=unit)
