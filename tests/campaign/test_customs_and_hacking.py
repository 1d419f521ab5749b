"""The customs' scan, listening in, and orders for the autopilot."""

import pytest
from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.port.customs import CustomsScan, latest_scan
from fernstern.campaign.commands.travel.autopilot import OrderAutopilot
from fernstern.campaign.commands.travel.listening import ListenIn
from fernstern.campaign.players.log import players_log
from fernstern.language import render
from fernstern.rules.starslayers.ships.cargo import Cargo, Lot
from fernstern.rules.starslayers.ships.crew import Character, Score
from fernstern.rules.starslayers.ships.ship import Scanner
from fernstern.storage.saves.format import Encoder, parse_campaign
from tests.campaign.in_port import berthed, changed, do, refitted, why_not

CARGO = Cargo((Lot(name="Grain", worth=1000), Lot(name="Spice", worth=9000, stashed=True)))
SMUGGLER = refitted(berthed(), smugglers_holds=1, cargo=CARGO)
SCAN = CustomsScan("1", 10)
KIM = Character(id="kim", name="Kim", scores={Score.MIND: 8, Score.INTELLECT: 3}, talents={"hacker": 2})


def with_crew(*crew):
    return SMUGGLER.with_ship("1", evolve(SMUGGLER.party_vessel.ship, crew=crew))


def last_line(campaign):
    return render(campaign.log[-1].text)


@pytest.mark.parametrize(
    ("faces", "finding", "lines", "to_declare"),
    [
        ((11,), "Customs find nothing", 2, 1000),
        ((10, 18), "Customs see: Grain", 3, 1000),
        ((10, 19), "Customs see: Grain, Spice", 4, 10_000),
    ],
)
def test_a_smugglers_hold_hides_from_the_customs_with_18(faces, finding, lines, to_declare):
    after = do(do(SMUGGLER, SCAN, 20), SCAN, *faces)
    assert (last_line(after), len(latest_scan(after, "1"))) == (finding, lines)
    assert after.party_vessel.ship.outfit.open_cargo.worth == to_declare


def test_without_a_hold_nothing_is_stashed_but_a_jammer_hinders_the_scan():
    bare = refitted(SMUGGLER, smugglers_holds=0, jammer=3, jamming=True)
    assert last_line(do(bare, SCAN, 7)) == "Customs see: Grain, Spice"
    assert last_line(do(bare, SCAN, 8)) == "Customs find nothing"


def test_the_scan_of_a_hidden_ship_stays_secret_and_is_saved_in_mid_roll(tmp_path):
    hidden = changed(SMUGGLER, hidden=True)
    assert players_log(do(hidden, SCAN, 3, 20)) == players_log(hidden)
    waiting = play.answer(play.run(hidden, SCAN), (3,))
    assert parse_campaign(tmp_path / "saved", Encoder().encode(waiting)) == waiting


@pytest.mark.parametrize(
    ("faces", "heard"), [((16,), False), ((15, 12), True), ((2, 13), True), ((9, 9), False), ((9, 1), False)]
)
def test_listening_in_takes_hacking_that_beats_the_firewall(faces, heard):
    # Kim hacks with 8 + 3 + 2 × 2.
    after = do(with_crew(KIM), ListenIn("1", "kim", 12), *faces)
    assert last_line(after) == ("The crew listens in" if heard else "The transmission stays closed")
    assert after.clock == 5


@pytest.mark.parametrize("only", [Scanner.COM, Scanner.TEC])
def test_listening_in_takes_both_scanners_and_someone_to_do_it(only):
    assert "lacks" in why_not(refitted(with_crew(KIM), scanners={only: 0}), ListenIn("1", "kim", 10))
    assert why_not(with_crew(), ListenIn("1", "kim", 10)) == "That takes someone of the crew."


def test_only_a_crew_that_cannot_fly_rolls_mind_and_intellect_to_order_the_autopilot():
    laymen, order = with_crew(Character(id="bo", name="Bo"), KIM), OrderAutopilot("1")
    assert last_line(do(laymen, order, 12)) == "Kim gives the autopilot new orders: failure against 11"
    trained = with_crew(evolve(KIM, talents={"fly-spacecraft": 1}))
    for campaign in (trained, refitted(laymen, voice_control=True)):
        assert "without a check" in why_not(campaign, order)
