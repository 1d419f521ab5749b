"""Everything that can be done to a fight."""

from itertools import chain
from typing import TypeAlias

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.questions import Asker
from fernstern.rules.starslayers.combat.actions.base import Action
from fernstern.rules.starslayers.combat.actions.duties import ChangeStation, Look, Patch, RestartShields
from fernstern.rules.starslayers.combat.actions.gunnery import Fire, FireAtMissile, why_gun_is_silent
from fernstern.rules.starslayers.combat.actions.jumping import AbortJump, Navigate, StartJump
from fernstern.rules.starslayers.combat.actions.leaving import LeaveOrbit, Surrender, TakeOff
from fernstern.rules.starslayers.combat.actions.manoeuvres import Steer
from fernstern.rules.starslayers.combat.actions.missiles import Decoy, Flares, Launch
from fernstern.rules.starslayers.combat.actions.tractor import Collect, Release, Seize
from fernstern.rules.starslayers.combat.actors import Actor, find_actor, turn_of
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.detection import CatchUp
from fernstern.rules.starslayers.combat.dogfight import drop_broken_locks
from fernstern.rules.starslayers.combat.overrides import (
    Inflict,
    Join,
    Refit,
    RemoveMissile,
    RenewTurn,
    SetDice,
    SetDistance,
    SetFate,
    SetResult,
    SetStanding,
    SetStat,
    SetSurroundings,
    SetSwitch,
)
from fernstern.rules.starslayers.combat.piloting import HandOver, SetTemperament
from fernstern.rules.starslayers.combat.rounds import Delay, EndTurn, NextRound
from fernstern.rules.starslayers.combat.secrecy import SetNames
from fernstern.rules.starslayers.combat.state import FightState

AnyAction: TypeAlias = (
    Steer | Fire | FireAtMissile | Launch | Flares | Decoy | Seize | Release | Collect
    | StartJump | AbortJump | Navigate | RestartShields | Patch | Look | ChangeStation
    | TakeOff | LeaveOrbit | Surrender
)  # fmt: skip
Override: TypeAlias = (
    SetStat | SetDistance | SetResult | SetFate | SetSwitch | SetSurroundings | SetDice
    | Refit | Inflict | RenewTurn | RemoveMissile | Join | SetTemperament | HandOver | SetNames
    | CatchUp | SetStanding
)  # fmt: skip
Order: TypeAlias = AnyAction | EndTurn | Delay | NextRound | Override


def carry_out(rules: Rulebook, state: FightState, order: Order, ask: Asker) -> FightState:
    """Raises `Refusal`."""
    fight = FightContext(rules, state, ask)
    obey(fight, order)
    return fight.state


def obey(fight: FightContext, order: Order) -> None:
    """A turn ends by itself once nothing is left to do in it."""
    order.carry_out(fight)
    if isinstance(order, Action):
        # A lock that an override has broken must not leave the board at a hidden ship's move.
        if not find_actor(fight.state, order.actor).unit.hidden:
            drop_broken_locks(fight)
        actor = find_actor(fight.state, order.actor)
        if turn_of(fight.state, actor).acted and not _has_free_shot(fight.rules, fight.state, actor):
            fight.change_turn(actor, done=True)


def _has_free_shot(rules: Rulebook, state: FightState, actor: Actor) -> bool:
    """At a missile, an enemy in sight, or one in cover that a look may yet find."""
    if not actor.flies or why_gun_is_silent(state, actor):
        return False
    actions = (
        Look(actor.id) if actor.unit.id in enemy.concealed_from else Fire(actor.id, enemy.id)
        for enemy in state.enemies(actor.unit)
    )
    incoming = (m for m in state.missiles if state.unit(m.target).side == actor.unit.side)
    shots = chain(actions, (FireAtMissile(actor.id, missile.id) for missile in incoming))
    return any(action.hindrance(rules, state, actor) is None for action in shots)
