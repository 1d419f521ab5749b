"""What a campaign file says about itself before its campaign, so that files compare without loading."""

import json
from pathlib import Path
from typing import NamedTuple

_LONGEST = 8192
_LARGEST = 2**45


class Head(NamedTuple):
    saved: int = 0
    """In milliseconds since 1970, and 0 in a file that does not say."""
    of: str = ""
    """In a rescue copy, the file that could not be written."""
    after: int | None = None
    """In a rescue copy, the CRC-32 of what that file last held, unless it was never written."""

    @property
    def text(self) -> str:
        given = (pair for pair in self._asdict().items() if pair[1] != self._field_defaults[pair[0]])
        return "".join(f'"{key}":{json.dumps(value)},' for key, value in given)


def head_of(content: bytes) -> Head:
    try:
        keys = json.loads(content[:_LONGEST].partition(b'"campaign"')[0] + b'"":0}')
    except (ValueError, RecursionError):
        return Head()
    of = keys.get("of")
    is_path = isinstance(of, str) and "\0" not in of and Path(of).is_absolute() and Path(of).name
    return Head(_number(keys.get("saved")) or 0, of if is_path else "", _number(keys.get("after")))


def _number(value: object) -> int | None:
    return value if type(value) is int and 0 <= value < _LARGEST else None


def read_head(path: Path) -> Head:
    try:
        with path.open("rb") as file:
            return head_of(file.read(_LONGEST))
    except OSError:
        return Head()
