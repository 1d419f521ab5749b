"""Plays an evening and saves it as this format's sample: python -m tests.old_saves.make_campaign

Once a format has been released, its sample is never made again.
"""

from pathlib import Path

from fernstern.campaign import play
from fernstern.campaign.commands.fleet.crew import AddCharacter
from fernstern.campaign.commands.fleet.ships import AddShip
from fernstern.campaign.commands.handouts import AddHandout, ShowHandout
from fernstern.campaign.commands.house_rules import SetHouseRule
from fernstern.campaign.commands.logbook import AddNote
from fernstern.campaign.commands.port.mooring import Moor
from fernstern.campaign.commands.port.services import Refuel, SetPort
from fernstern.campaign.commands.travel.flights import RollEntry
from fernstern.campaign.direct_flights import fly_directly
from fernstern.campaign.parts.handouts import Handout, Tie
from fernstern.campaign.parts.underlays import Picture
from fernstern.campaign.state import Mooring
from fernstern.rules.starslayers.ships.crew import Character, Score, Station, Talent
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.saves.format import FORMAT, SUFFIX, Encoder
from fernstern.storage.ship_catalogue import find_design

DOT = Picture(
    1, 1, "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYGAAAAAEAAH2FzhVAAAAAElFTkSuQmCC"
)


def evening():
    campaign = fly_directly(fresh_campaign(seed=1), "Fender", (5, 12))
    campaign = fly_directly(campaign, "Jan'Kana", None)
    ship = campaign.party
    scores, talents = {Score.AGILITY: 8, Score.DEXTERITY: 4}, {Talent.FLY_SPACECRAFT: 2}
    pilot = Character(id="1", name="Jörg", station=Station.PILOT, player=True, scores=scores, talents=talents)
    for command in (
        AddCharacter(ship, pilot),
        SetHouseRule("port.fuel", 60),
        SetPort("Fender", "Jan'Kana", True),
        Moor(ship, Mooring.BERTH),
        Refuel(ship, 100),
        AddNote("Der Zöllner ist „käuflich“."),
        AddShip(find_design("shark"), "Raider", "Pilot", ship),
        AddHandout(Handout(id=1, title="Der Hafen", text="Kräne im Nebel", picture=DOT, tie=Tie("Fender"))),
        ShowHandout(1),
    ):
        campaign = play.run(campaign, command)
        while play.due(campaign):
            campaign = play.answer(campaign)
    return play.run(campaign, RollEntry(campaign.vessels[-1].id, "Fender"))


if __name__ == "__main__":
    Path(__file__).with_name(f"format-{FORMAT}{SUFFIX}").write_bytes(Encoder().encode(evening()))
