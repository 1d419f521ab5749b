"""Flying the party to a typed place in one go, with no GM to ask."""

from contextlib import suppress

from fernstern.campaign import play
from fernstern.campaign.commands.travel.flights import Fly, RollEntry, require_normal_space
from fernstern.campaign.commands.travel.journeys import Travel
from fernstern.campaign.logbook.ledger import require_fuel
from fernstern.campaign.maps.destinations import find_position
from fernstern.campaign.maps.positions import body_at, orbit_fuel, position_at
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.state import Campaign, Course, Mooring
from fernstern.rules.dice.throws import check_faces
from fernstern.rules.maps.entry_table import SIDES
from fernstern.rules.maps.places import Place, find_place
from fernstern.rules.messages import BadInput, Refusal, msg
from fernstern.rules.starslayers.ships.values import why_no_jump
from fernstern.rules.starslayers.travel.planner import Planner
from fernstern.rules.starslayers.travel.routes import Route


def fly_directly(
    campaign: Campaign, typed: str, entry_dice: tuple[int, ...] | None, *, in_system: bool = False
) -> Campaign:
    """By the fastest route, to the entry hex of another system or into orbit in this one."""
    if entry_dice is not None:
        check_faces(entry_dice, 2, SIDES)
    vessel = campaign.party_vessel
    key, target = _destination(campaign, typed, in_system)
    require_normal_space(vessel)
    if play.open_question(campaign):
        raise Refusal(msg("A roll is waiting. Make it in the window first."))
    route = _fastest(campaign, key, target)
    if campaign.roster:
        return play.run(campaign, Travel(Course(key, route, target)))
    if route.legs:
        require_fuel(vessel, route.fuel + _orbit_fuel(campaign, key, target))
    campaign = play.run(campaign, Fly(vessel.id, Course(key, route, target), through=True))
    while pending := play.due(campaign):
        is_entry = isinstance(pending.command, RollEntry) and pending.command.vessel == vessel.id
        campaign = play.answer(campaign, entry_dice if is_entry else None)
    return campaign


def _destination(campaign: Campaign, typed: str, in_system: bool) -> tuple[str, Place]:
    atlas, here = campaign.atlas, campaign.party_vessel.position.system
    if in_system:
        if here is None:
            raise Refusal(msg("The ship is in no system."))
        return here, find_place(atlas.system_map(here), typed)
    try:
        position = find_position(atlas, typed)
    except BadInput:
        # A name that several systems use means the one here.
        if here is not None and any(letter.isalpha() for letter in typed):
            with suppress(BadInput):
                return here, find_place(atlas.system_map(here), typed)
        raise
    if here is not None and position.system == here and position.hex is not None:
        return here, Place(position.hex, position.body)
    return GALAXY, Place(position.cluster, position.system)


def _fastest(campaign: Campaign, key: str, target: Place) -> Route:
    vessel, atlas = campaign.party_vessel, campaign.atlas
    origin, no_jump = vessel.position.place_on(key), why_no_jump(vessel.ship)
    assert origin is not None
    paths = atlas.galaxy.paths if key == GALAXY else ()
    routes = Planner(atlas.map(key), campaign.tariff, origin, paths=paths).each_route(target)
    if no_jump is None:
        return next(routes)
    if route := next((route for route in routes if not route.has_jump), None):
        return route
    raise Refusal(no_jump)


def _orbit_fuel(campaign: Campaign, key: str, target: Place) -> int:
    """To leave this orbit, and to enter the next."""
    start = campaign.party_vessel.position
    orbits = [] if start.mooring is Mooring.SPACE else [start]
    if key != GALAXY:
        orbits.append(position_at(campaign.atlas, key, target))
    return sum(orbit_fuel(campaign, body_at(campaign.atlas, position)) for position in orbits)
