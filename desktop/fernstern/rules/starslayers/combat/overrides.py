"""The GM's word. Each override is noted in the GM's log."""

from enum import Enum

from attrs import evolve, frozen

from fernstern.rules.fights import Fate, Side
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.check import Check
from fernstern.rules.starslayers.combat import distances
from fernstern.rules.starslayers.combat.actors import find_actor
from fernstern.rules.starslayers.combat.condition import shields, stat
from fernstern.rules.starslayers.combat.criticals import inflict, retire
from fernstern.rules.starslayers.combat.fight import Fight, require_ids
from fernstern.rules.starslayers.combat.rounds import roll_off_ties
from fernstern.rules.starslayers.combat.secrecy import take_lowest_number, unveil
from fernstern.rules.starslayers.combat.state import FARTHEST, MOST_OBSTACLES, Craft
from fernstern.rules.starslayers.ship_words import CRITICAL_NAMES
from fernstern.rules.starslayers.ships import Critical, Ship, Stat
from fernstern.rules.starslayers.values import STAT_NAMES, intact_value
from fernstern.rules.stored import stored

_HIGHEST = 9999


def _noted(fight: Fight, what: Message, value: Message | int, *crafts: Craft) -> None:
    names = tuple(craft.name for craft in crafts)
    text = msg("GM: {what} of {ship}", what=what, ship=names) if crafts else msg("GM: {what}", what=what)
    fight.note(text, *crafts, secret=True, outcome=msg("{value}", value=value))


def _yes_or_no(on: bool) -> Message:
    return msg("Yes") if on else msg("No")


@stored("SetStat")
@frozen
class SetStat:
    """The current value. Structure and shields go up to their maximum; the others change for this fight."""

    craft: str
    stat: Stat
    value: int

    @property
    def label(self) -> Message:
        return msg("Set {what}", what=STAT_NAMES[self.stat])

    def carry_out(self, fight: Fight) -> None:
        craft, value = fight[self.craft], min(max(self.value, 0), _HIGHEST)
        lost = max(intact_value(craft.ship, self.stat).total - value, 0)
        if self.stat is Stat.STRUCTURE:
            craft = fight.change_ship(craft, structure_lost=lost)
        elif self.stat is Stat.SHIELDS:
            craft = fight.change(
                craft, shields_lost=lost, shields_down=value == 0 < stat(craft, Stat.SHIELDS)
            )
        else:
            craft = fight.change(craft, ship=_tuned(craft.ship, self.stat, value))
        now = shields(craft) if self.stat is Stat.SHIELDS else stat(craft, self.stat)
        _noted(fight, STAT_NAMES[self.stat], now, craft)
        if self.stat is Stat.STRUCTURE and now == 0 and craft.active:
            retire(fight, craft, Fate.DISABLED)


def _tuned(ship: Ship, which: Stat, value: int) -> Ship:
    """A technician's bonus comes on top of any working system, so that system goes no lower than 1."""

    def with_base(base: int) -> Ship:
        upgrades = {**ship.outfit.upgrades, which: base - ship.design.stats.get(which, 0)}
        return evolve(ship, outfit=evolve(ship.outfit, upgrades=upgrades))

    if value == 0:
        return with_base(0)
    bonus = intact_value(with_base(1), which).total - 1
    return with_base(max(value + sum(fault.lost.get(which, 0) for fault in ship.faults) - bonus, 1))


@stored("Refit")
@frozen
class Refit:
    """Replaces the whole ship: its crew, equipment and damage."""

    craft: str
    ship: Ship

    @property
    def label(self) -> Message:
        return msg("Change a ship")

    def carry_out(self, fight: Fight) -> None:
        _noted(
            fight,
            msg("crew, equipment or damage"),
            msg("changed"),
            fight.change(fight[self.craft], ship=self.ship),
        )


@stored("SetDistance")
@frozen
class SetDistance:
    craft: str
    seen_from: str
    clicks: int

    @property
    def label(self) -> Message:
        return msg("Set {what}", what=msg("distance"))

    def carry_out(self, fight: Fight) -> None:
        craft, other, clicks = fight[self.craft], fight[self.seen_from], min(max(self.clicks, 0), FARTHEST)
        if craft is other:
            raise Refusal(msg("Distances are seen from this ship. Move another."))
        drift = fight.battle.drift if craft.hidden else None
        fight.set(distances=distances.placed(fight.battle, craft, other, clicks), drift=drift)
        _noted(fight, msg("distance"), fight.battle.distance(craft, other), craft, other)


@stored("SetResult")
@frozen
class SetResult:
    """This round's dogfight result, with 0 for a failure."""

    craft: str
    result: int

    @property
    def label(self) -> Message:
        return msg("Set {what}", what=msg("dogfight result"))

    def carry_out(self, fight: Fight) -> None:
        craft, result = fight[self.craft], min(max(self.result, 0), _HIGHEST)
        check = craft.flight.check
        fight.change_flight(craft, check=Check(check.value if check else result, (), result))
        _noted(fight, msg("dogfight result"), result, craft)


@stored("SetFate")
@frozen
class SetFate:
    """Also how a ship leaves the fight, or returns to it."""

    craft: str
    fate: Fate

    @property
    def label(self) -> Message:
        return msg("Change a ship's state")

    def carry_out(self, fight: Fight) -> None:
        craft = fight[self.craft]
        if self.fate is craft.fate:
            return
        if self.fate is Fate.ACTIVE and stat(craft, Stat.STRUCTURE) == 0:
            fight.change_ship(
                craft, structure_lost=max(intact_value(craft.ship, Stat.STRUCTURE).total - 1, 0)
            )
        retire(fight, craft, self.fate)


@stored("Switch")
class Switch(Enum):
    HIDDEN = "hidden"
    REVEALED = "revealed"
    STATIONARY = "stationary"


SWITCH_NAMES = {
    Switch.HIDDEN: msg("Hidden from the players"),
    Switch.REVEALED: msg("Figures on the table"),
    Switch.STATIONARY: msg("Stationary"),
}


@stored("SetSwitch")
@frozen
class SetSwitch:
    craft: str
    switch: Switch
    on: bool

    @property
    def label(self) -> Message:
        return SWITCH_NAMES[self.switch]

    def carry_out(self, fight: Fight) -> None:
        craft = fight[self.craft]
        if self.switch is Switch.HIDDEN and craft.hidden and not self.on:
            unveil(fight, craft)
        else:
            _noted(
                fight, self.label, _yes_or_no(self.on), fight.change(craft, **{self.switch.value: self.on})
            )
            fight.set(distances=distances.with_changes(fight.battle, ()))


@stored("Inflict")
@frozen
class Inflict:
    craft: str
    critical: Critical

    @property
    def label(self) -> Message:
        return CRITICAL_NAMES[self.critical]

    def carry_out(self, fight: Fight) -> None:
        inflict(fight, fight[self.craft], self.critical, fight[self.craft])


@stored("SetSurroundings")
@frozen
class SetSurroundings:
    obstacles: int
    cover: bool

    @property
    def label(self) -> Message:
        return msg("Set {what}", what=msg("Obstacles"))

    def carry_out(self, fight: Fight) -> None:
        fight.set(obstacles=min(max(self.obstacles, 0), MOST_OBSTACLES), cover=self.cover)
        _noted(fight, msg("Obstacles"), fight.battle.obstacles)


@stored("SetDice")
@frozen
class SetDice:
    """Who rolls real dice: `who` is the id of a side or of an actor."""

    who: str
    by_hand: bool

    @property
    def label(self) -> Message:
        return msg("Choose who rolls")

    def carry_out(self, fight: Fight) -> None:
        battle = fight.battle
        if any(side.id == self.who for side in battle.sides):
            sides = (
                evolve(side, by_hand=self.by_hand) if side.id == self.who else side for side in battle.sides
            )
            others = {
                id_: on for id_, on in battle.by_hand.items() if fight[id_.partition("/")[0]].side != self.who
            }
            fight.set(sides=tuple(sides), by_hand=others)
        else:
            fight.set(by_hand={**battle.by_hand, find_actor(battle, self.who).id: self.by_hand})


@stored("RenewTurn")
@frozen
class RenewTurn:
    """Gives an actor back the action and the shot of this round."""

    actor: str

    @property
    def label(self) -> Message:
        return msg("Give another turn")

    def carry_out(self, fight: Fight) -> None:
        actor = find_actor(fight.battle, self.actor)
        fight.change_turn(actor, acted=False, done=False, delayed=0)
        fight.change_flight(
            actor.craft, fired=tuple(gun for gun in actor.craft.flight.fired if gun is not actor.gun)
        )
        _noted(fight, msg("another turn"), actor.name, actor.craft)


@stored("RemoveMissile")
@frozen
class RemoveMissile:
    missile: str

    @property
    def label(self) -> Message:
        return msg("Remove the missile")

    def carry_out(self, fight: Fight) -> None:
        missile = fight.battle.missile(self.missile)
        if missile is None:
            raise Refusal(msg("That missile is gone."))
        fight.remove_missile(missile)
        _noted(fight, msg("missile"), msg("removed"), fight[missile.target])


@stored("Join")
@frozen
class Join:
    """A ship enters at this distance from its enemies. `side` is given if it is a new one."""

    craft: Craft
    clicks: int
    side: Side | None = None

    @property
    def label(self) -> Message:
        return msg("{ship} joins the fight", ship=self.craft.name)

    def carry_out(self, fight: Fight) -> None:
        battle, clicks = fight.battle, min(max(self.clicks, 0), FARTHEST)
        require_ids((*battle.crafts, self.craft))
        if self.side is not None and all(side.id != self.side.id for side in battle.sides):
            fight.set(sides=(*battle.sides, self.side))
        fight.battle.side(self.craft.side)
        fight.set(crafts=(*battle.crafts, self.craft))
        fight.set(distances=distances.with_newcomer(fight.battle, clicks))
        if not self.craft.hidden:
            fight.set(drift=None)
            take_lowest_number(fight, self.craft)
        fight.note(msg("{ship} joins the fight", ship=fight[self.craft].name), self.craft)
        if not self.craft.hidden:
            roll_off_ties(fight)
