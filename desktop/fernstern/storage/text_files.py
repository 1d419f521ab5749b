"""Reading text files as people really save them."""

import math
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from fernstern.rules.messages import BadInput, Message, msg
from fernstern.storage.file_faults import HELD, is_held

MAX_MEGABYTES = 64
_MAX_BYTES = MAX_MEGABYTES * 1024 * 1024

_PREFERENCE = {
    "utf_8": 0,
    "cp1252": 1,
    "latin_1": 2,
    "utf_16": 3,
    "utf_16_le": 3,
    "utf_16_be": 3,
    "utf_32": 3,
}


def in_file(path: Path, problem: Message) -> BadInput:
    return BadInput(msg("{file}: {problem}", file=str(path), problem=problem))


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            too_large = path.stat().st_size > _MAX_BYTES
            # A pipe or a device has no size, so the read is capped as well.
            content = b"" if too_large else file.read(_MAX_BYTES + 1)
    except FileNotFoundError:
        raise in_file(path, msg("There is no such file.")) from None
    except ValueError:
        raise BadInput(msg("“{name}” cannot be the name of a file.", name=str(path))) from None
    except OSError as error:
        other = msg("It cannot be read ({cause}).", cause=error.strerror or str(error))
        raise in_file(path, HELD if is_held(error) else other) from None
    if too_large or len(content) > _MAX_BYTES:
        raise in_file(path, msg("It is larger than the limit of {limit} MB.", limit=MAX_MEGABYTES))
    return content


def decode(content: bytes) -> str:
    """Unicode with or without a byte order mark, else Windows-1252. Every line end becomes `\\n`."""
    from charset_normalizer import from_bytes

    fitting = from_bytes(content, cp_isolation=[*_PREFERENCE], threshold=math.inf, preemptive_behaviour=False)
    # The library's own ranking takes a short list such as “Ü,2801” for Windows-1252 or for Chinese.
    text = str(min(fitting, key=lambda fit: (not fit.bom, "\0" in str(fit)[:2], _PREFERENCE[fit.encoding])))
    return re.sub(r"\r+\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))


def read_text(path: Path) -> str:
    text = decode(read_bytes(path))
    if "\0" in text:
        raise in_file(path, msg("It is not a text file."))
    return text


def _stray_character(text: str, complaint: str) -> Message | None:
    """Names the curly quote or no-break space that tomllib stopped at: the eye takes it for a plain one."""
    place = re.search(r"\(at line (\d+), column (\d+)\)$", complaint)
    if place is None:
        return None
    line, column = int(place[1]), int(place[2])
    character = text.split("\n", line)[line - 1][column - 1 : column]
    if character.isascii() or character.isalnum():
        return None
    described = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return msg(
        "Line {line}, column {column}: TOML does not allow {character} here. Type a plain quote or space.",
        line=line,
        column=column,
        character=described,
    )


def parse_toml(path: Path, text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        problem = _stray_character(text, str(error)) or msg("It is not valid TOML: {cause}", cause=str(error))
        raise in_file(path, problem) from None


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(path, read_text(path))
