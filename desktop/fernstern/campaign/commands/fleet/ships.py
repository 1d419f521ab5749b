"""The GM's free hand with ships: nothing here costs time or credits."""

from attrs import evolve, frozen

from fernstern.campaign.commands.fleet.crew import boarded
from fernstern.campaign.fights.peace import require_peace
from fernstern.campaign.fights.starslayers.in_step import hidden_in_fight, named_in_fight, standing_in_fight
from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.logbook.names import without_bearers
from fernstern.campaign.parts.log import LogKind, Topic
from fernstern.campaign.state import Campaign, Vessel
from fernstern.rules.common.names import checked_name, ids_after
from fernstern.rules.common.units import require_not_negative
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.repairs.scars import refitted
from fernstern.rules.starslayers.ships.capsules import require_ranges
from fernstern.rules.starslayers.ships.crew import Character, Station
from fernstern.rules.starslayers.ships.names import Names, with_names
from fernstern.rules.starslayers.ships.ship import Design, Mount, Outfit, Ship
from fernstern.rules.starslayers.ships.words import design_name
from fernstern.rules.stored import stored


def _checked(design: Design) -> Design:
    require_not_negative(*design.stats.values(), design.tank, design.cooldown, design.typical_pilot)
    require_not_negative(design.bays, design.most_bays, design.least_crew, design.most_crew)
    return evolve(design, name=checked_name(design.name))


def launched(
    campaign: Campaign, name: str, ship: Ship, beside: str, alias: str = "", fuel: int | None = None
) -> Campaign:
    """Hidden, last in the list, and by default fully fuelled. Its log line keeps its id from being reused."""
    position, name = campaign.vessel(beside).position, checked_name(name)
    taken = (*(vessel.id for vessel in campaign.vessels), *(entry.vessel for entry in campaign.log))
    vessel = Vessel(
        id=next(ids_after(taken)),
        name=name,
        alias=alias,
        ship=evolve(ship, crew=()),
        position=position,
        hidden=True,
        paid_until=campaign.clock,
    )
    campaign = boarded(evolve(campaign, vessels=(*campaign.vessels, vessel)), vessel.id, ship.crew)
    text = msg("{ship} is put on the maps", ship=name)
    return book(campaign, Topic.SHIP, text, vessel.id, fuel=ship.design.tank if fuel is None else fuel)


def _rebuilt(campaign: Campaign, id_: str, ship: Ship) -> tuple[Campaign, int]:
    """Also gives the fuel to book: a full tank stays full, and a smaller one spills."""
    vessel, design = campaign.vessel(id_), ship.design
    old = vessel.ship.design

    def following(who: Character) -> Character:
        typical = who.station is Station.PILOT and not who.player and who.overall == old.typical_pilot
        return evolve(who, overall=design.typical_pilot) if typical else who

    fuel = design.tank if vessel.fuel >= old.tank else min(vessel.fuel, design.tank)
    ready_at = min(vessel.ready_at, campaign.clock + (design.cooldown or 0))
    ship = evolve(ship, crew=tuple(map(following, ship.crew)))
    return campaign.with_vessel(evolve(vessel, ship=ship, ready_at=ready_at)), fuel - vessel.fuel


@stored("fleet.AddShip")
@frozen
class AddShip:
    """`pilot` is what the NPC at the helm is called."""

    design: Design
    name: str
    pilot: str
    beside: str

    @property
    def label(self) -> Message:
        return msg("Add {name}", name=self.name)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        pilot = Character(id="", name=self.pilot, station=Station.PILOT, overall=self.design.typical_pilot)
        ship = evolve(Ship.new(_checked(self.design)), crew=(pilot,))
        return launched(campaign, self.name, ship, self.beside)


@stored("fleet.DuplicateShip")
@frozen
class DuplicateShip:
    """The copy keeps the name, as “Raider 3” would give away two others. Player characters are not copied."""

    vessel: str

    @property
    def label(self) -> Message:
        return msg("Duplicate the ship")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel = campaign.vessel(self.vessel)
        ship = evolve(vessel.ship, crew=tuple(who for who in vessel.ship.crew if not who.player))
        return launched(campaign, vessel.name, ship, vessel.id, vessel.alias)


@stored("fleet.RemoveShip")
@frozen
class RemoveShip:
    vessel: str

    @property
    def label(self) -> Message:
        return msg("Remove the ship")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel = campaign.vessel(self.vessel)
        if vessel.id == campaign.party:
            raise Refusal(msg("The party needs a ship. Make another one theirs first."))
        require_peace(campaign, vessel.id)
        text = msg("{ship} is taken off the maps", ship=vessel.name)
        campaign = book(
            campaign,
            Topic.SHIP,
            text,
            vessel.id,
            kind=LogKind.REMOVAL,
            detail=vessel.public_name,
            fuel=-vessel.fuel,
        )
        campaign = without_bearers(campaign, vessel.id, [who.id for who in vessel.ship.crew])
        return evolve(campaign, vessels=tuple(other for other in campaign.vessels if other.id != vessel.id))


@stored("fleet.RenameShip")
@frozen
class RenameShip:
    vessel: str
    name: str

    @property
    def label(self) -> Message:
        return msg("Rename the ship")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        campaign = campaign.with_vessel(evolve(campaign.vessel(self.vessel), name=checked_name(self.name)))
        return standing_in_fight(campaign, self.vessel, ask)


@stored("fleet.NameShip")
@frozen
class NameShip:
    """Sets what the players call the ship, and the names of its crew."""

    vessel: str
    names: Names

    @property
    def label(self) -> Message:
        return msg("Change names")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        campaign = campaign.with_vessel(with_names(campaign.vessel(self.vessel), self.names))
        return named_in_fight(campaign, self.vessel, self.names, ask)


@stored("fleet.HideShip")
@frozen
class HideShip:
    vessel: str
    hidden: bool

    @property
    def label(self) -> Message:
        return msg("Hide the ship") if self.hidden else msg("Reveal the ship")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        campaign = campaign.with_vessel(campaign.vessel(self.vessel).with_hidden(self.hidden))
        return hidden_in_fight(campaign, self.vessel, ask)


@stored("fleet.SetOwned")
@frozen
class SetOwned:
    vessel: str
    owned: bool

    @property
    def label(self) -> Message:
        return msg("Change who pays for the ship")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        if self.vessel == campaign.party and not self.owned:
            raise Refusal(msg("The party always pays for its own ship."))
        return campaign.with_vessel(evolve(campaign.vessel(self.vessel), owned=self.owned))


@stored("fleet.MakePartyShip")
@frozen
class MakePartyShip:
    """The players see it and pay for it from now on. Their old ship stays as it is, with its crew."""

    vessel: str

    @property
    def label(self) -> Message:
        return msg("Change the party's ship")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        if self.vessel == campaign.party:
            raise Refusal(msg("This is the party's ship already."))
        campaign = HideShip(self.vessel, hidden=False).apply(campaign, ask)
        vessel = evolve(campaign.vessel(self.vessel), owned=True)
        campaign = evolve(campaign.with_vessel(vessel), party=vessel.id, shown=None)
        if vessel.position.system and vessel.position.body:
            campaign = campaign.charting(vessel.position.system, [vessel.position.body])
        return book(campaign, Topic.SHIP, msg("{ship} is now the party's ship", ship=vessel.name), vessel.id)


@stored("fleet.ChangeType")
@frozen
class ChangeType:
    """An undamaged ship of another type, with that type's guns and bays. Crew and equipment stay."""

    vessel: str
    design: Design
    name: str

    @property
    def label(self) -> Message:
        return msg("Change the ship's type")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        require_peace(campaign, self.vessel)
        old, design = campaign.vessel(self.vessel).ship, _checked(self.design)
        outfit = evolve(old.outfit, guns=design.guns, bays=design.bays)
        campaign = RenameShip(self.vessel, self.name).apply(campaign, ask)
        campaign, fuel = _rebuilt(campaign, self.vessel, Ship(design=design, outfit=outfit, crew=old.crew))
        text = msg("The ship's type is now {type}", type=design_name(design))
        return book(campaign, Topic.SHIP, text, self.vessel, fuel=fuel)


@stored("fleet.EditDesign")
@frozen
class EditDesign:
    """Makes the design the GM's own. Guns and bays that it gains or loses are fitted or taken out."""

    vessel: str
    design: Design

    @property
    def label(self) -> Message:
        return msg("Edit the ship's design")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        ship = campaign.vessel(self.vessel).ship
        new = evolve(_checked(self.design), id="", appearance=self.design.looks)
        old, outfit = ship.design, ship.outfit
        changed = set(old.guns) ^ set(new.guns)
        guns = tuple(mount for mount in Mount if mount in (new.guns if mount in changed else outfit.guns))
        outfit = evolve(outfit, guns=guns, bays=max(outfit.bays + new.bays - old.bays, 0))
        campaign, fuel = _rebuilt(campaign, self.vessel, evolve(ship, design=new, outfit=outfit))
        text = msg("The tank now takes {tank:fuel}", tank=new.tank)
        return book(campaign, Topic.CORRECTION, text, self.vessel, fuel=fuel) if fuel else campaign


@stored("fleet.EditOutfit")
@frozen
class EditOutfit:
    vessel: str
    outfit: Outfit

    @property
    def label(self) -> Message:
        return msg("Edit the ship's equipment")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel, outfit = campaign.vessel(self.vessel), self.outfit
        require_not_negative(*outfit.upgrades.values(), *outfit.ordnance.values(), *outfit.scanners.values())
        require_not_negative(outfit.bays, outfit.jammer, outfit.smugglers_holds, outfit.spares)
        require_not_negative(*(min(lot.worth, lot.pay) for lot in outfit.cargo.lots))
        require_ranges(*outfit.capsules)
        ship = refitted(vessel.ship, evolve(outfit, jamming=outfit.jamming and outfit.jammer > 0))
        filter_left = vessel.filter_left if outfit.psilium_filter else None
        return campaign.with_vessel(evolve(vessel, ship=ship, filter_left=filter_left))


@stored("fleet.SetStructureLost")
@frozen
class SetStructureLost:
    vessel: str
    points: int

    @property
    def label(self) -> Message:
        return msg("Change the structure damage")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        require_not_negative(self.points)
        ship = campaign.vessel(self.vessel).ship
        return campaign.with_ship(self.vessel, evolve(ship, structure_lost=self.points, exploded=False))
