"""A campaign's own ships or people under a system of the kit, and how they go into a fight and come back."""

from collections.abc import Iterable
from enum import Enum
from typing import Any

from attrs import evolve, frozen

from fernstern.rules.common.names import checked_alias, checked_name, series_of
from fernstern.rules.fights.state import Fate
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.messages import Refusal, msg
from fernstern.rules.skirmish.lasting import as_new, at_rest, derived_again, staged
from fernstern.rules.skirmish.mechanics import Look, Mechanics
from fernstern.rules.skirmish.participants import newcomer, require_form
from fernstern.rules.skirmish.state import AnySkirmishEncounter, AnySkirmishState, Scene, Sheet, Unit
from fernstern.rules.stored import stored

MOST_MEMBERS = 200


@stored("skirmish.Role")
class Role(Enum):
    """The party pays for its own. Damage lasts for all but a template, of which a fight gets copies."""

    PARTY = "party"
    OTHER = "other"
    TEMPLATE = "template"


ROLE_NAMES = {
    Role.PARTY: msg("The party's"),
    Role.OTHER: msg("Friend or foe"),
    Role.TEMPLATE: msg("Template"),
}


@stored("skirmish.Member")
@frozen(kw_only=True)
class Member:
    """A ship or a person on the roster. One that is not `Fate.ACTIVE` is out of action."""

    id: str
    name: str
    alias: str = ""
    role: Role = Role.PARTY
    sheet: Sheet
    fate: Fate = Fate.ACTIVE
    temperament: Temperament = Temperament.AGGRESSIVE

    @property
    def public_name(self) -> str:
        return self.alias or self.name

    @property
    def unit(self) -> Unit[Any]:
        """On its own, as the rules take it between fights."""
        return Unit(
            id=self.id,
            name=self.name,
            alias=self.alias,
            side=self.role.value,
            sheet=self.sheet,
            temperament=self.temperament,
        )


@stored("skirmish.Roster")
@frozen(kw_only=True)
class Roster:
    """The `scene` holds the campaign's tables and options, which all its encounters share."""

    rules: str
    scene: Scene
    members: tuple[Member, ...] = ()

    def find(self, id_: str) -> Member | None:
        return next((member for member in self.members if member.id == id_), None)

    def member(self, id_: str) -> Member:
        if member := self.find(id_):
            return member
        raise Refusal(msg("That one is no longer on the roster."))

    def with_member(self, new: Member) -> "Roster":
        """In the place of the one with its id, or else at the end."""
        members = {member.id: member for member in (*self.members, new)}
        return evolve(self, members=tuple(members.values()))

    @property
    def aliases(self) -> dict[str, str]:
        return {member.id: member.alias for member in self.members}

    @property
    def party(self) -> list[Member]:
        return [member for member in self.members if member.role is Role.PARTY]


def look_of(mechanics: Mechanics[Any, Any], roster: Roster, member: Member) -> Look:
    return mechanics.look(member.unit, roster.scene)


def checked(mechanics: Mechanics[Any, Any], member: Member) -> Member:
    """Validated, and tidied for keeping."""
    require_form(member.sheet, mechanics.sheet_type)
    return evolve(
        member,
        name=checked_name(member.name),
        alias=checked_alias(member.alias),
        sheet=at_rest(member.sheet),
        fate=Fate.ACTIVE if member.fate is Fate.ESCAPED else member.fate,
    )


def standing_for(unit: Unit[Any], member: Member) -> Unit[Any]:
    """The unit as the member is now, where and how the fight has it."""
    return evolve(
        unit,
        member=member.id,
        name=member.name,
        alias=member.alias,
        sheet=staged(member.sheet, unit.sheet),
        fate=member.fate,
        temperament=member.temperament,
    )


def come_back(member: Member, unit: Unit[Any]) -> Member:
    """The member as that unit leaves it."""
    # A fight hands the numbers of a series out anew, so that none betrays a hidden unit.
    renumbered = series_of(unit.name)[0] == series_of(member.name)[0]
    return evolve(
        member,
        name=member.name if renumbered else unit.name,
        alias=unit.alias,
        sheet=derived_again(at_rest(unit.sheet), member.sheet),
        fate=Fate.ACTIVE if unit.fate is Fate.ESCAPED else unit.fate,
        temperament=unit.temperament,
    )


def is_free(member: Member, units: Iterable[Unit[Any]]) -> bool:
    """Whether it can join those units in person."""
    there = any(unit.member == member.id for unit in units)
    return member.role is not Role.TEMPLATE and member.fate is Fate.ACTIVE and not there


def recruit(
    mechanics: Mechanics[Any, Any], fight: AnySkirmishEncounter | AnySkirmishState, member: Member, side: str
) -> Unit[Any]:
    """The member in person if it is free, and else a copy. Only a template passes on its damage."""
    sheet = member.sheet if member.role is Role.TEMPLATE else as_new(member.sheet)
    unit = newcomer(mechanics, fight, member.name, side, sheet)
    if is_free(member, fight.units):
        return standing_for(unit, member)
    return evolve(unit, alias=member.alias, temperament=member.temperament)


def up_to_date(roster: Roster, encounter: AnySkirmishEncounter) -> AnySkirmishEncounter:
    """With the campaign's tables, and its members as they are now. One who has left the roster is a copy."""

    def now(unit: Unit[Any]) -> Unit[Any]:
        member = roster.find(unit.member)
        if member and member.role is not Role.TEMPLATE:
            return standing_for(unit, member)
        return evolve(unit, member="", fate=Fate.ACTIVE) if unit.member else unit

    units = tuple(map(now, encounter.units))
    return evolve(encounter, units=units, scene=staged(roster.scene, encounter.scene))
