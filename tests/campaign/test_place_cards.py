"""A place's card holds what the party knows, and no more."""

from pathlib import Path

import pytest
from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.maps.edits.sites import (
    AddSite,
    AnnotateSite,
    ChangeBody,
    DescribeSite,
    SetHabitable,
)
from fernstern.campaign.commands.maps.hiding import SetHidden
from fernstern.campaign.commands.travel.scanning import ScanSystem
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.players.log import players_log
from fernstern.campaign.players.places import place_card
from fernstern.campaign.players.view import players_view
from fernstern.language import render
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.looks import Look
from fernstern.storage.maps.atlas import read_atlas
from fernstern.storage.maps.descriptions import with_bundled_descriptions
from fernstern.storage.saves.format import Encoder, parse_campaign, read_campaign
from tests.campaign.in_port import do
from tests.campaign.playing import begin, fly

UNSCANNED = evolve(begin("Mol-Radam"), charted={})


def facts(campaign, key, place):
    return [render(fact) for fact in place_card(campaign, key, place, "en").facts]


def test_a_scan_tells_the_kind_and_habitability_of_each_world():
    assert facts(UNSCANNED, "Fender", "Mol-Radam") == [
        "Temperate planet",
        "main world",
        "starport",
        "Voidspace",
    ]
    assert facts(UNSCANNED, GALAXY, "Fender") == ["Star system", "Voidspace", "1 known world", "starport"]
    scanned = do(do(UNSCANNED, SetHabitable("Fender", "Qualdar", True)), ScanSystem("1"), 5)
    assert facts(scanned, "Fender", "Jan'Kana") == ["Ocean planet", "habitable", "Voidspace"]
    assert facts(scanned, "Fender", "Raif") == ["Lava planet", "uninhabitable", "Voidspace"]
    assert "6 known worlds" in facts(scanned, GALAXY, "Fender")
    assert render(players_log(scanned)[-1].text).endswith("Mernok. Habitable: Mol-Radam, Jan'Kana, Qualdar")


@pytest.mark.parametrize(
    ("key", "place"),
    [
        (GALAXY, "Skarn"),
        ("Skarn", "Skarn"),
        ("Fender", "Kallos"),
        (GALAXY, "Nowhere"),
        ("Nowhere", "Raif"),
        ("Fender", "Nowhere"),
        (GALAXY, ""),
    ],
)
def test_what_is_hidden_unscanned_or_absent_has_no_card(key, place):
    assert place_card(UNSCANNED, key, place, "en") is None


def test_what_lies_in_the_fog_has_no_card():
    assert place_card(UNSCANNED, "Pell", "Pell", "en")
    foggy = evolve(UNSCANNED, fog=True)
    assert place_card(foggy, GALAXY, "Pell", "en") is place_card(foggy, "Pell", "Pell", "en") is None


def test_no_secret_changes_a_card():
    plain = do(UNSCANNED, DescribeSite(GALAXY, "Fender", ""))
    plain = secretive = do(plain, SetHidden("Fender", "Mol-Radam", "Mol-Radam", True))
    for command in (
        AnnotateSite(GALAXY, "Fender", "A trap."),
        AnnotateSite("Fender", "Fender", "About to flare."),
        SetHabitable("Fender", "Fender", True),
        AddSite("Fender", "Lair", Hex(14, 12), Look.STATION, hidden=True),
        ChangeBody("Fender", "Mol-Radam", Look.LAVA, main=True, port=False),
        ChangeBody("Fender", "Raif", Look.TERRAN, main=False, port=False),
    ):
        secretive = do(secretive, command)
    for key in (GALAXY, "Fender"):
        card = place_card(secretive, key, "Fender", "en")
        assert card is not None
        assert card == place_card(plain, key, "Fender", "en")


def test_a_generated_world_gets_a_line_from_its_facts():
    card = place_card(UNSCANNED, "Tarnara", UNSCANNED.atlas.system_map("Tarnara").main_world.id, "en")
    assert (card.look, card.settled) == (Look.OCEAN, True)
    assert all(word in render(card.description) for word in ("Water", "starport"))


def test_every_bundled_place_is_described_in_both_languages():
    atlas = read_atlas()
    for map_ in (atlas.galaxy, atlas.system_map("Fender")):
        assert all(map_.translated(site.description, "de") != site.description for site in map_.sites)
    assert place_card(UNSCANNED, "Fender", "Mol-Radam", "de").description.startswith("Grünes Hochland")


def test_a_description_and_habitability_are_saved():
    campaign = do(
        do(UNSCANNED, DescribeSite("Fender", "Raif", "Hot.")), SetHabitable("Fender", "Raif", False)
    )
    raif = parse_campaign(Path("a"), Encoder().encode(campaign)).atlas.system_map("Fender").by_id["Raif"]
    assert (raif.description, raif.habitable) == ("Hot.", False)


def test_a_campaign_of_format_1_gets_the_bundled_descriptions():
    old = read_campaign(Path(__file__).parents[1] / "old_saves" / "format-1.fernstern")
    assert place_card(old, "Fender", "Mol-Radam", "de").description.startswith("Grünes Hochland")
    assert place_card(old, GALAXY, "Pell", "en").description.startswith("One island")


def test_a_world_that_the_gm_has_changed_gets_no_bundled_description():
    bare = do(UNSCANNED, DescribeSite("Fender", "Raif", ""))
    frozen = do(bare, ChangeBody("Fender", "Raif", Look.ICE, main=False, port=False))
    texts = [
        with_bundled_descriptions(c.atlas).map("Fender").by_id["Raif"].description for c in (bare, frozen)
    ]
    assert [text[:8] for text in texts] == ["So close", ""]


@pytest.mark.parametrize("goal_hidden", [False, True])
def test_on_a_hidden_path_the_table_tells_where_the_party_is_bound_if_they_know_it(goal_hidden):
    campaign = begin()
    (path,) = (each for each in campaign.atlas.galaxy.paths if each.name == "Interspace")
    campaign = play.run(campaign, SetHidden(GALAXY, path.id, path.name, True, True))
    campaign = play.run(campaign, SetHidden(GALAXY, "Fender", "Fender", goal_hidden))
    view = players_view(fly(campaign, "Fender", to_the_end=False), "en")
    assert "Interspace" not in repr(view)
    assert view.scene.course is None
    assert (view.plan and (view.plan.target, view.plan.routes)) == (None if goal_hidden else ("Fender", ()))
