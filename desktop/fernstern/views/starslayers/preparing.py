"""The changes that the editor makes to an encounter."""

from collections.abc import Iterable

from attrs import evolve

from fernstern.campaign.commands.encounters import PutEncounter
from fernstern.campaign.starslayers.muster import enlisted, vessel_craft
from fernstern.campaign.state import Campaign, Vessel
from fernstern.models.encounters import Preparation, further_side, usual_sides
from fernstern.rules.fights import Side
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.state import Craft


def between(campaign: Campaign, vessels: Iterable[Vessel]) -> Encounter:
    party, enemy = usual_sides()
    crafts: list[Craft] = []
    for vessel in vessels:
        side = party if vessel.owned or vessel.id == campaign.party else enemy
        crafts.append(enlisted(campaign, vessel_craft(campaign, vessel), side.id, crafts))
    return Encounter(sides=(party, enemy), crafts=tuple(crafts), opener=enemy.id)


class ShipPreparation:
    def __init__(self, preparation: Preparation) -> None:
        self.preparation, self.model = preparation, preparation.model

    @property
    def place(self) -> int:
        return self.preparation.place

    @property
    def encounter(self) -> Encounter:
        """A field may still ask while another system's editor takes over, and gets an empty one."""
        encounter = self.preparation.encounter
        return encounter if isinstance(encounter, Encounter) else between(self.model.campaign, ())

    def putting(self, encounter: Encounter) -> PutEncounter:
        return self.preparation.putting(encounter)

    def putting_craft(self, changed: Craft) -> PutEncounter:
        encounter = self.encounter
        crafts = tuple(changed if craft.id == changed.id else craft for craft in encounter.crafts)
        return self.putting(evolve(encounter, crafts=crafts))

    def putting_side(self, changed: Side) -> PutEncounter:
        encounter = self.encounter
        sides = tuple(changed if side.id == changed.id else side for side in encounter.sides)
        return self.putting(evolve(encounter, sides=sides))

    def add_craft(self, craft: Craft, side: str) -> None:
        encounter = self.encounter
        craft = enlisted(self.model.campaign, craft, side, encounter.crafts)
        self.preparation.put(
            evolve(encounter, crafts=(*encounter.crafts, craft)), msg("Add {name}", name=craft.name)
        )

    def remove_craft(self, id_: str) -> None:
        encounter = self.encounter
        crafts = tuple(craft for craft in encounter.crafts if craft.id != id_)
        self.preparation.put(evolve(encounter, crafts=crafts), msg("Remove the ship"))

    def add_side(self) -> None:
        encounter = self.encounter
        sides = (*encounter.sides, further_side(encounter.sides))
        self.preparation.put(evolve(encounter, sides=sides), msg("Add a side"))

    def remove_side(self, id_: str) -> None:
        """Its ships go with it."""
        encounter = self.encounter
        sides = tuple(side for side in encounter.sides if side.id != id_)
        crafts = tuple(craft for craft in encounter.crafts if craft.side != id_)
        opener = sides[-1].id if encounter.opener == id_ else encounter.opener
        self.preparation.put(
            evolve(encounter, sides=sides, crafts=crafts, opener=opener), msg("Remove the side")
        )
