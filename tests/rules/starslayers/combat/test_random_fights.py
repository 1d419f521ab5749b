"""What holds in any fight."""

from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest
from attrs import evolve

from fernstern.language import render
from fernstern.rules.messages import Refusal
from fernstern.rules.questions import Asker, Roll
from fernstern.rules.starslayers.combat.actors import in_order, whose_turn
from fernstern.rules.starslayers.combat.condition import shields, stat
from fernstern.rules.starslayers.combat.encounters import open_battle
from fernstern.rules.starslayers.combat.manoeuvres import Steer
from fernstern.rules.starslayers.combat.orders import carry_out
from fernstern.rules.starslayers.combat.overrides import Join, SetDistance
from fernstern.rules.starslayers.combat.roles import Role, role
from fernstern.rules.starslayers.combat.rounds import EndTurn, NextRound
from fernstern.rules.starslayers.combat.state import Manoeuvre, Phase
from fernstern.rules.starslayers.ships import Stat
from fernstern.storage.rule_tables import book_rules
from tests.rules.starslayers.combat.chance import (
    SIDES,
    any_answer,
    any_craft,
    any_encounter,
    any_offers,
    any_order,
)

RULES = book_rules()
OPPOSITE = {Role.HUNTER: Role.HUNTED, Role.HUNTED: Role.HUNTER}


def rolling(rng):
    return Asker((), lambda question: any_answer(rng, question))


def random_fight(seed, steps=120):
    """Each order with its answers and the battle after it. The first is the encounter and its opening."""
    rng = Random(seed)
    encounter, ask = any_encounter(rng, 2 + seed % 11), rolling(rng)
    battle = open_battle(RULES, encounter, ask)
    yield encounter, ask.given, battle
    for _ in range(steps):
        order, ask = any_order(rng, RULES, battle, overriding=0.5 if battle.decided else 0.06), rolling(rng)
        battle = carry_out(RULES, battle, order, ask)
        yield order, ask.given, battle


def assert_in_bounds(battle):
    assert battle.phase is Phase.ACTIONS
    for craft in battle.crafts:
        outfit = craft.ship.outfit
        assert min(stat(craft, which) for which in Stat) >= 0
        assert 0 <= shields(craft) <= stat(craft, Stat.SHIELDS)
        assert min(craft.shields_lost, outfit.bays, outfit.cargo, *outfit.ordnance.values()) >= 0
        assert stat(craft, Stat.STRUCTURE) > 0 or not craft.active
        assert battle.distance(craft, craft) == 0
        assert not craft.lock or (1 <= craft.lock.bonus <= 5 and battle.craft(craft.lock.target).active)
        assert not craft.grip or (craft.active and battle.craft(craft.grip.holder).active)
        assert not craft.jump or (craft.active and craft.jump.total < craft.jump.target)
    for one, other in combinations(battle.crafts, 2):
        assert 0 <= battle.distance(one, other) == battle.distance(other, one) <= 9
    present = [craft for craft in battle.crafts if craft.present]
    company = {c.id: {o.id for o in present if battle.distance(c, o) == 0} for c in present}
    assert all(company[other] == group for group in company.values() for other in group)
    for one, other in permutations(present[:4], 2):
        ours = role(battle, one, other)
        assert role(battle, other, one) is OPPOSITE.get(ours, ours)
    for missile in battle.missiles:
        assert battle.craft(missile.target).active
        assert missile.attempts >= 1
        assert 0 <= missile.clicks <= 3


def assert_offers_are_honest(rng, battle):
    for offer in any_offers(rng, RULES, battle, whose_turn(battle) or rng.choice(in_order(battle))):
        if offer.reason is None:
            assert carry_out(RULES, battle, offer.deed, rolling(rng)) != battle
        else:
            with pytest.raises(Refusal) as refused:
                carry_out(RULES, battle, offer.deed, rolling(rng))
            assert refused.value.message == offer.reason


@pytest.mark.parametrize("seed", range(33))
def test_a_random_fight_stays_sound_and_replays(seed):
    rng, (opening, *steps) = Random(seed), random_fight(seed)
    encounter, answers, battle = opening
    assert open_battle(RULES, encounter, Asker(answers, None)) == battle
    for number, (order, answers, after) in enumerate(steps):
        assert_in_bounds(battle)
        if number % 4 == 0 and in_order(battle):
            assert_offers_are_honest(rng, battle)
        battle = carry_out(RULES, battle, order, Asker(answers, None))
        assert battle == after
    for event in battle.log:
        assert all(render(text) for text in (event.text, event.outcome, event.figures) if text)

    # No dead end: everyone can be passed over, and the next round comes.
    for _ in in_order(battle):
        if due := whose_turn(battle):
            battle = carry_out(RULES, battle, EndTurn(due.id), rolling(rng))
    assert whose_turn(battle) is None
    after = carry_out(RULES, battle, NextRound(), rolling(rng))
    assert after.round == battle.round + 1 or after.decided


class Players:
    """What the players can tell of a fight. A roll's faces depend only on what it is for."""

    def __init__(self, encounter):
        self.asked, self._rolls = [], Counter()
        self.battle = open_battle(RULES, encounter, Asker((), self._answer))

    def _answer(self, question):
        prompt = render(question.prompt)
        self._rolls[prompt] += 1
        by_hand = isinstance(question, Roll) and question.by_hand
        if by_hand or "Lurker" not in prompt:
            self.asked.append((prompt, by_hand))
        return any_answer(Random(f"{prompt} {self._rolls[prompt]}"), question)

    def do(self, order):
        self.battle = carry_out(RULES, self.battle, order, Asker((), self._answer))

    @property
    def seen(self):
        battle = self.battle
        crafts = [craft for craft in battle.crafts if not craft.hidden]
        distances = [battle.distance(one, other) for one, other in combinations(crafts, 2)]
        order = [actor.id for actor in in_order(battle) if not actor.craft.hidden]
        log = [event for event in battle.log if not event.secret]
        return self.asked, crafts, distances, order, log, battle.missiles, battle.round, battle.drift


def lurker(rng, number, side):
    craft = any_craft(rng, 100 + number, side.id)
    crew = tuple(evolve(member, name="Lurker") for member in craft.ship.crew)
    return evolve(craft, name="Lurker", hidden=True, ship=evolve(craft.ship, crew=crew))


def lurk(rng, battle):
    """Something that a hidden ship can do, or have done to it, and stay hidden."""
    craft = rng.choice([craft for craft in battle.crafts if craft.hidden])
    other, side = rng.choice([craft for craft in battle.crafts if not craft.hidden]), rng.choice(SIDES)
    pilot = f"{craft.id}/{craft.ship.pilot.id if craft.ship.pilot else ''}"
    approach = Steer(pilot, Manoeuvre.APPROACH, other.id)
    if approach.objection(RULES, battle) is None:
        return approach
    if rng.random() < 0.2:
        return Join(lurker(rng, len(battle.crafts), side), rng.randint(0, 3), side)
    return SetDistance(craft.id, other.id, rng.randint(0, 3))


@pytest.mark.parametrize("seed", range(20))
def test_hidden_ships_change_nothing_that_the_players_can_tell(seed):
    rng = Random(seed)
    encounter = any_encounter(rng, 2 + seed % 5)
    crafts = tuple(evolve(craft, hidden=False) for craft in encounter.crafts)
    encounter = evolve(encounter, crafts=crafts, opener=rng.choice(crafts).side)
    first, last = (lurker(rng, number, rng.choice(encounter.sides)) for number in range(2))
    alone, watched = Players(encounter), Players(evolve(encounter, crafts=(first, *crafts, last)))
    for _ in range(80):
        if rng.random() < 0.2:
            watched.do(lurk(rng, watched.battle))
        order = any_order(rng, RULES, alone.battle, overriding=0)
        alone.do(order)
        if alone.battle.decided:
            break  # The fight does go on if a hidden enemy is left.
        watched.do(order)
        assert watched.seen == alone.seen
