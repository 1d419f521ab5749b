"""Edits leave a sound campaign and keep its secrets."""

from contextlib import suppress
from itertools import combinations, pairwise
from pathlib import Path
from random import Random

import pytest
from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.fleet.cargo import AddLot
from fernstern.campaign.commands.maps.edits import areas, paths, rims, sites, whole_maps
from fernstern.campaign.commands.maps.fog import SetFog
from fernstern.campaign.commands.maps.hiding import SetHidden
from fernstern.campaign.commands.travel.flights import Fly, FlyOn, PlaceShip, Wait
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.log import Mention
from fernstern.campaign.players.knowledge import is_known
from fernstern.campaign.players.log import players_log
from fernstern.campaign.players.view import players_view
from fernstern.campaign.state import Course
from fernstern.language import render
from fernstern.rules.common.units import DAY, TE
from fernstern.rules.maps.areas import Area, Grid
from fernstern.rules.maps.editing.paths import rerouted, traced
from fernstern.rules.maps.editing.rims import with_rim_hex, without_rim_hex
from fernstern.rules.maps.entry_table import RimEntry
from fernstern.rules.maps.hexes import Hex, Layout
from fernstern.rules.maps.looks import Look
from fernstern.rules.maps.model import Region
from fernstern.rules.maps.places import Destination, Place, place_of
from fernstern.rules.messages import Refusal
from fernstern.rules.starslayers.ships.cargo import Lot
from fernstern.rules.starslayers.travel.planner import Planner
from fernstern.storage.maps.atlas import read_atlas
from fernstern.storage.maps.saving import save_map_files
from fernstern.storage.saves.format import Encoder, parse_campaign
from tests.campaign.playing import begin, flight, gone_on
from tests.campaign.strategies import IN_PORT, START

SECRET = "Xyzzy"
GRID = Grid.rectangle(12, 12)


def down(col, first, last):
    return tuple(Hex(col, row) for row in range(first, last + 1))


def course_to(campaign, key, target):
    map_, origin = campaign.atlas.map(key), campaign.party_vessel.position.place_on(key)
    routes = origin and Planner(map_, campaign.tariff, origin, paths=getattr(map_, "paths", ())).routes(
        target
    )
    return Course(key, routes[0], target) if routes else None


def any_edit(rng, campaign):
    """Mostly where the ship is. Whatever it adds as hidden, and every note, contains `SECRET`."""
    galaxy, position = campaign.atlas.galaxy, campaign.party_vessel.position
    key = rng.choice([GALAXY, position.system or GALAXY])
    map_ = campaign.atlas.map(key)
    hexes = tuple(rng.sample(list(map_.grid.area), 3))
    site = rng.choice([*map_.by_id, *[position.body if key else position.system] * 5]) or "none"
    path, region = rng.choice([*(p.id for p in galaxy.paths), "none"]), rng.randrange(5)
    rim = rng.choice([entry.hex for entry in getattr(map_, "entries", ())] or hexes)
    look, layout, flag = rng.choice(list(Look)), rng.choice(list(Layout)), rng.random() < 0.5
    course = course_to(campaign, key, Place(hexes[0]))
    return rng.choice(
        [
            sites.AddSite(key, SECRET if flag else "Open", hexes[0], look, flag),
            sites.MoveSite(key, site, hexes[0]),
            sites.RenameSite(key, site, 'New "name"'),
            sites.AnnotateSite(key, site, SECRET),
            sites.ChangeBody(key, site, look, flag, not flag),
            sites.DescribeSite(key, site, "Windy."),
            sites.SetHabitable(key, site, flag),
            sites.DeleteSite(key, site),
            paths.DrawPath(SECRET if flag else "Open", hexes, flag),
            paths.ReroutePath(path, hexes),
            paths.DescribePath(path, "Lane", "#123456", SECRET),
            paths.DeletePath(path),
            areas.AddRegion("League", hexes),
            areas.PaintRegion(region if flag else None, hexes),
            areas.DescribeRegion(region, "Union", "", 7),
            areas.DeleteRegion(region),
            areas.PaintNoGo(key, hexes, flag),
            rims.ReshapeRim(key, *rng.choice([(rim, None), (None, hexes[0]), (rim, hexes[0])])),
            whole_maps.DescribeMap(key, "Mine", SECRET, flag),
            whole_maps.SetGalaxyGrid(rng.randint(25, 45), rng.randint(20, 35), layout),
            whole_maps.SetSystemGrid(key, rng.randint(8, 16), layout),
            PlaceShip(campaign.party, key, place_of(map_.by_id[site]) if site in map_.by_id else Place(rim)),
            *([Fly(campaign.party, course)] if course else []),
        ]
    )


@pytest.mark.parametrize("seed", range(12))
def test_random_edits_stay_sound_and_secret(seed, tmp_path):
    rng, campaign, encoder = Random(seed), (START, IN_PORT)[seed % 2], Encoder()
    for _ in range(30):
        with suppress(Refusal):
            answering = play.due(campaign) and rng.random() < 0.6
            campaign = play.answer(campaign) if answering else play.run(campaign, any_edit(rng, campaign))
        assert parse_campaign(Path("any"), encoder.encode(campaign)) == campaign
        for key in (GALAXY, campaign.party_vessel.position.system):
            assert SECRET not in repr(players_view(campaign, "en", key))
    save_map_files(campaign.atlas, GALAXY, tmp_path / "mine.toml")
    read, galaxy = read_atlas(str(tmp_path / "mine.toml")), campaign.atlas.galaxy
    assert read.system_maps == campaign.atlas.system_maps
    assert evolve(read.galaxy, systems=()) == evolve(galaxy, systems=())
    assert all(galaxy.grid.layout.distance(*step) == 1 for p in galaxy.paths for step in pairwise(p.hexes))


def test_a_new_system_does_not_inherit_the_log_lines_of_a_deleted_secret():
    campaign = play.run(START, sites.AddSite(GALAXY, SECRET, Hex(2, 2), hidden=True))
    mention = Mention(campaign.atlas.galaxy.systems[-1].id)
    campaign = evolve(campaign, log=(evolve(campaign.log[0], mentions=(mention,)), *campaign.log[1:]))
    campaign = play.run(campaign, sites.DeleteSite(GALAXY, mention.system))
    assert not is_known(play.run(campaign, sites.AddSite(GALAXY, "Open", Hex(2, 2))), mention)


def test_a_renamed_system_keeps_its_planets():
    before = START.atlas.system_map("Tarnara")
    after = play.run(START, sites.RenameSite(GALAXY, "Tarnara", "Vega")).atlas.system_map("Tarnara")
    assert [body.hex for body in after.bodies] == [body.hex for body in before.bodies]
    assert [body.name for body in after.bodies[:2]] == ["Vega", "Vega I"]


def test_a_course_leaves_the_table_when_its_way_is_closed():
    course = course_to(START, GALAXY, place_of(START.atlas.galaxy.by_id["Fender"]))
    shown = evolve(START, shown=course)
    assert play.run(shown, areas.PaintNoGo(GALAXY, (Hex(1, 1),))).shown == course
    assert play.run(shown, areas.PaintNoGo(GALAXY, course.route.hexes[2:3])).shown is None
    assert play.run(shown, paths.DeletePath(next(iter(course.route.paths)))).shown is None


@pytest.mark.parametrize("layout", Layout)
def test_another_system_grid_keeps_all_distances(layout):
    def distances(campaign):
        system = campaign.atlas.system_map("Fender")
        hexes = [campaign.party_vessel.position.hex, *(body.hex for body in system.bodies)]
        return [system.grid.layout.distance(*pair) for pair in combinations(hexes, 2)]

    before = play.run(START, PlaceShip(START.party, "Fender", Place(Hex(9, 8))))
    assert distances(play.run(before, whole_maps.SetSystemGrid("Fender", 21, layout))) == distances(before)


def test_a_table_that_misses_a_roll_is_refused():
    with pytest.raises(Refusal) as refusal:
        play.run(START, rims.SetEntryTable("Fender", (RimEntry(Hex(9, 8), (1, 20), (1, 19)),)))
    assert refusal.value.message.arguments == {"first": 1, "second": 20, "times": 0}


def test_a_new_rim_hex_takes_half_its_neighbours_rolls_and_gives_them_back():
    table = (RimEntry(Hex(1, 1), (1, 10), (1, 20)), RimEntry(Hex(9, 9), (11, 20), (1, 20)))
    wider = with_rim_hex(GRID, table, Hex(9, 8))
    assert [entry.label for entry in wider] == ["1-10:1-20", "11-15:1-20", "16-20:1-20"]
    assert without_rim_hex(GRID, wider, Hex(9, 8)) == table


@pytest.mark.parametrize(
    ("trail", "expected"),
    [
        (down(5, 7, 9), down(5, 3, 9)),
        (down(5, 1, 3)[::-1], down(5, 1, 7)),
        (down(5, 3, 5), down(5, 5, 7)),
        (down(5, 5, 7)[::-1], down(5, 3, 5)),
        (down(5, 4, 6), down(5, 3, 7)),
        ((Hex(5, 5), Hex(6, 5)), (*down(5, 3, 4), Hex(6, 4), Hex(6, 5), *down(5, 6, 7))),
    ],
)
def test_dragging_extends_shortens_or_bends_a_path(trail, expected):
    # 5,4 to 6,5 runs along an edge, so either side is straight.
    other_side = tuple(Hex(5, 5) if hex_ == Hex(6, 4) else hex_ for hex_ in expected)
    assert rerouted(GRID, down(5, 3, 7), trail) in (expected, other_side)


def test_going_back_rubs_a_trail_out():
    assert traced(GRID, down(5, 3, 8), Hex(5, 5)) == down(5, 3, 5)


def told_to_the_players(campaign):
    return "\n".join(render(line.text) for line in players_log(campaign))


def after(campaign, *commands):
    for command in commands:
        campaign = gone_on(play.run(campaign, command))
        while play.due(campaign):
            campaign = play.answer(campaign)
    return campaign


@pytest.mark.parametrize("moves", [True, False])
def test_a_jump_goes_on_when_its_destination_is_moved_or_deleted(moves):
    start = begin("Fender")
    old, new = start.atlas.galaxy.by_id["Tarnara"].hex, Hex(2, 2)
    edit = sites.MoveSite(GALAXY, "Tarnara", new) if moves else sites.DeleteSite(GALAXY, "Tarnara")
    before = after(start, flight(start, "Tarnara", to_the_end=False), Wait(DAY * 3 // 2))
    campaign = after(before, edit)
    assert players_view(campaign, "en").scene.tokens == players_view(before, "en").scene.tokens
    assert parse_campaign(Path("any"), Encoder().encode(campaign)) == campaign
    campaign = after(campaign, FlyOn("1"))
    position = campaign.party_vessel.position
    assert (position.cluster, position.system) == ((new, "Tarnara") if moves else (old, None))
    # Three clusters at a day and 1 TE, and 1 TE for leaving the orbit.
    assert (campaign.clock, campaign.party_vessel.fuel) == (3 * DAY, 46 * TE)


@pytest.mark.parametrize("secret", [False, True])
def test_deleting_the_path_under_a_ship_changes_neither_its_flight_nor_what_the_table_shows_of_it(secret):
    start = begin("Serenissima")
    before = after(start, flight(start, "Fender", to_the_end=False), Wait(2 * DAY))
    path = before.party_vessel.voyage.course.route.paths[0]
    if secret:
        before = after(before, SetHidden(GALAXY, path, path, True, path=True))
    campaign = after(before, paths.DeletePath(path))
    (token,) = players_view(campaign, "en").scene.tokens
    assert (token,) == players_view(before, "en").scene.tokens
    assert (token.hex == start.party_vessel.position.cluster) == secret
    campaign = after(campaign, FlyOn("1"))
    # 96 h and 5.4 TE on the paths, and 1 TE for leaving the orbit.
    assert (campaign.clock, campaign.party_vessel.fuel) == (4 * DAY, 500 - 64)


def test_the_players_keep_their_lines_about_a_deleted_system():
    start = begin("Fender")
    campaign = after(start, flight(start, "Tarnara"))
    deleted = after(campaign, sites.DeleteSite(GALAXY, "Tarnara"))
    assert "Psi jump to Tarnara" in told_to_the_players(deleted)
    assert told_to_the_players(deleted) == told_to_the_players(campaign)


def test_a_secret_is_revealed_under_its_new_name_alone():
    start = after(begin("Fender"), SetHidden(GALAXY, "Tarnara", "Tarnara", True))
    campaign = after(start, flight(start, "Tarnara"))
    campaign = after(
        campaign,
        flight(campaign, "Tarnara II", "Tarnara"),
        sites.RenameSite(GALAXY, "Tarnara", "Quiet Rock"),
        SetHidden(GALAXY, "Tarnara", "Quiet Rock", False),
    )
    assert "Into orbit at Quiet Rock II" in told_to_the_players(campaign)
    assert "Tarnara" not in told_to_the_players(campaign)


@pytest.mark.parametrize(
    "edit", [sites.MoveSite(GALAXY, "Tarnara", Hex(2, 2)), sites.DeleteSite(GALAXY, "Tarnara")]
)
def test_a_hidden_system_leaves_no_coloured_hex_behind(edit):
    campaign = after(begin("Fender"), SetHidden(GALAXY, "Tarnara", "Tarnara", True))
    galaxy = campaign.atlas.galaxy
    region = Region(name="Deep", area=Area.of(galaxy.by_id[each].hex for each in ("Fender", "Tarnara")))
    campaign = evolve(campaign, atlas=campaign.atlas.with_map(GALAXY, evolve(galaxy, regions=(region,))))
    assert players_view(after(campaign, edit), "en").scene == players_view(campaign, "en").scene


def test_the_gm_is_told_of_cargo_that_loses_its_destination():
    campaign = after(begin(), AddLot("1", Lot(name="Serum", worth=500, destination=Destination("Tarnara"))))
    (reason,) = play.run(campaign, sites.DeleteSite(GALAXY, "Tarnara")).stop.reasons
    assert render(reason.text) == "The cargo “Serum” has lost its destination"


def test_a_visited_system_stays_out_of_the_fog_when_it_is_moved():
    start = begin("Fender")
    campaign = after(
        start, flight(start, "Tarnara"), SetFog(True), sites.MoveSite(GALAXY, "Fender", Hex(2, 2))
    )
    assert {marker.name for marker in players_view(campaign, "en", GALAXY).scene.chart.markers} == {
        "Fender",
        "Tarnara",
    }
