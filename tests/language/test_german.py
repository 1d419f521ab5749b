import re
import runpy
from pathlib import Path

import polib

from fernstern.language import ptr, tr
from fernstern.language.catalogue import set_language, translations

ROOT = Path(__file__).parents[2]
CATALOGUE = polib.pofile(str(ROOT / "resources" / "translations" / "de.po"))
SCRIPT = runpy.run_path(str(ROOT / "packaging" / "translations.py"))
TRANSLATED = {(e.msgid, e.msgid_plural, e.msgctxt or "") for e in CATALOGUE.translated_entries()}


def test_every_sentence_of_the_source_is_translated():
    assert set(SCRIPT["sentences_in"](SCRIPT["SOURCE"])) - TRANSLATED == set()


def test_every_sentence_that_a_save_may_hold_is_listed_and_translated():
    listed = set(SCRIPT["stored"]())
    assert listed - TRANSLATED == set()
    assert SCRIPT["storable"]() - listed == set(), "Run: python packaging/translations.py --release"


def test_a_context_tells_two_meanings_apart():
    set_language("de")
    assert (tr("Roll"), ptr("noun", "Roll"), tr("")) == ("Würfeln", "Wurf", "")


def test_every_translation_keeps_its_placeholders():
    def placeholders(text):
        return sorted(set(re.findall(r"\{[^}]*\}", text)))

    for entry in CATALOGUE:
        sources = (entry.msgid, entry.msgid_plural)
        for source, form in zip(sources, entry.msgstr_plural.values() or [entry.msgstr], strict=False):
            assert placeholders(form) == placeholders(source), source


def german():
    return [form for entry in CATALOGUE for form in entry.msgstr_plural.values() or [entry.msgstr]]


def test_no_duration_stands_in_the_dative():
    dative = re.compile(r"\b(ab|binnen|in|mit|nach|seit|von|vor|zu) \{\w+:duration", re.IGNORECASE)
    assert list(filter(dative.search, german())) == []


def test_each_menu_has_a_letter_of_its_own():
    letters = [letter.lower() for text in german() for letter in re.findall(r"&(\w)", text)]
    assert len(set(letters)) == len(letters) >= 7


def test_the_compiled_catalogue_has_every_entry():
    set_language("de")
    for entry in CATALOGUE:
        if entry.msgid_plural:
            forms = [translations().ngettext(entry.msgid, entry.msgid_plural, count) for count in (1, 2)]
            assert forms == list(entry.msgstr_plural.values())
        elif not entry.msgctxt:
            assert translations().gettext(entry.msgid) == entry.msgstr
