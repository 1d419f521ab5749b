"""What the GM does elsewhere in the window while a fight is on."""

import pytest

from fernstern.campaign import play
from fernstern.campaign.commands.deadlines import AddDeadline
from fernstern.campaign.commands.fights.closing import CloseFight
from fernstern.campaign.commands.fights.orders import GiveOrder
from fernstern.campaign.commands.fleet.ships import AddShip, HideShip, RemoveShip, RenameShip
from fernstern.campaign.commands.handouts import AddHandout, ShowHandout
from fernstern.campaign.commands.logbook import CorrectFuel
from fernstern.campaign.commands.maps.hiding import SetHidden
from fernstern.campaign.commands.port.mooring import Moor
from fernstern.campaign.commands.travel.flights import Wait
from fernstern.campaign.fights.replay import record, replay
from fernstern.campaign.fights.starslayers.escapes import escapes
from fernstern.campaign.parts.deadlines import Deadline
from fernstern.campaign.parts.handouts import Handout
from fernstern.campaign.players.log import players_log
from fernstern.campaign.state import Mooring
from fernstern.language import render
from fernstern.rules.common.units import DAY, TE
from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.combat.overrides import SetFate, SetSwitch, Switch
from fernstern.storage.recordings.format import encode_recording
from fernstern.storage.recordings.reading import read_recording
from fernstern.storage.ship_catalogue import find_design
from tests.campaign.damaged import damaged
from tests.campaign.playing import begin, flight
from tests.campaign.test_roster import reopened
from tests.gui.driver import CTRL
from tests.gui.fights import state_of
from tests.gui.test_after_a_fight import roll_all
from tests.gui.test_saving import notices


@pytest.fixture
def fighting(gm):
    gm.model.replace(damaged(begin("Jan'Kana")))
    gm.model.run(AddShip(find_design("shark"), "Pirate", "Redbeard", "1"))
    gm.model.run(HideShip("2", False))
    gm.open_table()
    gm.window.start_encounter(gm.campaign.vessels)
    gm.press("Start the fight")
    roll_all(gm)
    return gm


def beaten(gm, fate):
    gm.model.run(GiveOrder(SetFate("2", fate)))
    roll_all(gm)
    gm.settle()


def players_lines(gm):
    return [render(line.text) for line in players_log(gm.campaign)]


def test_nothing_flies_waits_lands_or_vanishes(fighting):
    campaign = fighting.campaign
    for command in (flight(campaign, "Tarnara"), Wait(DAY), Moor("1", Mooring.SPACE), RemoveShip("2")):
        assert "fight" in render(play.objection(campaign, command))


def test_a_new_name_and_hiding_reach_the_fight(fighting):
    gm = fighting
    gm.key("4", CTRL)
    gm.model.open_sheet("2")
    assert any("This ship is in a fight" in text for text in gm.texts())
    gm.fill(gm.field("Name of the ship"), "Hawk\n")
    assert [piece.name for piece in gm.table.view.board.pieces] == ["Strider", "Hawk"]
    gm.press("Hidden from the players")
    assert "Hawk" not in repr(gm.table.view)
    gm.press("Hidden from the players")
    assert not state_of(gm).unit("2").hidden
    assert reopened(gm.campaign) == gm.campaign


def test_a_correction_of_the_fuel_decides_whether_it_can_jump(fighting, tmp_path):
    fighting.model.run(CorrectFuel("1", -50 * TE, "Sabotage"))
    assert render(state_of(fighting).unit("1").grounded) == "There is too little fuel for a jump."
    fighting.model.run(CorrectFuel("1", 20 * TE, "Reserve"))
    assert state_of(fighting).unit("1").grounded is None
    rules = fighting.campaign.rules
    (file := tmp_path / "fight.toml").write_bytes(encode_recording(record(rules, fighting.campaign.fight)))
    replayed = [replay(rules, read_recording(file), orders).fight.state.unit("1") for orders in (1, 2)]
    assert [bool(unit.grounded) for unit in replayed] == [True, False]


def test_a_secret_place_that_was_only_clicked_is_not_the_usual_escape(gm):
    gm.model.replace(begin("Jan'Kana"))
    gm.model.run(SetHidden("Fender", "Raif", "Raif", True))
    gm.key("2", CTRL)
    gm.click("Raif")
    havens = [each.haven.name for each in escapes(gm.campaign, gm.campaign.party_vessel)]
    assert (havens[0], "Raif" in havens) == ("Mol-Radam", True)


def test_the_gm_is_told_of_a_deadline_and_of_a_handout_over_the_fight(fighting):
    gm = fighting
    gm.model.run(AddDeadline(Deadline(id=1, text="Bomb", due=7)))
    assert notices(gm) == ""
    gm.press("Next round")
    roll_all(gm)
    assert "Time is up: Bomb" in notices(gm)
    gm.model.run(AddHandout(Handout(id=1, title="Heave to!")))
    gm.model.run(ShowHandout(1))
    gm.press("Take the handout away")
    assert gm.table.view.handout is None


def test_the_closing_sheet_is_saved_and_the_players_dont_learn_who_returns(fighting):
    gm = fighting
    beaten(gm, Fate.DESTROYED)
    gm.press("Closing sheet")
    gm.press("Returns")
    gm.model.replace(reopened(gm.campaign))
    gm.settle()
    gm.press("End the fight")
    assert (gm.campaign.vessel("2").hidden, gm.campaign.vessel("2").ship.exploded) == (True, False)
    assert "Destroyed: Pirate" in players_lines(gm)


def test_a_fight_stays_in_the_players_log_when_the_enemy_is_hidden_after_its_escape(fighting):
    beaten(fighting, Fate.ESCAPED)
    fighting.model.run(HideShip("2", True))
    fighting.model.run(RenameShip("2", "The traitor's ship"))
    fighting.press("End the fight")
    assert fighting.campaign.vessel("2").hidden
    assert "Escaped: Pirate" in players_lines(fighting)


def test_a_ship_hidden_in_the_fight_is_so_on_its_sheet_and_afterwards(fighting):
    gm = fighting
    gm.press("Next round")
    roll_all(gm)
    gm.model.run(GiveOrder(SetSwitch("2", Switch.HIDDEN, True)))
    gm.key("4", CTRL)
    gm.model.open_sheet("2")
    gm.settle()
    assert gm.field("Hidden from the players").isChecked()
    gm.model.run(CloseFight())
    assert gm.campaign.vessel("2").hidden
    assert "A fight of 2 rounds: Strider, Pirate" in players_lines(gm)
