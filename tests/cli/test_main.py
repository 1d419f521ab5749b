import os
import subprocess
import sys

import pytest

from tests.cli.running import complaint, fernstern

COMMAND = [sys.executable, "-m", "fernstern"]


@pytest.mark.parametrize("words", ["route Serenissima Tarnara", "entry --system Tarnara", "map show"])
def test_a_command_never_imports_qt(words):
    process = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "fernstern", *words.split()],
        capture_output=True,
        check=True,
    )
    assert b"fernstern.storage.maps.files" in process.stderr
    assert b"PySide6" not in process.stderr


def test_a_reader_that_stops_early_causes_no_traceback():
    words = ["entry", "--count", "3000"]
    with subprocess.Popen([*COMMAND, *words], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_the_exit_code_and_the_message_survive_a_terminal_without_unicode():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    process = subprocess.run([*COMMAND, "route", "Tarnra", "1,1"], capture_output=True, env=environment)
    assert (process.returncode, process.stdout) == (2, b"")
    assert process.stderr.startswith(b"fernstern: There is no place")


@pytest.mark.parametrize("words", ["", "route", "entry", "map", "map show"])
def test_help(words):
    status, out, _ = fernstern(*words.split(), "--help")
    assert status == 0
    assert out.startswith(f"usage: fernstern {words}")


def test_a_mistyped_command_gets_the_nearest():
    assert "Did you mean “route”?" in complaint("rout", "A", "B")


def test_an_unknown_language_is_refused():
    assert "--language" in complaint("--language", "fr", "entry")


@pytest.mark.parametrize("words", ["--language de route 7,13 18,13", "route 7,13 18,13 --language DE"])
def test_the_language_can_be_chosen_before_or_after_the_command(words):
    assert "5,8 TE" in fernstern(*words.split()).out
