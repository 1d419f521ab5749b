"""What the book does not allow aboard. The GM is warned, and may do it anyway."""

from collections.abc import Iterator

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.ships.crew import Character, Skill, Station
from fernstern.rules.starslayers.ships.ship import Design, Ship, Size, Stat
from fernstern.rules.starslayers.ships.values import intact_value, why_untrained
from fernstern.rules.starslayers.ships.words import STATION_NAMES

_TRAINED = {Station.PILOT: Skill.PILOT, Station.NAVIGATOR: Skill.NAVIGATE}


def _exists(rules: Rulebook, thing: str, size: Size) -> bool:
    return f"equipment.{thing}.{size.value}" in rules


def design_warnings(design: Design) -> Iterator[Message]:
    if design.least_crew > design.most_crew:
        yield msg("The usual crew is more than life support can sustain.")
    if bool(design.stats.get(Stat.SHIELDS)) != bool(design.stats.get(Stat.GENERATOR)):
        yield msg("Shields and a generator need each other.")


def weapon_warnings(rules: Rulebook, ship: Ship) -> Iterator[Message]:
    outfit, size = ship.outfit, ship.size
    if any(mount.is_turret for mount in outfit.guns) and not _exists(rules, "turret", size):
        yield msg("The book has no turret for size class {size}.", size=size.value)
    if outfit.guns and intact_value(ship, Stat.WEAPONS).total <= 0:
        yield msg("Guns need a weapon control system: Weapons is 0.")
    if outfit.bays and not _exists(rules, "bay", size):
        yield msg("The book has no missile bay for size class {size}.", size=size.value)
    elif outfit.bays > ship.design.most_bays:
        yield msg("More missile bays than this type has room for ({most}).", most=ship.design.most_bays)
    if any(outfit.ordnance.values()) and not outfit.bays:
        yield msg("Missiles, flares and decoys need a missile bay.")


def scanner_warnings(rules: Rulebook, ship: Ship) -> Iterator[Message]:
    if ship.outfit.jammer > (most := rules.whole("limit.jammer")):
        yield msg("A jammer goes no further than {most:signed}.", most=-most)
    if ship.outfit.jamming:
        yield msg("While it jams, the ship cannot scan actively.")


def equipment_warnings(rules: Rulebook, ship: Ship) -> Iterator[Message]:
    outfit, size = ship.outfit, ship.size
    if outfit.psilium_filter and not _exists(rules, "psilium_filter", size):
        yield msg("The book has no psilium filter for size class {size}.", size=size.value)
    if (beam := outfit.tractor_beam) and not _exists(rules, "tractor_beam", beam):
        yield msg("The book has no tractor beam of size class {size}.", size=beam.value)
    elif beam and beam.number > size.number:
        yield msg("The tractor beam is of a larger class than the ship.")
    if outfit.spares > (most := most_spares(rules, size)):
        yield msg("There is room for spares worth {most:credits} at most.", most=most)


def most_spares(rules: Rulebook, size: Size) -> int:
    return rules.whole(f"limit.spares.{size.value}")


def crew_warnings(ship: Ship) -> Iterator[Message]:
    if len(ship.crew) > (most := ship.design.most_crew):
        yield msg("{aboard} are aboard, and life support sustains {most}.", aboard=len(ship.crew), most=most)


def station_warnings(ship: Ship, who: Character) -> Iterator[Message]:
    station = who.station
    if station not in ship.stations:
        yield msg("The ship has no gun at this station.")
    elif station in _TRAINED and (reason := why_untrained(ship, who, _TRAINED[station])):
        yield reason
    shared = sum(other.station is station for other in ship.crew) > 1
    if shared and (station in _TRAINED or station in {mount.station for mount in ship.outfit.guns}):
        yield msg("{station}: only one can work here at a time.", station=STATION_NAMES[station])


def vacant_station(ship: Ship) -> Station:
    """Where a newcomer is needed most."""
    guns = (station for station in Station if station in {mount.station for mount in ship.outfit.guns})
    wanted = (Station.PILOT, *guns, Station.ENGINEER)
    return next((station for station in wanted if not ship.at(station)), Station.PASSENGER)
