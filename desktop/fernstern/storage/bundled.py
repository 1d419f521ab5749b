"""Where the data that ships with the app is."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout has it at its root.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent.parent

RESOURCES = _ROOT / "resources"
HEXMAPS = _ROOT / "hexmaps"
