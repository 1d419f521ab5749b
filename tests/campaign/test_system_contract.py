"""What every rule system has to keep to. Only the making of random fights knows one from another."""

import json
import pickle
import re
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import pytest
from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.fights.ending import EndFight
from fernstern.campaign.commands.fights.orders import GiveOrder, StartFight
from fernstern.campaign.commands.fights.pilots import PlayPilots
from fernstern.campaign.commands.fights.tutorial import NextStep, StartTutorial
from fernstern.campaign.fights.replay import record, replay
from fernstern.campaign.parts.fight_record import FightRecord
from fernstern.campaign.parts.rule_systems import HOME, KIT_SYSTEMS, SYSTEMS, rule_system
from fernstern.campaign.players.view import players_view
from fernstern.language import render
from fernstern.rules.dice.questions import Amount, Choice, Refused, resolve
from fernstern.rules.fights.forecast import Ending
from fernstern.rules.messages import BadInput, Refusal
from fernstern.rules.skirmish.orders import Enlist
from fernstern.rules.starslayers.combat.overrides import Join
from fernstern.storage.encoding.codec import shape_of
from fernstern.storage.encoding.shapes import NOTHING_WRITTEN
from fernstern.storage.recordings.examples import examples_under
from fernstern.storage.recordings.format import encode_recording
from fernstern.storage.recordings.reading import read_recording
from fernstern.storage.saves.format import Encoder, parse_campaign
from tests.campaign.strategies import START
from tests.rules.skirmish import staging
from tests.rules.starslayers.combat import chance

RULES = START.rules


@pytest.fixture(params=list(SYSTEMS))
def system(request):
    return rule_system(request.param)


def any_encounter(rng, rules):
    size = rng.randint(2, 4)
    encounter = (
        chance.any_encounter(rng, size) if rules == HOME else staging.any_skirmish_encounter(rng, rules, size)
    )
    return evolve(encounter, sides=tuple(evolve(side, by_hand=side.friendly) for side in encounter.sides))


def any_order(rng, state):
    overriding = rng.random() < 0.2
    if state.rules == HOME:
        return chance.any_override(rng, state) if overriding else chance.any_order(rng, RULES, state)
    return staging.any_ruling(rng, state) if overriding else staging.any_order(rng, state)


def hidden_newcomer(rng, state):
    side = state.sides[1]
    if state.rules == HOME:
        return Join(evolve(chance.any_encounter(rng, 2).units[1], id="x", name="X", hidden=True), 1, side)
    unit = staging.any_newcomer(rng, state, side.id)
    return Enlist(evolve(unit, id="x", name="X", hidden=True, cell=staging.any_cell(rng, state)))


def answered(rng, campaign):
    question = play.open_question(campaign)
    if isinstance(question, Choice):
        return play.answer(campaign, option=rng.randrange(len(question.options)))
    if isinstance(question, Amount):
        return play.answer(campaign, (rng.choice((question.least, question.usual, question.most)),))
    return play.answer(campaign)


def settled(campaign):
    while campaign.pending:
        campaign = play.answer(campaign)
    return campaign


@cache
def random_play(rules, seed):
    """Every state on the way, those in mid-roll too."""
    rng = Random(seed)
    states = [play.run(START, StartFight(any_encounter(rng, rules)))]
    while (campaign := states[-1]).pending or len(states) < 70:
        if campaign.pending:
            states.append(answered(rng, campaign))
            continue
        with suppress(Refusal):
            states.append(play.run(campaign, GiveOrder(any_order(rng, campaign.fight.state))))
    return states


def at_rest(system, seed, every):
    return [campaign for campaign in random_play(system.id, seed) if not campaign.pending][::every]


def offers_of(system, state, actor):
    target = system.likely_target(RULES, state, actor)
    actions = system.actions(RULES, state, actor, target and target.id)
    return [system.offer(RULES, state, actor, action) for action in actions]


def example_of(system, language="en"):
    return read_recording(examples_under(system.id)[0], language)


@pytest.mark.parametrize("seed", range(6))
def test_every_state_is_saved_whole_even_in_mid_roll(system, seed):
    encoder = Encoder()
    for campaign in random_play(system.id, seed)[seed::6]:
        loaded = parse_campaign(Path("any"), encoder.encode(campaign))
        assert (loaded, play.open_question(loaded)) == (campaign, play.open_question(campaign))


@pytest.mark.parametrize("seed", range(6))
def test_a_recording_plays_the_same_fight_again(system, seed, tmp_path):
    fight, path = random_play(system.id, seed)[-1].fight, tmp_path / "fight.toml"
    path.write_bytes(encode_recording(record(RULES, fight)))
    assert "@type" not in path.read_text(encoding="utf-8")
    assert replay(RULES, read_recording(path)).fight.state == fight.state


@pytest.mark.parametrize("seed", range(4))
def test_an_offer_is_accepted_unless_it_has_a_reason_and_all_can_be_put_into_words(system, seed):
    for campaign in at_rest(system, seed, 6):
        state = campaign.fight.state
        actor = system.whose_turn(state)
        offers = offers_of(system, state, actor) if actor else []
        for offer in Random(seed).sample(offers, min(len(offers), 12)):
            assert isinstance(resolve(campaign, GiveOrder(offer.action)), Refused) == bool(offer.reason)
            assert all(
                map(render, filter(None, (offer.action.label, offer.reason, offer.about, offer.against)))
            )
            assert offer.odds is None or 0 <= offer.odds.chance <= 1 + 1e-9
        for piece in system.gm_board(state, state.units[0].id, actor).pieces:
            assert all(0 <= gauge.level <= gauge.most for gauge in piece.gauges)
    for event in state.log:
        assert all(map(render, filter(None, (event.text, event.outcome, event.figures))))
        assert all(1 <= face <= min(event.sides, system.largest_die) for face in event.faces)


@pytest.mark.parametrize("seed", range(4))
def test_a_hidden_unit_changes_neither_the_table_nor_what_others_can_do(system, seed):
    for campaign in at_rest(system, seed, 9):
        state = campaign.fight.state
        more = settled(play.run(campaign, GiveOrder(hidden_newcomer(Random(seed), state))))
        assert players_view(more, "en") == players_view(campaign, "en")
        others = {actor.id: actor for actor in system.order_of_play(more.fight.state)}
        for actor in system.order_of_play(state)[:2]:
            allowed = (
                [offer.action for offer in offers_of(system, state, who) if not offer.reason]
                for state, who in ((state, actor), (more.fight.state, others[actor.id]))
            )
            assert next(allowed) == next(allowed)


def test_the_common_orders_do_what_the_window_says(system):
    campaign, orders = settled(play.run(START, StartFight(example_of(system).encounter))), system.orders

    def given(order):
        nonlocal campaign
        campaign = settled(play.run(campaign, GiveOrder(order)))
        return campaign.fight.state

    actor = system.whose_turn(campaign.fight.state)
    side = actor.unit.side
    assert system.standing(given(orders.end_turn(actor.id)), actor).done
    assert not system.standing(given(orders.another_turn(actor.id)), actor).done
    assert given(orders.side_dice(side, True)).side(side).by_hand
    assert given(orders.hand_over(side, True)).side(side).handed_over
    state = given(orders.actor_dice(actor.id, False))
    assert not system.standing(state, system.whose_turn(state)).by_hand
    assert given(orders.next_round()).round == 2


def test_the_orders_of_another_system_are_refused(system):
    campaign = settled(play.run(START, StartFight(example_of(system).encounter)))
    for other in map(rule_system, SYSTEMS.keys() - {system.id}):
        action = next(step.order for step in example_of(other).steps if other.reveals(step.order))
        assert render(play.objection(campaign, GiveOrder(action))) == "That belongs to another rule system."


def test_sides_that_are_handed_over_play_to_the_end_and_the_logbook_tells_of_it(system):
    encounter = example_of(system).encounter
    sides = tuple(evolve(side, automatic=True) for side in encounter.sides)
    campaign = settled(play.run(START, StartFight(evolve(encounter, sides=sides))))
    while not campaign.fight.state.decided:
        campaign = settled(play.run(campaign, PlayPilots()))
    rounds, ended = campaign.fight.state.round, play.run(campaign, EndFight())
    assert render(ended.log[len(START.log)].text).startswith(f"A fight of {rounds} round")
    assert system.id == HOME or evolve(ended, log=START.log, dice_seed=START.dice_seed) == START


def test_a_forecast_can_go_to_another_process_and_ends_most_fights(system):
    decided = 0
    for seed in range(10):
        matchup = system.matchup(RULES, any_encounter(Random(seed), system.id))
        trial = pickle.loads(pickle.dumps(matchup.trial))(seed)
        assert trial.sides.keys() == matchup.sides.keys()
        assert all(0 <= side.structure <= 1 for side in trial.sides.values())
        decided += all(side.ending is not Ending.UNDECIDED for side in trial.sides.values())
    assert (matchup.trial(seed), decided >= 8) == (trial, True)


@pytest.mark.parametrize("language", ["en", "de"])
def test_its_example_is_stepped_through_to_a_decision(system, language):
    campaign = play.run(START, StartTutorial(example_of(system, language)))
    while not campaign.fight.playback.finished:
        campaign = play.run(campaign, NextStep())
    fight = campaign.fight
    assert fight.state.decided
    assert len(fight.steps) == len(fight.playback.recording.steps)
    assert fight.playback.faces_used == len(fight.playback.recording.faces)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"courier"', '"yacht"', r"encounter.units\[1\].sheet.template: Expected one of courier"),
        ('order = "Fire"', 'order = "Steer"', r"steps\[\d+\].order: Expected one of"),
        ("cell = [0, 0, 0]", "cell = [9, 0, 0]", "encounter: Kiebitz would be off the board"),
        ('rules = "d6"', 'rules = "d8"', "rules: Expected one of starslayers, spacewar"),
    ],
)
def test_a_faulty_recording_is_refused_with_the_place(tmp_path, old, new, complaint):
    path = tmp_path / "fight.toml"
    path.write_text(examples_under("d6")[0].read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(BadInput) as refusal:
        read_recording(path)
    assert re.search(complaint, render(refusal.value.message))


_ONLY_STARSLAYERS = """
import sys
from PySide6.QtWidgets import QApplication
from fernstern.campaign.commands.fights.tutorial import StartTutorial
from fernstern.models.fights.fight import FightModel
from fernstern.models.campaign import CampaignModel
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.recordings.examples import locate_recording
from fernstern.storage.recordings.reading import read_recording
from fernstern.storage.saves.format import Encoder, parse_campaign
from fernstern.views.fights.page import FightPage

application, model = QApplication(["", "-platform", "offscreen"]), CampaignModel(fresh_campaign(seed=1))
(page := FightPage(FightModel(model))).show()
assert model.run(StartTutorial(read_recording(locate_recording("shark-vs-strider"))))
parse_campaign(None, Encoder().encode(model.campaign))
print(*sys.modules)
"""


def test_who_plays_only_starslayers_loads_no_other_system():
    run = subprocess.run(
        [sys.executable, "-c", _ONLY_STARSLAYERS], capture_output=True, text=True, check=True
    )
    loaded = set(run.stdout.split())
    assert "fernstern.rules.starslayers.system" in loaded
    assert not loaded & {f"fernstern.rules.{SYSTEMS[id_].package}" for id_ in KIT_SYSTEMS}


def test_the_manuals_recording_under_other_rules_plays(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "reference" / "files.md").read_text(encoding="utf-8")
    (path := tmp_path / "fight.toml").write_text(re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)[-1])
    state = replay(RULES, read_recording(path)).fight.state
    assert (state.done, state.scene.difficulty, state.unit("a").sheet.speed) == ({"a"}, 15, 6)


def test_an_order_leaves_the_text_of_the_log_so_far_to_be_saved_again(system):
    shape, fight = shape_of(FightRecord), random_play(system.id, 1)[-1].fight
    before = shape.rewrite(fight, NOTHING_WRITTEN)
    after = shape.rewrite(evolve(fight, state=evolve(fight.state, round=99)), before)
    (old,), (new,) = (written.parts["battle"].parts.values() for written in (before, after))
    assert new.parts["log"] is old.parts["log"]
    assert shape.read(json.loads(after.text)).state.round == 99
