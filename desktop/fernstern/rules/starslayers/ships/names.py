"""What a ship and its crew are called, for the GM and for the players."""

from typing import Any, NamedTuple, Protocol, TypeVar

from attrs import evolve, frozen

from fernstern.rules.common.names import checked_alias, checked_name
from fernstern.rules.starslayers.ships.crew import Character
from fernstern.rules.starslayers.ships.ship import Ship
from fernstern.rules.stored import stored


class Named(Protocol):
    """A ship of the campaign, or one in a fight."""

    @property
    def alias(self) -> str: ...
    @property
    def ship(self) -> Ship: ...


NamedT = TypeVar("NamedT", bound=Named)


class CrewName(NamedTuple):
    """These fields of a `Character`."""

    id: str
    name: str
    alias: str
    known: bool


@stored("Names")
@frozen
class Names:
    """The ship's name for the players, and the names of those aboard."""

    alias: str = ""
    crew: tuple[CrewName, ...] = ()


def names_of(named: Named) -> Names:
    return Names(named.alias, tuple(CrewName(m.id, m.name, m.alias, m.known) for m in named.ship.crew))


def with_names(named: NamedT, names: Names) -> NamedT:
    """Those whom `names` leaves out keep theirs. Raises `Refusal`."""
    given = {each.id: each for each in names.crew}

    def renamed(who: Character) -> Character:
        if (new := given.get(who.id)) is None:
            return who
        return evolve(who, name=checked_name(new.name), alias=checked_alias(new.alias), known=new.known)

    whole: Any = named
    ship = evolve(named.ship, crew=tuple(map(renamed, named.ship.crew)))
    result: NamedT = evolve(whole, alias=checked_alias(names.alias), ship=ship)
    return result
