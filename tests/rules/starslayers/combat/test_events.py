"""The events of a fight say as data what their sentences say in words."""

from collections import Counter

import pytest

from fernstern.rules.fights.events import Kind
from fernstern.rules.starslayers.combat.orders import Override
from fernstern.rules.starslayers.ships.ship import Critical
from tests.rules.starslayers.combat.test_random_fights import random_fight


@pytest.mark.parametrize("seed", range(12))
def test_events_name_who_did_what_to_whom_and_add_up(seed):
    before = None
    for order, _, state in random_fight(seed, 80):
        fresh, lost = state.log[len(before.log) if before else 0 :], Counter()
        for event in fresh:
            assert {event.actor, event.target} <= {None, *state.places}
            assert event.kind is not Kind.NOTE or not event.faces
            if event.kind is Kind.SHOT:
                assert event.crew.startswith(f"{event.actor}/")
                assert event.success is not None
                assert (event.target is None) == (event.text.id == "{name} fires at a missile")
            if event.kind is Kind.CRITICAL:
                assert Critical(event.detail)
            lost[event.target] += event.structure
        for unit in before.units if before and not isinstance(order, Override) else ():
            assert state.unit(unit.id).ship.structure_lost - unit.ship.structure_lost == lost[unit.id]
        before = state
