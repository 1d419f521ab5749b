"""Where the data that ships with the app is."""

import tomllib
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout has it at its root.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent.parent

RESOURCES = _ROOT / "resources"
HEXMAPS = _ROOT / "hexmaps"


def read_table(path: Path) -> dict[str, Any]:
    """One of our own TOML files, whose encoding need not be guessed."""
    return tomllib.loads(path.read_text(encoding="utf-8"))
