import subprocess
import sys
from pathlib import Path

from fernstern.models.settings import home


def test_an_exception_in_an_override_is_logged_and_shown_and_play_goes_on():
    script = Path(__file__).with_name("faulty_overrides.py")
    finished = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=60)

    assert finished.returncode == 0, finished.stderr[-2000:]
    assert finished.stdout.splitlines() == ["other methods raise", "the GM is told"]
    assert (home() / "errors.log").read_text(encoding="utf-8").count("ValueError: a fault") == 1
