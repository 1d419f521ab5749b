"""The names of worlds in a sector file that has them last in each line, where no usual layout does."""

import re
from collections.abc import Sequence

from fernstern.rules.messages import msg
from fernstern.storage.importers.outcome import Skips, tidy
from fernstern.storage.importers.sector_lines import World

# Trade codes and allegiances have two letters, or a second capital, as in LoPop and ImDd.
_NAME = re.compile(r"(?<!\S)(?![A-Z][a-z]{1,2}[A-Z][a-z]{1,2}\b)[^\W\d_](?:[^\W\d_]|['’!-]){2,}.*")
_GAP = re.compile(r"\s{2,}|\t")


def _last_field(line: str) -> str:
    """What follows the last wide gap, or in a line with none, from the first word that is no code."""
    *before, last = _GAP.split(line.strip()[:400])
    if before:
        return last
    found = _NAME.search(last, last.find("-") + 1)
    return found[0] if found else ""


def _is_name(text: str) -> bool:
    return bool(_NAME.search(text)) and not re.search(r"\b[OBAFGKM]\d [IVD]|\w{7}-\w\b.*\d|\d{6}-", text)


def with_names(worlds: Sequence[World], lines: Sequence[str], skips: Skips) -> Sequence[World]:
    """`lines` are those of a layout without headings."""
    if any(world.name for world in worlds):
        return worlds
    fields = [tidy(_last_field(lines[world.line - 1])) for world in worlds] if lines else []
    if 2 * len(set(filter(_is_name, fields))) <= len(worlds):
        skips.remark(msg("No names were found, so the worlds are named after their hexes."))
        return worlds
    skips.remark(msg("The names were taken from the end of each line."))
    columns = {lines[w.line - 1].rfind(f) for w, f in zip(worlds, fields, strict=True) if _is_name(f)}
    return [
        world._replace(name=field, profile=world.profile.removesuffix(field).strip())
        if field and (_is_name(field) or columns == {lines[world.line - 1].rfind(field)})
        else world
        for world, field in zip(worlds, fields, strict=True)
    ]
