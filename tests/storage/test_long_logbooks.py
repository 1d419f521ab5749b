"""The older lines of a logbook are packed, within the one file."""

import json
import zlib
from base64 import b64decode, b64encode
from pathlib import Path

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from fernstern.campaign.parts.log import LogEntry, Topic
from fernstern.language import render
from fernstern.rules.messages import BadInput, Message
from fernstern.storage.encoding import packing
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.saves.format import Encoder, parse_campaign
from fernstern.storage.saves.head import Head, head_of

START = fresh_campaign(seed=1)
PATH = Path("Ours.fernstern")


def line(number):
    return LogEntry(
        clock=number, topic=Topic.SHIP, text=Message(f"Jürgen → \ud83d {number} " + "fires " * 5000)
    )


LONG = evolve(START, log=tuple(map(line, range(10))))


def test_a_long_logbook_is_small_and_reads_back_with_plain_tools():
    content = Encoder().encode(LONG)
    *packs, ninth, tenth = json.loads(content)["campaign"]["log"]
    packed = [each for pack in packs for each in json.loads(zlib.decompress(b64decode(pack)))]
    assert [each["clock"] for each in (*packed, ninth, tenth)] == list(range(10))
    assert len(content) < len(Encoder().encode(START)) + 65_000
    assert parse_campaign(PATH, content) == LONG


@given(st.lists(st.tuples(st.integers(0, 12), st.integers(0, 5), st.integers(0, 3)), max_size=4))
def test_after_any_edits_the_file_is_as_if_written_anew(edits):
    encoder, campaign = Encoder(), LONG
    encoder.encode(campaign)
    for place, removed, added in edits:
        log = campaign.log
        campaign = evolve(
            campaign, log=(*log[:place], *map(line, range(20, 20 + added)), *log[place + removed :])
        )
        assert encoder.encode(campaign) == Encoder().encode(campaign)


def test_an_action_packs_nothing_again(monkeypatch):
    encoder = Encoder()
    encoder.encode(LONG)
    monkeypatch.delattr(zlib, "compress")
    later = evolve(LONG, log=(*LONG.log, line(10)))
    assert parse_campaign(PATH, encoder.encode(later)) == later


def deflated(content):
    return b64encode(zlib.compress(content)).decode()


@pytest.mark.parametrize(
    "pack",
    ["", "ü", "AAAA", deflated(b"[]")[:-4], deflated(b"{}"), deflated(b"[" + b" " * 200_000 + b"]")],
    ids=range(6),
)
def test_a_garbled_or_endless_pack_is_named(pack, monkeypatch):
    monkeypatch.setattr(packing, "_MOST_BYTES", 200_000)
    data = json.loads(Encoder().encode(LONG))
    data["campaign"]["log"][1] = pack
    with pytest.raises(BadInput) as caught:
        parse_campaign(PATH, json.dumps(data).encode())
    assert "log[5]: The packed lines that begin here are garbled." in render(caught.value.message)


def test_the_head_is_read_however_the_file_was_saved_again(tmp_path):
    head = Head(1234, str(tmp_path / 'Jürgen "campaign".fernstern'), 0)
    text = json.dumps(json.loads(Encoder().encode(START, head)), indent=2).replace("\n", "\r\n")
    assert head_of(text.encode("utf-8-sig")) == head


@pytest.mark.parametrize(
    "start", [b"", b"[", b"\xff", b'{"saved":1e99,"of":"x","after":"1","campaign"', b'{"saved":-1,"campaign"']
)
def test_a_head_that_makes_no_sense_says_nothing(start):
    assert head_of(start) == Head()
