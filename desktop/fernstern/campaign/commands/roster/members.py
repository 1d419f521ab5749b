"""Who is on the roster, and the campaign's tables. None of this reaches the logbook."""

from typing import Any

from attrs import evolve, frozen

from fernstern.campaign.commands.fights.orders import GiveOrder, current_fight
from fernstern.campaign.logbook.names import without_bearers
from fernstern.campaign.parts.rule_systems import FOREIGN, mechanics_of
from fernstern.campaign.roster import roster_of, with_member
from fernstern.campaign.state import Campaign
from fernstern.rules.common.names import free_name, ids_after
from fernstern.rules.dice.questions import Asker
from fernstern.rules.fights.lineup import with_unit
from fernstern.rules.fights.state import AnyFight, Fate
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.skirmish.lasting import as_new
from fernstern.rules.skirmish.orders import PutUnit
from fernstern.rules.skirmish.participants import require_form
from fernstern.rules.skirmish.roster import MOST_MEMBERS, Member, Role, Roster, checked, up_to_date
from fernstern.rules.skirmish.state import Scene, SkirmishEncounter, SkirmishState, Unit
from fernstern.rules.skirmish.upkeep import judged
from fernstern.rules.stored import stored


def _require_at_hand(campaign: Campaign, member: Member) -> None:
    state = campaign.fight.state if campaign.fight else None
    if isinstance(state, SkirmishState) and any(unit.member == member.id for unit in state.units):
        raise Refusal(msg("{name} is in the fight. Change the sheet there.", name=member.name))


def _wear_differs(one: Member, other: Member) -> bool:
    return one.sheet != other.sheet and as_new(one.sheet) == as_new(other.sheet)


def _refreshed(campaign: Campaign, roster: Roster) -> Campaign:
    encounters = tuple(
        up_to_date(roster, each)
        if isinstance(each, SkirmishEncounter) and each.rules == roster.rules
        else each
        for each in campaign.encounters
    )
    return evolve(campaign, roster=roster, encounters=encounters)


@stored("roster.AddMember")
@frozen
class AddMember:
    """It gets an id and a name that are free, and the last place."""

    member: Member

    @property
    def label(self) -> Message:
        return msg("Add {name}", name=self.member.name)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        roster = roster_of(campaign)
        if len(roster.members) >= MOST_MEMBERS:
            raise Refusal(msg("A roster holds {most} at most.", most=MOST_MEMBERS))
        member = checked(mechanics_of(roster.rules), self.member)
        id_ = next(ids_after(each.id for each in roster.members))
        name = free_name(member.name, [each.name for each in roster.members])
        return with_member(campaign, evolve(member, id=id_, name=name))


@stored("roster.PutMember")
@frozen
class PutMember:
    """Its fate follows its damage. The GM's own choice of a fate holds until that changes."""

    member: Member

    @property
    def label(self) -> Message:
        return msg("Edit {name}", name=self.member.name)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        roster = roster_of(campaign)
        mechanics, before = mechanics_of(roster.rules), roster.member(self.member.id)
        _require_at_hand(campaign, before)
        member = checked(mechanics, self.member)
        if member.fate is Fate.ACTIVE or _wear_differs(before, member):
            member = judged(mechanics, roster, member, ask)
        if self.member.fate is Fate.ACTIVE and Fate.ACTIVE not in (before.fate, member.fate):
            raise Refusal(msg("With this damage, {name} is out of action.", name=member.name))
        return with_member(campaign, member)


@stored("roster.RemoveMember")
@frozen
class RemoveMember:
    """Encounters keep a copy in its place."""

    member: str

    @property
    def label(self) -> Message:
        return msg("Take off the roster")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        roster = roster_of(campaign)
        _require_at_hand(campaign, gone := roster.member(self.member))
        campaign = without_bearers(campaign, member=gone.id)
        left = evolve(roster, members=tuple(each for each in roster.members if each is not gone))
        return _refreshed(_refreshed(campaign, roster), left)


@stored("roster.Adopt")
@frozen
class Adopt:
    """Puts a unit on the roster: one of the `encounter` at that place in the list, or else of the fight.

    The table lists the party, so a hidden unit goes among the others.
    """

    unit: str
    role: Role
    encounter: int | None = None

    @property
    def label(self) -> Message:
        return msg("Keep as a template") if self.role is Role.TEMPLATE else msg("Put on the roster")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        place, encounters = self.encounter, campaign.encounters
        if place is not None and place not in range(len(encounters)):
            raise Refusal(msg("That encounter no longer exists."))
        fight = current_fight(campaign).state if place is None else encounters[place]
        unit = self._unit(campaign, fight)
        member = Member(
            id="",
            name=unit.name,
            alias=unit.alias,
            role=Role.OTHER if unit.hidden and self.role is Role.PARTY else self.role,
            sheet=unit.sheet,
            temperament=unit.temperament,
        )
        if self.role is Role.TEMPLATE:
            return AddMember(evolve(member, sheet=as_new(unit.sheet))).apply(campaign, ask)
        if unit.member:
            raise Refusal(msg("{name} is on the roster already.", name=unit.name))
        campaign = AddMember(member).apply(campaign, ask)
        id_ = roster_of(campaign).members[-1].id
        if place is None:
            return GiveOrder(PutUnit(unit.id, member=id_)).apply(campaign, ask)
        assert isinstance(fight, SkirmishEncounter)
        linked = with_unit(fight, evolve(unit, member=id_))
        return evolve(campaign, encounters=(*encounters[:place], linked, *encounters[place + 1 :]))

    def _unit(self, campaign: Campaign, fight: AnyFight) -> Unit[Any]:
        if not isinstance(fight, SkirmishEncounter | SkirmishState) or fight.rules != campaign.system:
            raise Refusal(FOREIGN)
        if isinstance(fight, SkirmishEncounter):
            fight = up_to_date(roster_of(campaign), fight)
        for unit in fight.units:
            if unit.id == self.unit:
                return unit
        raise Refusal(msg("That one is not in this fight."))


@stored("roster.PutTables")
@frozen
class PutTables:
    """The options and tables of all encounters under the campaign's rules."""

    scene: Scene

    @property
    def label(self) -> Message:
        return msg("Change the tables and options")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        roster = roster_of(campaign)
        require_form(self.scene, mechanics_of(roster.rules).scene_type)
        return evolve(campaign, roster=evolve(roster, scene=self.scene))
