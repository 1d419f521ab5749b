"""What holds in any fight."""

from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest
from attrs import evolve

from fernstern.language import render
from fernstern.rules.dice.questions import Asker, Roll
from fernstern.rules.messages import Refusal
from fernstern.rules.starslayers.combat.actions.manoeuvres import Steer
from fernstern.rules.starslayers.combat.actors import in_order, whose_turn
from fernstern.rules.starslayers.combat.condition import shields, stat
from fernstern.rules.starslayers.combat.encounters import open_fight
from fernstern.rules.starslayers.combat.orders import carry_out
from fernstern.rules.starslayers.combat.overrides import Join, SetDistance
from fernstern.rules.starslayers.combat.position.roles import Role, role
from fernstern.rules.starslayers.combat.rounds import EndTurn, NextRound
from fernstern.rules.starslayers.combat.state import Manoeuvre, Phase
from fernstern.rules.starslayers.ships.ship import Stat
from fernstern.storage.rule_tables import book_rules
from tests.rules.starslayers.combat.chance import (
    SIDES,
    any_answer,
    any_encounter,
    any_offers,
    any_order,
    any_unit,
)

RULES = book_rules()
OPPOSITE = {Role.HUNTER: Role.HUNTED, Role.HUNTED: Role.HUNTER}


def rolling(rng):
    return Asker((), lambda question: any_answer(rng, question))


def random_fight(seed, steps=120):
    """Each order with its answers and the battle after it. The first is the encounter and its opening."""
    rng = Random(seed)
    encounter, ask = any_encounter(rng, 2 + seed % 11), rolling(rng)
    state = open_fight(RULES, encounter, ask)
    yield encounter, ask.given, state
    for _ in range(steps):
        order, ask = any_order(rng, RULES, state, overriding=0.5 if state.decided else 0.06), rolling(rng)
        state = carry_out(RULES, state, order, ask)
        yield order, ask.given, state


def assert_in_bounds(state):
    assert state.phase is Phase.ACTIONS
    for unit in state.units:
        outfit = unit.ship.outfit
        assert min(stat(unit, which) for which in Stat) >= 0
        assert 0 <= shields(unit) <= stat(unit, Stat.SHIELDS)
        assert min(unit.shields_lost, outfit.bays, outfit.cargo.worth, *outfit.ordnance.values()) >= 0
        assert stat(unit, Stat.STRUCTURE) > 0 or not unit.active
        assert state.distance(unit, unit) == 0
        assert not unit.lock or (1 <= unit.lock.bonus <= 5 and state.unit(unit.lock.target).active)
        assert not unit.grip or (unit.active and state.unit(unit.grip.holder).active)
        assert not unit.jump or (unit.active and unit.jump.total < unit.jump.target)
    for one, other in combinations(state.units, 2):
        assert 0 <= state.distance(one, other) == state.distance(other, one) <= 9
    present = [unit for unit in state.units if unit.present]
    company = {c.id: {o.id for o in present if state.distance(c, o) == 0} for c in present}
    assert all(company[other] == group for group in company.values() for other in group)
    for one, other in permutations(present[:4], 2):
        ours = role(state, one, other)
        assert role(state, other, one) is OPPOSITE.get(ours, ours)
    for missile in state.missiles:
        assert state.unit(missile.target).active
        assert missile.attempts >= 1
        assert 0 <= missile.clicks <= 3


def assert_offers_are_honest(rng, state):
    for offer in any_offers(rng, RULES, state, whose_turn(state) or rng.choice(in_order(state))):
        if offer.reason is None:
            assert carry_out(RULES, state, offer.action, rolling(rng)) != state
        else:
            with pytest.raises(Refusal) as refused:
                carry_out(RULES, state, offer.action, rolling(rng))
            assert refused.value.message == offer.reason


@pytest.mark.parametrize("seed", range(33))
def test_a_random_fight_stays_sound_and_replays(seed):
    rng, (opening, *steps) = Random(seed), random_fight(seed)
    encounter, answers, state = opening
    assert open_fight(RULES, encounter, Asker(answers, None)) == state
    for number, (order, answers, after) in enumerate(steps):
        assert_in_bounds(state)
        if number % 4 == 0 and in_order(state):
            assert_offers_are_honest(rng, state)
        state = carry_out(RULES, state, order, Asker(answers, None))
        assert state == after
    for event in state.log:
        assert all(render(text) for text in (event.text, event.outcome, event.figures) if text)

    # No dead end: everyone can be passed over, and the next round comes.
    for _ in in_order(state):
        if due := whose_turn(state):
            state = carry_out(RULES, state, EndTurn(due.id), rolling(rng))
    assert whose_turn(state) is None
    after = carry_out(RULES, state, NextRound(), rolling(rng))
    assert after.round == state.round + 1 or after.decided


class Players:
    """What the players can tell of a fight. A roll's faces depend only on what it is for."""

    def __init__(self, encounter):
        self.asked, self._rolls = [], Counter()
        self.state = open_fight(RULES, encounter, Asker((), self._answer))

    def _answer(self, question):
        prompt = render(question.prompt)
        self._rolls[prompt] += 1
        by_hand = isinstance(question, Roll) and question.by_hand
        if by_hand or "Lurker" not in prompt:
            self.asked.append((prompt, by_hand))
        return any_answer(Random(f"{prompt} {self._rolls[prompt]}"), question)

    def do(self, order):
        self.state = carry_out(RULES, self.state, order, Asker((), self._answer))

    @property
    def seen(self):
        state = self.state
        units = [unit for unit in state.units if not unit.hidden]
        distances = [state.distance(one, other) for one, other in combinations(units, 2)]
        order = [actor.id for actor in in_order(state) if not actor.unit.hidden]
        log = [event for event in state.log if not event.secret]
        return self.asked, units, distances, order, log, state.missiles, state.round, state.drift


def lurker(rng, number, side):
    unit = any_unit(rng, 100 + number, side.id)
    crew = tuple(evolve(member, name="Lurker") for member in unit.ship.crew)
    return evolve(unit, name="Lurker", hidden=True, ship=evolve(unit.ship, crew=crew))


def lurk(rng, state):
    """Something that a hidden ship can do, or have done to it, and stay hidden."""
    unit = rng.choice([unit for unit in state.units if unit.name == "Lurker"])
    other, side = rng.choice([unit for unit in state.units if unit.name != "Lurker"]), rng.choice(SIDES)
    pilot = f"{unit.id}/{unit.ship.pilot.id if unit.ship.pilot else ''}"
    approach = Steer(pilot, Manoeuvre.APPROACH, other.id)
    if approach.objection(RULES, state) is None:
        return approach
    if rng.random() < 0.2:
        return Join(lurker(rng, len(state.units), side), rng.randint(0, 3), side)
    return SetDistance(unit.id, other.id, rng.randint(0, 3))


@pytest.mark.parametrize("seed", range(20))
def test_hidden_ships_change_nothing_that_the_players_can_tell(seed):
    rng = Random(seed)
    encounter = any_encounter(rng, 2 + seed % 5)
    units = tuple(evolve(unit, hidden=False) for unit in encounter.units)
    encounter = evolve(encounter, units=units, opener=rng.choice(units).side)
    first, last = (lurker(rng, number, rng.choice(encounter.sides)) for number in range(2))
    alone, watched = Players(encounter), Players(evolve(encounter, units=(first, *units, last)))
    for _ in range(80):
        if rng.random() < 0.2:
            watched.do(lurk(rng, watched.state))
        order = any_order(rng, RULES, alone.state)
        alone.do(order)
        if alone.state.decided:
            break  # The fight does go on if a hidden enemy is left.
        watched.do(order)
        assert watched.seen == alone.seen
