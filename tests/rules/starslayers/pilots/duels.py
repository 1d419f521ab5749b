"""One ship against another, with the crews and missiles that the window would give them."""

from collections import Counter
from functools import partial
from random import Random

from attrs import evolve

from fernstern.campaign.starslayers.muster import Titles, typical_craft
from fernstern.rules.fights import Side
from fernstern.rules.starslayers.combat.duties import ChangeStation
from fernstern.rules.starslayers.combat.encounters import Encounter, open_battle
from fernstern.rules.starslayers.combat.offers import likely_target, offers
from fernstern.rules.starslayers.combat.rounds import EndTurn
from fernstern.rules.starslayers.pilots import suggest
from fernstern.rules.starslayers.pilots.trials import automatic_asker, play_out
from fernstern.rules.starslayers.ships import Ship
from fernstern.storage.rule_tables import book_rules
from fernstern.storage.ship_catalogue import find_design

SIDES = Side("party", "Party", friendly=True), Side("foes", "Foes")


def duel(ours, theirs):
    crafts = (
        evolve(
            typical_craft(Ship.new(find_design(design)), side.name, Titles("Pilot", "Gunner")),
            id=side.id,
            side=side.id,
        )
        for design, side in zip((ours, theirs), SIDES, strict=True)
    )
    return Encounter(sides=SIDES, crafts=tuple(crafts))


def _foes_at_random(rng, dogged, rules, battle, actor):
    """Any button of the side panel. A `dogged` crew never passes or leaves its stations."""
    if actor.craft.side == "party":
        return suggest(rules, battle, actor)
    target = likely_target(battle, actor.craft)
    allowed = [offer for offer in offers(rules, battle, actor, target and target.id) if offer.reason is None]
    deeds = [offer.deed for offer in allowed if not isinstance(offer.deed, ChangeStation)]
    walks = [offer.deed for offer in allowed if isinstance(offer.deed, ChangeStation)]
    if not (dogged and deeds):
        deeds.append(EndTurn(actor.id))
    if walks and not dogged:
        deeds.append(rng.choice(walks))
    return rng.choice(deeds)


def wins_against_random(design, runs, *, dogged=False):
    """The aggressive pilot's share of the fights in which one ship is left."""
    rules, encounter, left = book_rules(), duel(design, design), Counter()
    for seed in range(runs):
        ask, pilot = automatic_asker(seed), partial(_foes_at_random, Random(seed), dogged)
        battle = play_out(rules, open_battle(rules, encounter, ask), ask, pilot)
        left[tuple(craft.side for craft in battle.crafts if craft.active)] += 1
    return left["party",] / (left["party",] + left["foes",])
