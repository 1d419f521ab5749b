import os
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers

from fernstern.language import set_language

# Two monitors of different DPI, whatever this machine has. Qt reads this when the first test needs it.
SCREENS = os.path.relpath(Path(__file__).parent / "gui" / "two_screens.json")
os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={SCREENS}"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
# Hypothesis also draws the literals of whichever of our modules are imported, and has no setting against it.
# A test would get other examples alone than in the suite, and a failure would not come again.
providers.is_local_module_file = lambda path: False


@pytest.fixture(autouse=True)
def english_and_a_home_of_its_own(monkeypatch, tmp_path):
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("FERNSTERN_HOME", str(tmp_path / "home"))
    set_language("en")


def pytest_addoption(parser):
    parser.addoption("--clicks", type=int, default=420, help="steps of the random clicker")
