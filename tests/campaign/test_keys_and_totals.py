"""Under every rule system, an action keeps its key and dice that are added up can be typed as a total."""

import re
from collections import defaultdict
from pathlib import Path
from random import Random

import pytest
from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.fights.orders import StartFight
from fernstern.campaign.commands.fights.pilots import PlayPilots
from fernstern.campaign.fights.replay import record, replay
from fernstern.campaign.parts.rule_systems import HOME, SYSTEMS, rule_system
from fernstern.rules.dice.questions import Answer, Asker, Roll, Total, check_answer
from fernstern.rules.messages import BadInput, msg
from fernstern.rules.starslayers.ships.ship import Ordnance
from fernstern.storage.recordings.format import encode_recording
from fernstern.storage.recordings.reading import read_recording
from fernstern.storage.saves.format import Encoder, parse_campaign
from tests.campaign.strategies import START
from tests.campaign.test_system_contract import RULES, at_rest, example_of, offers_of
from tests.gui.fights import crewed


@pytest.mark.parametrize("rules", list(SYSTEMS))
def test_every_listed_action_has_a_key_that_no_other_kind_has(rules):
    system, kinds = rule_system(rules), defaultdict(set)
    for campaign in (each for seed in range(3) for each in at_rest(system, seed, 5)):
        state = campaign.fight.state
        for actor in system.order_of_play(state):
            for offer in offers_of(system, state, actor):
                if offer.cell is None and not offer.reason:
                    kinds[offer.hotkey].add((type(offer.action), getattr(offer.action, "manoeuvre", None)))
    assert len(kinds) > 3
    assert [key for key in kinds if key in ("A", "S") or not re.fullmatch(r"(Shift\+)?[A-Z]", key)] == []
    assert {key: found for key, found in kinds.items() if len(found) > 1} == {}


def test_a_total_includes_the_bonus_and_must_be_possible():
    roll = Roll("damage", msg("Roll"), 2, 8, total=Total.of(2, 8, 3))
    assert Asker([Answer("damage", (4, 7))], None).add_up(roll) == ((4, 7), 14)
    assert Asker([Answer("damage", result=14)], None).add_up(roll) == ((), 14)
    for impossible in (4, 20):
        with pytest.raises(BadInput, match="'least': 5, 'most': 19"):
            check_answer(roll, Answer("damage", result=impossible))


def played(rules, *, as_totals):
    """The states of the example's fight, flown by the pilots, with the same real dice either way."""
    rng, encounter = Random(3), example_of(rule_system(rules)).encounter
    if rules == HOME:
        # Its only dice to add up in most fights are a missile's.
        rack = {"bays": 2, "ordnance": {Ordnance.STANDARD: 8}}
        ships = (
            crewed(side.name, side.id, "strider", 9 * n + 9, **rack) for n, side in enumerate(encounter.sides)
        )
        encounter = evolve(encounter, units=tuple(ships))
    sides = tuple(evolve(side, by_hand=True, automatic=True) for side in encounter.sides)
    states = [play.run(START, StartFight(evolve(encounter, sides=sides)))]
    while (campaign := states[-1]).pending or not (campaign.fight.state.decided or len(states) > 120):
        question = play.open_question(campaign)
        if not isinstance(question, Roll):
            states.append(play.answer(campaign) if question else play.run(campaign, PlayPilots()))
            continue
        # Neither a 1 nor the highest face, with which a wild or exploding die would add its own.
        faces = tuple(rng.randint(2, question.sides - 1) for _ in range(question.count))
        if as_totals and question.total:
            states.append(play.answer(campaign, result=max(sum(faces) + question.total.bonus, 0)))
        else:
            states.append(play.answer(campaign, faces))
    return states


@pytest.mark.parametrize("rules", ["starslayers", "d6", "spacewar", "entaria"])
def test_totals_fight_the_same_fight_as_their_faces_and_are_saved_and_replayed(rules, tmp_path):
    states, path = played(rules, as_totals=True), tmp_path / "fight.toml"
    fight = states[-1].fight
    assert any(answer.result for step in fight.steps for answer in step.answers)
    assert fight.state.units == played(rules, as_totals=False)[-1].fight.state.units

    path.write_bytes(encode_recording(record(RULES, fight)))
    assert replay(RULES, read_recording(path)).fight.state == fight.state
    in_mid_roll = (c for c in states if c.pending and any(answer.result for answer in c.pending.answers))
    campaign = next(in_mid_roll)
    loaded = parse_campaign(Path("any"), Encoder().encode(campaign))
    assert (loaded, play.open_question(loaded)) == (campaign, play.open_question(campaign))
