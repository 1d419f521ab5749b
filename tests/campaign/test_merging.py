"""A changed list is merged with nothing lost or revealed, and a map grows with all that is on it."""

from pathlib import Path

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from fernstern.campaign import play
from fernstern.campaign.commands.fleet.ships import AddShip
from fernstern.campaign.commands.maps.edits.areas import AddRegion
from fernstern.campaign.commands.maps.edits.sites import DeleteSite, RenameSite
from fernstern.campaign.commands.maps.growing import GrowGalaxy
from fernstern.campaign.commands.maps.hiding import SetHidden
from fernstern.campaign.commands.maps.loading import MergeList, UseGalaxy
from fernstern.campaign.commands.travel.errands import KeepCourse
from fernstern.campaign.commands.travel.flights import PlaceShip, Wait
from fernstern.campaign.maps.fog import fogged
from fernstern.campaign.parts.atlas import GALAXY, Atlas
from fernstern.campaign.parts.deadlines import Deadline, DeadlineState
from fernstern.campaign.parts.errands import Goal
from fernstern.campaign.parts.underlays import Picture, Underlay
from fernstern.campaign.players.charts import chart_of
from fernstern.campaign.players.view import players_view
from fernstern.campaign.state import Plan
from fernstern.rules.common.units import DAY
from fernstern.rules.maps.areas import Area, Grid
from fernstern.rules.maps.colours import colour_by_name
from fernstern.rules.maps.editing.growing import Growth
from fernstern.rules.maps.editing.matching import offset_between
from fernstern.rules.maps.editing.merging import Effect, merge
from fernstern.rules.maps.hexes import Hex, Layout
from fernstern.rules.maps.model import Galaxy, PsiPath, Region, StarSystem, joined
from fernstern.rules.maps.places import Destination, Place, find_place, place_of
from fernstern.rules.starslayers.travel.calculation import Calculation
from fernstern.storage.saves.format import Encoder, parse_campaign
from fernstern.storage.ship_catalogue import find_design
from tests.campaign.in_port import do
from tests.campaign.playing import begin, flight

START = begin()
NAMES = ["Arden", "Bellis", "Corvo", "Ka’Tesh", "Öd 9", "Twin", "Twin"]
HEXES = st.builds(Hex, st.integers(1, 6), st.integers(1, 6))


def galaxy_of(*systems, **more):
    """Each system as its name, column, row, and whether it is hidden."""
    made = (
        StarSystem(f"{n}{each[0]}", each[0], Hex(*each[1:3]), *each[3:]) for n, each in enumerate(systems)
    )
    return Galaxy(name="G", grid=Grid.rectangle(9, 9), systems=tuple(made), **more)


@st.composite
def galaxies(draw, spellings=(str,)):
    grid, texts = Grid.rectangle(6, 6), st.sampled_from(["", "one", "two\nlines"])
    systems = [
        StarSystem(str(n), spell(name), draw(HEXES), draw(st.booleans()), draw(texts), "", draw(texts))
        for n, name in enumerate(NAMES)
        if (spell := draw(st.sampled_from([*spellings, *spellings, None])))
    ]
    paths = [
        PsiPath(name, name, joined(grid, [draw(HEXES), draw(HEXES)]), hidden=draw(st.booleans()))
        for name in draw(st.lists(st.sampled_from(["Run", "Lane"]), unique=True))
    ]
    regions = [Region(draw(st.sampled_from(["League", "Rim"])), Area.of(draw(st.lists(HEXES, max_size=9))))]
    return Galaxy(name="G", grid=grid, systems=tuple(systems), paths=tuple(paths), regions=tuple(regions))


@settings(max_examples=40)
@given(galaxies(), galaxies((str, str.upper, lambda name: name.replace("’", "'"))), *[st.integers(-2, 2)] * 2)
def test_a_merge_loses_and_reveals_nothing(galaxy, listed, columns, rows):
    drawn = {system.id: START.atlas.system_map("Fender") for system in galaxy.systems[:1]}
    before = do(START, UseGalaxy(Atlas(galaxy, drawn)))
    command = MergeList(
        Atlas(listed, {s.id: START.atlas.system_map("Tarnara") for s in listed.systems}), columns, rows
    )
    after, growth = do(before, command), command.outcome(before).growth
    merged = after.atlas.galaxy

    for old in galaxy.systems:
        new = merged.by_id[old.id]
        assert (new.name, new.hidden or not old.hidden) == (old.name, True)
        assert new.notes.startswith(old.notes)
        assert new.description.startswith(old.description)
        assert after.atlas.system_map(old.id) == before.atlas.system_map(old.id)
    assert merged.paths[: len(galaxy.paths)] == growth.galaxy(galaxy).paths
    assert after.party_vessel.position.system == before.party_vessel.position.system

    def plain(name):
        return name.lower().replace("’", "'")

    for system in (each for each in listed.systems if plain(each.name) != "twin"):
        (there,) = (each for each in merged.systems if plain(each.name) == plain(system.name))
        assert there.hex == (system.hex.col + columns + growth.left, system.hex.row + rows + growth.top)
        assert there.hidden or not system.hidden
        assert set(system.notes.splitlines()) <= set(there.notes.splitlines())

    things = (*galaxy.systems, *galaxy.paths)
    secrets = {plain(t.name) for t in things if t.hidden} - {plain(t.name) for t in things if not t.hidden}
    chart = players_view(after, GALAXY, "en").scene.chart
    assert not [t for t in (*chart.markers, *chart.tracks) if plain(t.name).startswith(tuple(secrets))]

    assert merge(merged, listed, (columns + growth.left, rows + growth.top)).galaxy == merged
    assert parse_campaign(Path("a.fernstern"), Encoder().encode(after)) == after


def test_a_hidden_system_renamed_on_either_side_stays_hidden():
    corvo = StarSystem("Corvo", "Corvo", Hex(2, 2), hidden=True)
    campaign = do(START, UseGalaxy(Atlas(evolve(galaxy_of(), systems=(corvo,)))))
    renamed_there = do(campaign, MergeList(Atlas(galaxy_of(("Corvus", 2, 2)))))
    assert [system.hidden for system in renamed_there.atlas.galaxy.systems] == [True, True]
    campaign = do(campaign, RenameSite(GALAXY, "Corvo", "Corvus"))
    renamed_here = do(campaign, MergeList(Atlas(galaxy_of(("corvo", 3, 3)))))
    assert renamed_here.atlas.galaxy.systems == (evolve(corvo, name="Corvus", hex=Hex(3, 3)),)


def test_a_newcomer_does_not_take_the_id_of_a_deleted_secret():
    listed = evolve(galaxy_of(), systems=(StarSystem("Serenissima", "Serenissima", Hex(1, 1)),))
    logged = do(START, PlaceShip("1", GALAXY, place_of(START.atlas.galaxy.by_id["Serenissima"])))
    logged = do(logged, SetHidden(GALAXY, "Serenissima", "Serenissima", True))
    after = do(do(logged, DeleteSite(GALAXY, "Serenissima")), MergeList(Atlas(listed)))
    assert after.atlas.galaxy.systems[-1].id == "Serenissima 1"


def test_namesakes_are_told_apart_by_their_hexes_or_left_alone():
    twins = galaxy_of(("Twin", 1, 1), ("Twin", 5, 5, True))
    (moved,) = merge(twins, galaxy_of(("Twin", 6, 6), ("Twin", 1, 1))).changes
    assert (moved.effect, moved.origin, moved.system.hidden) == (Effect.MOVED, (5, 5), True)
    unclear = merge(twins, galaxy_of(("Twin", 6, 6), ("Twin", 2, 2)))
    assert (unclear.galaxy, len(unclear.remarks)) == (twins, 1)


def test_a_hidden_system_does_not_show_by_a_region():
    regions = (Region("Pirates", Area.of([Hex(5, 5)])), Region("League", Area.of([Hex(1, 1)])))
    listed = galaxy_of(("A", 1, 1), ("B", 5, 5), regions=regions)
    assert merge(galaxy_of(("A", 1, 1), ("B", 5, 5, True)), listed).galaxy.regions == regions[1:]


def test_a_lists_region_moves_with_its_systems_and_does_not_mark_one_that_is_hidden_later():
    regions = (Region("Deep", Area.of([Hex(1, 1), Hex(5, 5)])), Region("Cult", Area.of([Hex(8, 8)])))
    galaxy = galaxy_of(("A", 1, 1), ("B", 5, 5, True), ("C", 8, 8, True), regions=regions)
    merged = merge(galaxy, galaxy_of(("A", 2, 1), ("B", 6, 5))).galaxy
    assert set(merged.regions[0].area) == {(2, 1), (6, 5)}
    chart = chart_of(do(START, UseGalaxy(Atlas(merged))), GALAXY, "en", secrets=False)
    assert [(shade.name, set(shade.area)) for shade in chart.shades] == [("Deep", {(2, 1)})]


def test_a_list_from_before_the_map_grew_is_lined_up():
    listed = galaxy_of(("A", 1, 1), ("B", 2, 5), ("C", 4, 4), ("D", 7, 7))
    grown = Growth(left=3, top=1).galaxy(listed)
    changed = galaxy_of(("A", 1, 1), ("B", 2, 5), ("C", 4, 4), ("D", 8, 8))
    assert offset_between(grown.systems, changed.systems, from_zero=False) == (3, 1)
    assert offset_between(grown.systems, changed.systems[:2], from_zero=False) == (0, 0)
    # A first hex in column 0 has shifted this list, and the map grows to take it.
    shifted = galaxy_of(("A", 2, 2), ("New", 1, 4))
    merged = merge(listed, shifted, offset_between(listed.systems, shifted.systems, from_zero=True))
    assert (merged.growth, merged.having(Effect.MOVED)) == (Growth(left=1), [])


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("growth", [Growth(1, 0), Growth(0, 1), Growth(3, 2, 1, 1), Growth(2, 5)])
def test_growing_keeps_all_distances(layout, growth):
    old = Grid.rectangle(4, 4, layout)
    new = growth.grid(old).layout
    for a, b in ((a, b) for a in old.area for b in old.area):
        assert new.distance(growth.hex(a), growth.hex(b)) == layout.distance(a, b)


def test_play_goes_on_as_if_the_map_had_not_grown():
    campaign = do(START, AddShip(find_design("shark"), "Shark", "Pilot", "1"))
    goals = (Goal(GALAXY, Place(Hex(9, 9))), Goal(GALAXY, find_place(START.atlas.galaxy, "Fender")))
    campaign = do(campaign, KeepCourse("2", goals))
    setting_off = flight(campaign, "Fender", to_the_end=False)
    campaign = do(do(campaign, setting_off), Wait(DAY))
    campaign = evolve(
        campaign.with_plan("1", GALAXY, Plan(None, Place(Hex(2, 2)), (Hex(3, 3),), (Hex(4, 4),))),
        fog=True,
        shown=setting_off.course,
        deadlines=(Deadline(id=1, text="Be there", due=9 * DAY, place=Destination("Fender")),),
        underlays={GALAXY: Underlay(Picture(300, 900, "AAAA"))},
    )
    campaign = campaign.with_vessel(
        evolve(campaign.vessel("1"), calculation=Calculation(9, destination=Hex(2, 2)))
    )
    assert all(vessel.voyage for vessel in campaign.vessels)
    grow = GrowGalaxy(Growth(3, 2, 1, 0))
    grown = do(campaign, grow)

    assert grown.party_vessel.plan(GALAXY) == Plan(None, Place(Hex(5, 4)), (Hex(6, 5),), (Hex(7, 6),))
    assert grown.party_vessel.calculation.destination == (5, 4)
    assert grown.shown == grown.party_vessel.voyage.course
    was, now = (players_view(c, GALAXY, "en").scene.tokens[0].hex for c in (campaign, grown))
    assert now == (was.col + 3, was.row + 2)
    old, new = (set(c.atlas.galaxy.grid.area - fogged(c)) for c in (campaign, grown))
    assert new == {(col + 3, row + 2) for col, row in old}
    assert grown.atlas.system_map("Tarnara") == campaign.atlas.system_map("Tarnara")

    def pixel_under(state, hex_):
        grid = state.atlas.galaxy.grid
        return state.underlays[GALAXY].placement(grid).anchor(grid.layout.centre(hex_), hex_)[:2]

    assert pixel_under(grown, Hex(10, 15)) == pytest.approx(pixel_under(campaign, Hex(7, 13)), abs=5)

    def later(state):
        for _ in range(8):
            state = play.answer(state) if play.due(state) else do(state, Wait(4 * DAY))
        return state

    first, second = later(grown), do(later(campaign), grow)
    assert [(v.position, v.fuel, v.errand) for v in first.vessels] == [
        (v.position, v.fuel, v.errand) for v in second.vessels
    ]
    assert first.party_vessel.position.system == "Fender"
    assert first.deadlines == second.deadlines
    assert first.deadlines[0].state is not DeadlineState.OPEN


def test_a_painted_region_does_not_get_its_neighbours_colour():
    campaign = do(START, UseGalaxy(Atlas(galaxy_of())))
    for column, name in enumerate(("Third Imperium", "Darrian Confederation"), start=1):
        campaign = do(campaign, AddRegion(name, (Hex(column, 1),)))
    assert len({r.colour or colour_by_name(r.name) for r in campaign.atlas.galaxy.regions}) == 2


@pytest.mark.parametrize(
    ("typed", "hex_"), [("0708", (7, 8)), ("(0708)", (7, 8)), ("Twin (0505)", (5, 5)), ("0101", (4, 4))]
)
def test_a_hex_may_be_typed_as_four_digits_unless_that_is_a_name(typed, hex_):
    assert find_place(galaxy_of(("Twin", 1, 1), ("Twin", 5, 5), ("0101", 4, 4)), typed).hex == hex_
