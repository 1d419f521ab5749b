"""Files that an earlier Fernstern wrote in format 1 still hold what it read in them.

That Fernstern also wrote format-1/expected.json. Neither the files nor their figures are ever made again.
"""

import json
from gettext import GNUTranslations
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import polib
import pytest

from fernstern.campaign import play
from fernstern.campaign.commands.fights.ending import EndFight
from fernstern.campaign.fights.replay import replay
from fernstern.language import catalogue, render, set_language
from fernstern.storage.recordings.reading import read_recording
from fernstern.storage.rule_tables import book_rules
from fernstern.storage.saves.format import Encoder, parse_campaign, read_campaign

FOLDER = Path(__file__).with_name("format-1")
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))
CAMPAIGNS, RECORDINGS = EXPECTED["campaigns"], EXPECTED["recordings"]
REWORDED = polib.pofile(str(FOLDER.with_name("reworded-de.po"))).to_binary()
MOST_QUESTIONS = 500

# These two wait for the filter roll of a hidden ship, which today rolls for itself.
MAINTAIN, REPAIR = (
    CAMPAIGNS.pop("waiting/maintain.fernstern"),
    CAMPAIGNS.pop("waiting/repair-everything.fernstern"),
)
# Today the passive scan also logs the ship nearby.
CAMPAIGNS["waiting/end-of-fight-waiting.fernstern"]["after the roll"]["logbook lines"] += 1


def having(key):
    return [name for name, expected in CAMPAIGNS.items() if key in expected]


def fight_log(campaign):
    return campaign.fight.state.log if campaign.fight else ()


def figures(campaign):
    return {
        "clock": campaign.clock,
        "credits": campaign.credits,
        "fuel": {vessel.id: vessel.fuel for vessel in campaign.vessels},
        "logbook lines": len(campaign.log),
        "fight log lines": len(fight_log(campaign)),
    }


def digest(rows):
    """The SHA-256 of rows of messages, as they read in the current language."""
    lines = ("\t".join(render(message) if message else "" for message in row) for row in rows)
    return sha256("\n".join(lines).encode()).hexdigest()


def fight_digest(events):
    return digest((event.text, event.outcome, event.figures) for event in events)


def wording(campaign):
    question = play.open_question(campaign)
    return {
        "question": question and render(question.prompt),
        "logbook": digest([entry.text] for entry in campaign.log),
        "fight log": fight_digest(fight_log(campaign)),
    }


def played_on(campaign):
    """With the campaign's own dice, until nothing waits."""
    for _ in range(MOST_QUESTIONS):
        if not play.due(campaign):
            return campaign
        campaign = play.answer(campaign)
    pytest.fail("The questions never end.")


def ended(campaign):
    return played_on(play.run(played_on(campaign), EndFight()))


def outcome(state):
    return {
        "round": state.round,
        "fates": {unit.id: unit.fate.value for unit in state.units},
        "faces": sum(sum(event.faces) for event in state.log),
        "damage": sum(event.damage for event in state.log),
    }


@pytest.mark.parametrize("name", CAMPAIGNS)
def test_a_campaign_opens_with_its_figures(name):
    assert figures(read_campaign(FOLDER / name)) == CAMPAIGNS[name]["figures"]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("name", CAMPAIGNS)
def test_every_sentence_reads_as_it_did(name, language, monkeypatch):
    campaign = read_campaign(FOLDER / name)
    set_language(language)
    if language == "de":
        # Only what was reworded on purpose gets its old words back. All else is today's German.
        earlier = GNUTranslations(BytesIO(REWORDED))
        earlier.add_fallback(catalogue.translations())
        monkeypatch.setattr(catalogue, "_translations", lambda _: earlier)
    assert wording(campaign) == CAMPAIGNS[name][language]


@pytest.mark.parametrize("name", CAMPAIGNS)
def test_a_campaign_is_saved_and_opens_again_equal(name):
    campaign = read_campaign(FOLDER / name)
    assert parse_campaign(FOLDER / name, Encoder().encode(campaign)) == campaign


@pytest.mark.parametrize("name", having("after the roll"))
def test_the_open_roll_plays_to_its_end(name):
    assert figures(played_on(read_campaign(FOLDER / name))) == CAMPAIGNS[name]["after the roll"]


def test_a_command_that_needs_no_more_dice_is_carried_out_on_opening():
    assert figures(read_campaign(FOLDER / "waiting/maintain.fernstern")) == MAINTAIN["after the roll"]


def test_a_command_that_needs_one_roll_less_keeps_its_dice_and_asks_for_the_next():
    campaign = read_campaign(FOLDER / "waiting/repair-everything.fernstern")
    assert (figures(campaign), wording(campaign)["logbook"]) == (REPAIR["figures"], REPAIR["en"]["logbook"])
    assert [answer.faces for answer in campaign.pending.answers] == [(19,), (10,)]
    assert played_on(campaign).credits == REPAIR["after the roll"]["credits"]


@pytest.mark.parametrize("name", having("after the fight"))
def test_the_fight_can_be_ended_and_is_booked(name):
    expected = CAMPAIGNS[name]["after the fight"]
    if name == "fights/starslayers-escaped-by-jump.fernstern":
        # Today the escape is flown: 1 TE to leave the orbit, and 2 for the jump to the nearest world.
        expected = {**expected, "fuel": {"1": 470}, "logbook lines": expected["logbook lines"] + 1}
    assert figures(ended(read_campaign(FOLDER / name))) == expected


@pytest.mark.parametrize("name", RECORDINGS)
def test_a_recording_plays_to_the_same_outcome(name):
    fight, stop = replay(book_rules(), read_recording(FOLDER / name))
    # In this one, a ship fires and calculates a jump in one round, so today its dice fall to other rolls.
    keys = ("round", "fates") if name == "recordings/starslayers.toml" else RECORDINGS[name]
    assert stop is None
    assert {key: outcome(fight.state)[key] for key in keys} == {key: RECORDINGS[name][key] for key in keys}
