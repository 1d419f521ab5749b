"""What every rule system that builds on the skirmish has to keep to."""

import json
from random import Random

import pytest
from attrs import evolve

from fernstern.campaign.rule_systems import PACKAGES, mechanics_of
from fernstern.language import render
from fernstern.rules.forms import check_form
from fernstern.rules.questions import Asker
from fernstern.rules.skirmish import boards, play
from fernstern.rules.skirmish.deeds import Deed
from fernstern.rules.skirmish.orders import Order
from fernstern.rules.skirmish.roster import require_sound
from fernstern.rules.skirmish.state import Skirmish
from fernstern.storage.armoury import armoury
from fernstern.storage.saves.codec import shape_of
from tests.rules.skirmish.staging import altered, any_cell, any_lineup, any_order, any_ruling, by_chance


@pytest.fixture(params=list(PACKAGES))
def mechanics(request):
    return mechanics_of(request.param)


def random_play(mechanics, seed, steps=60):
    rng = Random(seed)
    source = by_chance(rng, wild=True)
    state = play.open_skirmish(mechanics, any_lineup(rng, mechanics.id, rng.randint(2, 5)), Asker((), source))
    for _ in range(steps):
        order = any_ruling(rng, state) if rng.random() < 0.2 else any_order(rng, state)
        ask, before = Asker((), source), state
        state = play.carry_out(mechanics, state, order, ask)
        yield before, order, ask.given, state


def stored(kind, value):
    shape = shape_of(kind)
    return shape.read(json.loads(shape.write(value)))


def test_its_templates_are_sound_in_both_languages(mechanics):
    for language in ("en", "de"):
        stock = armoury(mechanics.id, language)
        assert len(stock.templates) >= 3
        for form in (stock.scene, *(template.sheet for template in stock.templates.values())):
            check_form(form)


@pytest.mark.parametrize("seed", range(12))
def test_random_play_stays_sound_and_replays_from_its_answers(mechanics, seed):
    for before, order, answers, state in random_play(mechanics, seed):
        require_sound(mechanics, state)
        assert play.carry_out(mechanics, before, stored(Order, order), Asker(answers, None)) == state
        if isinstance(order, Deed):
            preview = order.preview(before)
            assert render(order.label)
            assert preview.chance is None or 0 <= preview.chance <= 1
            assert all(map(render, filter(None, (preview.about, preview.against))))
        for piece in boards.gm_board(mechanics, state, None).pieces:
            assert all(0 <= gauge.level <= gauge.most for gauge in piece.gauges)
    assert stored(Skirmish, state) == state
    for event in state.log:
        assert all(map(render, filter(None, (event.text, event.outcome, event.figures))))


@pytest.mark.parametrize("seed", range(6))
def test_a_hidden_unit_changes_neither_the_table_nor_what_others_can_do(mechanics, seed):
    rng = Random(seed)
    for *_, state in list(random_play(mechanics, seed, 30))[::5]:
        secret = evolve(state.units[1], id="x", name="X", hidden=True, cell=any_cell(rng, state))
        more = evolve(state, units=(evolve(secret, sheet=altered(rng, secret.sheet)), *state.units))
        more = evolve(more, order=("x", *state.order))
        assert boards.players_board(mechanics, more) == boards.players_board(mechanics, state)
        for unit in state.present:
            assert list(play.open_deeds(mechanics, more, unit)) == list(
                play.open_deeds(mechanics, state, unit)
            )


def test_automatic_play_takes_offered_deeds_and_ends_most_fights(mechanics):
    decided = 0
    for seed in range(10):
        rng = Random(seed)
        ask = Asker((), by_chance(rng))
        state = play.open_skirmish(mechanics, any_lineup(rng, mechanics.id, 2 + seed % 3), ask)
        while not state.decided and state.round <= 60:
            state = play.carry_out(mechanics, state, play.suggestion(mechanics, state), ask)
            assert len(state.log) < 5000
        decided += state.decided
    assert decided >= 8
