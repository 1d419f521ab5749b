"""Firing: remote guns, fire across levels, and cover."""

from enum import IntEnum
from typing import NamedTuple

from attrs import evolve, frozen

from fernstern.rules.common.forms import choice, number
from fernstern.rules.dice.questions import Total
from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.board import Cell
from fernstern.rules.fights.events import DAMAGE_ROLL, MISSILE, Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.actions import Preview, WeaponAction, weapon_key
from fernstern.rules.spacewar import checks, crew, energy, grid
from fernstern.rules.spacewar.checks import EDGE_NAMES, Edge
from fernstern.rules.spacewar.damage import take_damage
from fernstern.rules.spacewar.dice_codes import read_dice
from fernstern.rules.spacewar.ships import Gun, Ship
from fernstern.rules.spacewar.space import Context, ShipUnit, Space, State
from fernstern.rules.stored import stored

_REMOTE_PENALTY = -2
_ACROSS_LEVELS = (0, -2, -2)
_MISSILE_ACROSS_LEVELS = (0, 0, -1)


class Cover(IntEnum):
    """How well a target is screened. The value is by how many sizes it exceeds what is in the way."""

    FULL = 0
    PARTIAL = 1
    NONE = 2


def cover(state: State, unit: ShipUnit, start: Cell, target: ShipUnit) -> Cover:
    screens = [(ally.cell, ally.sheet.size) for ally in state.allies(unit)]
    screens += [(obstacle.cell, obstacle.size) for obstacle in state.scene.obstacles]
    line = grid.between(start, target.cell) if screens else []
    gaps = [max(target.sheet.size.rank - size.rank, 0) for cell, size in screens if cell in line]
    return Cover(min([*gaps, Cover.NONE]))


def _takes_standard_action(gun: Gun) -> bool:
    return gun.missile or not gun.control.remote


def why_not_ready(ship: Ship, place: int) -> Message | None:
    gun, gunner = ship.guns[place], crew.gunner(ship, place)
    if gunner is None:
        return msg("Nobody serves this gun.")
    if gun.missile and gun.rounds_used >= gun.rounds:
        return msg("Its missiles are used up.")
    if gun.ready_in:
        return msg("It has fired, and is not ready again yet.")
    return crew.why_busy(ship, gunner, standard=_takes_standard_action(gun))


class _Shot(NamedTuple):
    gunner: int
    bonus: Value
    edge: Edge
    armour_class: int
    covered: bool
    naturals: bool

    def hits(self, face: int) -> bool:
        if self.naturals and face in (1, 20):
            return face == 20
        return face + self.bonus.total >= self.armour_class


@stored("spacewar.Fire")
@frozen(kw_only=True)
class Fire(WeaponAction[Ship, Space]):
    gun: int
    modifier: int = number(msg("Further modifier to hit"), 0, -20, 20)
    edge: Edge = choice(msg("Advantage or disadvantage"), Edge.NONE, EDGE_NAMES)

    def weapon_name(self, sheet: Ship) -> str:
        return sheet.guns[self.gun].name if self.gun in range(len(sheet.guns)) else ""

    @property
    def hotkey(self) -> str:
        return weapon_key(self.gun)

    @property
    def label(self) -> Message:
        return msg("Fire {gun}", gun=self.title) if self.title else msg("Fire")

    def hindrance(self, state: State) -> Message | None:
        unit, target = state.unit(self.unit), state.unit(self.target)
        if self.gun not in range(len(unit.sheet.guns)):
            return msg("The ship has no such gun.")
        if unit.id == target.id:
            return msg("There is no target.")
        if reason := why_not_ready(unit.sheet, self.gun):
            return reason
        gun, squares = unit.sheet.guns[self.gun], grid.distance(unit.cell, target.cell)
        if squares > gun.range:
            return msg(
                "The target is {squares} squares away, and this reaches {range}.",
                squares=squares,
                range=gun.range,
            )
        if gun.forward and not grid.is_ahead(unit.cell, unit.sheet.facing, target.cell, state.scene.arc):
            return msg("It fires only ahead, within {degrees}° of the heading.", degrees=state.scene.arc)
        if cover(state, unit, unit.cell, target) is Cover.FULL:
            return msg("An ally or an obstacle gives the target full cover.")
        return None

    def _shot(self, state: State) -> _Shot:
        unit, target = state.unit(self.unit), state.unit(self.target)
        ship, levels = unit.sheet, abs(unit.cell.level - target.cell.level)
        gun, gunner = ship.guns[self.gun], crew.gunner(ship, self.gun) or 0
        bonus = (
            checks.skill(ship.crew[gunner].gunnery, msg("Artillery"))
            .plus(ship.attack, msg("Ship's attack bonus"))
            .plus(gun.bonus, msg("Ship's gun"))
            .plus(_REMOTE_PENALTY * crew.remote_guns(ship, gunner) * gun.control.remote, msg("Remote guns"))
            .plus((_MISSILE_ACROSS_LEVELS if gun.missile else _ACROSS_LEVELS)[levels], msg("Across levels"))
            .plus(self.modifier, msg("Further modifier to hit"))
        )
        edge = self.edge
        if levels == 2 and not gun.missile:
            edge = Edge.NONE if edge is Edge.ADVANTAGE else Edge.DISADVANTAGE
        covered = cover(state, unit, unit.cell, target) is Cover.PARTIAL
        armour_class = target.sheet.armour_class + covered * state.scene.partial_cover
        return _Shot(gunner, bonus, edge, armour_class, covered, state.scene.naturals)

    def preview(self, state: State) -> Preview:
        ship, shot = state.unit(self.unit).sheet, self._shot(state)
        about = msg(
            "{gunner}: {working} against armour class {armour}. Damage {damage}.",
            gunner=ship.crew[shot.gunner].title,
            working=checks.working(shot.bonus, shot.edge),
            armour=shot.armour_class,
            damage=Message("{code:dice}", {"code": ship.guns[self.gun].damage}),
        )
        if shot.covered:
            about = msg("{about} The armour class includes partial cover.", about=about)
        chance = shot.edge.applied_to(sum(map(shot.hits, checks.FACES)) / len(checks.FACES))
        return Preview(
            msg("{name}", name=state.unit(self.target).name), checks.figure(shot.bonus), about, chance
        )

    def carry_out(self, fight: Context) -> None:
        unit, target, shot = fight[self.unit], fight[self.target], self._shot(fight.state)
        gun = unit.sheet.guns[self.gun]
        self._use_up(fight, unit, shot.gunner)
        prompt = msg("{ship} fires at {target} with {gun}", ship=unit.name, gun=gun.title, target=target.name)
        thrown = checks.throw(fight, unit, prompt, shot.bonus, shot.edge, shot.armour_class)
        hit, critical = shot.hits(thrown.face), shot.naturals and thrown.face == 20
        outcome = msg("A critical hit") if critical else msg("On target") if hit else msg("Wide of the mark")
        fight.note(
            Kind.SHOT,
            prompt,
            unit,
            target,
            detail=MISSILE if gun.missile else "",
            faces=thrown.faces,
            success=hit,
            outcome=outcome,
            figures=thrown.figures,
        )
        if hit:
            take_damage(fight, target, _roll_damage(fight, unit, target, gun, critical), by=unit)

    def _use_up(self, fight: Context, unit: ShipUnit, gunner: int) -> None:
        guns = list(unit.sheet.guns)
        gun = guns[self.gun]
        guns[self.gun] = evolve(gun, ready_in=gun.reload + 1, rounds_used=gun.rounds_used + gun.missile)
        fight.change(unit, guns=tuple(guns))
        crew.mark(fight, unit, fired=True)
        if _takes_standard_action(gun):
            crew.spend_action(fight, unit, gunner)
        else:
            crew.mark(fight, unit, remote_shots=(*unit.sheet.turn.remote_shots, gunner))


def _roll_damage(fight: Context, unit: ShipUnit, target: ShipUnit, gun: Gun, critical: bool) -> int:
    dice, prompt = read_dice(gun.damage), checks.titled(unit, msg("Damage of {gun}", gun=gun.title))
    count = dice.number * (2 if critical else 1)
    code = msg("{count}d{sides}", count=count, sides=dice.sides)
    if dice.bonus:
        code = msg("{count}d{sides} {bonus:signed}", count=count, sides=dice.sides, bonus=dice.bonus)
    faces, total = fight.pool(unit, prompt, count, dice.sides, code, Total.of(count, dice.sides, dice.bonus))
    damage = max(total, 0)
    figures = msg("{dice} makes {damage}", dice=code, damage=damage)
    kind = Kind.CRITICAL if critical else Kind.CHECK
    fight.note(
        kind,
        prompt,
        unit,
        by=unit,
        target=target.id,
        detail=DAMAGE_ROLL,
        faces=faces,
        sides=dice.sides,
        figures=figures,
    )
    for sides in energy.drains(unit.sheet, gun):
        prompt = checks.titled(unit, msg("Damage lost to shifted energy"))
        faces = fight.dice(unit, prompt, 1, sides, msg("It is taken off {damage} damage.", damage=damage))
        damage = max(damage - faces[0], 0)
        figures = msg("That leaves {damage}", damage=damage)
        fight.note(Kind.CHECK, prompt, unit, faces=faces, sides=sides, figures=figures)
    return damage


def reloaded(guns: tuple[Gun, ...]) -> tuple[Gun, ...]:
    return tuple(evolve(gun, ready_in=gun.ready_in - 1) if gun.ready_in else gun for gun in guns)
