from random import Random

import pytest
from attrs import evolve

from fernstern.rules.dice.questions import Choice
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.starslayers.combat.actions.duties import RestartShields
from fernstern.rules.starslayers.combat.actions.gunnery import Fire, Shot
from fernstern.rules.starslayers.combat.actions.jumping import StartJump
from fernstern.rules.starslayers.combat.actions.missiles import Decoy, Launch
from fernstern.rules.starslayers.combat.actors import find_actor, whose_turn
from fernstern.rules.starslayers.combat.encounters import open_fight
from fernstern.rules.starslayers.combat.offers import offers
from fernstern.rules.starslayers.combat.orders import carry_out
from fernstern.rules.starslayers.combat.overrides import SetStat
from fernstern.rules.starslayers.combat.rounds import EndTurn, NextRound
from fernstern.rules.starslayers.combat.state import Decision
from fernstern.rules.starslayers.pilots import decide, suggest
from fernstern.rules.starslayers.pilots.trials import automatic_asker, play_out
from fernstern.rules.starslayers.ships.ship import Critical, Ordnance, Stat
from fernstern.storage.rule_tables import book_rules
from tests.rules.starslayers.combat.arena import PARKED, apart, dogfight, fly, manned
from tests.rules.starslayers.combat.chance import any_encounter

CAUTIOUS, FLEEING = {"temperament": Temperament.CAUTIOUS}, {"temperament": Temperament.FLEEING}


def advice(fight, actor):
    return suggest(fight.rules, fight.state, find_actor(fight.state, actor))


def test_from_afar_a_pilot_closes_in_and_then_fires():
    fight = apart(2)
    assert advice(fight, "A/pilot") == fly("A", "approach", "E")
    fight.do(advice(fight, "A/pilot"))
    assert advice(fight, "A/pilot") == Fire("A/pilot", "E")


def test_a_gunner_out_of_range_ends_the_turn():
    assert advice(apart(3), "A/top") == EndTurn("A/top")


def test_the_hunter_stays_on_and_the_prey_answers_by_temperament():
    assert advice(dogfight(), "A/pilot") == fly("A", "stay-on", "E")
    assert advice(dogfight(), "E/pilot") == fly("E", "loop")
    assert advice(dogfight(manned("A"), manned("E", state=CAUTIOUS)), "E/pilot") == fly("E", "shake-off")


@pytest.mark.parametrize(("state", "count"), [({}, 2), (CAUTIOUS, 1)])
def test_only_the_aggressive_empty_all_bays(state, count):
    fight = dogfight(manned("A", bays=2, ordnance={Ordnance.STANDARD: 3}, state=state))
    assert advice(fight, "A/pilot") == Launch("A/pilot", "E", Ordnance.STANDARD, count)


def test_no_missile_is_spent_on_a_ship_that_the_guns_will_finish_first():
    armed = {"bays": 2, "ordnance": {Ordnance.STANDARD: 4}}
    fight = dogfight(manned("A", "shark", attack=15, **armed), manned("E", "skuzy"))
    assert advice(fight, "A/top") == Fire("A/top", "E")


def test_missiles_on_their_way_count():
    """One hit of 21 leaves some of a structure of 20 behind its hull, and two do not."""
    ours = (manned(name, guns=(), bays=1, ordnance={Ordnance.STANDARD: 1}) for name in "ABC")
    fight = apart(1, *ours, manned("E", "imperial-fighter", state=PARKED))
    for name in "AB":
        assert advice(fight, f"{name}/pilot") == Launch(f"{name}/pilot", "E")
        fight.do(Launch(f"{name}/pilot", "E"))
    assert advice(fight, "C/pilot") == fly("C", "approach", "E")


def test_a_gunner_aims_for_the_drive_of_a_ship_that_runs_with_its_shields_down():
    fight = dogfight(manned("A", attack=19))
    fight.do(SetStat("E", Stat.SHIELDS, 0))
    assert advice(fight, "A/top").shot.aim is None
    fight.do(fly("E", "flee"), 19)
    assert advice(fight, "A/top").shot.aim is Critical.DRIVE


def test_a_good_gunner_aims_for_the_last_point_of_weapons():
    for attack, aim in ((12, None), (26, Critical.WEAPONS)):
        fight = dogfight(manned("A", attack=attack), manned("E", "strider"))
        fight.do(SetStat("E", Stat.SHIELDS, 0))
        assert advice(fight, "A/top").shot.aim is aim


@pytest.mark.parametrize(("structure", "manoeuvre"), [(60, "ram"), (15, "stay-on")])
def test_a_sturdy_ship_rams_a_small_one_that_is_getting_away(structure, manoeuvre):
    fight = dogfight(manned("A", "vandenberg"), manned("E", "skuzy"))
    assert advice(fight, "A/pilot") == fly("A", "stay-on", "E")
    fight.do(SetStat("A", Stat.STRUCTURE, structure))
    fight.do(fly("E", "flee"), 19)
    assert advice(fight, "A/pilot") == fly("A", manoeuvre, "E")


def test_a_lame_ship_that_wants_out_takes_cover_and_holds_its_fire():
    """Cover works at 75 % × 50 %, and flight as the hunter at 70 % or 30 %."""
    for speed, manoeuvre in ((10, "flee"), (2, "hide")):
        fight = dogfight(manned("A", state=FLEEING), cover=True)
        fight.do(SetStat("A", Stat.SPEED, speed))
        fight.do(StartJump("A/pilot", 20))
        assert advice(fight, "A/pilot") == fly("A", manoeuvre)
    fight.do(fly("A", "hide"), 5)
    assert advice(fight, "A/top") == EndTurn("A/top")


def test_a_gunner_does_not_keep_the_pilot_from_fleeing():
    fight = apart(2, manned("A", state=FLEEING, bays=1, ordnance={Ordnance.GUIDED_A: 1}), manned("E"))
    assert advice(fight, "A/top") == Fire("A/top", "E")


def test_a_missile_that_would_hit_is_dodged_or_lured_away():
    ours, theirs = (
        manned(n, bays=1, ordnance={k: 1}) for n, k in (("A", Ordnance.STANDARD), ("E", Ordnance.DECOY))
    )
    fight = dogfight(ours, theirs)
    fight.do(Launch("A/pilot", "E"))
    fight.do(NextRound(), 10, 5, 12)
    assert advice(fight, "E/pilot") == fly("E", "shake-off")
    assert advice(fight, "E/top") == Decoy("E/top", "missile 1")


def test_shields_that_are_down_are_restarted():
    fight = dogfight()
    fight.do(SetStat("A", Stat.SHIELDS, 0))
    assert advice(fight, "A/pilot") == RestartShields("A/pilot")


@pytest.mark.parametrize(
    ("state", "structure", "leaves"), [(CAUTIOUS, 26, False), (CAUTIOUS, 25, True), ({}, 1, False)]
)
def test_the_cautious_break_off_at_half_their_structure(state, structure, leaves):
    fight = apart(2, manned("A", state=state), manned("E"))
    fight.do(SetStat("A", Stat.STRUCTURE, structure))
    assert advice(fight, "A/pilot") == (StartJump("A/pilot", 20) if leaves else fly("A", "approach", "E"))


def test_a_ship_runs_while_it_calculates_and_only_the_aggressive_follow():
    fight = apart(1, manned("A", state=FLEEING), manned("E"), manned("F", state=CAUTIOUS))
    fight.do(advice(fight, "A/pilot"), 5)
    assert advice(fight, "A/pilot") == fly("A", "flee")
    fight.do(advice(fight, "A/pilot"), 5)
    assert advice(fight, "E/pilot") == fly("E", "pursue", "A")
    assert advice(fight, "F/pilot") == Fire("F/pilot", "A")


def test_even_the_aggressive_leave_without_a_weapon():
    assert advice(apart(2, manned("A", "skuzy", guns=()), manned("E")), "A/pilot") == fly("A", "flee")


def test_talents_are_kept_for_close_range():
    talents = {"direct-hit": 2, "interceptor": 1}
    assert advice(apart(1, manned("A", talents=talents), manned("E")), "A/top").shot == Shot()
    assert advice(dogfight(manned("A", talents=talents)), "A/top").shot == Shot(
        direct_hit=1, interceptor=True
    )


@pytest.mark.parametrize(
    ("topic", "stake", "option"),
    [
        (Decision.HOTSHOT, 15, 0),
        (Decision.HOTSHOT, 25, 1),
        (Decision.HOTSHOT, None, 1),
        (Decision.FLYING_ACE, 14, 1),
        (Decision.FLYING_ACE, 22, 0),
        (None, None, 0),
    ],
)
def test_a_talent_is_spent_where_it_matters(topic, stake, option):
    assert decide(apart(2).state, Choice("", None, (), "A", topic, stake)) == option


@pytest.mark.parametrize("seed", range(16))
def test_any_fleet_is_flown_by_offered_actions_to_the_same_end_with_or_without_a_log(seed):
    rules, rng, ask = book_rules(), Random(seed), automatic_asker(seed)
    encounter = any_encounter(rng, rng.randint(2, 4))
    units = tuple(evolve(unit, temperament=rng.choice(list(Temperament))) for unit in encounter.units)
    encounter = evolve(encounter, units=units)
    state = open_fight(rules, encounter, ask)
    while not state.decided and ((actor := whose_turn(state)) or state.round < 100):
        order = suggest(rules, state, actor) if actor else NextRound()
        if not isinstance(order, EndTurn | NextRound) and state.round < 10:
            found = offers(rules, state, actor, getattr(order, "target", None), getattr(order, "shot", None))
            assert order in [offer.action for offer in found if offer.reason is None]
        state = carry_out(rules, state, order, ask)
    ask = automatic_asker(seed)
    assert evolve(play_out(rules, open_fight(rules, encounter, ask), ask), log=()) == evolve(state, log=())
