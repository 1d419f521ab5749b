"""What the GM's board says of a fight, and what the players' board keeps to itself."""

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from fernstern.campaign.players.names import Masks
from fernstern.language import render
from fernstern.rules.dice.terms import Term, Value
from fernstern.rules.fights.board import Hunt, Tone
from fernstern.rules.fights.events import Event, Kind
from fernstern.rules.fights.state import Fate, Side
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.boards.gm import gm_board, hunts_of
from fernstern.rules.starslayers.boards.players import players_board
from fernstern.rules.starslayers.combat.actions.missiles import Launch
from fernstern.rules.starslayers.combat.overrides import SetDistance
from fernstern.rules.starslayers.combat.rounds import NextRound
from fernstern.rules.starslayers.combat.state import Flight, Grip, Heat, Jump, Lock, Manoeuvre
from fernstern.rules.starslayers.ships.cargo import Cargo
from fernstern.rules.starslayers.ships.crew import Talent
from fernstern.rules.starslayers.ships.ship import Critical, Fault, Mount, Ordnance, Stat
from tests.campaign.staged_fights import DESIGNS, missile, ship, skirmish, state_of
from tests.rules.starslayers.combat.arena import SkirmishContext


def pieces(board):
    return {piece.name: piece for piece in board.pieces}


def gm_sees(state, origin="Strider"):
    return gm_board(state, state.unit(origin), None)


def chips(piece):
    return [render(chip.text) for chip in piece.chips]


def changed(state, id_, **changes):
    return evolve(state, units=tuple(evolve(c, **changes) if c.id == id_ else c for c in state.units))


def test_the_ladder_runs_from_the_highest_result_down():
    board = gm_sees(skirmish())
    assert [(p.name, p.band, p.ladder, p.rank) for p in board.pieces] == [
        ("Strider", 0, 0, 14),
        ("Shark", 0, 0, 8),
        ("Skuzy", 0, 0, 0),
        ("Shark 2", 2, None, None),
    ]
    assert board.hunts == (Hunt("Strider", "Shark"), Hunt("Shark", "Skuzy"))
    assert [(g.level, g.most) for g in pieces(board)["Shark"].gauges] == [(0, 20), (19, 40)]
    assert pieces(board)["Shark 2"].move.band == 1


def test_a_loop_turns_the_hunt_round_but_not_the_ladder():
    state = skirmish()
    state = changed(state, "Shark", flight=evolve(state.unit("Shark").flight, flown=Manoeuvre.LOOP))
    assert [piece.name for piece in gm_sees(state).pieces][:2] == ["Strider", "Shark"]
    assert hunts_of(state, state.unit("Strider")) == [Hunt("Shark", "Strider")]


def test_a_far_dogfight_has_its_own_ladder_and_beyond_appears_when_needed():
    far = (ship("Dove", "party", "skuzy", 3), 3), (ship("Hawk", "foes", "shark", 9), 3)
    board = gm_sees(skirmish(*far))
    assert [(p.name, p.ladder) for p in board.pieces if p.band == 3] == [("Hawk", 1), ("Dove", 1)]
    assert len(board.bands) == 4
    assert len(gm_sees(skirmish((ship("Hare", "foes", "shark"), 6))).bands) == 5


@pytest.mark.parametrize(
    ("changes", "text"),
    [
        ({"grip": Grip("Strider", 1)}, "Held by Strider"),
        ({"lock": Lock("Strider", 3)}, "Locked on Strider +3"),
        ({"flight": Flight(tailing="Strider")}, "+4 against Strider"),
        ({"flight": Flight(obstacle=True)}, "Obstacle ahead"),
        ({"concealed_from": ("Strider",)}, "In cover"),
        ({"heat": {Mount.BOW: Heat(3, 6, 1)}}, "Bow gun overheated until round 6"),
        ({"reloading": (3, 5)}, "Bay reloading until round 5"),
        ({"jump": Jump(40, 17)}, "Calculating a jump: 17 of 40"),
        ({"fleeing": True}, "Fleeing"),
        ({"stationary": True}, "Stationary"),
    ],
)
def test_each_condition_has_its_chip(changes, text):
    state = changed(skirmish((ship("Hawk", "foes", "shark"), 1)), "Hawk", **changes)
    assert chips(pieces(gm_sees(state))["Hawk"]) == [text]


@pytest.mark.parametrize(("clicks", "round_"), [(1, 2), (2, 2), (3, 3)])
def test_a_missile_strikes_in_the_round_that_the_board_says(clicks, round_):
    strider = ship("Strider", "party", "strider")
    outfit = evolve(strider.ship.outfit, bays=1, ordnance={Ordnance.GUIDED_A: 1})
    armed = evolve(strider, ship=evolve(strider.ship, outfit=outfit))
    fight = SkirmishContext(
        armed, ship("Shark", "foes", "shark", initiative=5, stationary=True), clicks=clicks
    )

    def says():
        return render(pieces(gm_sees(fight.state))["Shark"].missiles[0].chip.text)

    fight.do(Launch("Strider/pilot", "Shark", Ordnance.GUIDED_A))
    while fight.state.round < round_:
        assert says() == f"Missile strikes in round {round_}"
        fight.do(NextRound(), *([5] if fight.state.round + 1 == round_ else []))
    assert says() == "Missile (5) would hit"


@pytest.mark.parametrize(
    ("left", "word"),
    [(40, "intact"), (39, "scratched"), (27, "scratched"), (26, "battered"), (13, "critical")],
)
def test_the_players_get_an_enemys_structure_in_thirds(left, word):
    state = skirmish()
    state = changed(state, "Shark 2", ship=evolve(state.unit("Shark 2").ship, structure_lost=40 - left))
    assert render(pieces(players_board(state))["Shark 2"].gauges[1].rough) == word
    revealed = pieces(players_board(changed(state, "Shark 2", revealed=True)))["Shark 2"].gauges[1]
    assert (revealed.level, revealed.most, revealed.rough) == (left, 40, None)


def test_the_players_know_only_the_faults_that_they_saw():
    seen = Event(
        round=4,
        kind=Kind.CRITICAL,
        target="Shark",
        detail="steering",
        text=msg("Critical damage"),
        units=("Shark",),
        outcome=msg("Steering damaged"),
    )
    assert chips(pieces(players_board(skirmish()))["Shark"]) == ["Shields down"]
    assert "Steering damaged" in chips(pieces(players_board(skirmish(log=(seen,))))["Shark"])


def test_a_fight_of_hidden_ships_shows_nothing():
    hidden = [(ship(side, side, "shark", hidden=True), 0) for side in ("party", "foes")]
    assert players_board(state_of(*hidden)).pieces == ()


def test_nobody_stays_on_the_tail_of_a_wreck():
    def chips(fate):
        hunter = ship("Strider", "party", "strider", will_tail="Shark")
        state = state_of((hunter, 0), (ship("Shark", "foes", "shark", fate=fate), 0))
        return [chip.text.id for chip in pieces(gm_sees(state))["Strider"].chips]

    assert (chips(Fate.ACTIVE), chips(Fate.DESTROYED)) == (["On the tail of {ship}"], [])


def test_a_hidden_side_takes_no_colour():
    lurker = ship("Lurker", "third", "shark", hidden=True)
    state = state_of(
        (lurker, 1), (ship("Strider", "party", "strider"), 0), (ship("Shark", "foes", "shark"), 1)
    )
    state = evolve(state, sides=(Side("third", "Smugglers"), *state.sides))
    assert pieces(players_board(state))["Shark"].tone is pieces(gm_sees(state))["Shark"].tone is Tone.FOE


def roll(unit, value, **details):
    value = Value((Term(value, msg("typed value")),))
    return Event(round=4, text=msg("A roll"), units=(unit,), value=value, faces=(7,), **details)


numbers = st.integers(0, 30)
visible_ships = st.tuples(
    st.sampled_from(["party", "foes"]),
    st.sampled_from(DESIGNS),
    st.none() | st.integers(0, 20),
    st.integers(0, 5),
)
secret_ships = st.tuples(visible_ships, st.integers(0, 8), numbers, st.sampled_from([None, *Manoeuvre]))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(visible_ships, min_size=1, max_size=5), st.lists(secret_ships, min_size=1, max_size=3), st.data()
)
def test_hidden_ships_leave_no_trace_on_the_players_board(visible, secret, data):
    placed = [(ship(f"Ship {n}", *what), at) for n, (*what, at) in enumerate(visible)]
    log = [roll("Ship 0", 12, damage=3)]
    before = players_board(state_of(*placed, log=tuple(log)))

    first = placed[0][0]
    chasing = evolve(first.flight, tailing="Secret 0")
    naming = {"lock": Lock("Secret 0", 1), "grip": Grip("Secret 0", 1), "concealed_from": ("Secret 0",)}
    placed[0] = evolve(first, flight=chasing, will_tail="Secret 0", **naming), placed[0][1]
    for n, ((side, design, _, at), place, initiative, flown) in enumerate(secret):
        flight = Flight(flown=flown, target="Ship 0")
        fate = data.draw(st.sampled_from(Fate))
        lurker = ship(f"Secret {n}", side, design, None, initiative, hidden=True, flight=flight, fate=fate)
        placed.insert(place, (lurker, at))
        log.insert(place % 2, roll(lurker.id, 15, damage=9, secret=data.draw(st.booleans())))
    state = state_of(*placed, log=tuple(log), missiles=(missile("Secret 0", "Ship 0"),), name="The trap")
    assert players_board(state) == before


@pytest.mark.parametrize("clicks", range(5))
def test_moving_a_hidden_ship_moves_nothing_on_the_table(clicks):
    more = (ship("Dove", "party", "skuzy"), 3), (ship("Lurker", "foes", "shark", hidden=True), 1)
    fight = SkirmishContext(ship("a", "party", "skuzy"), ship("b", "foes", "shark", initiative=5), clicks=3)
    fight.state = skirmish(*more)
    before = players_board(fight.state)
    fight.do(SetDistance("Lurker", "Dove", clicks))
    assert players_board(fight.state) == before


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.integers(14, 26), st.integers(1, 6), numbers, numbers, st.sampled_from(Critical), st.text(max_size=5)
)
def test_an_unrevealed_ships_figures_do_not_reach_the_players(lost, shields_lost, one, other, fault, words):
    def board(lost, shields_lost, one, other, fault, words):
        figures = msg("{before} → {after}", before=one, after=other)
        log = (roll("Shark 2", one, figures=figures), *[roll("Strider", other, secret=True)] * (one % 3))
        state = skirmish(log=log, missiles=(missile("Strider", "Shark 2", id=words, attempts=one),))
        built = state.unit("Shark 2").ship
        pilot = evolve(
            built.crew[0], name=words, talents={Talent.HOTSHOT: one % 4}, typed_initiative=20 + one
        )
        upgrades = {Stat.HULL: one, Stat.WEAPONS: other, Stat.AGILITY: one}
        built = evolve(
            built,
            design=evolve(built.design, name=words),
            outfit=evolve(
                built.outfit,
                upgrades=upgrades,
                ordnance={Ordnance.GUIDED_D: other},
                cargo=Cargo.of_worth(one),
            ),
            crew=(pilot,),
            structure_lost=lost,
            faults=(Fault(fault),),
        )
        secrets = {"shields_lost": shields_lost, "jump": Jump(one + 40, other), "reloading": (one,)}
        state = changed(state, "Shark 2", ship=built, **secrets)
        return players_board(Masks(state).state(state))

    assert board(lost, shields_lost, one, other, fault, words) == board(20, 3, 1, 2, Critical.COMMS, "x")
