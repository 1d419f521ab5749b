import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent
FILES = {
    "PySide6/__init__.py": "",
    "PySide6/QtWidgets.py": "raise ImportError('libEGL.so.1: cannot open shared object file')",
    "test_import.py": "import PySide6.QtWidgets\ndef test_window(): assert False",
    "test_mixed.py": "def test_rule(): pass\ndef test_click(qtbot): assert False",
}


@pytest.fixture
def run_without_qt(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.delenv("FERNSTERN_REQUIRE_QT", raising=False)
    command = [sys.executable, "-m", "pytest", "-p", "tests.packaging_tests.without_qt"]
    return lambda: subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)


def test_what_needs_qt_is_skipped_loudly_and_the_rest_runs(run_without_qt):
    finished = run_without_qt()

    assert finished.returncode == 0
    assert "1 passed, 2 skipped" in finished.stdout
    assert "THE TESTS OF THE WINDOW WERE SKIPPED" in finished.stdout
    assert "libEGL.so.1" in finished.stdout or "apt install" in finished.stdout


def test_ci_fails_rather_than_skips(run_without_qt, monkeypatch):
    monkeypatch.setenv("FERNSTERN_REQUIRE_QT", "1")
    finished = run_without_qt()

    assert finished.returncode == pytest.ExitCode.USAGE_ERROR
    assert "Qt" in finished.stderr
