from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.fleet.ships import EditOutfit
from fernstern.campaign.commands.maps.hiding import SetHidden
from fernstern.campaign.commands.port.mooring import Moor
from fernstern.campaign.commands.port.services import BuyCharts, SetPortPrice
from fernstern.campaign.commands.travel.calculation import CalculateJump, target_of
from fernstern.campaign.commands.travel.flights import Wait
from fernstern.campaign.commands.travel.scanning import GridScan, Scan, ScanSystem
from fernstern.campaign.fights.starslayers.enter_fight import vessel_unit
from fernstern.campaign.fights.starslayers.escapes import as_usual
from fernstern.campaign.players.log import players_log
from fernstern.campaign.state import Mooring, Position
from fernstern.campaign.travel.contacts import contacts_of
from fernstern.language import render
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.starslayers.combat.actions.jumping import StartJump
from fernstern.rules.starslayers.combat.actors import pilot_of
from fernstern.rules.starslayers.scanning import GridArea, Interference, Range, Sighting
from fernstern.rules.starslayers.ships.crew import Character, Skill
from fernstern.rules.starslayers.ships.ship import Scanner, Ship, Size
from fernstern.storage.saves.format import Encoder, parse_campaign
from fernstern.storage.ship_catalogue import find_design
from tests.campaign.in_port import berthed, do, refitted, why_not
from tests.campaign.playing import begin, flight, lines

ORBIT = evolve(begin("Mol-Radam"), charted={})
HERE = ORBIT.party_vessel.position
FENDER = HERE.system
BODIES = {body.name: body.id for body in ORBIT.atlas.system_map(FENDER).bodies}


def with_stranger(campaign, design="shark", rows=1):
    position = Position(HERE.cluster, FENDER, Hex(HERE.hex.col, HERE.hex.row + rows))
    ship = Ship.new(find_design(design))
    other = evolve(
        ORBIT.party_vessel, id="2", name="Raider", ship=ship, position=position, owned=False, hidden=True
    )
    return evolve(campaign, vessels=(*campaign.vessels, other))


def test_a_system_scan_charts_what_is_not_hidden_and_tells_the_gm_the_rest():
    secretive = do(with_stranger(ORBIT), SetHidden(FENDER, BODIES["Mernok"], "Mernok", True))
    scanned = do(secretive, ScanSystem("1"), 12)
    assert set(scanned.charted[FENDER]) == set(BODIES.values()) - {BODIES["Mernok"]}
    assert scanned.clock == 12 * 60
    assert [text for text, *_ in lines(scanned, -2)] == [
        "Hidden, and left out of the scan: Mernok",
        "Tech of class C or larger within 1 RT: Mol-Radam, Raider",
    ]
    told = " ".join(render(line.text) for line in players_log(scanned))
    assert "Kallos" in told
    assert not any(word in told for word in ("Mernok", "Raider", "Hidden"))


def test_a_strangers_scan_charts_nothing_for_the_players():
    assert do(with_stranger(ORBIT), ScanSystem("2"), 3).charted == {}


def test_a_system_scan_needs_space_and_two_scanners():
    assert why_not(berthed(), ScanSystem("1")) == "A system scan works only from space."
    assert "Structure scanner" in why_not(refitted(ORBIT, scanners={Scanner.BIO: 0}), ScanSystem("1"))


def test_the_passive_scan_picks_up_class_c_within_a_space_day_unless_it_jams():
    def contact(campaign):
        return contacts_of(campaign, campaign.party_vessel)[0]

    assert contact(with_stranger(ORBIT)).picked_up
    for missed in (with_stranger(ORBIT, rows=2), with_stranger(ORBIT, "skuzy"), with_stranger(berthed())):
        assert contact(missed).missed
    jamming = refitted(with_stranger(ORBIT), "2", jammer=3, jamming=True)
    assert (contact(jamming).missed, contact(jamming).picked_up) == (None, False)
    rolled = do(jamming, Scan("1", contact(jamming).sighting, False), 8)
    assert lines(rolled)[0][0] == "Passive scan (Tec scanner): failure against 7"
    assert not any("scan" in render(line.text) for line in players_log(rolled))


def test_a_grid_scan_finds_from_orbit_what_a_passive_scan_misses():
    assert "Too small" in why_not(
        ORBIT, Scan("1", Sighting(Range.ORBIT, ORBIT.party_vessel.ship.size, Scanner.TEC), False)
    )
    grid = GridScan("1", GridArea.CONTINENT, Scanner.TEC, Interference(weather=True))
    assert lines(do(ORBIT, grid, 6)) == [
        ("Grid scan: a continent (Tec scanner): success against 6, result 6", 240, 0, 0)
    ]
    assert "from orbit" in why_not(do(ORBIT, Moor("1", Mooring.SPACE)), grid)
    assert "negative" in why_not(ORBIT, evolve(grid, interference=Interference(rock=-1)))


def test_charts_ease_any_jump_and_a_scan_those_in_its_system_for_a_day():
    def targets(campaign):
        courses = (
            flight(campaign, *where).course for where in (("Raif", FENDER), ("Tarnara",), ("Serenissima",))
        )
        return [target_of(campaign, campaign.party_vessel, course).total for course in courses]

    assert targets(ORBIT) == [20, 25, 30]
    for campaign, eased in (
        (do(berthed(), BuyCharts("1")), [15, 20, 25]),
        (do(ORBIT, ScanSystem("1"), 1), [15, 25, 30]),
    ):
        assert targets(do(campaign, Wait(24 * 3600 - 1))) == eased
        assert targets(do(campaign, Wait(24 * 3600))) == [20, 25, 30]


def test_the_computer_rolls_then_the_navigator_whose_fumble_halves():
    navigator = Character(id="1", name="Loot", typed={Skill.NAVIGATE: 14})
    campaign = ORBIT.with_ship("1", evolve(ORBIT.party_vessel.ship, crew=(navigator,)))
    step, totals = CalculateJump("1", flight(campaign, "Tarnara").course), []
    # Against 10 and 14. In the last round the computer finishes alone, and the 7 is the validity.
    for faces in ((9, 12), (20, 20), (11, 15), (1, 2), (4, 7)):
        campaign = do(campaign, step, *faces)
        totals.append(campaign.party_vessel.calculation.total)
    assert totals == [21, 11, 11, 23, 27]
    assert (campaign.party_vessel.calculation.valid, campaign.clock) == (7, 25)
    assert lines(campaign)[1][0] == "Jump calculation, round 2: 11 of 25 (0 computer, −10 fumble by Loot)"
    assert why_not(campaign, step) == "The jump is calculated."

    elsewhere = do(campaign, CalculateJump("1", flight(campaign, "Raif", FENDER).course), 3, 4)
    assert elsewhere.party_vessel.calculation.total == 7


def test_no_drive_no_calculation():
    course = flight(ORBIT, "Tarnara").course
    assert why_not(begin("Mol-Radam", "skuzy"), CalculateJump("1", course)) == "This ship has no psi drive."


def test_a_waiting_roll_survives_saving_with_prices_charts_and_the_calculation(tmp_path):
    step = CalculateJump("1", flight(ORBIT, "Tarnara").course)
    campaign = do(ORBIT, SetPortPrice(FENDER, HERE.body, "equipment.ordnance.guided-a", 1))
    campaign = do(do(campaign, ScanSystem("1"), 5), step, 5)
    noise = Interference(rock=2)
    scan = Scan("1", Sighting(Range.NO_CLICKS, ORBIT.party_vessel.ship.size, Scanner.BIO, noise), True)
    for command in (step, scan, GridScan("1", GridArea.B, Scanner.COM, noise)):
        waiting = play.run(campaign, command)
        assert parse_campaign(tmp_path / "saved", Encoder().encode(waiting)) == waiting


def raider(campaign):
    return contacts_of(campaign, campaign.party_vessel)[0]


def test_the_one_roll_against_a_jammer_stands_until_it_is_switched_off(tmp_path):
    jamming = refitted(with_stranger(ORBIT), "2", jammer=3, jamming=True)
    scan, outfit = Scan("1", raider(jamming).sighting, False, "2"), jamming.vessel("2").ship.outfit
    found, missed = do(jamming, scan, 7), do(do(jamming, scan, 8), Wait(3600))
    assert [(raider(c).picked_up, raider(c).takes_a_roll) for c in (jamming, found, missed)] == [
        (False, True),
        (True, False),
        (False, False),
    ]
    assert why_not(missed, scan) == "This passive scan has had its one try."
    assert parse_campaign(tmp_path / "saved", Encoder().encode(missed)) == missed
    silent = do(missed, EditOutfit("2", evolve(outfit, jamming=False)))
    assert raider(silent).picked_up
    assert raider(do(silent, EditOutfit("2", outfit))).takes_a_roll


def test_a_failed_passive_scan_is_not_repeated_from_the_same_place():
    scan = Scan("1", Sighting(Range.THREE_CLICKS, Size.B, Scanner.TEC, Interference(weather=True)), False)
    missed = do(ORBIT, scan, 7)
    assert why_not(missed, scan) == "This passive scan has had its one try."
    assert play.objection(missed, evolve(scan, active=True)) is None
    assert play.objection(do(missed, Moor("1", Mooring.SPACE)), scan) is None
    assert play.objection(do(ORBIT, scan, 6), scan) is None


def test_a_system_scan_finds_class_d_at_any_distance_and_tells_only_the_gm():
    far = with_stranger(ORBIT, rows=5)
    ship = far.vessel("2").ship
    starship = far.with_ship("2", evolve(ship, design=evolve(ship.design, size=Size.D)))
    scanned = do(starship, ScanSystem("1"), 1)
    assert lines(scanned, -2)[0][0] == "Ships of class D in the system: Raider"
    assert not any("Raider" in render(line.text) for line in players_log(scanned))
    for unseen in (far, refitted(starship, "2", jammer=1, jamming=True)):
        assert not any("Raider" in text for text, *_ in lines(do(unseen, ScanSystem("1"), 1)))


def test_a_system_scan_eases_the_jump_out_of_a_fight_too():
    for campaign, target in ((ORBIT, 20), (do(ORBIT, ScanSystem("1"), 1), 15)):
        pilot = pilot_of(vessel_unit(campaign, campaign.party_vessel))
        assert as_usual(campaign, pilot, StartJump(pilot.id, 20)).target == target


def test_a_calculated_jump_runs_down_unless_the_ship_stands_still():
    campaign = ORBIT.with_ship("1", evolve(ORBIT.party_vessel.ship, crew=()))
    step = CalculateJump("1", flight(campaign, "Raif", FENDER).course)
    ready = do(do(campaign, step, 10), step, 10, 7)
    assert do(ready, Wait(6 * 5)).party_vessel.calculation.valid == 1
    stale = do(ready, Wait(7 * 5))
    assert stale.party_vessel.calculation is None
    assert lines(stale, -1)[0][0] == "The calculated jump is out of date"
    assert do(do(ready, Moor("1", Mooring.SPACE)), Wait(3600)).party_vessel.calculation.valid == 7


def test_maintenance_helps_neither_the_take_off_nor_a_calculation_outside_the_fight():
    port = berthed()
    serviced = port.with_ship("1", evolve(port.party_vessel.ship, crew=(), serviced=True))
    aloft = do(serviced, Moor("1", Mooring.ORBIT))
    assert aloft.clock - port.clock == (20 - 10) * 5
    step = CalculateJump("1", flight(aloft, "Tarnara").course)
    assert do(aloft, step, 11).party_vessel.calculation.total == 0
