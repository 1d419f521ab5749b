"""What to shoot at, and with what. Each function yields its ideas, the best first."""

from collections.abc import Iterator, Sequence

from fernstern.rules.starslayers.combat.actors import Actor, uses_left
from fernstern.rules.starslayers.combat.condition import loaded_bays, shields
from fernstern.rules.starslayers.combat.gunnery import LONGEST_SHOT, Fire, Shot
from fernstern.rules.starslayers.combat.missiles import Decoy, Flares, Launch
from fernstern.rules.starslayers.combat.orders import Deed
from fernstern.rules.starslayers.combat.state import Battle, Craft, Missile
from fernstern.rules.starslayers.combat.tractor import Seize
from fernstern.rules.starslayers.crew import Talent
from fernstern.rules.starslayers.ships import Ordnance
from fernstern.rules.temperaments import Temperament

# Standard missiles are tried first, since the guided ones can also be used at a distance.
_MISSILES = (Ordnance.STANDARD, Ordnance.GUIDED_D, Ordnance.GUIDED_C, Ordnance.GUIDED_B, Ordnance.GUIDED_A)
_ENOUGH_MISSILES = 4
"""With this many on their way to one ship, the next are kept."""


def shots(battle: Battle, actor: Actor, targets: Sequence[Craft]) -> Iterator[Deed]:
    for target in targets:
        clicks = battle.distance(actor.craft, target)
        if clicks == 0 and actor.who and actor.who.talents:
            yield Fire(actor.id, target.id, _with_talents(battle, actor, target))
        elif clicks <= LONGEST_SHOT:
            yield Fire(actor.id, target.id)


def _with_talents(battle: Battle, actor: Actor, target: Craft) -> Shot:
    """One use of each, and none that the shields would waste."""

    def has(talent: Talent) -> bool:
        return uses_left(battle, actor, talent) > 0

    return Shot(
        direct_hit=int(has(Talent.DIRECT_HIT)),
        dirty_shot=int(has(Talent.DIRTY_SHOT)),
        interceptor=has(Talent.INTERCEPTOR),
        wrecker=has(Talent.WRECKER) and not shields(target),
    )


def heavy_weapons(battle: Battle, actor: Actor, targets: Sequence[Craft]) -> Iterator[Deed]:
    """A missile does more than any gun. Only the aggressive empty all bays at once."""
    craft, outfit = actor.craft, actor.craft.ship.outfit
    if outfit.ordnance and (bays := loaded_bays(craft, battle.round)):
        salvo = bays if craft.temperament is Temperament.AGGRESSIVE else 1
        for target in targets:
            if sum(missile.target == target.id for missile in battle.missiles) < _ENOUGH_MISSILES:
                for kind in _MISSILES:
                    if stock := outfit.ordnance.get(kind):
                        yield Launch(actor.id, target.id, kind, min(stock, salvo))
    if outfit.tractor_beam is not None:
        yield from (Seize(actor.id, target.id) for target in targets)


def countermeasures(actor: Actor, missiles: Sequence[Missile]) -> Iterator[Deed]:
    """Flares work on all the missiles, and a decoy on one."""
    decoy = Decoy(actor.id, min(missiles, key=lambda missile: missile.result or 0).id)
    yield from (Flares(actor.id), decoy) if len(missiles) > 1 else (decoy, Flares(actor.id))
