import re
import runpy
from pathlib import Path

import polib

from fernstern.language.catalogue import set_language, translations

ROOT = Path(__file__).parents[2]
CATALOGUE = polib.pofile(str(ROOT / "resources" / "translations" / "de.po"))


def test_every_sentence_of_the_source_is_translated():
    sentences = runpy.run_path(str(ROOT / "packaging" / "translations.py"))["sentences"]()
    translated = {(entry.msgid, entry.msgid_plural) for entry in CATALOGUE.translated_entries()}
    assert set(sentences) - translated == set()


def test_every_translation_keeps_its_placeholders():
    def placeholders(text):
        return sorted(set(re.findall(r"\{[^}]*\}", text)))

    for entry in CATALOGUE:
        sources = (entry.msgid, entry.msgid_plural)
        for source, form in zip(sources, entry.msgstr_plural.values() or [entry.msgstr], strict=False):
            assert placeholders(form) == placeholders(source), source


def test_the_apps_own_reader_agrees_with_polib():
    set_language("de")
    for entry in CATALOGUE:
        if entry.msgid_plural:
            forms = [translations().ngettext(entry.msgid, entry.msgid_plural, count) for count in (1, 2)]
            assert forms == list(entry.msgstr_plural.values())
        else:
            assert translations().gettext(entry.msgid) == entry.msgstr
