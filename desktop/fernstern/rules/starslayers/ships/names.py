"""What a ship and its crew are called, for the GM and for the players."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol, TypeVar

from attrs import evolve, frozen

from fernstern.rules.common.names import checked_alias, checked_name, free_name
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
    """The fields of a `Character` that say what they are called."""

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


def told_apart(crew: Iterable[Character], before: Iterable[Character]) -> tuple[Character, ...]:
    """A newcomer or a renamed member gets a number if the name is taken, as lines tell people by name."""
    crew, old = list(crew), {(who.id, who.name) for who in before}
    taken = {who.name for who in crew if (who.id, who.name) in old}
    for place, who in enumerate(crew):
        if (who.id, who.name) not in old:
            crew[place] = evolve(who, name=free_name(who.name, taken))
            taken.add(crew[place].name)
    return tuple(crew)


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
    ship = evolve(named.ship, crew=told_apart(map(renamed, named.ship.crew), named.ship.crew))
    result: NamedT = evolve(whole, alias=checked_alias(names.alias), ship=ship)
    return result
