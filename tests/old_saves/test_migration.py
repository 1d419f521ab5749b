"""A campaign of format 1 gets the kinds that the rules give the same lines today."""

import json
from pathlib import Path

import pytest

from fernstern.campaign.commands.logbook import note_of
from fernstern.campaign.fights.replay import record, replay
from fernstern.campaign.parts.log import LogKind
from fernstern.rules.fights.events import Kind
from fernstern.storage.saves.format import Encoder, read_campaign

HERE = Path(__file__).parent
FIGHTS = sorted((HERE / "format-1" / "fights").glob("*.fernstern"))
READ_BY_THE_APP = (Kind.CRITICAL, Kind.ESCAPE)
# In these, a ship fires and calculates a jump in one round, so today their dice fall to other rolls.
CORRECTED = [file for file in FIGHTS if file.stem in ("starslayers-between-rolls", "starslayers-mid-roll")]


@pytest.mark.parametrize("file", CORRECTED, ids=lambda file: file.stem)
def test_old_events_get_the_kinds_that_their_sentences_have_today(file):
    campaign = read_campaign(file)
    today = replay(campaign.rules, record(campaign.rules, campaign.fight)).fight.state.log
    kinds = {event.text.id: event.kind for event in today}
    shared = [event for event in campaign.fight.state.log if event.text.id in kinds]
    assert len(shared) > 8
    assert [event.kind for event in shared] == [kinds[event.text.id] for event in shared]


@pytest.mark.parametrize(
    "file", [file for file in FIGHTS if file not in CORRECTED], ids=lambda file: file.stem
)
def test_old_events_get_the_kinds_of_a_replay(file):
    campaign = read_campaign(file)
    today = replay(campaign.rules, record(campaign.rules, campaign.fight)).fight.state.log
    old = campaign.fight.state.log
    assert [event.kind for event in old] == [event.kind for event in today]
    for migrated, played in zip(old, today, strict=True):
        if migrated.kind is Kind.SHOT:
            assert (migrated.actor, migrated.target) == (played.actor, played.target)
        if migrated.kind in READ_BY_THE_APP and campaign.fight.state.rules == "starslayers":
            assert (migrated.target, migrated.detail) == (played.target, played.detail)


@pytest.mark.parametrize("name", ["format-1", "format-2"])
def test_the_sample_evening_has_its_kinds_and_its_note(name):
    campaign = read_campaign(HERE / f"{name}.fernstern")
    assert [entry.kind for entry in campaign.log if entry.kind is not LogKind.OTHER] == [
        *(LogKind.LEAVE_ORBIT, LogKind.JUMP, LogKind.ENTRY, LogKind.COOLDOWN, LogKind.JUMP, LogKind.ORBIT),
        *(LogKind.HOUSE_RULE, LogKind.LANDING, LogKind.NOTE),
    ]
    assert list(filter(None, map(note_of, campaign.log))) == ["Der Zöllner ist „käuflich“."]
    assert json.loads(Encoder().encode(campaign))["format"] == 2


def test_old_plans_become_those_of_the_partys_ship():
    campaign = read_campaign(HERE / "format-1" / "voyages" / "long-logbook.fernstern")
    assert campaign.party_vessel.plan("Beta").target.site == "Beta II"
    assert not campaign.format_1_plans
