"""Saving a campaign's map as files that any campaign can start from."""

import re
from pathlib import Path

from fernstern.campaign.parts.atlas import GALAXY, Atlas
from fernstern.rules.common.names import fold
from fernstern.storage.maps.writer import map_as_toml
from fernstern.storage.outputs import write_output

_LONGEST_STEM = 40


def file_stem(name: str) -> str:
    return re.sub(r"\W+", "-", fold(name))[:_LONGEST_STEM].strip("-") or "map"


def save_map_files(atlas: Atlas, key: str, file: Path) -> None:
    """A galaxy's drawn systems go beside it, named after it and them. Raises `BadInput`."""
    links: dict[str, str] = {}
    if key == GALAXY:
        taken = set()
        for number, (system, map_) in enumerate(atlas.system_maps.items(), start=1):
            stem = file_stem(atlas.galaxy.by_id[system].name)
            links[system] = f"{file.stem}.{stem}{f'.{number}' if stem in taken else ''}.toml"
            taken.add(stem)
            write_output(file.with_name(links[system]), map_as_toml(map_))
    write_output(file, map_as_toml(atlas.map(key), links))
