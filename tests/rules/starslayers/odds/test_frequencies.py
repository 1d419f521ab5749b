"""The odds on an offer against what happens when the real rules play it again and again, with seeded dice."""

import random
from math import sqrt

import pytest
from attrs import evolve

from fernstern.language import render
from fernstern.rules.dice.odds import Chance
from fernstern.rules.dice.questions import Answer, Asker, Choice
from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.combat.actions.gunnery import Fire, FireAtMissile, Shot
from fernstern.rules.starslayers.combat.actions.jumping import Navigate, StartJump
from fernstern.rules.starslayers.combat.actions.missiles import Decoy, Flares, Launch, will_hit
from fernstern.rules.starslayers.combat.actors import find_actor
from fernstern.rules.starslayers.combat.offers import Offer
from fernstern.rules.starslayers.combat.orders import carry_out
from fernstern.rules.starslayers.combat.position.roles import Role, role
from fernstern.rules.starslayers.combat.rounds import NextRound
from fernstern.rules.starslayers.odds.dogfights import coming_dogfight
from fernstern.rules.starslayers.odds.offers import odds_of
from fernstern.rules.starslayers.ships.crew import Talent
from fernstern.rules.starslayers.ships.ship import Critical, Ordnance
from tests.rules.starslayers.combat.arena import PARKED, SkirmishContext, apart, dogfight, fly, manned

RUNS = 600


def odds(fight, action):
    rules, state = fight.rules, fight.state
    actor = find_actor(state, action.actor)
    assert action.objection(rules, state) is None
    return odds_of(rules, state, actor, Offer(action, None, action.value(rules, state, actor), False))


def noted(found):
    return {render(note.of): note.chance for note in found.notes if isinstance(note, Chance)}


class Table:
    """Gives whichever of the orders are allowed."""

    def __init__(self, fight):
        self.rules, self.start, self._dice = fight.rules, fight.state, random.Random(1)

    def _answer(self, question):
        if isinstance(question, Choice):
            return Answer(question.key, option=0)
        return Answer(
            question.key, tuple(self._dice.randint(1, question.sides) for _ in range(question.count))
        )

    def play(self, state, *orders):
        for order in orders:
            if isinstance(order, NextRound) or order.objection(self.rules, state) is None:
                state = carry_out(self.rules, state, order, Asker((), self._answer))
        return state

    def repeat(self, *orders, until=lambda state: True):
        ends = []
        for _ in range(RUNS):
            state = self.play(self.start, *orders)
            while not until(state):
                state = self.play(state, *orders)
            ends.append(state)
        return ends

    def lines(self, state, start):
        return [event for event in state.log[len(self.start.log) :] if event.text.id.startswith(start)]

    def first_loss(self, state, ship):
        """Before any critical damage, which may cost more."""
        lines = [
            each for each in self.lines(state, ("{ship} takes struct", "Critical")) if ship in each.units
        ]
        return lines[0].damage if lines else 0


def agree(chance, happened):
    """Within three and a half standard deviations."""
    share = sum(map(bool, happened)) / RUNS
    assert abs(share - chance) <= 3.5 * sqrt(max(chance * (1 - chance), 0) / RUNS) + 1e-9, (share, chance)


def agree_on_damage(found, table, ends, ship="E"):
    losses = [table.first_loss(end, ship) for end in ends]
    for least in range(1, len(found.bars), 3):
        agree(sum(bar.chance for bar in found.bars[least:]), (loss >= least for loss in losses))
    agree(
        noted(found)["Critical"],
        (any(ship in e.units for e in table.lines(end, "Critical")) for end in ends),
    )


ACE = {Talent.GUNNERY: 3, Talent.WRECKER: 1, Talent.INTERCEPTOR: 1}


@pytest.mark.parametrize(
    ("target", "clicks", "shot"),
    [
        (manned("E", state={"shields_lost": 12}), 0, Shot()),
        (manned("E", "skuzy"), 1, Shot()),
        (manned("E", state={"shields_down": True}), 0, Shot(aim=Critical.DRIVE)),
        (manned("E", size="D"), 0, Shot(interceptor=True, wrecker=True)),
    ],
)
def test_a_shot(target, clicks, shot):
    fight = apart(3, manned("A", attack=28, talents=ACE), evolve(target, shields_lost=0))
    units, distances = (fight["A"], target), ((0, clicks), (clicks, 0))
    fight.state = evolve(fight.state, units=units, distances=distances)
    table, action = Table(fight), Fire("A/top", "E", shot)
    agree_on_damage(odds(fight, action), table, table.repeat(action))


@pytest.mark.parametrize(("manoeuvre", "target"), [("ram", "E"), ("strafe", None)])
def test_a_manoeuvre_that_needs_a_dogfight_check_first(manoeuvre, target):
    fight = SkirmishContext(
        manned("A"), manned("E", "skuzy", state=PARKED), manned("F", "skuzy", state=PARKED)
    )
    table, action = Table(fight), fly("A", manoeuvre, target)
    agree_on_damage(odds(fight, action), table, table.repeat(action))


def test_the_coming_dogfight_with_a_ship_on_the_tail_of_another():
    fight = dogfight(manned("A", pilot=9))
    fight.state = evolve(fight.state, units=(evolve(fight["A"], will_tail="E", will_lag=2), fight["E"]))
    found, ends = (
        coming_dogfight(fight.rules, fight.state, *fight.state.units),
        Table(fight).repeat(NextRound()),
    )
    agree(noted(found)["A hunts"], (role(end, *end.units) is Role.HUNTER for end in ends))
    agree(noted(found)["E hunts"], (role(end, *end.units) is Role.HUNTED for end in ends))


def test_a_crowd_raises_the_risk_of_a_collision():
    fight = SkirmishContext(*(manned(name, pilot=8) for name in "ABEF"), dice=(2, 3, 4, 5))
    fight.state = evolve(fight.state, obstacles=4)
    found = noted(coming_dogfight(fight.rules, fight.state, fight["A"], fight["E"]))
    ends = Table(fight).repeat(NextRound())
    agree(found["Collision"], (end.unit("A").ship.structure_lost for end in ends))
    agree(found["Obstacle in the way"], (end.unit("A").flight.obstacle for end in ends))


def test_a_dogfight_is_next_only_once_they_close_in():
    fight = apart(1)
    assert render(coming_dogfight(fight.rules, fight.state, *fight.state.units).title).startswith("If it")
    fight.do(fly("A", "approach", "E"))
    assert render(coming_dogfight(fight.rules, fight.state, *fight.state.units).title) == "Next dogfight"
    parked = apart(1, manned("A"), manned("E", state=PARKED))
    assert coming_dogfight(parked.rules, parked.state, *parked.state.units) is None


@pytest.mark.parametrize("clicks", [0, 3])
def test_an_escape(clicks):
    fight = apart(clicks) if clicks else dogfight(faces=(10, 18))
    ends = Table(fight).repeat(
        fly("A", "flee"),
        fly("E", "pursue", "A"),
        NextRound(),
        until=lambda state: state.decided or state.distance(*state.units) == 0,
    )
    found, escaped = (
        odds(fight, fly("A", "flee")),
        [end.round * (end.units[0].fate is Fate.ESCAPED) for end in ends],
    )
    agree(noted(found)["Escapes"], escaped)
    for bar in found.bars[:3]:
        agree(bar.chance, (round_ == bar.label for round_ in escaped))


def test_the_pursuer_knows_how_the_flight_went():
    fight = apart(3)
    fight.do(fly("A", "flee"), 1)
    # Only a natural 1 of its own keeps it at 3 clicks, from where the chase starts anew.
    anew = 1 - noted(odds(apart(3), fly("A", "flee")))["Escapes"]
    assert noted(odds(fight, fly("E", "pursue", "A")))["Catches up"] == pytest.approx(anew / 20)


def test_a_jump_with_a_navigator():
    fight, start = (
        apart(3, manned("A", talents={Talent.STAR_NAVIGATOR: 1}), manned("E")),
        StartJump("A/pilot", 25),
    )
    table, ends = Table(fight), []
    for _ in range(RUNS):
        state = table.play(fight.state, start, Navigate("A/pilot"))
        while not state.decided:
            state = table.play(state, NextRound(), Navigate("A/pilot"))
        ends.append(state.round - 1)
    for bar in odds(fight, start).bars[:5]:
        agree(bar.chance, (rounds == bar.label for rounds in ends))


def test_a_salvo_of_guided_missiles():
    fight = apart(2, manned("A", bays=2, ordnance={Ordnance.GUIDED_A: 2}), manned("E", pilot=30))
    fight.do(fly("A", "approach", "E"))
    fight.state = evolve(fight.state, turns={})
    table, action = Table(fight), Launch("A/top", "E", Ordnance.GUIDED_A, 2)
    ends = table.repeat(action, NextRound(), NextRound(), NextRound())
    agree(odds(fight, action).chance, (table.lines(end, "{missile} hits") for end in ends))


@pytest.mark.parametrize(
    "action", [FireAtMissile("E/top", "missile 1"), Decoy("E/top", "missile 1"), Flares("E/top")]
)
def test_the_defences_against_a_missile(action):
    stores = {Ordnance.DECOY: 1, Ordnance.FLARES: 1}
    fight = dogfight(manned("A", bays=1, ordnance={Ordnance.STANDARD: 1}), manned("E", ordnance=stores))
    fight.do(Launch("A/top", "E"))
    fight.do(NextRound(), 10, 8, 13)
    ends = Table(fight).repeat(action)
    agree(odds(fight, action).chance, (not any(will_hit(end, each) for each in end.missiles) for end in ends))


def test_a_dirty_trick_works_only_if_nobody_notices():
    fight = SkirmishContext(manned("A"), manned("E"), manned("F"), dice=(3, 10, 12))
    table, action = Table(fight), fly("A", "dirty-trick", "E")
    agree(odds(fight, action).chance, (table.lines(end, "Collision damage") for end in table.repeat(action)))


def test_what_is_not_rolled_has_no_odds_and_a_huge_value_has_no_chart():
    assert odds(apart(2), fly("A", "approach", "E")) is None
    huge = odds(dogfight(manned("A", attack=900)), Fire("A/top", "E"))
    assert (huge.chance, huge.bars) == (0.95, ())
