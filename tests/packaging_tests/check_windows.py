"""Uses a checkout as a GM on Windows would. `.ci/windows` runs this under Wine."""

import ctypes
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAUNCHER = (sys.executable, ROOT / "packaging" / "launch.py")
DOUBLE_CLICK = (ROOT / "packaging" / "Start Fernstern.cmd",)
ROUTE = ("route", "Serenissima", "Tarnara")
# The fuzzing tests do not depend on the system, and take minutes under Wine.
TESTS = (
    "-m",
    "not hypothesis",
    "-k",
    "not mangled",
    "tests/storage",
    "tests/packaging_tests/test_portability.py",
)
CLOSE = 0x0010

user32 = ctypes.windll.user32


def output_of(*command):
    return subprocess.check_output(command, encoding="utf-8", timeout=600)


def window_titled(title):
    deadline = time.monotonic() + 90
    while not (window := user32.FindWindowW(None, title)) or not user32.IsWindowVisible(window):
        assert time.monotonic() < deadline, f"no window is titled {title}"
        time.sleep(0.1)
    return window


def close(window):
    user32.PostMessageW(window, CLOSE, 0, 0)
    while user32.IsWindow(window):
        time.sleep(0.1)


def check_commands(*program):
    fastest = json.loads(output_of(*program, *ROUTE, "--json"))["routes"][0]
    assert (fastest["hours"], fastest["fuel"], fastest["credits"]) == (114, 5.8, 290), fastest
    assert "Aresweg › Interspace" in output_of(*program, *ROUTE)

    unread = subprocess.Popen((*program, *ROUTE), stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    unread.stdout.close()
    assert (unread.stderr.read(), unread.wait()) == (b"", 0)


def check_a_double_click_opens_the_window(home):
    file = home / "Tür.fernstern"
    output_of(*LAUNCHER, "campaign", "new", file)
    started = subprocess.Popen((*DOUBLE_CLICK, file, "--language", "en"))
    window = window_titled("Tür – The Known Galaxy – Fernstern")
    output_of(*LAUNCHER, "campaign", "new", other := home / "Tor.fernstern")
    subprocess.run((*DOUBLE_CLICK, other, "--table"), check=True, timeout=90)
    assert window_titled("Tor – The Known Galaxy – Fernstern") == window, "a second start hands over"
    window_titled("Fernstern Table")
    close(window)
    assert started.wait(60) == 0
    assert not (home / "errors.log").exists(), (home / "errors.log").read_text(encoding="utf-8")


def check_a_failed_installation_is_told_in_a_window():
    recipe = ROOT / "pyproject.toml"
    sound, receipt = recipe.read_bytes(), (ROOT / ".venv" / "fernstern-receipt.txt")
    installed = receipt.read_bytes()
    recipe.write_bytes(b"not TOML")
    try:
        started = subprocess.Popen(DOUBLE_CLICK, stderr=subprocess.DEVNULL)
        close(window_titled("Fernstern"))
        assert started.wait(60) == 1
    finally:
        recipe.write_bytes(sound)
        receipt.write_bytes(installed)


def check_the_bundle(home):
    subprocess.run((*LAUNCHER, "bundle", "--log-level", "WARN"), check=True)
    folder = ROOT / "dist" / "fernstern"
    program, file, picture = folder / "fernstern-cli.exe", home / "Tür.fernstern", home / "table.png"
    check_commands(program)
    output_of(program, "campaign", "new", file)
    output_of(program, "campaign", "picture", file, "-o", picture)
    assert picture.read_bytes().startswith(b"\x89PNG")

    # A bundle reads no sitecustomize, so under Wine its window can only be drawn in memory.
    in_memory = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    window = subprocess.Popen((folder / "fernstern.exe", file), env=in_memory)
    with suppress(subprocess.TimeoutExpired):
        window.wait(20)
    refused = subprocess.run((program, "campaign", "fly", file, "Tarnara"), capture_output=True)
    window.kill()
    assert b"open in another Fernstern" in refused.stderr, refused
    assert not (home / "errors.log").exists()


def check_the_checkout(home):
    subprocess.run((*LAUNCHER, "test", "-q", *TESTS), check=True)
    check_commands(*LAUNCHER)
    check_a_double_click_opens_the_window(home)
    check_a_failed_installation_is_told_in_a_window()


if __name__ == "__main__":
    if sys.argv[1:2] == ["test"]:
        sys.exit(subprocess.call((*LAUNCHER, *sys.argv[1:])))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        os.environ["FERNSTERN_HOME"] = scratch
        (check_the_bundle if sys.argv[1:] == ["bundle"] else check_the_checkout)(Path(scratch))
    print("It works with Windows' Python.")
