"""A fight or encounter that was edited by hand is refused, or else can be played."""

import json
from contextlib import suppress
from functools import reduce
from operator import getitem
from pathlib import Path
from random import Random

import pytest
from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.fights.ending import EndFight
from fernstern.campaign.commands.fights.orders import GiveOrder, StartFight
from fernstern.campaign.parts.fight_record import FightRecord
from fernstern.campaign.players.view import players_view
from fernstern.language import render
from fernstern.rules.messages import BadInput, Refusal
from fernstern.rules.starslayers.combat.actions.gunnery import Fire
from fernstern.rules.starslayers.combat.actions.jumping import StartJump
from fernstern.rules.starslayers.combat.actions.missiles import Launch
from fernstern.rules.starslayers.combat.actions.tractor import Seize
from fernstern.rules.starslayers.combat.actors import in_order
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.offers import offers
from fernstern.rules.starslayers.combat.rounds import NextRound
from fernstern.rules.starslayers.ships.ship import Ordnance, Size
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.saves.format import Encoder, parse_campaign
from tests.rules.starslayers.combat.arena import SIDES, SkirmishContext, fly, manned
from tests.storage.test_save_format import places_in


def busy_fight():
    ours = manned("A", bays=1, ordnance={Ordnance.STANDARD: 1}, tractor_beam=Size.C)
    units = ours, manned("E"), manned("F", "skuzy")
    fight = SkirmishContext(*units, dice=[10, 5, 4])
    fight.do(fly("A", "lock-on", "E"), 5)
    fight.do(Fire("A/pilot", "E"), 5)
    fight.do(Launch("A/top", "E"))
    fight.do(NextRound(), 10, 5, 4, 12, 19)
    fight.do(Seize("A/top", "F"), 5)
    fight.do(StartJump("E/pilot", 20))
    fight.do(fly("A", "stay-on", "E"), 5)
    encounter = Encounter(sides=SIDES, units=units[:2])
    engagement = FightRecord(encounter=encounter, state=fight.state)
    return evolve(fresh_campaign(seed=1), encounters=(encounter,), fight=engagement)


SAVED = Encoder().encode(busy_fight())
BATTLE = ("fight", "battle")


def loaded_with(where, value):
    data = json.loads(SAVED)
    reduce(getitem, where[:-1], data["campaign"])[where[-1]] = value
    return parse_campaign(Path("evening"), json.dumps(data).encode())


@pytest.mark.parametrize(
    ("where", "value", "place"),
    [
        ((*BATTLE, "distances"), [[0, 0], [0, 0]], "fight.battle.distances"),
        ((*BATTLE, "distances", 0, 1), 2, "fight.battle.distances"),
        ((*BATTLE, "crafts", 1, "side"), "nobody", "fight.battle.crafts[2].side"),
        ((*BATTLE, "crafts", 1, "id"), "A", "used twice"),
        ((*BATTLE, "crafts", 0, "lock", "target"), "Z", "crafts[1].lock"),
        ((*BATTLE, "crafts", 2, "grip", "holder"), "F", "crafts[3].grip"),
        ((*BATTLE, "crafts", 0, "ship", "design", "stats"), {}, "ship.design.stats"),
        ((*BATTLE, "missiles", 0, "kind"), "flares", "missiles[1]"),
        ((*BATTLE, "obstacles"), 10**9, "obstacles"),
        ((*BATTLE, "log", 0, "crafts"), ["Z"], "log[1].crafts"),
        (("encounters", 0, "sides"), [], "encounters[1].sides"),
        (("encounters", 0, "opener"), "nobody", "encounters[1].opener"),
    ],
)
def test_damage_is_named_with_its_place(where, value, place):
    with pytest.raises(BadInput) as refused:
        loaded_with(where, value)
    assert place in render(refused.value.message)


def play_on(campaign):
    state = campaign.fight.state
    players_view(campaign, "en")
    for event in state.log:
        render(event.text)
    for actor in in_order(state):
        offers(campaign.rules, state, actor, "E")
    for commands in (
        [GiveOrder(NextRound()), EndFight()],
        [EndFight(False), *map(StartFight, campaign.encounters)],
    ):
        with suppress(Refusal):
            reduce(play.run, commands, campaign)


def test_whatever_is_edited_the_fight_is_refused_or_goes_on():
    rng, data = Random(1), json.loads(SAVED)["campaign"]
    places = [where for where in places_in(data) if where[:2] in (BATTLE, ("encounters", 0))]
    misfits = {int: [-1, 0, 10**12], str: ["", "Z", "A", "a/b"], list: [[]], dict: [{}], bool: [True, False]}
    for where in rng.sample(places, 150):
        with suppress(BadInput):
            play_on(loaded_with(where, rng.choice(misfits.get(type(reduce(getitem, where, data)), [None]))))
