"""A pytest plugin that stands in for pytest-qt where Qt cannot load: it skips what needs Qt, and says so.

The launcher turns it on. With FERNSTERN_REQUIRE_QT set, as in CI, it ends the run instead.
"""

import os
import sys
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest

from fernstern.cli.display import require_display
from fernstern.language import render
from fernstern.rules.messages import Refusal

REASON = "Qt cannot be loaded"
# These may need Qt only in a process that they start, where no import gives them away.
GUI_TESTS = Path(__file__).parent.parent / "gui"


class SkipOnQtImport:
    def find_spec(self, name, path=None, target=None):
        if name.startswith("PySide6.Qt"):
            pytest.skip(REASON, allow_module_level=True)


@cache
def advice():
    with patch.dict(os.environ, QT_QPA_PLATFORM="offscreen"):
        try:
            require_display()
        except Refusal as refusal:
            return render(refusal.message)
    return REASON


def pytest_addoption(parser):
    parser.addini("qt_api", "unused without pytest-qt")


def pytest_configure():
    text = advice()  # while Qt's imports still fail for their true reason
    if os.environ.get("FERNSTERN_REQUIRE_QT"):
        raise pytest.UsageError(text)
    sys.meta_path.insert(0, SkipOnQtImport())


def pytest_runtest_setup(item):
    if item.path.is_relative_to(GUI_TESTS) or {"qapp", "qtbot"} & set(item.fixturenames):
        pytest.skip(REASON)


def pytest_terminal_summary(terminalreporter):
    terminalreporter.section("THE TESTS OF THE WINDOW WERE SKIPPED", sep="!", yellow=True, bold=True)
    terminalreporter.line(advice())
