"""One ship against another, with the crews and missiles that the window would give them."""

from collections import Counter
from functools import partial
from random import Random

from attrs import evolve

from fernstern.campaign.fights.starslayers.enter_fight import Titles, typical_unit
from fernstern.rules.fights.state import Side
from fernstern.rules.starslayers.combat.actions.duties import ChangeStation
from fernstern.rules.starslayers.combat.actions.jumping import AbortJump, StartJump
from fernstern.rules.starslayers.combat.encounters import Encounter, open_fight
from fernstern.rules.starslayers.combat.offers import likely_target, offers
from fernstern.rules.starslayers.combat.rounds import EndTurn
from fernstern.rules.starslayers.pilots import suggest
from fernstern.rules.starslayers.pilots.trials import automatic_asker, play_out
from fernstern.rules.starslayers.ships.ship import Ship
from fernstern.storage.rule_tables import book_rules
from fernstern.storage.ship_catalogue import find_design

SIDES = Side("party", "Party", friendly=True), Side("foes", "Foes")


def duel(ours, theirs):
    units = (
        evolve(
            typical_unit(Ship.new(find_design(design)), side.name, Titles("Pilot", "Gunner")),
            id=side.id,
            side=side.id,
        )
        for design, side in zip((ours, theirs), SIDES, strict=True)
    )
    return Encounter(sides=SIDES, units=tuple(units))


def _foes_at_random(rng, dogged, rules, state, actor):
    """Any button of the side panel. A `dogged` crew never passes or leaves its stations."""
    if actor.unit.side == "party":
        return suggest(rules, state, actor)
    target = likely_target(state, actor.unit)
    allowed = [offer for offer in offers(rules, state, actor, target and target.id) if offer.reason is None]
    actions = [offer.action for offer in allowed if not isinstance(offer.action, ChangeStation)]
    walks = [offer.action for offer in allowed if isinstance(offer.action, ChangeStation)]
    # Starting a jump and giving it up are both free, and could go on for ever.
    if not dogged or all(isinstance(action, StartJump | AbortJump) for action in actions):
        actions.append(EndTurn(actor.id))
    if walks and not dogged:
        actions.append(rng.choice(walks))
    return rng.choice(actions)


def wins_against_random(design, runs, *, dogged=False):
    """The aggressive pilot's share of the fights in which one ship is left."""
    rules, encounter, left = book_rules(), duel(design, design), Counter()
    for seed in range(runs):
        ask, pilot = automatic_asker(seed), partial(_foes_at_random, Random(seed), dogged)
        state = play_out(rules, open_fight(rules, encounter, ask), ask, pilot)
        left[tuple(unit.side for unit in state.units if unit.active)] += 1
    return left["party",] / (left["party",] + left["foes",])
