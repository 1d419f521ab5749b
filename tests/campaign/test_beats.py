"""What the table plays of a fight, and what it waits for."""

from itertools import pairwise
from random import Random

import pytest
from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.fights.orders import GiveOrder, StartFight
from fernstern.campaign.players.view import players_view
from fernstern.language import render
from fernstern.rules.fights.events import HULL_HOLDS, Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.combat.actions.gunnery import Fire
from fernstern.rules.starslayers.combat.overrides import SetFate
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.recordings.examples import examples
from fernstern.storage.recordings.reading import read_recording
from tests.campaign.scenes import all_beats, melee, played, settled
from tests.cli.running import answer
from tests.rules.starslayers.combat.chance import any_encounter

ENCOUNTERS = {"melee": melee(), **{name: read_recording(path).encounter for name, path in examples().items()}}


def board_of(campaign):
    return players_view(campaign, "en", waiting=play.waiting(campaign)).board


@pytest.mark.parametrize("name", ENCOUNTERS)
def test_every_public_line_of_the_log_is_one_beat_in_its_order(name):
    *_, campaign = played(ENCOUNTERS[name], rounds=4)
    public = [event for event in campaign.fight.state.log if not event.secret]
    told = [beat.report for beat in all_beats(campaign) if beat.report.kind not in (Kind.ROUND, Kind.OUTCOME)]
    assert [(report.kind, report.damage) for report in told] == [
        (event.kind, event.damage) for event in public
    ]


def test_the_books_fight_as_beats():
    told = answer("battle", "replay", "shark-vs-strider")["beats"]
    main = [
        (b["kind"], b["actor"], b["target"])
        for b in told
        if b["kind"] in ("shot", "launch", "critical", "destroyed")
    ]
    theirs, ours = ("Shark", "Strider"), ("Strider", "Shark")
    assert main == [
        *[("shot", *theirs)] * 2,
        *[("shot", *ours), ("shot", *theirs), ("shot", *ours), ("critical", *ours)],
        *[
            ("launch", *ours),
            ("shot", "Shark", None),
            ("shot", *ours),
            ("critical", *ours),
            ("destroyed", *ours),
        ],
    ]
    assert [beat["text"] for beat in told if beat["kind"] in ("round", "outcome")] == [
        *(f"Round {number}" for number in range(1, 5)),
        "Victory",
    ]


@pytest.mark.parametrize("seed", range(3))
def test_no_bar_falls_before_the_beat_of_its_damage(seed):
    *_, campaign = played(melee(), seed, rounds=3)
    told = all_beats(campaign)
    for before, beat in pairwise(told):
        levels = {piece.id: piece.gauges[-1].level for piece in before.board.pieces}
        fallen = {piece.id for piece in beat.board.pieces if piece.gauges[-1].level < levels[piece.id]}
        assert fallen <= ({beat.report.target} if beat.report.kind is Kind.DAMAGE else set())


def with_a_lurker(encounter, seed):
    lurker = any_encounter(Random(seed), 2).units[0]
    return evolve(
        encounter, units=(*encounter.units, evolve(lurker, id="9", name="Lurker", side="2", hidden=True))
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_hidden_ship_and_a_strangers_name_change_no_beat_and_no_prompt(seed):
    plain = evolve(melee(), clicks=0)
    shark = plain.units[-1]
    crew = tuple(evolve(who, name=f"Captain {seed}") for who in shark.ship.crew)
    named = evolve(plain, units=(*plain.units[:-1], evolve(shark, ship=evolve(shark.ship, crew=crew))))
    one, other = (
        settled(play.run(fresh_campaign(seed=seed), StartFight(each)))
        for each in (plain, with_a_lurker(named, seed))
    )
    assert all_beats(one) == all_beats(other)
    assert board_of(one) == board_of(other)


def duel():
    encounter = evolve(melee(("skuzy",), ("shark",)), obstacles=0)
    campaign = settled(play.run(fresh_campaign(seed=1), StartFight(encounter)))
    state = campaign.fight.state
    sides = tuple(evolve(side, by_hand=True) for side in state.sides)
    return evolve(campaign, fight=evolve(campaign.fight, state=evolve(state, sides=sides)))


def test_an_open_roll_says_who_rolls_what_against_which_value():
    campaign = play.run(duel(), GiveOrder(Fire("2/1", "1")))
    assert (render(board_of(campaign).prompt.title), board_of(campaign).prompt.hints) == ("Shark rolls", ())
    # 8, and 5 for the size, is 3 more than the Skuzy's shields. Its hull of 10 counts 5 less.
    prompt = board_of(play.answer(campaign, (8,))).prompt
    assert render(prompt.title) == "Hull of Skuzy against 3 damage"
    assert list(map(render, prompt.hints)) == ["Skuzy rolls 1d20", "5 or less"]


@pytest.mark.parametrize(("face", "holds"), [(3, True), (2, False)])
def test_a_hull_that_takes_it_all_says_so(face, holds):
    # 3 damage gets past the shields, and the hull's result comes off that.
    campaign = play.answer(play.answer(play.run(duel(), GiveOrder(Fire("2/1", "1"))), (8,)), (face,))
    (hull,) = (beat.report for beat in all_beats(campaign) if beat.report.kind is Kind.DEFENCE)
    assert (hull.detail == HULL_HOLDS) == holds


def test_a_player_gets_options_with_numbers_and_reasons():
    campaign = duel()
    while not board_of(campaign).prompt.options:
        system, state = campaign.fight.system, campaign.fight.state
        campaign = play.run(campaign, GiveOrder(system.orders.end_turn(system.whose_turn(state).id)))
    options = {render(option.label): option for option in board_of(campaign).prompt.options}
    # A Skuzy's speed is 12.
    assert render(options["Flee"].number) == "12 or less"
    assert render(options["Pursue"].reason) == "It is not fleeing."


@pytest.mark.parametrize(
    ("unit", "fate", "title"),
    [
        ("2", Fate.DESTROYED, "Victory"),
        ("2", Fate.ESCAPED, "The enemy has fled"),
        ("1", Fate.ESCAPED, "Escaped"),
        ("1", Fate.DISABLED, "Defeat"),
    ],
)
def test_the_outcome(unit, fate, title):
    assert render(board_of(play.run(duel(), GiveOrder(SetFate(unit, fate)))).outcome.title) == title
