import pytest
from PySide6.QtCore import Qt

from fernstern.campaign import play
from fernstern.campaign.commands.fleet.ships import RenameShip
from fernstern.campaign.commands.travel.flights import Wait
from fernstern.campaign.direct_flights import fly_directly
from fernstern.campaign.fights.starslayers.enter_fight import crew_gaps
from fernstern.campaign.parts.deadlines import DeadlineState
from fernstern.campaign.parts.log import LogKind
from fernstern.language import render, set_language, tr
from fernstern.models.sample import sample_campaign
from fernstern.rules.common.units import HOUR
from fernstern.storage.saves.format import read_campaign
from fernstern.storage.talent_table import talent_table
from fernstern.views.help.guide import Step
from fernstern.views.help.menu import welcome
from tests.gui.fights import from_menu
from tests.gui.inspection import clipped, squeezed

HINT = "New here? F1 shows the first steps, the keys and the rules."


def test_the_sample_opens_as_a_fresh_copy_and_leaves_the_open_campaign_alone(launch):
    gm = launch()
    files = gm.app.context.files
    own, saved = files.path, files.path.read_bytes()
    gm.menu("File", "Open the sample campaign")
    first = files.path
    assert read_campaign(first) == gm.campaign
    gm.model.run(RenameShip(gm.campaign.party, "Changed"))
    gm.menu("Help", "Open the sample campaign")
    assert len({own, first, files.path}) == 3
    assert gm.campaign.party_vessel.name == "Magpie"
    assert read_campaign(first).party_vessel.name == "Changed"
    assert own.read_bytes() == saved


def test_the_sample_is_ready_to_play():
    campaign = sample_campaign()
    party, pirate = campaign.vessels
    assert [who.player for who in party.ship.crew] == [True] * 3
    assert (party.position.system, campaign.pending) == ("Tarnara", None)
    assert (pirate.hidden, pirate.position.system) == (True, "Fender")
    assert [*crew_gaps(party.ship), *crew_gaps(pirate.ship)] == []
    rows = talent_table().rows
    assert [w for who in party.ship.crew for id_ in who.talents if (w := rows[id_].warning(who))] == []
    (ambush,) = campaign.encounters
    assert [unit.vessel for unit in ambush.units] == [party.id, pirate.id]


def test_the_table_knows_nothing_of_the_pirates(launch):
    gm = launch()
    gm.menu("Help", "Open the sample campaign")
    shown = repr(gm.app.context.table.view)
    assert "Magpie" in shown
    assert not [secret for secret in ("Moray", "Rask", "tracking", "pier 9") if secret in shown]


def test_the_sample_speaks_the_gms_language():
    set_language("de")
    campaign = sample_campaign()
    assert [vessel.name for vessel in campaign.vessels] == ["Elster", "Rote Muräne"]
    assert campaign.encounters[0].notes.startswith("Rask lauert")


def test_the_first_start_offers_the_sample_and_the_next_does_not(gm):
    welcome(gm.app.context)
    assert HINT in gm.texts()
    gm.press("Open the sample campaign")
    assert gm.campaign.party_vessel.name == "Magpie"
    welcome(gm.app.context)
    assert HINT not in gm.texts()
    gm.app.context.files.autosave.close()


def test_f1_puts_the_hint_away(gm):
    welcome(gm.app.context)
    gm.key(Qt.Key.Key_F1)
    assert HINT not in gm.texts()


@pytest.mark.parametrize("hours_in_port", [0, 12])
def test_from_every_stretch_of_the_rim_the_party_is_in_time_and_meets_the_pirate(hours_in_port):
    start = play.run(sample_campaign(), Wait(hours_in_port * HOUR)) if hours_in_port else sample_campaign()
    for face in range(1, 21, 3):
        campaign = fly_directly(fly_directly(start, "Fender", (face, 9)), "Mol-Radam", None, in_system=True)
        assert campaign.deadlines[0].state is DeadlineState.MET
        assert [line.kind for line in campaign.log].count(LogKind.MEETING) == 1


def roll(gm):
    while gm.model.question:
        gm.type("\n")


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_bar_leads_through_the_first_five_minutes(launch, language, monkeypatch):
    monkeypatch.setattr("fernstern.storage.new_campaigns.getrandbits", lambda bits: 1)
    gm = launch(language)
    gm.window.resize(960, 540)
    table = gm.app.context.table

    def told(step):
        for _ in range(5):
            texts = gm.texts()
        assert (clipped(gm.window), squeezed(gm.window)) == ([], []), step
        return any(render(step.text) in text for text in texts)

    gm.menu(tr("&Help").replace("&", ""), tr("Open the sample campaign"))
    gm.settle()
    assert told(Step.JOB)
    assert (table.view.handout.picture is not None, len(table.view.countdowns)) == (True, 1)
    gm.key(Qt.Key.Key_F12)
    assert told(Step.JUMP)
    gm.click("Fender")
    gm.press(tr("Jump now"))
    assert told(Step.ENTRY)
    roll(gm)
    assert told(Step.APPROACH)
    gm.press(tr("Fly there"))
    roll(gm)
    assert told(Step.AMBUSH)
    assert {"en": "Green highlands", "de": "Grünes Hochland"}[language] in repr(table.view)
    gm.press(tr("Prepare the fight"))
    gm.press(tr("Start the fight"))
    roll(gm)
    assert told(Step.FIRST_SHOT)
    assert (gm.campaign.fight.encounter.name, table.view.board) == (tr("The ambush"), None)
    assert not gm.window.stop_bar.isVisible()
    gm.key("F")
    roll(gm)
    assert told(Step.FIGHT)
    assert {piece.name for piece in table.view.board.pieces} == {tr("Magpie"), tr("Unmarked ship")}
    gm.key("S")
    roll(gm)
    from_menu(gm, tr("This fight"), tr("End the fight"))
    roll(gm)
    assert told(Step.DELIVERY)
    assert gm.campaign.stop is None
    before = gm.campaign.credits
    gm.press(tr("Port"))
    gm.press(tr("Deliver"))
    assert gm.campaign.credits == before + 4500
    assert not any(map(told, Step))
    gm.undo()
    assert told(Step.DELIVERY)


def test_the_bar_stays_away_once_it_is_dismissed_or_the_sample_is_left(launch):
    gm = launch()
    notices = gm.app.context.notices
    gm.menu("Help", "Open the sample campaign")
    gm.settle()
    gm.press("Dismiss")
    gm.key(Qt.Key.Key_F12)
    assert notices.posted == {}
    for _ in range(2):
        gm.menu("Help", "Open the sample campaign")
    assert len(notices.posted) == 1
    gm.app.context.files.new()
    assert notices.posted == {}


def test_the_bar_outlasts_a_restart_until_it_is_dismissed(launch):
    def restarted(gm):
        gm.window.close()
        return launch()

    gm = launch()
    gm.menu("Help", "Open the sample campaign")
    gm.key(Qt.Key.Key_F12)
    gm = restarted(gm)
    assert any(text.startswith("Step 2 of 8") for text in gm.texts())
    gm.press("Dismiss")
    assert restarted(gm).app.context.notices.posted == {}
