import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import pytest
from attrs import evolve, field, frozen, make_class
from hypothesis import given, settings
from hypothesis import strategies as st

from fernstern.campaign import play
from fernstern.campaign.commands.travel.flights import Wait
from fernstern.campaign.players.charts import gm_scene
from fernstern.campaign.players.view import players_view
from fernstern.language import render
from fernstern.language.places import whereabouts
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.messages import BadInput, Message, Refusal, nmsg
from fernstern.rules.starslayers.ships.ship import Scanner, Stat
from fernstern.rules.stored import stored
from fernstern.storage.encoding.codec import shape_of
from fernstern.storage.saves.format import Encoder, NewerFormat, parse_campaign
from tests.old_saves.make_campaign import evening

CAMPAIGN = evening()
CONTENT = Encoder().encode(CAMPAIGN)
GONE = object()


def parsed(content):
    return parse_campaign(Path("mine.fernstern"), content)


def edited(where, value):
    data = inner = json.loads(CONTENT)
    for key in ("campaign", *where)[:-1]:
        inner = inner[key]
    if value is GONE:
        del inner[where[-1]]
    else:
        inner[where[-1]] = value
    return json.dumps(data).encode()


def complaint(content):
    with pytest.raises(BadInput) as caught:
        parsed(content)
    return render(caught.value.message)


@stored("test.Hit")
@frozen
class Hit:
    points: int = 0


@stored("test.Miss")
@frozen
class Miss:
    points: int = 0


@stored("test.Later", seen="known")
@frozen
class Later:
    results: Mapping[Hex, Hit | Miss | None] = field(factory=dict)
    parts: tuple[Stat | Scanner | int, ...] = ()
    seen: frozenset[int] = frozenset()


def there_and_back(value):
    shape = shape_of(type(value))
    return shape.read(json.loads(shape.write(value)))


def test_unions_and_odd_keys_need_no_code_of_their_own():
    results = {Hex(1, 2): Hit(), Hex(2, 2): Miss(3), Hex(3, 2): None}
    later = Later(results, (Scanner.STRUCTURE, Stat.STRUCTURE, 7), frozenset({3, 1}))
    assert there_and_back(later) == later


def test_a_file_has_the_stored_names_and_not_those_of_the_code():
    written = shape_of(Later).write(Later({Hex(1, 2): Miss(3)}, seen=frozenset({1})))
    assert json.loads(written) == {"results": {"[1,2]": {"@type": "test.Miss", "points": 3}}, "known": [1]}


def test_a_class_needs_a_tag_of_its_own():
    with pytest.raises(TypeError, match="needs @stored"):
        shape_of(make_class("Nameless", []))
    with pytest.raises(TypeError, match="share the tag"):
        stored("test.Hit")(make_class("Copy", []))


def test_message_arguments_nest():
    message = nmsg("{a}", "{b}", 2, a=("x", 3, (Message("inner", {"b": Message("most")}),)), b="3")
    assert there_and_back(message) == message


def test_nothing_is_written_that_could_not_be_read():
    for wrong in (1.5, 2**63, "3"):
        with pytest.raises(TypeError):
            Encoder().encode(evolve(CAMPAIGN, credits=wrong))


def test_only_house_rules_are_stored_and_unknown_ones_are_kept():
    assert json.loads(CONTENT)["campaign"]["rules"] == {"port.fuel": 60}
    loaded = parsed(edited(("rules", "future.rule"), "on"))
    assert json.loads(Encoder().encode(loaded))["campaign"]["rules"] == {"port.fuel": 60, "future.rule": "on"}


@pytest.mark.parametrize(
    ("where", "value", "said"),
    [
        (("vessels", 1, "fuel"), "full", 'vessels[2].fuel: Expected a whole number, but found "full".'),
        (("vessels", 0, "hiden"), True, "vessels[1].hiden: Unknown key."),
        (("vessels", 0, "name"), GONE, "vessels[1].name: This key is missing."),
        (
            ("vessels", 0, "position", "hex"),
            [99, 1],
            "vessels[1].position.hex: This does not lie on its map.",
        ),
        (("vessels", 0, "position", "body"), "Nowhere", "vessels[1].position.body: This does not fit"),
        (("vessels", 0, "ship", "design", "stats", "hull"), 10**12, "ship.design.stats.hull: This does not"),
        (("rules", "port.fuel"), -5, "rules.port.fuel: Expected"),
        (("party",), "9", "party: This does not fit"),
        (("credits",), True, "credits: Expected a whole number"),
        (("rules", "port.fuel"), "cheap", "rules.port.fuel: Expected a whole number"),
        (("atlas", "galaxy", "grid", "area"), [[10**9, 1, 10**9]], "atlas.galaxy.grid.area:"),
        (("pending", "command", "system"), "Nowhere", "pending: This does not fit"),
        (("pending", "command", "@type"), "os.system", "Expected the name of a command"),
        (("pending", "command", "@type"), "travel.Campaign", "Expected the name of a command"),
        (("pending", "command", "@type"), "..state.Campaign", "Expected the name of a command"),
    ],
)
def test_damage_is_named_with_its_place(where, value, said):
    assert said in complaint(edited(where, value))


@pytest.mark.parametrize(
    "content", [b"", CONTENT[:5000], bytes(4096), b"[" * 100_000, b"9" * 5000, b"[]"], ids=len
)
def test_what_is_no_campaign_is_refused(content):
    assert complaint(content).startswith("mine.fernstern: It is damaged, or is not a campaign.")


def test_a_newer_format_is_refused_by_name():
    with pytest.raises(NewerFormat) as caught:
        parsed(b'{"format": 7, "novelty": 1}')
    assert render(caught.value.message).startswith("mine.fernstern: This campaign has format 7")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_survives_a_windows_editor(encoding):
    assert parsed(CONTENT.decode().replace("\n", "\r\n").encode(encoding)) == CAMPAIGN


def places_in(data, where=()):
    inside = data.items() if isinstance(data, dict) else enumerate(data[:2]) if isinstance(data, list) else ()
    for key, item in inside:
        yield (*where, key)
        yield from places_in(item, (*where, key))


PLACES = list(places_in(json.loads(CONTENT)["campaign"]))
JUNK = [GONE, None, True, -1, 0, 99, 10**12, 10**30, 1.5, "", "Nowhere", [], [0, 0], {}]


@settings(max_examples=300)
@given(st.sampled_from(PLACES), st.sampled_from(JUNK))
def test_an_edited_file_is_refused_or_can_be_played(where, value):
    try:
        campaign = parsed(edited(where, value))
    except BadInput as error:
        assert render(error.message)  # noqa: PT017 - either outcome is right
        return
    for key in ("", *campaign.atlas.system_maps):
        gm_scene(campaign, key, "en", campaign.party_vessel, None), players_view(campaign, "en", key)
    whereabouts(campaign.atlas, campaign.party_vessel)
    with suppress(Refusal):
        campaign = play.run(play.answer(campaign), Wait(10**6))
    Encoder().encode(campaign)
