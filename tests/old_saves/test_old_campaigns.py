"""A campaign that was saved once opens for ever."""

from pathlib import Path

import pytest

from fernstern.campaign import play
from fernstern.campaign.fights.replay import is_faithful, record
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.state import Mooring
from fernstern.language import render
from fernstern.rules.starslayers.ships.crew import Score
from fernstern.storage.saves.format import Encoder, parse_campaign, read_campaign
from tests.old_saves.schema import SNAPSHOT, schema, still_holds

FORMAT_1 = Path(__file__).with_name("format-1.fernstern")


def test_format_1_opens_with_its_books():
    campaign = read_campaign(FORMAT_1)
    ship, raider = campaign.vessels
    assert (ship.position.body, ship.position.mooring) == ("Jan'Kana", Mooring.BERTH)
    # Out of orbit, the jump, 11 space days from the rim, into orbit, and 10 TE bought.
    assert ship.fuel == 500 - 10 - 54 - 110 - 10 + 100
    assert campaign.credits == 5000 + sum(entry.credits for entry in campaign.log[1:])
    assert -10 * 60 in [entry.credits for entry in campaign.log]
    assert (campaign.rules["port.fuel"], campaign.rules["port.berth"]) == (60, 5)
    assert (ship.ship.pilot.name, ship.ship.pilot.score(Score.AGILITY)) == ("Jörg", 8)
    assert "Der Zöllner ist „käuflich“." in [render(entry.text) for entry in campaign.log]
    assert raider.name == "Raider"


def test_format_2_opens_with_its_handout_and_its_descriptions():
    campaign = read_campaign(FORMAT_1.with_name("format-2.fernstern"))
    (handout,) = campaign.handouts
    assert (handout.title, handout.tie.system, handout.picture.width) == ("Der Hafen", "Fender", 1)
    assert "Mol-Radam" in campaign.atlas.galaxy.by_id["Fender"].description
    assert play.answer(campaign, (5, 12)).vessels[1].position.hex == (29, 12)


def test_format_1_goes_on_with_its_waiting_roll():
    assert play.answer(read_campaign(FORMAT_1), (5, 12)).vessels[1].position.hex == (29, 12)


def test_a_fight_of_format_1_opens_whole_and_goes_on_with_its_roll():
    campaign = read_campaign(FORMAT_1.with_stem("format-1-fight"))
    (encounter,), fight = campaign.encounters, campaign.fight
    assert (encounter.rules, encounter.name, encounter.notes) == (
        "starslayers",
        "Zollkontrolle",
        "Der zweite wartet.",
    )
    assert [(c.name, c.hidden) for c in fight.state.units] == [
        ("Strider", False),
        ("Pirat", False),
        ("Pirat 2", True),
    ]
    assert (fight.state.round, len(fight.state.log), len(fight.steps)) == (2, 12, 7)
    assert (campaign.fog, campaign.underlays[GALAXY].picture.width) == (True, 8)
    assert render(play.open_question(campaign).prompt) == "Hull of Strider against 2 damage"
    assert parse_campaign(FORMAT_1, Encoder().encode(campaign)) == campaign
    while campaign.pending:
        campaign = play.answer(campaign)
    # As the Fernstern that saved it went on.
    assert len(campaign.fight.state.log) == 20
    assert is_faithful(campaign.rules, record(campaign.rules, campaign.fight), campaign.fight)


@pytest.mark.parametrize(
    ("now", "holds"),
    [
        ("A.b: [B | C | d6.D, ...] = []", True),
        ("A.b: [D | B | C, ...] = []", False),
        ("A.b: [B, ...] = []", False),
    ],
)
def test_a_union_may_grow_only_at_its_end(now, holds):
    assert still_holds("A.b: [B | C, ...] = []", {now}) is holds


@pytest.mark.parametrize("snapshot", sorted(SNAPSHOT.parent.glob("*-schema.txt")), ids=lambda file: file.stem)
def test_no_name_of_a_format_has_gone_or_changed(snapshot):
    now = set(schema())
    gone = [line for line in snapshot.read_text(encoding="utf-8").splitlines() if not still_holds(line, now)]
    assert not gone, "Saves use these. See “Changing the format” in docs/developers/file-formats.md."


def test_the_snapshot_has_every_name():
    new = set(schema()) - set(SNAPSHOT.read_text(encoding="utf-8").splitlines())
    assert not new, "Give each new field a default, and run: python -m tests.old_saves.schema"
