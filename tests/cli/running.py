"""Runs the command line inside the test's own process."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from fernstern.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def fernstern(*words):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
    return Outcome(status, out.getvalue(), err.getvalue())


def answer(*words):
    status, out, err = fernstern(*words, "--json")
    assert (status, err) == (0, "")
    return json.loads(out)


def complaint(*words, status=2):
    outcome = fernstern(*words)
    assert (outcome.status, outcome.out) == (status, "")
    return outcome.err
