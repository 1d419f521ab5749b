"""Brings the catalogues in resources/translations up to date with the source."""

from collections.abc import Iterator
from pathlib import Path

import polib
from babel.messages.extract import extract_from_file

ROOT = Path(__file__).resolve().parent.parent
_KEYWORDS = {"msg": None, "tr": None, "_": None, "nmsg": (1, 2), "ntr": (1, 2)}


def sentences() -> Iterator[tuple[str, str]]:
    """Each sentence of the source, with its plural if it has one."""
    for file in sorted((ROOT / "desktop").rglob("*.py")):
        for _, found, *_ in extract_from_file("python", file, _KEYWORDS):
            yield (found, "") if isinstance(found, str) else (found[0], found[1])


def update(file: Path) -> int:
    """Returns how many sentences lack a translation. Those no longer in the source stay as obsolete."""
    template = polib.POFile()
    for singular, plural in dict(sentences()).items():
        forms = {0: "", 1: ""} if plural else {}
        template.append(polib.POEntry(msgid=singular, msgid_plural=plural, msgstr_plural=forms))
    catalogue = polib.pofile(str(file), wrapwidth=0)
    catalogue.merge(template)
    catalogue.sort()
    catalogue.save()
    return len(catalogue.untranslated_entries())


if __name__ == "__main__":
    for path in sorted((ROOT / "resources" / "translations").glob("*.po")):
        print(f"{path.name}: {update(path)} to translate")
