"""The recordings that ship with the app."""

import os
from pathlib import Path

from fernstern.rules.common.names import fold, nearest
from fernstern.rules.messages import BadInput, msg
from fernstern.storage.bundled import RESOURCES
from fernstern.storage.recordings.format import SUFFIX


def examples() -> dict[str, Path]:
    return {path.stem: path for path in sorted((RESOURCES / "battles").glob(f"*{SUFFIX}"))}


def examples_under(rules: str) -> list[Path]:
    """They are told apart without being read, since reading one imports its rule system."""
    line = f'rules = "{rules}"'
    return [path for path in examples().values() if line in path.read_text(encoding="utf-8").splitlines()]


def locate_recording(typed: str) -> Path:
    """A file comes before an example of the same name."""
    path, shipped = Path(typed), examples()
    if os.path.isfile(typed) or path.suffix or path.name != typed:  # noqa: PTH113 - never raises
        return path
    if found := next((shipped[name] for name in shipped if fold(name) == fold(typed)), None):
        return found
    guess = nearest(typed, shipped)
    raise BadInput(
        msg(
            "“{name}” is neither a file nor an example. Try: {examples}.",
            name=typed,
            examples=guess or tuple(shipped),
        )
    )
