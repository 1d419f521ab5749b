"""Everything that can be done to a battle."""

from typing import TypeAlias

from fernstern.rules.questions import Asker
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.combat.action import Action
from fernstern.rules.starslayers.combat.actors import Actor, find_actor, turn_of
from fernstern.rules.starslayers.combat.duties import ChangeStation, Look, Patch, RestartShields
from fernstern.rules.starslayers.combat.fight import Fight
from fernstern.rules.starslayers.combat.gunnery import Fire, FireAtMissile, why_gun_is_silent
from fernstern.rules.starslayers.combat.jumping import AbortJump, Navigate, StartJump
from fernstern.rules.starslayers.combat.manoeuvres import Steer
from fernstern.rules.starslayers.combat.missiles import Decoy, Flares, Launch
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
    SetStat,
    SetSurroundings,
    SetSwitch,
)
from fernstern.rules.starslayers.combat.rounds import Delay, EndTurn, NextRound
from fernstern.rules.starslayers.combat.state import Battle
from fernstern.rules.starslayers.combat.tractor import Release, Seize

Deed: TypeAlias = (
    Steer | Fire | FireAtMissile | Launch | Flares | Decoy | Seize | Release
    | StartJump | AbortJump | Navigate | RestartShields | Patch | Look | ChangeStation
)  # fmt: skip
Override: TypeAlias = (
    SetStat | SetDistance | SetResult | SetFate | SetSwitch | SetSurroundings | SetDice
    | Refit | Inflict | RenewTurn | RemoveMissile | Join
)  # fmt: skip
Order: TypeAlias = Deed | EndTurn | Delay | NextRound | Override


def carry_out(rules: Rulebook, battle: Battle, order: Order, ask: Asker) -> Battle:
    """Raises `Refusal`. A turn ends by itself once nothing is left to do in it."""
    fight = Fight(rules, battle, ask)
    order.carry_out(fight)
    if isinstance(order, Action):
        actor = find_actor(fight.battle, order.actor)
        if turn_of(fight.battle, actor).acted and not _has_free_shot(rules, fight.battle, actor):
            fight.change_turn(actor, done=True)
    return fight.battle


def _has_free_shot(rules: Rulebook, battle: Battle, actor: Actor) -> bool:
    """At an enemy in sight, or at one in cover that a look may yet find."""
    if not actor.flies or why_gun_is_silent(battle, actor):
        return False
    shots = (Fire(actor.id, enemy.id) for enemy in battle.enemies(actor.craft))
    return any(deed.hindrance(rules, battle, actor) is None for deed in (Look(actor.id), *shots))
