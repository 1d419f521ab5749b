"""Uses an installed Fernstern. CI runs this with the Python of the installation, outside the checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path

from fernstern.storage.bundled import HEXMAPS, RESOURCES

COMMAND = Path(sys.executable).with_name("fernstern")
ROUTE = ("route", "Serenissima", "Tarnara")


def output_of(*arguments):
    return subprocess.check_output([COMMAND, *arguments], text=True, timeout=60)


def check_data_is_installed():
    for folder in (HEXMAPS, RESOURCES):
        assert folder.is_relative_to(Path(sys.prefix).resolve()), folder
    assert (RESOURCES / "fonts" / "LICENSE.txt").is_file()


def check_route(language):
    fastest = json.loads(output_of(*ROUTE, "--json", "--language", language))["routes"][0]
    assert (fastest["hours"], fastest["fuel"], fastest["credits"]) == (114, 5.8, 290), fastest


def check_german_is_spoken():
    assert output_of(*ROUTE, "--language", "de") != output_of(*ROUTE, "--language", "en")


def check_window_opens():
    watcher = Path(__file__).with_name("open_and_quit.py")
    titles = subprocess.check_output([sys.executable, watcher], text=True, timeout=60).splitlines()
    assert any(title.endswith("Fernstern") for title in titles), titles


if __name__ == "__main__":
    os.environ.update(QT_QPA_PLATFORM="offscreen", FERNSTERN_HOME=str(Path(sys.prefix) / "home"))
    check_data_is_installed()
    check_route("en")
    check_route("de")
    check_german_is_spoken()
    check_window_opens()
    print("It plans a route, speaks German and opens its window.")
