"""The GM's word. Each override is noted in the GM's log."""

from enum import Enum

from attrs import evolve, frozen

from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.state import Fate, Side
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.check import Check
from fernstern.rules.starslayers.combat.actors import find_actor
from fernstern.rules.starslayers.combat.condition import shields, stat
from fernstern.rules.starslayers.combat.context import FightContext, require_ids
from fernstern.rules.starslayers.combat.criticals import inflict, retire
from fernstern.rules.starslayers.combat.heights import as_it_lies
from fernstern.rules.starslayers.combat.position import distances
from fernstern.rules.starslayers.combat.rounds import roll_off_ties
from fernstern.rules.starslayers.combat.secrecy import take_lowest_number, unveil
from fernstern.rules.starslayers.combat.state import FARTHEST, MOST_OBSTACLES, Unit
from fernstern.rules.starslayers.ships.ship import Critical, Ship, Stat
from fernstern.rules.starslayers.ships.values import STAT_NAMES, intact_value
from fernstern.rules.starslayers.ships.words import CRITICAL_NAMES
from fernstern.rules.stored import stored

_HIGHEST = 9999


def _noted(fight: FightContext, what: Message, value: Message | int, *units: Unit) -> None:
    names = tuple(unit.name for unit in units)
    text = msg("GM: {what} of {ship}", what=what, ship=names) if units else msg("GM: {what}", what=what)
    fight.note(Kind.OVERRIDE, text, *units, secret=True, outcome=msg("{value}", value=value))


def _yes_or_no(on: bool) -> Message:
    return msg("Yes") if on else msg("No")


@stored("SetStat", unit="craft")
@frozen
class SetStat:
    """The current value. Structure and shields go up to their maximum; the others change for this fight."""

    unit: str
    stat: Stat
    value: int

    @property
    def label(self) -> Message:
        return msg("Set {what}", what=STAT_NAMES[self.stat])

    def carry_out(self, fight: FightContext) -> None:
        unit, value = fight[self.unit], min(max(self.value, 0), _HIGHEST)
        lost = max(intact_value(unit.ship, self.stat).total - value, 0)
        if self.stat is Stat.STRUCTURE:
            unit = fight.change_ship(unit, structure_lost=lost)
        elif self.stat is Stat.SHIELDS:
            unit = fight.change(unit, shields_lost=lost, shields_down=value == 0 < stat(unit, Stat.SHIELDS))
        else:
            unit = fight.change(unit, ship=_tuned(unit.ship, self.stat, value))
        now = shields(unit) if self.stat is Stat.SHIELDS else stat(unit, self.stat)
        _noted(fight, STAT_NAMES[self.stat], now, unit)
        if self.stat is Stat.STRUCTURE and now == 0 and unit.active:
            retire(fight, unit, Fate.DISABLED)


def _tuned(ship: Ship, which: Stat, value: int) -> Ship:
    """A technician's bonus comes on top of any working system, so that system goes no lower than 1."""

    def with_base(base: int) -> Ship:
        upgrades = {**ship.outfit.upgrades, which: base - ship.design.stats.get(which, 0)}
        return evolve(ship, outfit=evolve(ship.outfit, upgrades=upgrades))

    if value == 0:
        return with_base(0)
    faults = (evolve(f, ruins=tuple(each for each in f.ruins if each is not which)) for f in ship.faults)
    ship = evolve(ship, faults=tuple(faults))
    bonus = intact_value(with_base(1), which).total - 1
    return with_base(max(value + sum(fault.lost.get(which, 0) for fault in ship.faults) - bonus, 1))


@stored("Refit", unit="craft")
@frozen
class Refit:
    """Replaces the whole ship: its crew, equipment and damage."""

    unit: str
    ship: Ship

    @property
    def label(self) -> Message:
        return msg("Change a ship")

    def carry_out(self, fight: FightContext) -> None:
        _noted(
            fight,
            msg("crew, equipment or damage"),
            msg("changed"),
            fight.change(fight[self.unit], ship=self.ship),
        )


@stored("SetDistance", unit="craft")
@frozen
class SetDistance:
    unit: str
    seen_from: str
    clicks: int

    @property
    def label(self) -> Message:
        return msg("Set {what}", what=msg("distance"))

    def carry_out(self, fight: FightContext) -> None:
        unit, other, clicks = fight[self.unit], fight[self.seen_from], min(max(self.clicks, 0), FARTHEST)
        if unit is other:
            raise Refusal(msg("Distances are seen from this ship. Move another."))
        drift = fight.state.drift if unit.hidden else None
        fight.set(distances=distances.placed(fight.state, unit, other, clicks), drift=drift)
        _noted(fight, msg("distance"), fight.state.distance(unit, other), unit, other)


@stored("SetResult", unit="craft")
@frozen
class SetResult:
    """This round's dogfight result, with 0 for a failure."""

    unit: str
    result: int

    @property
    def label(self) -> Message:
        return msg("Set {what}", what=msg("dogfight result"))

    def carry_out(self, fight: FightContext) -> None:
        unit, result = fight[self.unit], min(max(self.result, 0), _HIGHEST)
        check = unit.flight.check
        fight.change_flight(unit, check=Check(check.value if check else result, (), result))
        _noted(fight, msg("dogfight result"), result, unit)


@stored("SetFate", unit="craft")
@frozen
class SetFate:
    """Also how a ship leaves the fight, or returns to it."""

    unit: str
    fate: Fate

    @property
    def label(self) -> Message:
        return msg("Change a ship's state")

    def carry_out(self, fight: FightContext) -> None:
        unit = fight[self.unit]
        if self.fate is unit.fate:
            return
        if self.fate is Fate.ACTIVE and stat(unit, Stat.STRUCTURE) == 0:
            fight.change_ship(unit, structure_lost=max(intact_value(unit.ship, Stat.STRUCTURE).total - 1, 0))
        retire(fight, unit, self.fate)


@stored("Switch")
class Switch(Enum):
    HIDDEN = "hidden"
    REVEALED = "revealed"
    STATIONARY = "stationary"
    SPARED = "spared"


SWITCH_NAMES = {
    Switch.HIDDEN: msg("Hidden from the players"),
    Switch.REVEALED: msg("Figures on the table"),
    Switch.STATIONARY: msg("Stationary"),
    Switch.SPARED: msg("Is disabled, not destroyed"),
}


@stored("SetSwitch", unit="craft")
@frozen
class SetSwitch:
    unit: str
    switch: Switch
    on: bool

    @property
    def label(self) -> Message:
        return SWITCH_NAMES[self.switch]

    def carry_out(self, fight: FightContext) -> None:
        unit = fight[self.unit]
        if self.switch is Switch.HIDDEN and unit.hidden and not self.on:
            unveil(fight, unit)
        else:
            fight.change(unit, **{self.switch.value: self.on})
            text = msg("GM, on {ship}: {what}", ship=unit.name, what=self.label)
            fight.note(Kind.OVERRIDE, text, unit, secret=True, outcome=_yes_or_no(self.on))
            fight.set(distances=distances.with_changes(fight.state, ()))


@stored("Inflict", unit="craft")
@frozen
class Inflict:
    unit: str
    critical: Critical

    @property
    def label(self) -> Message:
        return CRITICAL_NAMES[self.critical]

    def carry_out(self, fight: FightContext) -> None:
        inflict(fight, fight[self.unit], self.critical, fight[self.unit])


@stored("SetSurroundings")
@frozen
class SetSurroundings:
    obstacles: int
    cover: bool

    @property
    def label(self) -> Message:
        return msg("Set {what}", what=msg("Obstacles"))

    def carry_out(self, fight: FightContext) -> None:
        fight.set(obstacles=min(max(self.obstacles, 0), MOST_OBSTACLES), cover=self.cover)
        _noted(fight, msg("Obstacles"), fight.state.obstacles)


@stored("SetDice")
@frozen
class SetDice:
    """Who rolls real dice: `who` is the id of a side or of an actor."""

    who: str
    by_hand: bool

    @property
    def label(self) -> Message:
        return msg("Choose who rolls")

    def carry_out(self, fight: FightContext) -> None:
        state = fight.state
        if any(side.id == self.who for side in state.sides):
            sides = (
                evolve(side, by_hand=self.by_hand) if side.id == self.who else side for side in state.sides
            )
            others = {
                id_: on for id_, on in state.by_hand.items() if fight[id_.partition("/")[0]].side != self.who
            }
            fight.set(sides=tuple(sides), by_hand=others)
        else:
            fight.set(by_hand={**state.by_hand, find_actor(state, self.who).id: self.by_hand})


@stored("RenewTurn")
@frozen
class RenewTurn:
    """Gives an actor back the action and the shot of this round."""

    actor: str

    @property
    def label(self) -> Message:
        return msg("Give another turn")

    def carry_out(self, fight: FightContext) -> None:
        actor = find_actor(fight.state, self.actor)
        fight.change_turn(actor, acted=False, done=False, delayed=0)
        fight.change_flight(
            actor.unit, fired=tuple(gun for gun in actor.unit.flight.fired if gun is not actor.gun)
        )
        _noted(fight, msg("another turn"), actor.name, actor.unit)


@stored("RemoveMissile")
@frozen
class RemoveMissile:
    missile: str

    @property
    def label(self) -> Message:
        return msg("Remove the missile")

    def carry_out(self, fight: FightContext) -> None:
        missile = fight.state.missile(self.missile)
        if missile is None:
            raise Refusal(msg("That missile is gone."))
        fight.remove_missile(missile)
        _noted(fight, msg("missile"), msg("removed"), fight[missile.target])


@stored("Join", unit="craft")
@frozen
class Join:
    """A ship enters at this distance from its enemies. `side` is given if it is a new one."""

    unit: Unit
    clicks: int
    side: Side | None = None

    @property
    def label(self) -> Message:
        return msg("{ship} joins the fight", ship=self.unit.name)

    def carry_out(self, fight: FightContext) -> None:
        state, clicks = fight.state, min(max(self.clicks, 0), FARTHEST)
        require_ids((*state.units, self.unit))
        if self.side is not None and all(side.id != self.side.id for side in state.sides):
            fight.set(sides=(*state.sides, self.side))
        fight.state.side(self.unit.side)
        fight.set(units=(*state.units, as_it_lies(self.unit)))
        fight.set(distances=distances.with_newcomer(fight.state, clicks))
        if not self.unit.hidden:
            fight.set(drift=None)
            take_lowest_number(fight, self.unit)
        fight.note(Kind.APPEAR, msg("{ship} joins the fight", ship=fight[self.unit].name), self.unit)
        if not self.unit.hidden:
            roll_off_ties(fight)


@stored("SetStanding")
@frozen
class SetStanding:
    """What has changed on the maps for a ship of the campaign: its name, and why it cannot jump."""

    unit: str
    name: str
    grounded: Message | None = None

    @property
    def label(self) -> Message:
        return msg("As on the maps")

    def carry_out(self, fight: FightContext) -> None:
        fight.change(fight[self.unit], name=self.name, grounded=self.grounded)
