"""Uses a built bundle as a GM would: moved elsewhere, from another folder, with an empty environment.

.venv/bin/python tests/packaging_tests/check_bundle.py [dist/fernstern]
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from openpyxl import Workbook

from fernstern.models.sample import sample_campaign
from fernstern.storage.saves.format import Encoder

ROOT = Path(__file__).resolve().parents[2]
TABS = 6


class Bundle:
    def __init__(self, built, scratch):
        self.folder = Path(shutil.copytree(built, scratch / "Meine Spiele ä" / "fernstern", symlinks=True))
        self.home = scratch / "home"
        self.home.mkdir()

    def start(self, *arguments, **variables):
        environment = {"HOME": str(self.home), "FERNSTERN_HOME": str(self.home), "PATH": "", **variables}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        command = [self.folder / "fernstern", *arguments]
        return subprocess.Popen(command, cwd=self.home, env=environment, **pipes)

    def run(self, *arguments):
        process = self.start(*arguments)
        output, complaints = process.communicate(timeout=120)
        assert process.returncode == 0, (arguments, complaints)
        return output

    def json(self, *arguments):
        return json.loads(self.run(*arguments, "--json"))

    def has_workers(self):
        start = bytes(self.folder / "fernstern") + b"\0--multiprocessing-fork"
        for command in Path("/proc").glob("[0-9]*/cmdline"):
            with suppress(OSError):
                if command.read_bytes().startswith(start):
                    return True
        return False


def check_commands(bundle):
    fastest = bundle.json("route", "Serenissima", "Tarnara")["routes"][0]
    assert (fastest["hours"], fastest["fuel"], fastest["credits"]) == (114, 5.8, 290), fastest
    assert bundle.json("entry", "--dice", "5,12")["entries"][0]["hex"] == [29, 12]
    assert bundle.json("trip", "Fender", "Tarnara", "--ship", "strider")["options"]
    assert bundle.json("check", "44", "--dice", "2,1,17")
    assert bundle.json("odds", "attack", "12", "--target", "skuzy")
    assert "Ohne" in bundle.run("--help", "--language", "de")


def check_a_campaign_is_saved_and_loaded(bundle):
    bundle.run("campaign", "new", "Tür.fernstern", "--at", "Serenissima")
    flown = bundle.json("campaign", "fly", "Tür.fernstern", "Tarnara", "--dice", "5,12")
    assert bundle.json("campaign", "show", "Tür.fernstern")["hours"] == flown["hours"] >= 114


def check_every_example_is_replayed_and_simulated(bundle):
    names = [state["name"] for state in bundle.json("battle", "list")["battles"]]
    assert len(names) == len(list((ROOT / "resources" / "battles").glob("*.toml"))), names
    for name in names:
        assert bundle.json("battle", "replay", name)["round"] > 0
        simulate = ("battle", "simulate", name, "--runs", "10", "--seed", "1", "--workers")
        forecast = bundle.json(*simulate, "2")
        assert forecast["runs"] == 10
        assert forecast == bundle.json(*simulate, "1")


def check_maps_are_imported_and_exported(bundle):
    book = Workbook()
    for row in (("Name", "Column", "Row"), ("Höhle", 3, 4), ("Far Light", 12, 7)):
        book.active.append(row)
    book.save(bundle.home / "map.xlsx")
    bundle.run("map", "import", "map.xlsx", "-o", "map.toml")
    assert "Höhle" in bundle.run("map", "show", "map.toml")
    bundle.run("map", "generate", "system", "-o", "system.toml", "--seed", "1")
    for ending, mark in (("pdf", b"/FontFile"), ("png", b"PNG"), ("svg", "Höhle".encode())):
        bundle.run("map", "export", "map.toml", "-o", f"map.{ending}")
        assert mark in (bundle.home / f"map.{ending}").read_bytes(), ending


def check_the_menu_entry_is_installed(bundle):
    subprocess.run([bundle.folder / "install.sh"], env={"HOME": str(bundle.home)}, check=True)
    entry = bundle.home / ".local/share/applications/fernstern.desktop"
    assert f'Exec="{bundle.folder}/fernstern" %f' in entry.read_text(encoding="utf-8")


def check_licences_are_included(bundle):
    names = {file.name.partition("-")[0].removesuffix(".txt") for file in bundle.folder.glob("licences/*")}
    assert names >= {"Fernstern", "Inter", "LGPL", "Python", "attrs", "numpy", "openpyxl", "pyqtgraph"}, names


def eventually(condition, what):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.05)
    return result


class Desktop:
    """An X server of its own, whose screen is a file."""

    def __init__(self, running, folder):
        self._running, self._screen = running, folder / "Xvfb_screen0"
        options = ("-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1366x768x24")
        quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        server = self.own(subprocess.Popen(["Xvfb", *options, "-fbdir", folder], **quiet))
        self.display = f":{server.stdout.readline().strip()}"
        self.own(subprocess.Popen(["openbox"], env={"DISPLAY": self.display, "HOME": str(folder)}, **quiet))

    def own(self, process):
        self._running.enter_context(process)
        self._running.callback(process.terminate)
        return process

    def xdotool(self, *arguments):
        options = {"env": {"DISPLAY": self.display}, "capture_output": True, "text": True, "timeout": 30}
        return subprocess.run(["xdotool", *arguments], **options).stdout.split()

    def activate(self, title):
        found = eventually(lambda: self.xdotool("search", "--onlyvisible", "--name", title), title)
        self.xdotool("windowactivate", "--sync", found[0])

    def picture(self):
        return self._screen.read_bytes()

    def open_tab(self, number):
        """Waits until much of the screen is new, which a blinking cursor cannot bring about."""
        before = self.picture()[::97]
        self.xdotool("key", f"ctrl+{number}")
        eventually(lambda: sum(map(int.__ne__, before, self.picture()[::97])) > 1000, f"tab {number}")


def check_the_window_shows_every_tab_and_a_forecast_in_german(bundle):
    # The sample has an ambush ready for a forecast.
    (bundle.home / "Probe.fernstern").write_bytes(Encoder().encode(sample_campaign()))
    with ExitStack() as running:
        desktop = Desktop(running, bundle.home)
        app = desktop.own(bundle.start("Probe.fernstern", DISPLAY=desktop.display, LANG="de_DE.UTF-8"))
        desktop.activate("^Probe .* Fernstern$")
        for number in (*range(2, TABS + 1), 1, 3):
            desktop.open_tab(number)
        desktop.xdotool("key", "ctrl+g")
        eventually(bundle.has_workers, "the forecast's workers")
        desktop.activate("^Prognose")
        time.sleep(1)  # for the first results to be charted
        desktop.xdotool("key", "F4")
        desktop.activate("Fernstern Table")
        desktop.activate("^Probe .* Fernstern$")
        desktop.xdotool("key", "ctrl+q")
        _, complaints = app.communicate(timeout=30)
    assert app.returncode == 0, complaints
    assert "Traceback" not in complaints, complaints
    assert not (bundle.home / "errors.log").exists()


if __name__ == "__main__":
    built = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist" / "fernstern"
    with tempfile.TemporaryDirectory() as scratch:
        moved = Bundle(built, Path(scratch))
        for name, check in list(globals().items()):
            if name.startswith("check_"):
                print(name.replace("_", " "), flush=True)
                check(moved)
    print("The bundle works.")
