"""A shot. Classes and aiming are the text's; the rolls to hit and to soak are our stand-in."""

from attrs import evolve, frozen

from fernstern.rules.common.forms import Note, choice, number
from fernstern.rules.d6.aims import AIM_NAMES, Aim
from fernstern.rules.d6.codes import Pool
from fernstern.rules.d6.components import NAMES, Component
from fernstern.rules.d6.damage import take_damage
from fernstern.rules.d6.degrees import can_suffer, degree, gun_degree, with_gun
from fernstern.rules.d6.effects import by_the_crew, name_of
from fernstern.rules.d6.rolls import log_roll, offer, throw
from fernstern.rules.d6.scene import D6Scene
from fernstern.rules.d6.ships import GUN_DEAD, Context, D6Ship, Gun, ShipUnit, State
from fernstern.rules.fights.events import DAMAGE_ROLL, Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.actions import GunAction, Preview
from fernstern.rules.stored import stored

_CLASS = msg("class difference")
_HARMED = msg("damaged weapon")


def class_gap(ship: D6Ship, gun: Gun, target: D6Ship) -> int:
    """By how many dice the target is the larger."""
    return target.class_dice - (gun.class_dice or ship.class_dice)


def hit_pool(ship: D6Ship, gun: Gun, target: D6Ship) -> Pool:
    pool = by_the_crew(ship, gun.gunnery, msg("Dice to hit")).plus(class_gap(ship, gun, target), _CLASS)
    return pool.plus(-1 if gun_degree(ship, gun) else 0, _HARMED)


def damage_pool(ship: D6Ship, gun: Gun, target: D6Ship) -> Pool:
    pool = Pool().add(gun.damage, msg("Weapon damage")).plus(max(-class_gap(ship, gun, target), 0), _CLASS)
    return pool.plus(-3 if gun_degree(ship, gun) >= 2 else 0, _HARMED)


def shielded(target: D6Ship, gun: Gun) -> bool:
    shields = Pool().add(target.shields, NAMES[Component.SHIELDS])
    harm = degree(target, Component.SHIELDS)
    return gun.energy and harm < 3 and any(shields.plus(-min(harm, 1), _HARMED).code)


def soak_pool(ship: D6Ship, gun: Gun, target: D6Ship, *, open_side: bool = False) -> Pool:
    pool = Pool().add(target.armour, msg("Armour"))
    if shielded(target, gun) and not open_side:
        name = NAMES[Component.SHIELDS]
        pool = pool.add(target.shields, name)
        pool = pool.plus(-min(degree(target, Component.SHIELDS), 1), msg("damage to {part}", part=name))
    return pool.plus(max(class_gap(ship, gun, target), 0), _CLASS)


def bands_between(one: ShipUnit, other: ShipUnit) -> int:
    return abs(one.cell.x - other.cell.x)


@stored("d6.Fire")
@frozen(kw_only=True)
class Fire(GunAction[D6Ship, D6Scene]):
    aim: Aim = choice(
        msg("Aim at"),
        Aim.ANYWHERE,
        AIM_NAMES,
        Note(msg("It is harder to hit, but any damage that reaches the Integrity goes to that component.")),
    )
    harder: int = number(msg("Added difficulty"), 0, -30, 30)

    @staticmethod
    def gun_names(sheet: D6Ship) -> list[str]:
        return [gun.name for gun in sheet.guns]

    def hindrance(self, state: State) -> Message | None:
        unit, target = state.unit(self.unit), state.unit(self.target)
        if self.gun not in range(len(unit.sheet.guns)):
            return msg("The ship has no such weapon.")
        if target is unit:
            return msg("There is no target.")
        gun = unit.sheet.guns[self.gun]
        if gun_degree(unit.sheet, gun) >= GUN_DEAD:
            return msg("This weapon is out of action.")
        if gun.fired:
            return msg("This weapon has fired this round.")
        if bands_between(unit, target) > gun.reach:
            return msg("The target is beyond this weapon's reach.")
        if hit_pool(unit.sheet, gun, target.sheet).dice < 1:
            return msg("The penalties leave no die to hit with.")
        if self.aim.component and not can_suffer(target.sheet, self.aim.component):
            return msg("The target has nothing left to damage there.")
        return None

    def difficulty(self, state: State) -> int:
        scene, target = state.scene, state.unit(self.target)
        by_range = scene.difficulty + scene.per_band * bands_between(state.unit(self.unit), target)
        aiming = scene.table.row(self.aim.component).aim if self.aim.component else 0
        return max(by_range, target.sheet.evasion) + aiming + self.harder

    def preview(self, state: State) -> Preview:
        ship, target = state.unit(self.unit).sheet, state.unit(self.target)
        gun = ship.guns[self.gun]
        about = msg(
            "A hit deals {damage}, less a soak of {soak}.",
            damage=damage_pool(ship, gun, target.sheet).working,
            soak=soak_pool(ship, gun, target.sheet).working,
        )
        shown = offer(state.scene, hit_pool(ship, gun, target.sheet), self.difficulty(state), about)
        return shown._replace(against=msg("{name}", name=target.name))

    def carry_out(self, fight: Context) -> None:
        unit, target = fight[self.unit], fight[self.target]
        gun = unit.sheet.guns[self.gun]
        fight.change_unit(unit, sheet=with_gun(unit.sheet, self.gun, evolve(gun, fired=True)))
        mark: Message | str = target.name
        if self.aim.component:
            mark = Message("{name} ({part})", {"name": target.name, "part": NAMES[self.aim.component]})
        text = msg(
            "{name} fires {weapon} at {target}", name=unit.name, weapon=name_of(gun, self.gun), target=mark
        )
        difficulty = self.difficulty(fight.state)
        shot = throw(fight, unit, text, hit_pool(unit.sheet, gun, target.sheet), difficulty)
        hit = shot.total >= difficulty
        log_roll(fight, Kind.SHOT, text, shot, unit, target, success=hit)
        if hit:
            self._strike(fight, unit, gun, target)

    def _strike(self, fight: Context, unit: ShipUnit, gun: Gun, target: ShipUnit) -> None:
        text = msg("{name} rolls for damage", name=unit.name)
        blow = throw(fight, unit, text, damage_pool(unit.sheet, gun, target.sheet))
        log_roll(fight, Kind.CHECK, text, blow, unit, detail=DAMAGE_ROLL)
        pool = soak_pool(unit.sheet, gun, target.sheet, open_side=_on_open_side(fight, gun, target))
        text = msg("{name} rolls to soak", name=target.name)
        soak = throw(fight, target, text, pool)
        log_roll(fight, Kind.DEFENCE, text, soak, target)
        if blow.total > soak.total:
            take_damage(fight, target, blow.total - soak.total, self.aim.component, by=unit)
        else:
            fight.note(Kind.DAMAGE, msg("{name} takes no damage", name=target.name), target, by=unit)


def _on_open_side(fight: Context, gun: Gun, target: ShipUnit) -> bool:
    if not shielded(target.sheet, gun) or degree(target.sheet, Component.SHIELDS) != 2:
        return False
    prompt = msg("One side of {name} has no shields. Where does the shot land?", name=target.name)
    return fight.choose(target, prompt, (msg("On a shielded side"), msg("On the open side"))) == 1
