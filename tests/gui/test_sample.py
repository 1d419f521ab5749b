from PySide6.QtCore import Qt

from fernstern.campaign.commands.fleet.ships import RenameShip
from fernstern.campaign.fights.starslayers.enter_fight import crew_gaps
from fernstern.language import set_language
from fernstern.models.sample import sample_campaign
from fernstern.storage.saves.format import read_campaign
from fernstern.storage.talent_table import talent_table
from fernstern.views.help.menu import welcome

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
    assert (party.position.system, campaign.pending) == ("Fender", None)
    assert pirate.hidden
    assert pirate.position == party.position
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
    assert not [secret for secret in ("Moray", "Rask", "beacon") if secret in shown]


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
