"""A fight under the names that the players know.

A ship or a person with an `alias` goes by that. So far as a crew is not `known`, nor on the players' side,
its members go by their stations.

Messages hold names as plain arguments. Which arguments those are is told by their keys, and whose names
they are by the units of the event, so that namesakes are told apart and a former name is masked too.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from attrs import evolve

from fernstern.campaign.parts.rule_systems import HOME
from fernstern.rules.common.names import free_name
from fernstern.rules.dice.terms import Term, Value
from fernstern.rules.fights.events import Event, Kind
from fernstern.rules.fights.state import AnyFightState, changed
from fernstern.rules.messages import Argument, Message, msg, with_texts_replaced
from fernstern.rules.starslayers.ships.crew import Character, Station
from fernstern.rules.starslayers.ships.ship import Mount, Ship
from fernstern.rules.starslayers.ships.words import STATION_NAMES

T = TypeVar("T")
StateT = TypeVar("StateT", bound=AnyFightState)

_NAME_KEYS = frozenset({"name", "ship", "ships", "target", "other", "key", "what"})
_BARE = "{name}"
_ABOARD = frozenset({"{name} ({ship})", "Autopilot of {ship}"})
_ROLES = {**dict.fromkeys((mount.station for mount in Mount), msg("Gunner")), Station.PILOT: msg("Pilot")}
_SOMEBODY = msg("Crew member")
_MOST_REMEMBERED = 20_000


class _Person(NamedTuple):
    """One who goes by a `station` is the `number`th there."""

    id: str
    name: str
    alias: str
    station: Station | None
    number: int

    @property
    def mask(self) -> str | Message | None:
        if self.station is None:
            return self.alias or None
        role = _ROLES.get(self.station) or STATION_NAMES[self.station]
        return role if self.number == 1 else Message("{role} {number}", {"role": role, "number": self.number})


class _Bearer(NamedTuple):
    """A unit's names. The `mask` is empty if the players know the true one."""

    id: str
    name: str
    mask: str
    hidden: bool
    strangers: bool
    crew: tuple[_Person, ...]


class Masks:
    """The players' names as they stand in `state`, for that state and the earlier ones of its fight."""

    def __init__(self, state: AnyFightState) -> None:
        self._masker = _masker(tuple(_bearers(state)), state.rules == HOME)

    def state(self, state: StateT) -> StateT:
        """Only for showing: the name of one who goes by a station is a message, so that it translates."""
        masker = self._masker
        if any(unit.id not in masker.bearers for unit in state.units):
            masker = Masks(state)._masker
        if not masker.masks_anyone:
            return state
        units, log = tuple(map(masker.units, state.units)), tuple(map(masker.events, state.log))
        return changed(state, units=units, log=log)

    def alias(self, unit: str) -> str:
        """With its number among twins. It is empty if the players know the true name."""
        return self._masker.bearers[unit].mask

    def message(self, message: Message, *about: str) -> Message:
        """`about` are the ids of the units that it names, if known. Otherwise a shared name is masked."""
        return _Reading(self._masker, about).message(message)

    def value(self, value: Value, *about: str) -> Value:
        """The reason for a term may name a technician."""
        return _Reading(self._masker, about).value(value)


def _replaced(message: Message, replace: Callable[[Message, str, str], Argument]) -> Message:
    """`replace` gets each argument that may be a name, at any depth, after its message and its key."""
    return with_texts_replaced(
        message, lambda inner, key, text: replace(inner, key, text) if key in _NAME_KEYS else text
    )


def _bearers(state: AnyFightState) -> Iterator[_Bearer]:
    units: Sequence[Any] = state.units
    masks = _numbered_aliases(units, state.log)
    for unit in units:
        strangers = not state.side(unit.side).friendly
        crew = _people(unit.ship.crew, strangers=strangers) if state.rules == HOME else ()
        yield _Bearer(unit.id, unit.name, masks.get(unit.id, ""), unit.hidden, strangers, tuple(crew))


def _numbered_aliases(units: Sequence[Any], log: Sequence[Event]) -> Mapping[str, str]:
    """Twins are numbered in the order in which the players met them, so no gap betrays a hidden one."""
    if not any(unit.alias for unit in units):
        return {}
    met: dict[str, int] = {}
    for number, event in enumerate(log):
        for id_ in () if event.secret else event.units:
            if id_ not in met:
                met[id_] = number if event.kind is Kind.APPEAR else -1
    names: dict[str, str] = {}
    for unit in sorted(units, key=lambda u: (met.get(u.id, len(log) if u.hidden else -1), bool(u.alias))):
        names[unit.id] = free_name(unit.alias, names.values()) if unit.alias else unit.name
    return {unit.id: names[unit.id] for unit in units if unit.alias}


def _people(crew: Sequence[Character], *, strangers: bool) -> Iterator[_Person]:
    counted = Counter[str]()
    for who in crew:
        role = (_ROLES.get(who.station) or STATION_NAMES[who.station]).id
        counted[role] += 1
        nameless = (strangers or who.prisoner) and not who.introduced
        yield _Person(who.id, who.name, who.alias, who.station if nameless else None, counted[role])


class _Once(Generic[T]):
    """A function that remembers its results by the identity of its argument, which need not be hashable."""

    def __init__(self, function: Callable[[T], T]) -> None:
        self._function = function
        self._results: dict[int, tuple[T, T]] = {}

    def __call__(self, argument: T) -> T:
        found = self._results.get(id(argument))
        if found is None:
            if len(self._results) >= _MOST_REMEMBERED:
                self._results.clear()
            found = self._results[id(argument)] = argument, self._function(argument)
        return found[1]


class _Masker:
    """Masks the parts of a fight under one set of names. With `crews`, a `name` is that of a character."""

    def __init__(self, bearers: Sequence[_Bearer], crews: bool) -> None:
        self.bearers, self.crews = {bearer.id: bearer for bearer in bearers}, crews
        self.masks_anyone = any(
            b.mask or (b.strangers and crews) or any(p.mask for p in b.crew) for b in bearers
        )
        self.events = _Once(self._event)
        self._ships: dict[str, tuple[Ship, Ship]] = {}

    def units(self, unit: Any) -> Any:
        bearer = self.bearers[unit.id]
        changes: dict[str, object] = {"name": bearer.mask} if bearer.mask else {}
        if self.crews and (ship := self._ship(bearer, unit.ship)) is not unit.ship:
            changes["ship"] = ship
        return evolve(unit, **changes) if changes else unit

    def _ship(self, bearer: _Bearer, ship: Ship) -> Ship:
        """The last one is kept, as a ship remembers the values that have been worked out for it."""
        if bearer.id not in self._ships or self._ships[bearer.id][0] is not ship:
            people = (*_people(ship.crew, strangers=bearer.strangers), *bearer.crew)
            masks: dict[str, Any] = {person.id: person.mask for person in people}
            crew = tuple(evolve(who, name=masks[who.id]) if masks[who.id] else who for who in ship.crew)
            self._ships[bearer.id] = ship, ship if crew == ship.crew else evolve(ship, crew=crew)
        return self._ships[bearer.id][1]

    def _event(self, event: Event) -> Event:
        # A missile's roll is its shooter's, but its line names only the target.
        first = event.target if event.kind is Kind.HOMING else None
        about = [id_ for id_ in (first, *event.units, event.actor, event.target) if id_]
        reading = _Reading(self, about, event.crew)
        texts = {"text": event.text, "outcome": event.outcome, "figures": event.figures}
        changes: dict[str, Any] = {
            key: new for key, old in texts.items() if old and (new := reading.message(old)) is not old
        }
        if event.value and (value := reading.value(event.value)) is not event.value:
            changes["value"] = value
        return evolve(event, **changes) if changes else event


_masker = lru_cache(maxsize=2)(_Masker)


class _Reading:
    """Goes through the names in one event or prompt, which is `about` some units, its subject first."""

    def __init__(self, masker: _Masker, about: Sequence[str], crew: str | None = None) -> None:
        self._masker, self._crew = masker, crew
        self._about = [masker.bearers[id_] for id_ in dict.fromkeys(about) if id_ in masker.bearers]
        self._unnamed = list(self._about)

    def message(self, message: Message) -> Message:
        return _replaced(message, self._name)

    def value(self, value: Value) -> Value:
        if not any(term.reason.arguments for term in value.terms):
            return value
        # A term may name any technician aboard, whoever rolls.
        reading = _Reading(self._masker, [bearer.id for bearer in self._about])
        return Value(tuple([Term(term.amount, reading.message(term.reason)) for term in value.terms]))

    def _name(self, message: Message, key: str, name: str) -> Argument:
        if self._masker.crews and key == "name":
            return self._person(name, message) or name
        if message.id == _BARE:
            return name  # That of a weapon or a part.
        if message.id in _ABOARD and self._about:
            return self._named(self._about[0]).mask or name
        unit = self._unit(name)
        return (unit and self._named(unit).mask) or name

    def _named(self, unit: _Bearer) -> _Bearer:
        self._unnamed = [each for each in self._unnamed if each is not unit]
        return unit

    def _unit(self, name: str) -> _Bearer | None:
        """A name that none of the event's units bears is a former one of the next that is yet to be named."""
        bearers = [unit for unit in (*self._unnamed, *reversed(self._about)) if unit.name == name]
        renamed = [unit for unit in self._unnamed[:1] or self._about[-1:] if unit.mask]
        return next(iter(bearers or renamed or self._masked_first(name)), None)

    def _masked_first(self, name: str) -> list[_Bearer]:
        bearers = (unit for unit in self._masker.bearers.values() if unit.name == name)
        return sorted(bearers, key=lambda unit: (unit.hidden, not unit.mask))

    def _person(self, name: str, message: Message) -> str | Message | None:
        ship = message.arguments.get("ship")
        if self._about:
            units = [self._named(self._about[0])]
        elif isinstance(ship, str):
            units = self._masked_first(ship)
        else:
            units = sorted(self._masker.bearers.values(), key=lambda unit: (unit.hidden, unit.strangers))
            units = [unit for unit in units if any(person.name == name for person in unit.crew)]
        for unit in units:
            people = [person for person in unit.crew if f"{unit.id}/{person.id}" == self._crew]
            if people := people or [person for person in unit.crew if person.name == name]:
                return next(filter(None, (person.mask for person in people)), None)
        # Renamed since, or no longer aboard.
        masked = any(unit.strangers or any(person.alias for person in unit.crew) for unit in units)
        return _SOMEBODY if masked else None
