"""The chosen language and its gettext catalogue."""

import gettext
import json
import locale
import os
import re
from collections.abc import Iterable
from functools import cache

from fernstern.storage.bundled import RESOURCES

LANGUAGES = {"en": "English", "de": "Deutsch"}

_language = "en"


# One entry as packaging/translations.py writes it: no wrapping, but a new line after each \\n in a text.
# Obsolete entries, behind "#~", count too: old logbooks still hold their ids.
_STRINGS = r"""((?:".*"\n)+)"""
_ENTRY = re.compile(
    rf"^msgid {_STRINGS}(?:msgstr {_STRINGS}"
    rf"|msgid_plural {_STRINGS}msgstr\[0] {_STRINGS}msgstr\[1] {_STRINGS})",
    re.MULTILINE,
)


def _unquoted(strings: str) -> str:
    text = strings[1:-2].replace('"\n"', "")
    return str(json.loads(f'"{text}"')) if "\\" in text else text


class _PoTranslations(gettext.NullTranslations):
    """Reads the .po file itself, so there is no compiled copy to build or to go stale.

    polib takes ten times as long over it, which every start would feel.
    """

    def __init__(self, language: str) -> None:
        super().__init__()
        text = (RESOURCES / "translations" / f"{language}.po").read_text(encoding="utf-8")
        entries = _ENTRY.findall(text.replace("\n#~ ", "\n") + "\n")
        self._forms = {_unquoted(id_): (only or one, many) for id_, only, _, one, many in entries}

    def gettext(self, message: str) -> str:
        return (message and _unquoted(self._forms.get(message, ("", ""))[0])) or message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return _unquoted(self._forms.get(msgid1, ("", ""))[n != 1]) or super().ngettext(msgid1, msgid2, n)


@cache
def _translations(language: str) -> gettext.NullTranslations:
    return gettext.NullTranslations() if language == "en" else _PoTranslations(language)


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
