"""A shot, by the pilot with a fixed gun or by a gunner."""

from typing import NamedTuple

from attrs import evolve, frozen

from fernstern.rules.dice.terms import Value
from fernstern.rules.ew6.damage import scaled, take_hit
from fernstern.rules.ew6.die import chance_of, hampered, log_roll, threes, throw, working
from fernstern.rules.ew6.manoeuvres import manoeuvre, manoeuvre_value, outlook
from fernstern.rules.ew6.scene import PER_CATEGORY, PER_RANGE, Ew6Scene
from fernstern.rules.ew6.sensors import sees
from fernstern.rules.ew6.ships import Context, Ew6Ship, Gun, State, name_of, range_between
from fernstern.rules.ew6.systems import System
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.actions import GunAction, Preview
from fernstern.rules.stored import stored

STEADY_AIM = 3
SITTING_TARGET = 12


class Shot(NamedTuple):
    """The figures of one shot. `own` and `theirs` are the results of the two manoeuvre rolls.

    A `sitting` target is shot at by range alone, without the pilots' duel.
    """

    ship: Ew6Ship
    gun: Gun
    target: Ew6Ship
    range: int
    scene: Ew6Scene
    sitting: bool = False

    def easiest(self) -> "Shot":
        """A target that does not evade may be shot at as a sitting one, where that is no harder."""
        if self.target.evading:
            return self
        sitting = self._replace(sitting=True)
        return sitting if round(sitting.chance() - self.chance(), 9) >= 0 else self

    @property
    def needs_own_roll(self) -> bool:
        return self.gun.fixed or self.needs_their_roll

    @property
    def needs_their_roll(self) -> bool:
        return not self.sitting

    def value(self, own: int, theirs: int) -> Value:
        """The attack value. A gunner adds the die to it, and a fixed gun uses it as it is."""
        if self.gun.fixed:
            value = Value().plus(own, msg("Manoeuvre roll"))
        else:
            value = Value().plus(self.gun.gunner, msg("Gunner's skill"))
            if self.needs_their_roll:
                value = value.plus(threes(own - theirs), msg("the pilots' duel"))
        gap = self.target.manoeuvre_category - (self.gun.speed or self.ship.manoeuvre_category)
        # Being nimble is no use to a ship that does not evade.
        value = value.plus(
            PER_CATEGORY * (gap if self.target.evading else max(gap, 0)), msg("Speed category")
        )
        return hampered(value, self.ship, self.scene, System.WEAPONS, System.TARGETING)

    def needed(self, theirs: int) -> int:
        if self.sitting:
            return SITTING_TARGET + PER_RANGE * self.range
        if self.gun.fixed:
            return theirs + self.scene.fixed_per_band * self.range - (STEADY_AIM if self.ship.steady else 0)
        return self.scene.gunner_target + PER_RANGE * self.range

    def chance(self) -> float:
        total, others = 0.0, outlook(self.target, self.scene).items()
        for own, share in outlook(self.ship, self.scene).items():
            for theirs, their_share in others:
                value, needed = self.value(own, theirs).total, self.needed(theirs)
                hits = value >= needed if self.gun.fixed else chance_of(value, needed, self.scene)
                total += share * their_share * hits
        return min(total, 1.0)

    def expected(self, ship: Ew6Ship) -> int:
        """The result of its manoeuvre roll, or its value if it has yet to roll."""
        return ship.result if ship.manoeuvred else manoeuvre_value(ship, self.scene).total


@stored("1w6.Fire")
@frozen(kw_only=True)
class Fire(GunAction[Ew6Ship, Ew6Scene]):
    @staticmethod
    def gun_names(sheet: Ew6Ship) -> list[str]:
        return [gun.name for gun in sheet.guns]

    def hindrance(self, state: State) -> Message | None:
        unit, target = state.unit(self.unit), state.unit(self.target)
        if self.gun not in range(len(unit.sheet.guns)):
            return msg("The ship has no such weapon.")
        if target is unit:
            return msg("There is no target.")
        gun = unit.sheet.guns[self.gun]
        if System.WEAPONS in unit.sheet.out:
            return msg("This weapon is out of action.")
        if gun.fired:
            return msg("This weapon has fired this round.")
        if gun.fixed and unit.sheet.adrift:
            return msg("Without propulsion, a fixed gun cannot be aimed.")
        return None if sees(unit, target) else msg("At this range it needs sensor contact first.")

    def shot(self, state: State) -> Shot:
        unit, target = state.unit(self.unit), state.unit(self.target)
        gun = unit.sheet.guns[self.gun]
        return Shot(unit.sheet, gun, target.sheet, range_between(unit, target), state.scene).easiest()

    def preview(self, state: State) -> Preview:
        shot = self.shot(state)
        theirs = shot.expected(shot.target)
        value = shot.value(shot.expected(shot.ship), theirs)
        about = msg(
            "{working} against {target}, before any dice still to come. A narrow hit deals {damage:number} "
            "before armour.",
            working=working(value),
            target=shot.needed(theirs),
            damage=scaled(shot.gun.damage, shot.gun.category - shot.target.hull_category),
        )
        against = msg("{name}", name=state.unit(self.target).name)
        return Preview(against, str(value.total), about, shot.chance())

    def carry_out(self, fight: Context) -> None:
        unit, target, shot = fight[self.unit], fight[self.target], self.shot(fight.state)
        guns = list(unit.sheet.guns)
        guns[self.gun] = evolve(shot.gun, fired=True)
        fight.change(unit, guns=tuple(guns))
        own = manoeuvre(fight, unit) if shot.needs_own_roll else 0
        theirs = manoeuvre(fight, target) if shot.needs_their_roll else 0
        value, needed, weapon = shot.value(own, theirs), shot.needed(theirs), name_of(shot.gun, self.gun)
        text = msg("{name} fires {weapon} at {target}", name=unit.name, weapon=weapon, target=target.name)
        if shot.gun.fixed:
            # The target number is the enemy's result, which is not this ship's to show.
            margin = value.total - needed
            log_roll(fight, Kind.SHOT, text, (), working(value), unit, target, success=margin >= 0)
        else:
            thrown = throw(fight, unit, text, value, needed)
            margin = thrown.total - needed
            log_roll(
                fight,
                Kind.SHOT,
                text,
                thrown.faces,
                thrown.against(needed),
                unit,
                target,
                success=margin >= 0,
            )
        if margin >= 0:
            take_hit(fight, target, shot.gun.damage + margin, shot.gun.category, by=unit)
