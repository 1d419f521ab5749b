"""Saving a campaign's map as files that any campaign can start from."""

import re
from collections.abc import Mapping
from itertools import chain, count
from pathlib import Path

from fernstern.campaign.parts.atlas import GALAXY, Atlas
from fernstern.rules.common.names import fold
from fernstern.storage.maps.writer import map_as_toml
from fernstern.storage.outputs import write_output

_LONGEST_STEM = 40


def file_stem(name: str) -> str:
    return re.sub(r"\W+", "-", fold(name))[:_LONGEST_STEM].strip("-") or "map"


def save_map_files(atlas: Atlas, key: str, file: Path, linked: Mapping[str, str] | None = None) -> None:
    """A galaxy's drawn systems go beside it, named after it and them. Raises `BadInput`.

    `linked` names the files that further systems have already, by id.
    """
    links = dict(linked or {})
    if key == GALAXY:
        taken = set(links.values())
        for number, (system, map_) in enumerate(atlas.system_maps.items(), start=1):
            stem = f"{file.stem}.{file_stem(atlas.galaxy.by_id[system].name)}"
            names = chain([f"{stem}.toml"], (f"{stem}.{each}.toml" for each in count(number)))
            links[system] = next(name for name in names if name not in taken)
            taken.add(links[system])
            write_output(file.with_name(links[system]), map_as_toml(map_))
    write_output(file, map_as_toml(atlas.map(key), links))
