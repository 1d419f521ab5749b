"""No sequence of clicks and keys raises an exception, or leaves a save that does not open again, equal.

A long run, as one test for every 500 steps: pytest tests/gui/test_random_clicks.py --clicks 50000
One of them again: … --clicks 50000 -k "[17-". The seed fixes the choices and the dice, but not the timers.
"""

import sys

from PySide6.QtWidgets import QApplication

from fernstern.campaign.commands.fights.orders import StartFight
from fernstern.campaign.parts.rule_systems import KIT_SYSTEMS
from fernstern.storage import new_campaigns
from fernstern.storage.recordings.examples import examples
from fernstern.storage.recordings.reading import read_recording
from fernstern.views.table.window import IN_A_WINDOW
from tests.gui.clicker import Clicker

LONGEST = 500
BEGINNINGS = ("new", "sample", *examples(), *KIT_SYSTEMS)


def pytest_generate_tests(metafunc):
    clicks = metafunc.config.getoption("clicks")
    steps = min(clicks // len(BEGINNINGS), LONGEST)
    metafunc.parametrize(("seed", "steps"), [(n, steps) for n in range(clicks // steps)])


def test_random_clicks(launch, monkeypatch, tmp_path, record_property, seed, steps):
    monkeypatch.setattr(new_campaigns, "getrandbits", lambda _: seed)
    gm, faults = launch(("en", "de")[seed % 2]), []
    monkeypatch.setattr(sys, "excepthook", lambda _, error, __: faults.append(error))
    gm.window.resize(1100, 700)
    gm.app.context.placement.choose(IN_A_WINDOW)
    beginning = BEGINNINGS[seed % len(BEGINNINGS)]
    if beginning == "sample":
        gm.app.context.files.open_sample()
    elif beginning in KIT_SYSTEMS:
        gm.app.context.files.new(setup=new_campaigns.Setup(beginning))
    elif beginning != "new":
        gm.model.run(StartFight(read_recording(examples()[beginning]).encounter))
    (folder := tmp_path / "files").mkdir()
    clicker = Clicker(gm.app, seed, folder)
    try:
        for number in range(steps):
            clicker.step()
            if faults:
                raise faults[0]
            if number % 20 == 19:
                clicker.check_the_save()
    except Exception as error:
        error.add_note("\n".join(["The last steps:", *clicker.trail]))
        raise
    finally:
        while (
            open_ := QApplication.activePopupWidget() or QApplication.activeModalWidget()
        ) and open_.close():
            pass
    record_property("reached", dict(clicker.reached))
    assert clicker.reached
