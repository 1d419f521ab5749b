"""Getting ships ready for a fight: crew, missiles, and names and initiatives that do not clash."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from attrs import evolve, frozen

from fernstern.campaign.fights.starslayers.daily_talents import wreckers_used
from fernstern.campaign.fights.starslayers.place import (
    ELSEWHERE,
    at_the_scene,
    beside,
    departure_fuel,
    height_at,
    in_its_surroundings,
    is_elsewhere,
    why_unfit,
)
from fernstern.campaign.maps.hosts import current_host, host_of, vessel_of
from fernstern.campaign.state import Campaign, Vessel
from fernstern.rules.common.names import free_name, ids_after
from fernstern.rules.fights.state import Fate
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.state import Height, Unit
from fernstern.rules.starslayers.repairs.hazards import is_wreck
from fernstern.rules.starslayers.repairs.replacements import destroyed_units
from fernstern.rules.starslayers.ships.crew import Character, Station
from fernstern.rules.starslayers.ships.ship import Mount, Ordnance, Ship, Stat
from fernstern.rules.starslayers.ships.values import initiative, stat_value, why_no_jump
from fernstern.rules.starslayers.ships.words import STATION_NAMES
from fernstern.rules.stored import stored

# The book gives NPC ships neither initiatives nor missiles, so these are our guesses.
_PILOTS_INITIATIVE, _GUNNERS_INITIATIVE, _HIGHEST_INITIATIVE = 9, 7, 20
_LOAD_OF_A_BAY = {Ordnance.STANDARD: 2, Ordnance.GUIDED_A: 1}


@stored("Titles")
@frozen
class Titles:
    """What the members of a typical crew are called."""

    pilot: str
    gunner: str


def initiatives(ships: Iterable[Ship]) -> list[int]:
    return [initiative(who).total for ship in ships for who in ship.crew]


def with_free_initiative(who: Character, taken: Sequence[int]) -> Character:
    """The nearest that nobody has, as a tie costs a roll. In a crowd, the one that the fewest have."""
    usual = _PILOTS_INITIATIVE if who.station is Station.PILOT else _GUNNERS_INITIATIVE
    wanted, sharing = initiative(who).total or usual, Counter(taken)
    choices = (wanted, *range(1, _HIGHEST_INITIATIVE + 1))
    return evolve(who, typed_initiative=min(choices, key=lambda n: (sharing[n], abs(n - wanted))))


def lacks_initiative(who: Character) -> bool:
    return not who.player and not who.prisoner and who.typed_initiative is None and initiative(who).total == 0


def _unmanned_guns(ship: Ship) -> list[Station]:
    return [gun.station for gun in ship.outfit.guns if gun is not Mount.BOW and not ship.at(gun.station)]


def crew_gaps(ship: Ship) -> Iterator[Message]:
    if ship.pilot is None:
        seated = ship.at(Station.PILOT)
        yield msg("{name} cannot fly.", name=seated.name) if seated else msg("It has no pilot.")
    if guns := _unmanned_guns(ship):
        yield msg("Unmanned: {guns}.", guns=tuple(STATION_NAMES[gun] for gun in guns))
    if slow := tuple(who.name for who in ship.crew if lacks_initiative(who)):
        yield msg("Without initiative: {names}.", names=slow)


def typical_crew(ship: Ship, titles: Titles) -> list[Character]:
    """For the helm and the guns that nobody works. They have no id and no initiative yet."""
    posts = [] if ship.at(Station.PILOT) else [(Station.PILOT, titles.pilot)]
    crew: list[Character] = []
    for station, title in (*posts, *((gun, titles.gunner) for gun in _unmanned_guns(ship))):
        name = free_name(title, [who.name for who in (*ship.crew, *crew)])
        crew.append(Character(id="", name=name, station=station, overall=ship.design.typical_pilot))
    return crew


def typical_unit(ship: Ship, name: str, titles: Titles) -> Unit:
    """An empty ship gets a crew and, unless it has some, missiles. `enlisted` gives it an id and a side."""
    crew = tuple(evolve(who, id=str(n)) for n, who in enumerate(typical_crew(ship, titles), start=1))
    outfit = ship.outfit
    if outfit.bays and not outfit.ordnance:
        outfit = evolve(outfit, ordnance={kind: n * outfit.bays for kind, n in _LOAD_OF_A_BAY.items()})
    ship = evolve(ship, crew=crew, outfit=outfit)
    return Unit(id="", name=name, side="", ship=ship, stationary=ship.design.stats[Stat.SPEED] == 0)


def as_it_is_now(campaign: Campaign, unit: Unit, host: Vessel | None = None) -> Unit:
    """A prepared unit at the `host`'s place. A ship of the campaign is as the maps have it now."""
    vessel = vessel_of(campaign, unit)
    if vessel is None:
        height = height_at(campaign, unit, beside(host)) if host else Height.SPACE
        return evolve(unit, vessel=None, height=height)
    vessel, ship = at_the_scene(vessel, host), vessel.ship
    drained = max(ship.shields_lost, 0) if Stat.GENERATOR in destroyed_units(ship) else 0
    unit = evolve(unit, name=vessel.name, alias=vessel.alias, ship=ship)
    return evolve(
        unit,
        wreckers_used=wreckers_used(ship, campaign.clock),
        grounded=_why_grounded(campaign, vessel),
        height=height_at(campaign, unit, vessel.position),
        fate=Fate.DISABLED if is_wreck(ship) else Fate.ACTIVE,
        shields_lost=drained,
        shields_down=0 < stat_value(ship, Stat.SHIELDS).total <= drained,
    )


def _why_grounded(campaign: Campaign, vessel: Vessel) -> Message | None:
    if not why_no_jump(vessel.ship) and vessel.ready_at > campaign.clock:
        return msg("The drive is cooling down.")
    shortest = campaign.tariff.system_jump if vessel.position.system else campaign.tariff.cluster
    if vessel.fuel < departure_fuel(campaign, vessel) + shortest.fuel:
        return msg("There is too little fuel for a jump.")
    return None


def up_to_date(campaign: Campaign, encounter: Encounter) -> Encounter:
    host = host_of(campaign, encounter)
    units = tuple(as_it_is_now(campaign, unit, host) for unit in encounter.units)
    return in_its_surroundings(campaign, evolve(encounter, units=units), host)


def as_it_joins(campaign: Campaign, unit: Unit, *, summoned: bool) -> Unit:
    """For the fight that is on. A ship that is elsewhere comes only if the GM has `summoned` it."""
    host, vessel = current_host(campaign), vessel_of(campaign, unit)
    away = vessel is not None and is_elsewhere(vessel, host)
    if vessel is not None and (reason := why_unfit(vessel) or (ELSEWHERE if away and not summoned else None)):
        raise Refusal(msg("{ship}: {reason}", ship=vessel.name, reason=reason))
    return evolve(as_it_is_now(campaign, unit, host), summoned=away)


def vessel_unit(campaign: Campaign, vessel: Vessel) -> Unit:
    unit = Unit(id="", name=vessel.name, side="", ship=vessel.ship, vessel=vessel.id, hidden=vessel.hidden)
    if vessel.owned:
        unit = evolve(unit, temperament=Temperament.CAUTIOUS)
    return as_it_is_now(campaign, unit)


def enlisted(campaign: Campaign, unit: Unit, side: str, among: Sequence[Unit]) -> Unit:
    """As it joins others. Its initiatives also avoid those on the party's ships, which may follow."""
    unit = evolve(unit, id=next(ids_after(other.id for other in among)), side=side)
    if unit.vessel is not None:
        return unit
    taken = initiatives(other.ship for other in among if other.vessel is None)
    present = {other.vessel for other in among}
    taken += initiatives(v.ship for v in campaign.vessels if v.owned or v.id in present)
    crew: list[Character] = []
    for who in unit.ship.crew:
        crew.append(with_free_initiative(who, taken))
        taken.append(initiative(crew[-1]).total)
    name = free_name(unit.name, {other.name for other in among})
    return evolve(unit, name=name, ship=evolve(unit.ship, crew=tuple(crew)))
