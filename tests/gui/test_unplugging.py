"""Only a real X server can lose a monitor."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest


@pytest.fixture
def desktop():
    if not all(map(shutil.which, ("Xvfb", "xrandr", "openbox"))):
        pytest.skip("needs Xvfb, xrandr and openbox")
    with ExitStack() as running:

        def start(*command, **options):
            process = running.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL, **options))
            running.callback(process.terminate)
            return process

        options = ("-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "3840x1080x24")
        display = start("Xvfb", *options, stdout=subprocess.PIPE, text=True).stdout.readline().strip()
        environment = {**os.environ, "DISPLAY": f":{display}", "QT_QPA_PLATFORM": "xcb"}
        own_monitor = ["xrandr", "--setmonitor", "GM", "1920/508x1080/286+0+0", "screen"]
        subprocess.run(own_monitor, env=environment, check=True)
        start("openbox", env=environment)
        yield environment


def test_the_table_leaves_with_its_monitor_and_returns_with_it(desktop):
    script = Path(__file__).with_name("unplugging.py")
    states = subprocess.check_output([sys.executable, script], env=desktop, text=True, timeout=90)
    on_the_tv = "full screen at (1920, 0, 1920, 1080)"
    assert states.splitlines() == ["a window", on_the_tv, "hidden", on_the_tv]
