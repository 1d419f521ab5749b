from functools import cache
from itertools import count

import pytest
from PySide6.QtCore import QEvent

from fernstern.app import Fernstern
from fernstern.models.files.campaigns import last_opening
from fernstern.models.kit import background
from fernstern.models.overrides import guard_overrides
from fernstern.models.settings import Settings
from fernstern.storage.maps.atlas import read_atlas
from fernstern.storage.new_campaigns import fresh_campaign
from tests.gui.driver import Gm

# As in the app. What the guard reports still fails the test, through pytest-qt's hook.
guard_overrides()

# An atlas is immutable, so the tests can share the bundled one.
bundled_atlas = cache(read_atlas)


@pytest.fixture(autouse=True)
def slices_of_a_hundred_steps(monkeypatch):
    """A short search ends in its first slice, however busy the machine is."""
    monkeypatch.setattr(background, "perf_counter", count(step=background._SLICE_SECONDS / 100).__next__)


@pytest.fixture
def start(qapp, qtbot):
    started = []

    def start(galaxy="galaxy", language="en"):
        atlas = bundled_atlas() if galaxy == "galaxy" else read_atlas(str(galaxy))
        started.append(Fernstern(qapp, fresh_campaign(atlas, seed=1), language))
        return Gm(started[-1], qtbot)

    yield start
    for fernstern in started:
        fernstern.window.close()
        for each in (fernstern.window, fernstern.table_window, fernstern):
            each.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def launch(qapp, qtbot):
    """Starts as the command does, with whatever was open last."""
    started = []

    def launch(language="en"):
        opening = last_opening(Settings())
        started.append(Fernstern(qapp, opening.campaign, language))
        started[-1].begin(opening)
        return Gm(started[-1], qtbot)

    yield launch
    for fernstern in started:
        fernstern.context.files.autosave.close()
        for each in (fernstern.window, fernstern.table_window, fernstern):
            each.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def gm(start):
    return start()


@pytest.fixture
def galaxy_file(tmp_path):
    def write(body, size=(30, 20), layout="even-q"):
        path = tmp_path / "own.toml"
        head = f'format = 1\nkind = "galaxy"\nname = "Own"\nsize = {list(size)}\nlayout = "{layout}"\n'
        path.write_text(head + body, encoding="utf-8")
        return path

    return write
