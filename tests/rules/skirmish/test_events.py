"""The events of random fights tell who did what to whom, and add up to the change of state."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from fernstern.campaign.parts.rule_systems import KIT_SYSTEMS, mechanics_of
from fernstern.rules.dice.questions import Asker
from fernstern.rules.entaria.fighting.duels import Duel
from fernstern.rules.entaria.fighting.objects import AttackObject
from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.state import FATE_KINDS
from fernstern.rules.skirmish import play
from fernstern.rules.skirmish.actions import WeaponAction
from fernstern.rules.skirmish.context import SkirmishContext
from fernstern.storage.bundled import RESOURCES
from fernstern.storage.text_files import read_toml
from tests.rules.skirmish import staging

HARM = (Kind.DAMAGE, Kind.CRITICAL, Kind.LOSS, Kind.DISABLED, Kind.DESTROYED)
pytestmark = pytest.mark.parametrize("system", KIT_SYSTEMS)


def random_steps(system, seed):
    """Each order, with the states before and after it and its events."""
    rng, mechanics = Random(seed), mechanics_of(system)
    ask = Asker((), staging.by_chance(rng))
    state = play.open_skirmish(mechanics, staging.any_skirmish_encounter(rng, system, 4), ask)
    for _ in range(50):
        order = staging.any_order(rng, state) if rng.random() < 0.4 else play.suggestion(mechanics, state)
        before, state = state, play.carry_out(mechanics, state, order, ask)
        yield order, before, state, state.log[len(before.log) :]


@cache
def steps(system):
    return [step for seed in range(10) for step in random_steps(system, seed)]


def life(state, id_):
    return mechanics_of(state.rules).look(state.unit(id_), state.scene).gauges[-1].level


def test_each_attack_is_one_shot_and_its_harm_names_the_attacker(system):
    seen = Counter()
    for order, _, _, events in steps(system):
        shots = [event for event in events if event.kind is Kind.SHOT]
        if isinstance(order, WeaponAction | AttackObject):
            (shot,) = shots
            roles = (order.unit, getattr(order, "target", None))
            harm = {(event.actor, event.target) for event in events if event.kind in HARM}
            assert (shot.actor, shot.target) == roles
            assert harm <= ({roles} if shot.success else set())
            seen[shot.success] += 1
        else:
            assert len(shots) in ((1, 2) if isinstance(order, Duel) else (0,))
    assert set(seen) == {True, False}


def test_the_amounts_add_up_to_what_each_unit_has_lost(system):
    for _, before, after, events in steps(system):
        for id_ in before.by_id:
            told = sum(event.structure for event in events if (event.target or event.actor) == id_)
            assert told == life(before, id_) - life(after, id_)


def test_every_move_appearance_and_fate_has_its_event(system):
    for _, before, after, events in steps(system):
        for old, new in zip(before.units, after.units, strict=True):
            kinds = {event.kind for event in events if event.units[:1] == (old.id,)}
            assert (FATE_KINDS[new.fate] in kinds - {Kind.APPEAR}) == (old.fate is not new.fate)
            assert (Kind.APPEAR in kinds) == (old.hidden and not new.hidden)
            assert old.cell == new.cell or not new.active or kinds & {Kind.MOVE, Kind.MANOEUVRE}


def test_a_loss_shows_at_its_event_and_neither_before_nor_after(system, monkeypatch):
    note, last = SkirmishContext.note, {}

    def watched(fight, *args, **details):
        note(fight, *args, **details)
        event = fight.state.log[-1]
        for id_ in fight.state.by_id:
            now, told = life(fight.state, id_), event.structure * ((event.target or event.actor) == id_)
            assert last.get(id_, now + told) - now == told
            last[id_] = now

    monkeypatch.setattr(SkirmishContext, "note", watched)
    for seed in range(3):
        last.clear()
        assert list(random_steps(system, seed))
        assert last


def test_old_saves_give_each_listed_sentence_the_kind_that_it_has_today(system):
    table = read_toml(RESOURCES / "format-1-sentences.toml")["skirmish"]
    kinds = {sentence: Kind(kind) for kind, listed in table.items() for sentence in listed}
    for event in (event for *_, events in steps(system) for event in events):
        if event.text.id in kinds and not event.text.arguments.keys() & {"fate", "what", "problem"}:
            assert event.kind is kinds[event.text.id]
