"""Runs Fernstern from a checkout, on a machine that has nothing but Python.

    python3 packaging/launch.py [ARGUMENTS]        starts the app, or one of its commands
    python3 packaging/launch.py test [ARGUMENTS]   runs pytest at the checkout's root
    python3 packaging/launch.py bundle             builds dist/fernstern, which runs without Python
    python3 packaging/launch.py --desktop [FILE]   starts the app with no terminal, as a double click does

All it installs goes into the checkout's .venv. All it says goes to stderr, as stdout is the app's.
The syntax stays within Python 3.6, so that an old Python gets as far as the advice.
"""

import hashlib
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
FROM_DESKTOP = sys.argv[1:2] == ["--desktop"]


def say(text: str) -> None:
    print(f"fernstern: {text}", file=sys.stderr, flush=True)


def give_up(reason: str) -> NoReturn:
    say(reason)
    if FROM_DESKTOP:
        runpy.run_path(str(ROOT / "desktop" / "fernstern" / "cli" / "alert.py"))["alert"](reason)
    sys.exit(1)


if sys.version_info < (3, 11):  # noqa: UP036 - any Python may be the one that reads this
    give_up(
        f"Python 3.11 or newer is needed, and this is {sys.version.split()[0]}.\n"
        "Install one from https://www.python.org/downloads/ and run this command with it."
    )

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
RECEIPT = VENV / "fernstern-receipt.txt"
"""What is installed, a line each. It is empty while a set-up runs, and after one that was cut short."""

APP = "."
APP_AND_TESTS = ".[test]"
APP_AND_BUNDLER = ".[bundle]"
RECIPE = ROOT / "packaging" / "bundle" / "fernstern.spec"

# Finding the packages takes a few milliseconds; importing them would double the app's start-up.
FIND_PACKAGES = """
from importlib.util import find_spec
raise SystemExit(not all(map(find_spec, ["fernstern", "attrs", "PySide6"])))
"""
CHECK_VERSION = "import sys; sys.exit(sys.version_info < (3, 11) or sys.prefix == sys.base_prefix)"


class SetupError(Exception):
    """The set-up cannot go on. The text says what to do about it."""


def main(arguments: list[str]) -> int:
    try:
        if arguments[:1] == ["test"]:
            provide(APP_AND_TESTS)
            os.chdir(ROOT)
            return hand_over("-m", "pytest", *qt_options(), *arguments[1:])
        if arguments[:1] == ["bundle"]:
            provide(APP_AND_BUNDLER)
            os.chdir(ROOT)
            return hand_over("-P", "-m", "PyInstaller", "--noconfirm", *arguments[1:], str(RECIPE))
        provide(APP)
        if FROM_DESKTOP:
            start_detached(arguments[1:])
            return 0
        # -P: no file in the caller's folder may stand in for a module.
        return hand_over("-P", "-m", "fernstern", *arguments)
    except (SetupError, OSError) as error:
        give_up(str(error))
    except KeyboardInterrupt:
        return 130


def provide(requirement: str) -> None:
    """Sees to it that the venv works and holds `requirement`, as pyproject.toml now defines it."""
    if receipt_line(requirement) in receipt() and succeeds(PYTHON, "-I", "-c", FIND_PACKAGES):
        return
    say(f"Setting up {VENV}. The first time, this downloads about 100 MB.")
    # A venv without a receipt may be the user's own, and is added to as long as it runs.
    if not succeeds(PYTHON, "-I", "-c", FIND_PACKAGES if RECEIPT.exists() else CHECK_VERSION):
        create_venv()
    RECEIPT.write_bytes(b"")
    install(requirement)
    make_source_path_relative()
    RECEIPT.write_text("\n".join(map(receipt_line, sorted({APP, requirement}))), encoding="ascii")


def receipt() -> list[str]:
    return RECEIPT.read_text(encoding="ascii", errors="replace").splitlines() if RECEIPT.exists() else []


def receipt_line(requirement: str) -> str:
    # The path counts too: the venv of a copied checkout would go on running the original's code.
    digest = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes())
    return f"{requirement} {digest.hexdigest()}"


def create_venv() -> None:
    # Run from within the venv, this Python would be deleting itself.
    base_python = getattr(sys, "_base_executable", sys.executable)
    if not attempt(base_python, "-m", "venv", "--clear", "--without-pip", VENV):
        raise SetupError(
            f"Could not create {VENV}. Check that you may write there, and that Python has its venv module\n"
            "(on Debian and Ubuntu: sudo apt install python3-venv)."
        )


def install(requirement: str) -> None:
    if not succeeds(PYTHON, "-m", "pip", "--version"):
        add_pip()
    if not attempt(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--editable", requirement):
        raise SetupError(
            "pip could not install what Fernstern needs; its reason is in the terminal.\n"
            "Check the internet connection and the free disk space, then run this command again.\n"
            "If it found no PySide6-Essentials, Qt has no build for this Python or this system:\n"
            f"delete {VENV} and try another 64-bit Python, 3.11 or newer."
        )


def make_source_path_relative() -> None:
    """pip names the source in a UTF-8 .pth file, which Python 3.11 reads in the system's code page."""
    for pattern in ("Lib/site-packages/*.pth", "lib/python*/site-packages/*.pth"):
        for file in VENV.glob(pattern):
            named = Path(file.read_text(encoding="utf-8", errors="replace").strip())
            if named.is_relative_to(ROOT):
                file.write_text(os.path.relpath(named, file.parent.resolve()), encoding="ascii")


def add_pip() -> None:
    """Debian and Ubuntu ship Python without ensurepip, so there are two more ways to try."""
    if not (
        succeeds(PYTHON, "-m", "ensurepip")
        or succeeds(sys.executable, "-m", "pip", "--python", PYTHON, "install", "pip")
        or add_pip_from_debian_package()
    ):
        raise SetupError(
            "This Python has neither ensurepip nor pip. Install one, then run this command again.\n"
            "On Debian and Ubuntu: sudo apt update && sudo apt install python3-venv"
        )


def add_pip_from_debian_package() -> bool:
    """Only unpacks the package, which needs no root and leaves the system as it is."""
    if not shutil.which("apt-get"):
        return False
    say("This Python has no pip. Fetching Debian's, for the venv alone.")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        attempt("apt-get", "download", "python3-pip-whl", folder=folder)
        for package in folder.glob("*.deb"):
            attempt("dpkg-deb", "--extract", package, folder)
        wheel = next(folder.rglob("pip-*.whl"), None)
        return wheel is not None and attempt(PYTHON, wheel / "pip", "install", "--no-index", wheel)


def qt_options() -> list[str]:
    """Where Qt cannot load, the options with which pytest runs all tests that do without it."""
    if succeeds(PYTHON, "-c", "import PySide6.QtWidgets"):
        return []
    return ["-p", "no:pytest-qt", "-p", "tests.packaging_tests.without_qt"]


def hand_over(*arguments: str) -> int:
    """Lets the venv's Python take this process's place, and with it its signals and its exit code."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":  # on Windows, exec would return to the prompt at once
        os.execv(PYTHON, command)
    return subprocess.call(command)


def start_detached(arguments: list[str]) -> None:
    """With no streams, the app tells of its own failures in a window, and outlives the terminal."""
    if os.name == "nt":
        subprocess.Popen([PYTHON.with_name("pythonw.exe"), "-P", "-m", "fernstern", *arguments])
    else:
        nowhere = subprocess.DEVNULL
        command: list[str | Path] = [PYTHON, "-P", "-m", "fernstern", *arguments]
        subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)


def attempt(*command: str | Path, folder: Path = ROOT) -> bool:
    """Runs a step of the set-up where the user can watch it."""
    return subprocess.call(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def succeeds(*command: str | Path) -> bool:
    """Runs a command in silence, as its failure is no news."""
    try:
        finished = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError:
        return False
    return finished.returncode == 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
