"""Missiles, flares and decoys."""

from attrs import frozen

from fernstern.rules.messages import Message, msg
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.combat.action import Action, engage, why_no_enemy
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.arcs import why_out_of_arc
from fernstern.rules.starslayers.combat.condition import is_sluggish, loaded_bays, size_edge
from fernstern.rules.starslayers.combat.damage import Hit, is_dodged, strike
from fernstern.rules.starslayers.combat.fight import Fight
from fernstern.rules.starslayers.combat.state import Battle, Craft, Missile
from fernstern.rules.starslayers.ship_words import ORDNANCE_NAMES
from fernstern.rules.starslayers.ships import Mount, Ordnance, Size
from fernstern.rules.stored import stored
from fernstern.rules.terms import Term, Value
from fernstern.rules.units import divide_up

MISSILES = tuple(kind for kind in Ordnance if kind not in (Ordnance.FLARES, Ordnance.DECOY))
_RANGE = 3
_CLICKS_A_ROUND = 2
_READY_AFTER = 2


def _own_value(rules: Rulebook, kind: Ordnance) -> Value:
    return Value((Term(rules.whole(f"missile.{kind.value}.value"), ORDNANCE_NAMES[kind]),))


def on_the_tail(battle: Battle, craft: Craft) -> list[Missile]:
    """The missiles that are close enough to be shaken off or tricked."""
    return [m for m in battle.missiles if m.target == craft.id and m.clicks == 0 and not m.shaken]


def will_hit(battle: Battle, missile: Missile) -> bool:
    target = battle.craft(missile.target)
    check = None if is_sluggish(target) else target.dogfight_check
    return not missile.shaken and (missile.result or 0) >= max(check.result if check else 0, 1)


def close_in(fight: Fight) -> None:
    for missile in fight.battle.missiles:
        fight.change_missile(
            missile, clicks=max(missile.clicks - _CLICKS_A_ROUND, 0), result=None, shaken=False
        )


def roll_attacks(fight: Fight) -> None:
    for missile in fight.battle.missiles:
        if missile.clicks == 0:
            target = fight[missile.target]
            text = msg("{missile} homes in on {ship}", missile=ORDNANCE_NAMES[missile.kind], ship=target.name)
            check = fight.check(fight[missile.shooter], text, _own_value(fight.rules, missile.kind), target)
            fight.change_missile(missile, result=check.result)


def detonate(fight: Fight, missile: Missile, target: Craft) -> None:
    shooter = fight[missile.shooter]
    fight.remove_missile(missile)
    text = msg("{missile} hits {ship}", missile=ORDNANCE_NAMES[missile.kind], ship=target.name)
    faces = fight.dice(shooter, text, 2)
    fight.note(text, target, faces=faces, outcome=msg("{damage} damage", damage=sum(faces)))
    strike(
        fight,
        target,
        Hit(shooter, sum(faces), size_edge(shooter, target) if target.ship.size is Size.A else 0),
    )


def impacts(fight: Fight) -> None:
    for id_ in [missile.id for missile in fight.battle.missiles]:
        missile = fight.battle.missile(id_)
        if missile is None or (missile.result is None and not missile.shaken):
            continue
        target, name = fight[missile.target], ORDNANCE_NAMES[missile.kind]
        if will_hit(fight.battle, missile) and not is_dodged(fight, target):
            detonate(fight, missile, target)
        elif missile.attempts > 1:
            fight.change_missile(missile, attempts=missile.attempts - 1)
            fight.note(msg("{missile} misses {ship} and turns round", missile=name, ship=target.name), target)
        else:
            fight.remove_missile(missile)
            fight.note(msg("{missile} misses {ship} and is gone", missile=name, ship=target.name), target)


def _why_not_loaded(battle: Battle, craft: Craft, kind: Ordnance, count: int) -> Message | None:
    outfit = craft.ship.outfit
    if not outfit.bays:
        return msg("The ship has no missile bay.")
    if not 1 <= count <= outfit.ordnance.get(kind, 0):
        return msg("There are not that many aboard.")
    return msg("The bays are reloading.") if count > loaded_bays(craft, battle.round) else None


def _empty_bays(fight: Fight, craft: Craft, kind: Ordnance, count: int) -> None:
    stock, round_ = fight[craft].ship.outfit.ordnance, fight.battle.round
    left = {**stock, kind: stock[kind] - count}
    craft = fight.change_outfit(craft, ordnance={each: number for each, number in left.items() if number})
    busy = [ready for ready in craft.reloading if ready > round_]
    fight.change(craft, reloading=(*busy, *[round_ + _READY_AFTER] * count))


@stored("Launch")
@frozen
class Launch(Action):
    target: str
    kind: Ordnance = Ordnance.STANDARD
    count: int = 1

    @property
    def label(self) -> Message:
        return msg("Launch {count} × {missile}", count=self.count, missile=ORDNANCE_NAMES[self.kind])

    def hindrance(self, rules: Rulebook, battle: Battle, actor: Actor) -> Message | None:
        craft = actor.craft
        if self.kind not in MISSILES:
            return msg("That is no missile.")
        if reason := _why_not_loaded(battle, craft, self.kind, self.count) or why_no_enemy(
            battle, craft, self.target
        ):
            return reason
        target = battle.craft(self.target)
        clicks = battle.distance(craft, target)
        if clicks > _RANGE:
            return msg("Missiles reach 3 clicks.")
        if clicks and self.kind is Ordnance.STANDARD and not is_sluggish(target):
            return msg("At a distance, a standard missile only hits stationary targets and starships.")
        if craft.ship.size is not Size.D and why_out_of_arc(rules, battle, craft, Mount.BOW, target):
            return msg("The target is not in the bow arc.")
        return None

    def perform(self, fight: Fight, actor: Actor) -> None:
        craft, target, battle = actor.craft, fight[self.target], fight.battle
        salvo = [
            Missile(
                id=f"missile {battle.launches + number + 1}",
                kind=self.kind,
                shooter=craft.id,
                target=target.id,
                clicks=battle.distance(craft, target),
                attempts=fight.rules.whole(f"missile.{self.kind.value}.attempts"),
                launched=battle.round,
            )
            for number in range(self.count)
        ]
        engage(fight, craft)
        _empty_bays(fight, craft, self.kind, self.count)
        fight.set(missiles=(*battle.missiles, *salvo), launches=battle.launches + self.count)
        name = ORDNANCE_NAMES[self.kind]
        text = msg(
            "{name} launches {count} × {missile} at {ship}",
            name=actor.name,
            count=self.count,
            missile=name,
            ship=target.name,
        )
        fight.note(text, craft, target)


def _attacking(battle: Battle, craft: Craft) -> list[Missile]:
    return [missile for missile in on_the_tail(battle, craft) if missile.result is not None]


@stored("Flares")
@frozen
class Flares(Action):
    @property
    def label(self) -> Message:
        return msg("Drop flares")

    def hindrance(self, rules: Rulebook, battle: Battle, actor: Actor) -> Message | None:
        unready = _why_not_loaded(battle, actor.craft, Ordnance.FLARES, 1)
        return unready or (
            None if _attacking(battle, actor.craft) else msg("No missile is attacking this round.")
        )

    def perform(self, fight: Fight, actor: Actor) -> None:
        _empty_bays(fight, actor.craft, Ordnance.FLARES, 1)
        (face,) = fight.dice(actor, text := msg("{name} drops flares", name=actor.name))
        drop = divide_up(face, 2)
        fight.note(
            text, actor.craft, faces=(face,), outcome=msg("the missiles' results drop by {drop}", drop=drop)
        )
        for missile in _attacking(fight.battle, actor.craft):
            fight.change_missile(missile, result=max((missile.result or 0) - drop, 0))


@stored("Decoy")
@frozen
class Decoy(Action):
    missile: str

    @property
    def label(self) -> Message:
        return msg("Launch a decoy")

    def hindrance(self, rules: Rulebook, battle: Battle, actor: Actor) -> Message | None:
        attacking = battle.missile(self.missile) in _attacking(battle, actor.craft)
        unready = _why_not_loaded(battle, actor.craft, Ordnance.DECOY, 1)
        return unready or (None if attacking else msg("No missile is attacking this round."))

    def value(self, rules: Rulebook, battle: Battle, actor: Actor) -> Value:
        return _own_value(rules, Ordnance.DECOY)

    def perform(self, fight: Fight, actor: Actor) -> None:
        missile = fight.battle.missile(self.missile)
        assert missile is not None
        _empty_bays(fight, actor.craft, Ordnance.DECOY, 1)
        text = msg("{name} launches a decoy against a {result}", name=actor.name, result=missile.result or 0)
        if fight.check(actor, text, _own_value(fight.rules, Ordnance.DECOY)).result > (missile.result or 0):
            fight.remove_missile(missile)
            fight.note(msg("The missile follows the decoy"), actor.craft)
