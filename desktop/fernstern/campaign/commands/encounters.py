"""Fights that are prepared ahead. None of this reaches the logbook or the table."""

from attrs import evolve, frozen

from fernstern.campaign.commands.crew import AddCharacter, EditCharacter, checked_name, require_not_negative
from fernstern.campaign.muster import (
    Titles,
    initiatives,
    lacks_initiative,
    typical_crew,
    with_free_initiative,
)
from fernstern.campaign.state import Campaign
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.questions import Asker
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.state import Craft


def _require_place(place: int, places: int) -> None:
    if not 0 <= place < places:
        raise Refusal(msg("That encounter no longer exists."))


def _checked_craft(craft: Craft) -> Craft:
    ship = craft.ship
    require_not_negative(*ship.design.stats.values(), ship.outfit.bays, *ship.outfit.ordnance.values())
    for who in ship.crew:
        require_not_negative(who.overall, who.typed_initiative, *who.typed.values())
    return evolve(craft, name=checked_name(craft.name))


def _checked(encounter: Encounter) -> Encounter:
    crafts, sides = encounter.crafts, {side.id for side in encounter.sides}
    require_not_negative(encounter.clicks, encounter.obstacles)
    if len(sides) < max(len(encounter.sides), 2):
        raise Refusal(msg("An encounter needs two different sides or more."))
    if not {craft.side for craft in crafts} <= sides or encounter.opener not in {None, *sides}:
        raise Refusal(msg("That side is not in this fight."))
    if len({craft.id for craft in crafts}) < len(crafts) or any("/" in craft.id for craft in crafts):
        raise Refusal(msg("Every ship needs an id of its own, without a slash."))
    vessels = [craft.vessel for craft in crafts if craft.vessel is not None]
    if len(set(vessels)) < len(vessels):
        raise Refusal(msg("A ship of the campaign can take part only once."))
    return evolve(
        encounter,
        name=checked_name(encounter.name) if encounter.name.strip() else "",
        sides=tuple(evolve(side, name=checked_name(side.name)) for side in encounter.sides),
        crafts=tuple(map(_checked_craft, crafts)),
    )


@frozen
class PutEncounter:
    """Replaces the encounter at this place in the list. The place after the last adds one."""

    place: int
    encounter: Encounter
    label: Message

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        old = campaign.encounters
        _require_place(self.place, len(old) + 1)
        encounters = (*old[: self.place], _checked(self.encounter), *old[self.place + 1 :])
        return evolve(campaign, encounters=encounters)


@frozen
class DeleteEncounter:
    place: int

    @property
    def label(self) -> Message:
        return msg("Delete the encounter")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        old = campaign.encounters
        _require_place(self.place, len(old))
        return evolve(campaign, encounters=(*old[: self.place], *old[self.place + 1 :]))


@frozen
class CompleteCrew:
    """NPCs take the empty helm and guns of a campaign ship. Their initiatives avoid those `taken`."""

    vessel: str
    titles: Titles
    taken: tuple[int, ...] = ()

    @property
    def label(self) -> Message:
        return msg("Add a typical crew")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        ship = campaign.vessel(self.vessel).ship
        wanting = [*filter(lacks_initiative, ship.crew), *typical_crew(ship, self.titles)]
        if not wanting:
            raise Refusal(msg("The helm and every gun are taken. Change the crew under Ship & crew."))
        for who in wanting:
            taken = [*self.taken, *initiatives([campaign.vessel(self.vessel).ship])]
            command = EditCharacter if who in ship.crew else AddCharacter
            campaign = command(self.vessel, with_free_initiative(who, taken)).apply(campaign, ask)
        return campaign
