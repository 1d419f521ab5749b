"""The sample campaign, played anew with the GM's own commands and in their language.

The party has carried a cargo from Serenissima by way of Tarnara, and has just reached the rim of Fender,
where pirates wait. The story is ours.
"""

from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.fights.encounters import CompleteCrew, PutEncounter
from fernstern.campaign.commands.fleet.crew import AddCharacter
from fernstern.campaign.commands.fleet.ships import AddShip, EditOutfit, NameShip, RenameShip
from fernstern.campaign.commands.logbook import AddNote, CorrectCredits
from fernstern.campaign.commands.port.mooring import Moor
from fernstern.campaign.commands.port.services import BuyCharts, Refuel
from fernstern.campaign.direct_flights import fly_directly
from fernstern.campaign.fights.starslayers.enter_fight import Titles, enlisted, initiatives, vessel_unit
from fernstern.campaign.state import Campaign, Command, Mooring
from fernstern.language import tr
from fernstern.rules.fights.state import Side
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.combat.encounters import Encounter, Opening
from fernstern.rules.starslayers.combat.state import Unit
from fernstern.rules.starslayers.ships.crew import Calling, Character, Score, Station, Talent
from fernstern.rules.starslayers.ships.names import Names
from fernstern.rules.starslayers.ships.ship import Ordnance
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.ship_catalogue import find_design


def _hero(name: str, station: Station, calling: Calling, *scores: int, talents: dict[str, int]) -> Character:
    return Character(
        id="",
        name=name,
        station=station,
        player=True,
        level=4,
        calling=calling,
        scores=dict(zip(Score, scores, strict=True)),
        talents=talents,
    )


_CREW = (
    _hero(
        "Ilka Voss",
        Station.PILOT,
        Calling.PILOT,
        *(5, 7, 8, 0, 1, 3, 4, 2, 0),
        talents={Talent.FLY_SPACECRAFT.value: 1, Talent.STAR_NAVIGATOR.value: 1},
    ),
    _hero(
        "Brann Okoro",
        Station.TOP_TURRET,
        Calling.FIGHTER,
        *(8, 6, 6, 2, 2, 2, 4, 0, 0),
        talents={Talent.GUNNERY.value: 1, Talent.MARKSMAN.value: 1},
    ),
    _hero(
        "Juno Tessel",
        Station.ENGINEER,
        Calling.TECHNICIAN,
        *(6, 6, 8, 0, 2, 0, 3, 4, 1),
        talents={Talent.MECHATRONICS.value: 2, Talent.SHIELD_TECH.value: 1},
    ),
)


def sample_campaign() -> Campaign:
    return _with_ambush(_with_pirates(_voyage(fresh_campaign(ship="strider"))))


def _after(campaign: Campaign, *commands: Command) -> Campaign:
    for command in commands:
        campaign = play.run(campaign, command)
    return campaign


def _voyage(campaign: Campaign) -> Campaign:
    ship = campaign.party
    job = tr("A job on Serenissima: twelve sealed crates for Mol-Radam, and no questions.")
    campaign = _after(
        campaign,
        RenameShip(ship, tr("Magpie")),
        *(AddCharacter(ship, who) for who in _CREW),
        AddNote(job, private=False),
        CorrectCredits(1500, tr("Advance for the crates"), private=False),
        AddNote(tr("The crates hold stolen psi crystals, and one of them a tracking beacon.")),
    )
    campaign = fly_directly(campaign, "Tarnara", (5, 12))
    port = next(body for body in campaign.atlas.system_map("Tarnara").bodies if body.main)
    campaign = _after(
        fly_directly(campaign, port.name, None, in_system=True),
        Moor(ship, Mooring.BERTH),
        Refuel(ship),
        BuyCharts(ship),
        AddNote(tr("A dock hand takes a keen interest in where the ship is bound."), private=False),
    )
    return fly_directly(campaign, "Fender", (14, 6))


def _with_pirates(campaign: Campaign) -> Campaign:
    shark = AddShip(find_design("shark"), tr("Red Moray"), tr("Captain Rask"), campaign.party)
    campaign = _after(campaign, shark)
    pirate, titles = campaign.vessels[-1], Titles(tr("Pilot"), tr("Gunner"))
    return _after(
        campaign,
        NameShip(pirate.id, Names(tr("Unmarked ship"))),
        CompleteCrew(pirate.id, titles, tuple(initiatives([campaign.party_vessel.ship]))),
        EditOutfit(pirate.id, evolve(pirate.ship.outfit, ordnance={Ordnance.STANDARD: 2})),
        AddNote(tr("Pirates have followed the beacon. Their ambush is ready on the Battle tab.")),
    )


def _with_ambush(campaign: Campaign) -> Campaign:
    party, pirates = Side("1", tr("The party"), friendly=True, by_hand=True), Side("2", tr("Pirates"))
    units: list[Unit] = []
    for vessel in campaign.vessels:
        side = party if vessel.owned else pirates
        units.append(enlisted(campaign, vessel_unit(campaign, vessel), side.id, units))
    notes = tr(
        "Rask waits behind an asteroid, unseen by the players until his ship acts. He wants the crates "
        "whole, so he aims at the drive and then offers a deal. Check the forecast before you start."
    )
    ambush = Encounter(
        name=tr("The ambush"),
        sides=(party, pirates),
        units=tuple(units),
        opening=Opening.AMBUSH,
        opener=pirates.id,
        clicks=1,
        obstacles=1,
        notes=notes,
    )
    return _after(campaign, PutEncounter(0, ambush, msg("Edit the encounter")))
