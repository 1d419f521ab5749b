"""The chosen language and its gettext catalogue."""

import gettext
import locale
import os
from collections.abc import Iterable
from functools import cache

from fernstern.storage.bundled import RESOURCES

LANGUAGES = {"en": "English", "de": "Deutsch"}

_language = "en"


class _PoTranslations(gettext.NullTranslations):
    """Reads the .po file itself, so there is no compiled copy to build or to go stale."""

    def __init__(self, language: str) -> None:
        import polib  # English does without this import

        super().__init__()
        # Obsolete entries count too: old logbooks still hold their ids.
        entries = polib.pofile(str(RESOURCES / "translations" / f"{language}.po"), encoding="utf-8")
        self._forms = {
            entry.msgid: [entry.msgstr] if entry.msgstr else list(entry.msgstr_plural.values())
            for entry in entries
            if not entry.fuzzy
        }

    def gettext(self, message: str) -> str:
        return next(iter(self._forms.get(message, ())), "") or message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms = self._forms.get(msgid1) or [""]
        return forms[0 if n == 1 else -1] or super().ngettext(msgid1, msgid2, n)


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
