"""What the players see of the galaxy under fog."""

from pathlib import Path

import pytest
from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.maps.fog import SetFog, ShowClusters
from fernstern.campaign.commands.maps.hidden_things import fog_over_course
from fernstern.campaign.commands.maps.loading import UseGalaxy
from fernstern.campaign.commands.maps.remapping import with_changed_map
from fernstern.campaign.commands.travel.flights import Fly, PlaceShip
from fernstern.campaign.parts.atlas import GALAXY, Atlas
from fernstern.campaign.players.charts import chart_of
from fernstern.campaign.players.log import players_log
from fernstern.campaign.players.view import players_view
from fernstern.campaign.state import Move, Position
from fernstern.language import render
from fernstern.rules.maps.areas import Area, Grid
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Galaxy, PsiPath, Region
from fernstern.rules.maps.places import Place
from fernstern.rules.messages import BadInput
from fernstern.storage.saves.format import Encoder, parse_campaign
from tests.campaign.test_secrecy import START, course_to

FOGGY = play.run(START, SetFog(True))
HOME, FENDER = Hex(7, 13), Hex(21, 13)
COURSE = course_to(START, "Fender")


def scene(campaign):
    return players_view(campaign, "en", GALAXY).scene


def names(campaign):
    return {marker.name for marker in scene(campaign).chart.markers}


def column(*rows):
    return tuple(Hex(1, row) for row in rows)


def test_the_players_see_their_own_cluster_and_the_gm_everything():
    assert {marker.hex for marker in scene(FOGGY).chart.markers} == {HOME}
    assert scene(FOGGY).chart.tracks == ()
    ours = chart_of(FOGGY, GALAXY, "en", secrets=True)
    assert len(ours.markers) == len(START.atlas.galaxy.systems)
    assert set(ours.grid.area - ours.fog) == {HOME}


def test_visits_count_before_the_fog_is_switched_on():
    arrived = play.run(play.run(START, Fly(START.party, COURSE)), SetFog(True))
    assert {marker.hex for marker in scene(arrived).chart.markers} == {HOME, FENDER}
    assert scene(arrived).tokens[0].trail == (HOME, FENDER)


def test_the_log_names_a_destination_only_once_it_is_reached():
    under_way = play.run(FOGGY, Fly(FOGGY.party, COURSE, to_the_end=False))
    arrived = play.run(FOGGY, Fly(FOGGY.party, COURSE))
    assert not any("Fender" in render(line.text) for line in players_log(under_way))
    assert any("Fender" in render(line.text) for line in players_log(arrived))


@pytest.mark.parametrize("whose", [{"owned": False}, {"hidden": True}])
def test_other_ships_explore_nothing(whose):
    other = evolve(FOGGY.party_vessel, id="2", **whose)
    campaign = evolve(FOGGY, vessels=(*FOGGY.vessels, other))
    moved = play.run(campaign, PlaceShip("2", GALAXY, Place(FENDER, "Fender")))
    assert scene(moved) == scene(FOGGY)


def test_a_ship_out_of_the_fog_leaves_no_trail():
    move = Move(GALAXY, COURSE.route)
    other = evolve(FOGGY.party_vessel, id="2", owned=False, position=Position(FENDER), last_move=move)
    campaign = evolve(FOGGY, vessels=(evolve(FOGGY.party_vessel, position=Position(FENDER)), other))
    assert scene(campaign).tokens[1].trail == (HOME, FENDER)
    assert scene(evolve(campaign, explored=Area())).tokens[1].trail == ()


def test_paths_regions_and_no_go_areas_end_at_the_fog():
    galaxy = Galaxy(
        name="Own",
        grid=Grid.rectangle(5, 9),
        paths=(PsiPath("p", "Long", column(*range(1, 10))),),
        regions=(Region("Under", Area.of(column(1, 3))), Region("Over", Area.of(column(1, 7)))),
        no_go=Area.of(column(6, 7)),
    )
    campaign = play.run(FOGGY, UseGalaxy(Atlas(galaxy)))
    chart = scene(play.run(campaign, ShowClusters(Area.of(column(1, 2, 4, 5, 6, 8))))).chart
    assert [track.hexes for track in chart.tracks] == [column(1, 2), column(4, 5, 6)]
    assert [(shade.name, tuple(shade.area)) for shade in chart.shades] == [("Over", column(1))]
    assert tuple(chart.no_go) == column(6)


def test_a_course_along_a_fogged_path_waits_until_the_gm_lifts_the_fog():
    campaign = evolve(FOGGY, shown=COURSE)
    assert scene(campaign).course is None
    target, path = fog_over_course(campaign, GALAXY, COURSE)
    assert target.name == "Fender"
    campaign = play.run(play.run(campaign, target), path)
    assert scene(campaign).course.seconds == COURSE.route.seconds
    assert "Fender" in names(campaign)
    assert "Fender" not in names(play.run(campaign, evolve(target, shown=False)))


def test_a_shrinking_galaxy_stays_loadable_and_exploring_beyond_it_is_damage():
    campaign = play.run(FOGGY, ShowClusters(FOGGY.atlas.galaxy.grid.area))
    small = with_changed_map(campaign, GALAXY, Galaxy(name="Small", grid=Grid.rectangle(3, 3)))
    assert len(parse_campaign(Path("any"), Encoder().encode(small)).explored) == 9
    with pytest.raises(BadInput) as error:
        parse_campaign(Path("any"), Encoder().encode(evolve(small, explored=campaign.explored)))
    assert "explored" in render(error.value.message)
