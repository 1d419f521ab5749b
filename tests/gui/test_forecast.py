import multiprocessing

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from fernstern.models.fights.forecast import Forecast
from fernstern.rules.fights.forecast import Ending, Matchup, Tally, trial_seeds
from fernstern.rules.fights.temperaments import Temperament
from fernstern.views.fights.forecast.window import ForecastWindow
from tests.gui.driver import CTRL
from tests.gui.fights import begin, choose, crewed
from tests.gui.test_encounters import add
from tests.test_workers import dying, echo

PATIENCE = 60_000


def forecast_of(gm):
    window = gm.window.findChild(ForecastWindow)
    gm.qtbot.waitUntil(window.isActiveWindow)
    return window


def wait_for_no_workers(qtbot):
    qtbot.waitUntil(lambda: not multiprocessing.active_children(), timeout=PATIENCE)


def test_a_prepared_encounter_is_forecast_by_its_temperaments(gm):
    gm.key("3", CTRL)
    assert not gm.button("Forecast").isEnabled()
    add(gm, "Enemies", "Skuzy")
    gm.field("Temperament", gm.field("Enemies")).setFocus()
    gm.key(Qt.Key.Key_End)
    gm.key(Qt.Key.Key_Return)
    assert gm.campaign.encounters[0].units[1].temperament is Temperament.FLEEING
    before = gm.campaign
    gm.press("Forecast")
    window = forecast_of(gm)
    choose(gm, "Number of fights", "200 fights")
    gm.qtbot.waitUntil(lambda: not window.forecast.running, timeout=PATIENCE)

    matchup = gm.page.encounters.preparation.matchup()
    expected = Tally(matchup.sides)
    expected.add(map(matchup.trial, trial_seeds(1, 200)))
    assert window.results.outcomes.shares[Ending.WON] == expected.sides["1"].share(Ending.WON)
    assert window.status.text() == "200 of 200 fights played."
    assert sum(window.results.rounds.bars.opts["height"]) == pytest.approx(100)
    choose(gm, "Side", "Enemies")
    assert window.results.verdict.text() == "Wins 0 %, flees 100 %, goes down 0 %"
    assert gm.campaign is before


def test_the_game_goes_on_during_a_forecast_which_can_be_cancelled(gm):
    begin(gm.model, crewed("Strider", "party", "strider", 10), crewed("Shark", "foes", "shark", 15), clicks=2)
    gm.key("g", CTRL)
    window = forecast_of(gm)
    choose(gm, "Number of fights", "20,000 fights")
    gm.qtbot.waitUntil(lambda: window.forecast.tally.runs > 0, timeout=PATIENCE)
    gm.settle()
    gm.key("a")
    assert window.forecast.running
    assert "The fight has changed" in window.status.text()
    gm.press("Cancel", window)
    wait_for_no_workers(gm.qtbot)
    assert 0 < window.progress.value() == window.forecast.tally.runs < 20_000

    gm.press("Run again", window)
    assert "has changed" not in window.status.text()
    window.close()
    assert not window.forecast.running
    wait_for_no_workers(gm.qtbot)


def test_the_workers_end_with_their_owner(qtbot):
    forecast = Forecast()
    forecast.start(Matchup({}, echo), 1_000_000, 1)
    qtbot.waitUntil(lambda: bool(multiprocessing.active_children()), timeout=PATIENCE)
    forecast.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not multiprocessing.active_children()


def test_a_worker_that_dies_is_reported(qtbot):
    forecast = Forecast()
    forecast.start(Matchup({}, dying), 10, 1)
    qtbot.waitUntil(lambda: not forecast.running, timeout=PATIENCE)
    assert "ended too early" in forecast.problem.id
