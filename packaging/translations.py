"""Brings the catalogues in resources/translations up to date with the source.

With --release it also adds today's sentences to the list of those that a saved campaign may hold.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import polib
from babel.messages.extract import extract_from_file

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "desktop" / "fernstern"
STORED = ROOT / "tests" / "old_saves" / "stored-sentences.jsonl"
"""It only ever grows. What is on it stays translated after it has left the source."""

_WITH_CONTEXT = ((1, "c"), 2)
_KEYWORDS = {
    "_": None,
    "pgettext": _WITH_CONTEXT,
    "msg": None,
    "tr": None,
    "nmsg": (1, 2),
    "ntr": (1, 2),
    "pmsg": _WITH_CONTEXT,
    "ptr": _WITH_CONTEXT,
}


class Sentence(NamedTuple):
    id: str
    plural: str = ""
    context: str = ""


def sentences_in(*folders: Path) -> Iterator[Sentence]:
    for file in sorted(file for folder in folders for file in folder.rglob("*.py")):
        for _, found, _, context in extract_from_file("python", file, _KEYWORDS):
            forms = (found, "") if isinstance(found, str) else found
            yield Sentence(forms[0], forms[1], context or "")


def storable() -> set[Sentence]:
    """Only the rules and the campaign write into a log, and only their commands wait for dice."""
    return set(sentences_in(SOURCE / "rules", SOURCE / "campaign"))


def stored() -> list[Sentence]:
    return [Sentence(*json.loads(line)) for line in STORED.read_text(encoding="utf-8").splitlines()]


def update(file: Path) -> int:
    """Returns how many sentences lack a translation."""
    template = polib.POFile()
    for id_, plural, context in {*sentences_in(SOURCE), *stored()}:
        forms = {0: "", 1: ""} if plural else {}
        template.append(
            polib.POEntry(msgid=id_, msgid_plural=plural, msgstr_plural=forms, msgctxt=context or None)
        )
    catalogue = polib.pofile(str(file), wrapwidth=0)
    catalogue.merge(template)
    catalogue[:] = sorted((e for e in catalogue if not e.obsolete), key=lambda e: (e.msgid, e.msgctxt or ""))
    catalogue.save()
    return len(catalogue.untranslated_entries())


if __name__ == "__main__":
    if "--release" in sys.argv:
        with STORED.open("a", encoding="utf-8") as listing:
            for sentence in sorted(storable() - set(stored())):
                print(json.dumps(sentence, ensure_ascii=False), file=listing)
    for path in sorted((ROOT / "resources" / "translations").glob("*.po")):
        print(f"{path.name}: {update(path)} to translate")
