"""What the crew can do besides flying and firing."""

from attrs import evolve, frozen

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.actions.base import Action
from fernstern.rules.starslayers.combat.actors import Actor, pilot_of
from fernstern.rules.starslayers.combat.condition import is_wrecked, stat
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.state import FightState, Height, Unit
from fernstern.rules.starslayers.repairs.methods import Method, method_for, needs_parts
from fernstern.rules.starslayers.ships.crew import Skill, Station
from fernstern.rules.starslayers.ships.ship import Critical, Stat
from fernstern.rules.starslayers.ships.words import CRITICAL_NAMES, STATION_NAMES
from fernstern.rules.stored import stored


@stored("RestartShields")
@frozen
class RestartShields(Action):
    @property
    def label(self) -> Message:
        return msg("Restart the shields")

    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        if not actor.unit.shields_down:
            return msg("The shields are not down.")
        if actor.unit.height is Height.GROUND:
            return msg("Shields do not work on the ground.")
        return msg("The generator is destroyed.") if stat(actor.unit, Stat.GENERATOR) <= 0 else None

    def value(self, rules: Rulebook, state: FightState, actor: Actor) -> Value:
        return actor.value(rules, Skill.RESTART_SHIELDS)

    def perform(self, fight: FightContext, actor: Actor) -> None:
        text = msg("{name} restarts the shields", name=actor.name)
        if fight.check(Kind.SHIELDS, actor, text, actor.value(fight.rules, Skill.RESTART_SHIELDS)).success:
            fight.change(actor.unit, shields_down=False, shields_lost=stat(actor.unit, Stat.SHIELDS))


@stored("Patch")
@frozen
class Patch(Action):
    """The repairs that take one check, no time and no parts."""

    critical: Critical

    @property
    def label(self) -> Message:
        return msg("Repair: {fault}", fault=CRITICAL_NAMES[self.critical])

    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        fault = next((f for f in actor.unit.ship.faults if f.critical is self.critical), None)
        if fault is None:
            return msg("The ship has no such damage.")
        if actor.who is None:
            return msg("An autopilot repairs nothing.")
        quick = method_for(rules, self.critical) in (Method.TERMINAL, Method.MECHATRONICS, Method.EITHER)
        if (
            not quick
            or needs_parts(rules, self.critical)
            or any(is_wrecked(actor.unit, s) for s in fault.lost)
        ):
            return msg("That cannot be repaired during a fight.")
        return None

    def value(self, rules: Rulebook, state: FightState, actor: Actor) -> Value:
        # The terminal's check has every term of the other and more, so with a choice it is the better.
        by_hand = method_for(rules, self.critical) is Method.MECHATRONICS
        return actor.value(rules, Skill.MECHATRONICS if by_hand else Skill.TERMINAL)

    def perform(self, fight: FightContext, actor: Actor) -> None:
        text = msg("{name} repairs: {fault}", name=actor.name, fault=CRITICAL_NAMES[self.critical])
        if fight.check(Kind.REPAIR, actor, text, self.value(fight.rules, fight.state, actor)).success:
            faults = list(actor.unit.ship.faults)
            faults.remove(next(fault for fault in faults if fault.critical is self.critical))
            fight.change_ship(actor.unit, faults=tuple(faults))


def lost_from_sight(state: FightState, unit: Unit) -> list[Unit]:
    return [enemy for enemy in state.enemies(unit) if unit.id in enemy.concealed_from]


@stored("Look")
@frozen
class Look(Action):
    """A ship has one free try in a round to find the enemies that have taken cover."""

    @property
    def label(self) -> Message:
        return msg("Look for ships in cover")

    def is_free(self, actor: Actor) -> bool:
        return True

    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        if not lost_from_sight(state, actor.unit):
            return msg("No enemy is in cover.")
        return msg("This ship has looked this round.") if actor.unit.flight.looked else None

    def value(self, rules: Rulebook, state: FightState, actor: Actor) -> Value:
        return actor.value(rules, Skill.NOTICE)

    def perform(self, fight: FightContext, actor: Actor) -> None:
        unit = fight.change_flight(actor.unit, looked=True)
        text = msg("{name} looks for ships in cover", name=actor.name)
        if fight.check(Kind.SCAN, actor, text, actor.value(fight.rules, Skill.NOTICE)).success:
            for enemy in lost_from_sight(fight.state, unit):
                fight.change(
                    enemy, concealed_from=tuple(id_ for id_ in enemy.concealed_from if id_ != unit.id)
                )


@stored("ChangeStation")
@frozen
class ChangeStation(Action):
    station: Station

    @property
    def label(self) -> Message:
        return msg("Go to: {station}", station=STATION_NAMES[self.station])

    def stays_private(self) -> bool:
        return True

    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        if (
            actor.who is None
            or actor.who.station is self.station
            or self.station not in actor.unit.ship.free_stations
        ):
            return msg("That station is not free.")
        return None

    def perform(self, fight: FightContext, actor: Actor) -> None:
        crew = tuple(evolve(m, station=self.station) if m is actor.who else m for m in actor.unit.ship.crew)
        unit = fight.change_ship(actor.unit, crew=crew)
        fight.change_turn(actor, done=True)
        if actor.flies:
            # The ship has had its pilot's turn for this round.
            fight.change_turn(pilot_of(unit), acted=True, done=True)
            fight.change(unit, lock=None)
        text = msg("{name} goes to: {station}", name=actor.name, station=STATION_NAMES[self.station])
        fight.note(Kind.NOTE, text, unit, by=actor)
