"""The changes that the editor makes to an encounter."""

from collections.abc import Iterable

from attrs import evolve

from fernstern.campaign.commands.fights.encounters import PutEncounter
from fernstern.campaign.fights.starslayers.enter_fight import enlisted, vessel_unit
from fernstern.campaign.state import Campaign, Vessel
from fernstern.models.fights.encounters import EncounterModel, further_side, usual_sides
from fernstern.rules.fights.state import Side
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.state import Unit


def between(campaign: Campaign, vessels: Iterable[Vessel]) -> Encounter:
    party, enemy = usual_sides()
    units: list[Unit] = []
    for vessel in vessels:
        side = party if vessel.owned or vessel.id == campaign.party else enemy
        units.append(enlisted(campaign, vessel_unit(campaign, vessel), side.id, units))
    return Encounter(sides=(party, enemy), units=tuple(units), opener=enemy.id)


class ShipPreparation:
    def __init__(self, preparation: EncounterModel) -> None:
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

    def putting_unit(self, changed: Unit) -> PutEncounter:
        encounter = self.encounter
        units = tuple(changed if unit.id == changed.id else unit for unit in encounter.units)
        return self.putting(evolve(encounter, units=units))

    def putting_side(self, changed: Side) -> PutEncounter:
        encounter = self.encounter
        sides = tuple(changed if side.id == changed.id else side for side in encounter.sides)
        return self.putting(evolve(encounter, sides=sides))

    def add_unit(self, unit: Unit, side: str) -> None:
        encounter = self.encounter
        unit = enlisted(self.model.campaign, unit, side, encounter.units)
        self.preparation.put(
            evolve(encounter, units=(*encounter.units, unit)), msg("Add {name}", name=unit.name)
        )

    def remove_unit(self, id_: str) -> None:
        encounter = self.encounter
        units = tuple(unit for unit in encounter.units if unit.id != id_)
        self.preparation.put(evolve(encounter, units=units), msg("Remove the ship"))

    def add_side(self) -> None:
        encounter = self.encounter
        sides = (*encounter.sides, further_side(encounter.sides))
        self.preparation.put(evolve(encounter, sides=sides), msg("Add a side"))

    def remove_side(self, id_: str) -> None:
        """Its ships go with it."""
        encounter = self.encounter
        sides = tuple(side for side in encounter.sides if side.id != id_)
        units = tuple(unit for unit in encounter.units if unit.side != id_)
        opener = sides[-1].id if encounter.opener == id_ else encounter.opener
        self.preparation.put(
            evolve(encounter, sides=sides, units=units, opener=opener), msg("Remove the side")
        )
