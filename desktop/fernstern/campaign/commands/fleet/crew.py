"""Who is aboard which ship."""

from collections.abc import Iterable

from attrs import evolve, frozen

from fernstern.campaign.fights.peace import require_peace
from fernstern.campaign.fights.starslayers.in_step import named_in_fight
from fernstern.campaign.logbook.names import without_bearers
from fernstern.campaign.state import Campaign
from fernstern.rules.common.names import checked_alias, checked_name, ids_after
from fernstern.rules.common.units import require_not_negative
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.repairs.replacements import with_ruins_marked
from fernstern.rules.starslayers.ships.crew import Character, Station
from fernstern.rules.starslayers.ships.names import names_of, told_apart
from fernstern.rules.stored import stored


def boarded(campaign: Campaign, vessel: str, newcomers: Iterable[Character]) -> Campaign:
    """Each gets an id that nobody has on any ship, so that they can change ships and keep it."""
    ids = ids_after(who.id for each in campaign.vessels for who in each.ship.crew)
    crew = [evolve(_checked(who), id=next(ids)) for who in newcomers]
    return _with_crew(campaign, vessel, (*campaign.vessel(vessel).ship.crew, *crew))


def _checked(who: Character) -> Character:
    figures = (*who.scores.values(), *who.talents.values(), *who.typed.values())
    require_not_negative(who.overall, who.typed_initiative, *figures)
    if who.level < 1:
        raise Refusal(msg("The lowest level is 1."))
    return evolve(who, name=checked_name(who.name), alias=checked_alias(who.alias))


def _member(campaign: Campaign, vessel: str, id_: str) -> Character:
    for who in campaign.vessel(vessel).ship.crew:
        if who.id == id_:
            return who
    raise Refusal(msg("That character is no longer aboard."))


def _with_crew(campaign: Campaign, vessel: str, crew: Iterable[Character]) -> Campaign:
    ship = with_ruins_marked(campaign.vessel(vessel).ship)
    return campaign.with_ship(vessel, evolve(ship, crew=told_apart(crew, ship.crew)))


def _without(campaign: Campaign, vessel: str, id_: str) -> Campaign:
    leaver = _member(campaign, vessel, id_)
    return _with_crew(campaign, vessel, (who for who in campaign.vessel(vessel).ship.crew if who != leaver))


@stored("crew.AddCharacter")
@frozen
class AddCharacter:
    """The character comes last in the crew, with an id of the command's choosing."""

    vessel: str
    character: Character

    @property
    def label(self) -> Message:
        return msg("Add {name}", name=self.character.name)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        return boarded(campaign, self.vessel, [self.character])


@stored("crew.EditCharacter")
@frozen
class EditCharacter:
    vessel: str
    character: Character

    @property
    def label(self) -> Message:
        return msg("Edit {name}", name=self.character.name)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        old, new = _member(campaign, self.vessel, self.character.id), _checked(self.character)
        crew = campaign.vessel(self.vessel).ship.crew
        campaign = _with_crew(campaign, self.vessel, (new if who == old else who for who in crew))
        return named_in_fight(campaign, self.vessel, names_of(campaign.vessel(self.vessel)), ask)


@stored("crew.RemoveCharacter")
@frozen
class RemoveCharacter:
    vessel: str
    id: str

    @property
    def label(self) -> Message:
        return msg("Remove a crew member")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        return _without(without_bearers(campaign, characters=[self.id]), self.vessel, self.id)


@stored("crew.MoveCharacter")
@frozen
class MoveCharacter:
    """They keep their station if the other ship has it free, and are passengers otherwise."""

    vessel: str
    id: str
    to: str

    @property
    def label(self) -> Message:
        return msg("Move to another ship")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        who, ship = _member(campaign, self.vessel, self.id), campaign.vessel(self.to).ship
        require_peace(campaign, self.vessel)
        if self.to == self.vessel:
            raise Refusal(msg("{name} is aboard that ship already.", name=who.name))
        if who.station not in ship.free_stations:
            who = evolve(who, station=Station.PASSENGER)
        return _with_crew(_without(campaign, self.vessel, self.id), self.to, (*ship.crew, who))
