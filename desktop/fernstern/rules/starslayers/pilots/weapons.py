"""What to shoot at, and with what. Each function yields its ideas, the best first."""

from collections.abc import Iterator, Sequence

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.starslayers.combat.actions.gunnery import LONGEST_SHOT, Fire, Shot
from fernstern.rules.starslayers.combat.actions.missiles import Decoy, Flares, Launch
from fernstern.rules.starslayers.combat.actions.tractor import Seize
from fernstern.rules.starslayers.combat.actors import Actor, uses_left
from fernstern.rules.starslayers.combat.condition import loaded_bays, shields
from fernstern.rules.starslayers.combat.orders import AnyAction
from fernstern.rules.starslayers.combat.state import FightState, Missile, Unit
from fernstern.rules.starslayers.pilots.salvos import wanted
from fernstern.rules.starslayers.pilots.tactics import aimed
from fernstern.rules.starslayers.ships.crew import Talent
from fernstern.rules.starslayers.ships.ship import Ordnance

# Standard missiles are tried first, since the guided ones can also be used at a distance.
_MISSILES = (Ordnance.STANDARD, Ordnance.GUIDED_D, Ordnance.GUIDED_C, Ordnance.GUIDED_B, Ordnance.GUIDED_A)
_PLAIN = Shot()


def shots(rules: Rulebook, state: FightState, actor: Actor, targets: Sequence[Unit]) -> Iterator[AnyAction]:
    for target in targets:
        clicks = state.distance(actor.unit, target)
        if clicks == 0:
            shot = _with_talents(state, actor, target) if actor.who and actor.who.talents else _PLAIN
            yield Fire(actor.id, target.id, aimed(rules, state, actor, target, shot))
        elif clicks <= LONGEST_SHOT:
            yield Fire(actor.id, target.id)


def _with_talents(state: FightState, actor: Actor, target: Unit) -> Shot:
    """One use of each, and none that the shields would waste."""

    def has(talent: Talent) -> bool:
        return uses_left(state, actor, talent) > 0

    return Shot(
        direct_hit=int(has(Talent.DIRECT_HIT)),
        dirty_shot=int(has(Talent.DIRTY_SHOT)),
        interceptor=has(Talent.INTERCEPTOR),
        wrecker=has(Talent.WRECKER) and not shields(target),
    )


def heavy_weapons(
    rules: Rulebook, state: FightState, actor: Actor, targets: Sequence[Unit]
) -> Iterator[AnyAction]:
    """A missile does more than any gun. Only the aggressive empty several bays at once."""
    unit, outfit = actor.unit, actor.unit.ship.outfit
    if outfit.ordnance and (bays := loaded_bays(unit, state.round)):
        salvo = bays if unit.temperament is Temperament.AGGRESSIVE else 1
        for target, count in wanted(rules, state, unit, targets):
            for kind in _MISSILES:
                if stock := outfit.ordnance.get(kind):
                    full = min(stock, salvo)
                    yield Launch(actor.id, target.id, kind, full if count >= full else 1)
    if outfit.tractor_beam is not None:
        yield from (Seize(actor.id, target.id) for target in targets)


def countermeasures(actor: Actor, missiles: Sequence[Missile]) -> Iterator[AnyAction]:
    """Flares work on all the missiles, and a decoy on one."""
    decoy = Decoy(actor.id, min(missiles, key=lambda missile: missile.result or 0).id)
    yield from (Flares(actor.id), decoy) if len(missiles) > 1 else (decoy, Flares(actor.id))
