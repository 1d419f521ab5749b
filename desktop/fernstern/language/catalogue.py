"""The chosen language and its gettext catalogue."""

import gettext
import locale
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from io import BytesIO
from pathlib import Path
from zlib import crc32

from fernstern.storage.bundled import RESOURCES
from fernstern.storage.disk import write_atomically

LANGUAGES = {"en": "English", "de": "Deutsch"}

_language = "en"


def _compiled(source: Path) -> bytes:
    """Kept as Python keeps its own bytecode, so there is nothing to build, and nothing goes stale."""
    kept = source.parent / "__pycache__" / f"{source.stem}.{crc32(source.read_bytes()):08x}.mo"
    if kept.exists():
        return kept.read_bytes()
    import polib

    content = polib.pofile(str(source)).to_binary()
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        write_atomically(kept, content, kept.with_suffix(f".{os.getpid()}"))
    return content


@cache
def _translations(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    return gettext.GNUTranslations(BytesIO(_compiled(RESOURCES / "translations" / f"{language}.po")))


def translations() -> gettext.NullTranslations:
    return _translations(_language)


def current_language() -> str:
    return _language


def set_language(language: str) -> None:
    global _language
    _language = language


def system_language(preferred: Iterable[str] = ()) -> str:
    """The first language we have among those of the environment, then the desktop's `preferred` ones."""
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    from_environment = next(filter(None, variables), "")
    names = from_environment.split(":") if from_environment else [*preferred, locale.getlocale()[0] or ""]
    codes = (name.lower().replace("german", "de")[:2] for name in names)
    return next((code for code in codes if code in LANGUAGES), "en")
