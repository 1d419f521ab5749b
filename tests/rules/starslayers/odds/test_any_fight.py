"""What holds for the odds wherever a fight has got to."""

from random import Random

import pytest

from fernstern.language.odds import in_brief, in_full
from fernstern.rules.starslayers.combat.actors import whose_turn
from fernstern.rules.starslayers.odds.dogfights import coming_dogfight
from fernstern.rules.starslayers.odds.offers import odds_of
from tests.rules.starslayers.combat.chance import any_offers
from tests.rules.starslayers.combat.test_random_fights import RULES, random_fight


def assert_sound(odds):
    assert -1e-9 <= odds.chance <= 1 + 1e-9
    assert sum(bar.chance for bar in odds.bars) == pytest.approx(1)
    assert all(-1e-9 <= bar.special <= bar.chance + 1e-9 for bar in odds.bars)
    assert "{" not in "".join([in_brief(odds), *in_full(odds)])


@pytest.mark.parametrize("seed", range(12))
def test_every_roll_on_offer_has_odds_that_add_up(seed):
    rng = Random(seed)
    for _, _, state in random_fight(seed, steps=60):
        if (actor := whose_turn(state)) is None:
            continue
        for offer in any_offers(rng, RULES, state, actor):
            odds = odds_of(RULES, state, actor, offer)
            assert odds or not offer.value
            if odds:
                assert offer.reason is None
                assert_sound(odds)
        for enemy in state.enemies(actor.unit)[:1]:
            if odds := coming_dogfight(RULES, state, actor.unit, enemy):
                assert_sound(odds)
