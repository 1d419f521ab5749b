"""Taking off, leaving orbit, and giving up."""

from attrs import frozen

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.fights.events import LIFT_OFF, Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.actions.base import Action
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.condition import is_motionless, stat
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.criticals import retire
from fernstern.rules.starslayers.combat.state import FightState, Height, Unit
from fernstern.rules.starslayers.ships.ship import Stat
from fernstern.rules.starslayers.ships.values import intact_value, why_no_jump
from fernstern.rules.stored import stored


@stored("TakeOff")
@frozen
class TakeOff(Action):
    """The shields come up at once. The ship fights as it climbs, and can flee once it is in orbit."""

    @property
    def label(self) -> Message:
        return msg("Take off")

    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        unit = actor.unit
        if not actor.flies:
            return msg("Only the pilot can.")
        if unit.height is not Height.GROUND:
            return msg("The ship is not on the ground.")
        if unit.grip is not None:
            return msg("The ship is held by a tractor beam.")
        return msg("The ship cannot move.") if unit.speed <= 0 else None

    def perform(self, fight: FightContext, actor: Actor) -> None:
        unit = actor.unit
        aloft_in = fight.state.round + max(fight.rules.whole("travel.take_off_rounds") - unit.speed, 1)
        drained = 0 < stat(unit, Stat.SHIELDS) <= unit.shields_lost
        fight.change(unit, height=Height.CLIMBING, aloft_in=aloft_in, stationary=False, shields_down=drained)
        fight.note(
            Kind.CLIMB,
            msg("{ship} takes off", ship=unit.name),
            unit,
            detail=LIFT_OFF,
            figures=msg("in orbit in round {round}", round=aloft_in),
        )


@stored("LeaveOrbit")
@frozen
class LeaveOrbit(Action):
    """It changes no distance, since the fight moves along with the ship."""

    @property
    def label(self) -> Message:
        return msg("Leave orbit")

    def stays_private(self) -> bool:
        return True

    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        unit = actor.unit
        if not actor.flies:
            return msg("Only the pilot can.")
        if unit.height is not Height.ORBIT:
            return msg("The ship is not in orbit.")
        if is_motionless(unit):
            return msg("The ship cannot move.")
        # Open space is of no use to a ship that cannot jump.
        return why_no_jump(unit.ship) or unit.grounded

    def perform(self, fight: FightContext, actor: Actor) -> None:
        fight.change(actor.unit, height=Height.SPACE)
        fight.note(Kind.CLIMB, msg("{ship} leaves orbit", ship=actor.unit.name), actor.unit)


def is_hard_pressed(unit: Unit) -> bool:
    """Only then is surrender among a pilot's offers. The GM can order it at any time."""
    battered = 2 * stat(unit, Stat.STRUCTURE) <= intact_value(unit.ship, Stat.STRUCTURE).total
    return battered or is_motionless(unit)


@stored("Surrender")
@frozen
class Surrender(Action):
    @property
    def label(self) -> Message:
        return msg("Surrender")

    def is_free(self, actor: Actor) -> bool:
        return True

    def outlasts_the_turn(self) -> bool:
        return True

    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        if not actor.flies:
            return msg("Only the pilot can.")
        return None if state.enemies(actor.unit) else msg("There is nobody to surrender to.")

    def perform(self, fight: FightContext, actor: Actor) -> None:
        retire(fight, actor.unit, Fate.SURRENDERED)
