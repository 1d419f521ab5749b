"""Whatever is hidden can change, come or go, and the players' view stays the same."""

from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from fernstern.campaign import play
from fernstern.campaign.commands.travel.flights import Fly
from fernstern.campaign.maps.fog import fogged
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.underlays import Picture, Underlay
from fernstern.campaign.players.log import players_log
from fernstern.campaign.players.view import players_view
from fernstern.campaign.state import Course, Plan, Position
from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Body, PsiPath, Region, StarSystem, joined
from fernstern.rules.maps.places import Place, find_place
from fernstern.rules.starslayers.travel.planner import Planner
from fernstern.storage.new_campaigns import fresh_campaign

START = fresh_campaign(seed=1)
hexes = st.builds(Hex, st.integers(1, 26), st.integers(1, 17))
inner_hexes = st.builds(Hex, st.integers(10, 20), st.integers(10, 20))
words = st.text(min_size=1, max_size=8)


def course_to(campaign, name):
    galaxy = campaign.atlas.galaxy
    origin, target = campaign.party_vessel.position.place_on(GALAXY), find_place(galaxy, name)
    return Course(
        GALAXY, Planner(galaxy, campaign.tariff, origin, paths=galaxy.paths).routes(target)[0], target
    )


def moments():
    shown = evolve(START, shown=course_to(START, "Fender"))
    arriving = play.run(shown, Fly(START.party, shown.shown))
    return [START, shown, arriving, play.answer(arriving, (5, 9))]


@st.composite
def with_other_secrets(draw, campaign):
    def mixed_in(things, secret):
        kept = [evolve(thing, notes=draw(words)) for thing in things[:4] if not thing.hidden]
        kept += [thing for thing in things[4:] if not thing.hidden]
        for number in range(draw(st.integers(0, 3))):
            kept.insert(draw(st.integers(0, len(kept))), secret(f"secret {number}"))
        return tuple(kept)

    def path(id_):
        corners = draw(st.lists(hexes, min_size=1, max_size=3))
        return PsiPath(id_, draw(words), joined(galaxy.grid, corners), hidden=True)

    galaxy, fender = campaign.atlas.galaxy, campaign.atlas.system_map("Fender")
    systems = mixed_in(galaxy.systems, lambda id_: StarSystem(id_, draw(words), draw(hexes), hidden=True))
    bodies = mixed_in(
        fender.bodies, lambda id_: Body(id_, draw(words), draw(inner_hexes), main=True, hidden=True)
    )
    galaxy = evolve(galaxy, systems=systems, paths=mixed_in(galaxy.paths, path), notes=draw(words))
    atlas = campaign.atlas.with_map(GALAXY, galaxy).with_map("Fender", evolve(fender, bodies=bodies))
    lurking = Position(galaxy.by_id["Fender"].hex, "Fender", draw(inner_hexes))
    ship = evolve(campaign.party_vessel, id="lurker", name=draw(words), position=lurking, hidden=True)
    plan = Plan(Place(draw(hexes)), Place(draw(hexes)), (draw(hexes),), (draw(hexes),))
    underlays = {key: Underlay(Picture(9, 9, draw(words))) for key in (GALAXY, "Fender")}
    vessels = (ship, *campaign.vessels)
    vessels = tuple(evolve(vessel, plans={GALAXY: plan}) for vessel in vessels)
    return evolve(campaign, atlas=atlas, vessels=vessels, underlays=underlays)


@given(st.sampled_from(moments()), st.sampled_from([None, GALAXY, "Fender", "Skarn", "secret 0"]), st.data())
def test_secrets_leave_the_players_view_equal(campaign, wanted, data):
    changed = data.draw(with_other_secrets(campaign))
    assert players_view(changed, "en", wanted) == players_view(campaign, "en", wanted)


@st.composite
def with_other_things_in_the_fog(draw, campaign):
    """Nothing that is added or changed here is marked as hidden."""
    galaxy, fog = campaign.atlas.galaxy, fogged(campaign)
    covered = st.sampled_from(list(fog))
    areas = st.lists(covered, max_size=5).map(Area.of)
    systems = [
        evolve(system, name=draw(words), hex=draw(covered)) if system.hex in fog else system
        for system in galaxy.systems
    ]
    paths = [
        evolve(path, hexes=tuple(draw(covered) if hex_ in fog else hex_ for hex_ in path.hexes))
        for path in galaxy.paths
    ]
    regions = [evolve(region, area=region.area - fog | draw(areas)) for region in galaxy.regions]
    galaxy = evolve(
        galaxy,
        systems=(StarSystem("secret 0", draw(words), draw(covered)), *systems),
        paths=(PsiPath("new", draw(words), (draw(covered), draw(covered))), *paths),
        regions=(*regions, Region(draw(words), draw(areas))),
        no_go=draw(areas),
    )
    stranger = evolve(campaign.party_vessel, id="2", owned=False, position=Position(draw(covered)))
    atlas = campaign.atlas.with_map(GALAXY, galaxy)
    return evolve(campaign, atlas=atlas, vessels=(stranger, *campaign.vessels))


@settings(max_examples=40)
@given(st.sampled_from(moments()), st.lists(hexes, max_size=8), st.data())
def test_what_lies_in_the_fog_leaves_the_players_view_and_log_equal(campaign, shown, data):
    if shown:
        campaign = evolve(
            campaign, explored=campaign.explored | Area.of(joined(campaign.atlas.galaxy.grid, shown))
        )
    campaign = evolve(campaign, fog=True)
    changed = data.draw(with_other_things_in_the_fog(campaign))
    for wanted in (None, GALAXY, "Fender", "Skarn", "secret 0"):
        assert players_view(changed, "en", wanted) == players_view(campaign, "en", wanted)
    assert players_log(changed) == players_log(campaign)


def test_the_view_does_change_with_what_is_public():
    views = [players_view(campaign, "en") for campaign in moments()]
    assert all(views.count(view) == 1 for view in views)
