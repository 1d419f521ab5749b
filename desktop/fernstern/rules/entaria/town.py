"""What a doctor and a gunsmith do for money."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from fernstern.rules.common.forms import entries
from fernstern.rules.common.units import HOUR
from fernstern.rules.entaria.fighting.ammunition import MAGAZINES_PER_ADVENTURE, counted
from fernstern.rules.entaria.people import Person
from fernstern.rules.entaria.site.squares import Site
from fernstern.rules.entaria.weapons import Weapon
from fernstern.rules.messages import msg
from fernstern.rules.skirmish.mechanics import Service
from fernstern.rules.skirmish.state import Outlay


def _armed(person: Person, weapons: Iterable[Weapon]) -> Person:
    return evolve(person, weapons=tuple(weapons))


def services(person: Person, site: Site) -> Iterator[Service]:
    prices, weapons = site.prices, person.weapons
    if points := person.life - person.life_left:
        outlay = Outlay(points * prices.wound, points * prices.wound_hours * HOUR)
        yield Service(msg("Treat the wounds"), outlay, evolve(person, lost=0))
    if points := sum(weapon.lost for weapon in weapons):
        mended = _armed(person, (evolve(weapon, lost=0) for weapon in weapons))
        yield Service(msg("Mend the weapons"), Outlay(points * prices.weapon), mended)
    if begun := sum(weapon.fired > 0 for weapon in weapons):
        loaded = _armed(person, (evolve(weapon, fired=0) for weapon in weapons))
        yield Service(msg("Fill the magazines"), Outlay(begun * prices.magazine), loaded)
    for place, weapon in enumerate(weapons):
        if counted(site, weapon) and weapon.spares < entries(weapon)["spares"].most:
            name = msg("Buy a magazine: {weapon} ({spares} spare)", weapon=weapon.title, spares=weapon.spares)
            stocked = (*weapons[:place], evolve(weapon, spares=weapon.spares + 1), *weapons[place + 1 :])
            yield Service(name, Outlay(prices.magazine), _armed(person, stocked), extra=True)
    if uncounted := sum(weapon.ranged and not counted(site, weapon) for weapon in weapons):
        outlay = Outlay(uncounted * MAGAZINES_PER_ADVENTURE * prices.magazine)
        yield Service(msg("Buy magazines after the adventure"), outlay, person, extra=True)
