"""The sample campaign, played anew with the GM's own commands and in their language.

The party has carried a cargo from Serenissima to Tarnara. It is due on Mol-Radam, one jump on, where a pirate
is out to head them off. The story is ours.
"""

from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.deadlines import AddDeadline
from fernstern.campaign.commands.fights.encounters import CompleteCrew, PutEncounter
from fernstern.campaign.commands.fleet.cargo import AddLot
from fernstern.campaign.commands.fleet.crew import AddCharacter
from fernstern.campaign.commands.fleet.ships import AddShip, EditOutfit, NameShip, RenameShip
from fernstern.campaign.commands.handouts import AddHandout, ShowHandout
from fernstern.campaign.commands.logbook import AddNote, CorrectCredits
from fernstern.campaign.commands.maps.edits.sites import AnnotateSite
from fernstern.campaign.commands.maps.hiding import SetHidden
from fernstern.campaign.commands.port.mooring import Moor
from fernstern.campaign.commands.port.services import BuyCharts, Refuel
from fernstern.campaign.commands.travel.errands import Pursue
from fernstern.campaign.commands.travel.flights import PlaceShip
from fernstern.campaign.direct_flights import fly_directly
from fernstern.campaign.fights.starslayers.enter_fight import Titles, enlisted, initiatives, vessel_unit
from fernstern.campaign.parts.deadlines import Deadline
from fernstern.campaign.parts.handouts import Handout, Tie
from fernstern.campaign.parts.underlays import Picture
from fernstern.campaign.state import Campaign, Command, Mooring
from fernstern.language import tr
from fernstern.rules.common.units import DAY
from fernstern.rules.fights.state import Side
from fernstern.rules.maps.places import Destination, place_of
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.combat.encounters import Encounter, Opening
from fernstern.rules.starslayers.combat.state import Unit
from fernstern.rules.starslayers.ships.cargo import Lot
from fernstern.rules.starslayers.ships.crew import Calling, Character, Score, Station, Talent
from fernstern.rules.starslayers.ships.names import Names
from fernstern.rules.starslayers.ships.ship import Ordnance
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.ship_catalogue import find_design

SYSTEM, WORLD = "Fender", "Mol-Radam"
"""Where the cargo is due. Their names are their ids."""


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


def sample_campaign(picture: Picture | None = None) -> Campaign:
    """The `picture` is for the handout. Only the views can paint it."""
    campaign = _voyage(fresh_campaign(ship="strider"))
    return _with_ambush(_with_pirates(_with_job(campaign, picture)))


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
    return _after(
        fly_directly(campaign, port.name, None, in_system=True),
        Moor(ship, Mooring.BERTH),
        Refuel(ship),
        BuyCharts(ship),
        AddNote(tr("A dock hand takes a keen interest in where the ship is bound."), private=False),
    )


def _with_job(campaign: Campaign, picture: Picture | None) -> Campaign:
    goal, due = Destination(SYSTEM, WORLD), (campaign.clock // DAY + 6) * DAY
    letter = tr(
        "“My buyer will not wait. Bring the twelve crates to the harbour of Mol-Radam in time, "
        "and 4,500 credits are yours.\n\nLeave the seals alone. And if anyone hails you on the way, "
        "you are carrying tea.”\n\nOdile Marchetti"
    )
    handout = Handout(id=1, title=tr("From your client"), text=letter, picture=picture, tie=Tie("Tarnara"))
    crates = Lot(name=tr("Twelve sealed crates"), worth=3000, destination=goal, pay=4500, deadline=1)
    secret = tr("The buyer waits at pier 9. She knows nothing of the beacon, and will not be pleased.")
    return _after(
        campaign,
        AddDeadline(Deadline(id=1, text=tr("Deliver the crates"), due=due, place=goal)),
        AddLot(campaign.party, crates),
        # Known to the players, so that the table has the whole system to show.
        *(SetHidden(SYSTEM, body.id, body.name, False) for body in campaign.atlas.system_map(SYSTEM).bodies),
        AnnotateSite(SYSTEM, WORLD, secret),
        AddHandout(handout),
        ShowHandout(handout.id),
    )


def _with_pirates(campaign: Campaign) -> Campaign:
    shark = AddShip(find_design("shark"), tr("Red Moray"), tr("Captain Rask"), campaign.party)
    campaign = _after(campaign, shark)
    pirate, titles = campaign.vessels[-1], Titles(tr("Pilot"), tr("Gunner"))
    return _after(
        campaign,
        NameShip(pirate.id, Names(tr("Unmarked ship"))),
        CompleteCrew(pirate.id, titles, tuple(initiatives([campaign.party_vessel.ship]))),
        EditOutfit(pirate.id, evolve(pirate.ship.outfit, ordnance={Ordnance.STANDARD: 2})),
        PlaceShip(pirate.id, SYSTEM, place_of(campaign.atlas.system_map(SYSTEM).by_id[WORLD])),
        Pursue(pirate.id, campaign.party, ahead=True),
        AddNote(tr("Pirates track the beacon, and fly ahead. Their ambush is ready on the Battle tab.")),
    )


def _with_ambush(campaign: Campaign) -> Campaign:
    party, pirates = Side("1", tr("The party"), friendly=True, by_hand=True), Side("2", tr("Pirates"))
    units: list[Unit] = []
    for vessel in campaign.vessels:
        side = party if vessel.owned else pirates
        # Summoned, so that the fight can also be tried before the two have met.
        unit = evolve(vessel_unit(campaign, vessel), summoned=not vessel.owned)
        units.append(enlisted(campaign, unit, side.id, units))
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
