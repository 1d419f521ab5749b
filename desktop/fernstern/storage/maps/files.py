"""Finding and loading maps."""

import re
from pathlib import Path

from fernstern.rules.common.names import nearest
from fernstern.rules.maps.model import MAX_SYSTEMS, Galaxy, Map, SystemMap
from fernstern.rules.messages import BadInput, msg
from fernstern.storage.bundled import HEXMAPS
from fernstern.storage.maps.format import map_from_data, too_many_systems
from fernstern.storage.text_files import in_file, parse_toml, read_text

DEFAULT_GALAXY = "galaxy"
DEFAULT_SYSTEM = "fender"


def locate_map(name: str, folder: Path = Path()) -> Path:
    """A bundled map's name, or a file's path from the folder."""
    bundled = {path.stem: path for path in HEXMAPS.glob("*.toml")}
    if name.lower() in bundled:
        return bundled[name.lower()]
    path = folder / name
    try:
        mistyped = not path.suffix and not path.exists()
    except (OSError, ValueError):
        raise BadInput(msg("“{name}” cannot be the name of a file.", name=name)) from None
    if mistyped and (guess := nearest(name, bundled)):
        raise BadInput(msg("There is no map “{name}”. Did you mean “{guess}”?", name=name, guess=guess))
    return path


def read_map(path: Path) -> Map:
    text = read_text(path)
    # Counted before parsing, which would take many seconds on such a file.
    systems = len(re.findall(r"^[ \t]*\[\[ *systems *\]\]", text, re.MULTILINE | re.IGNORECASE))
    if systems > MAX_SYSTEMS:
        raise in_file(path, too_many_systems(systems))
    data = parse_toml(path, text)
    try:
        return map_from_data(data)
    except BadInput as error:
        raise in_file(path, error.message) from None


def read_galaxy(path: Path) -> Galaxy:
    map_ = read_map(path)
    if not isinstance(map_, Galaxy):
        raise in_file(path, msg("This is a system map, but a galaxy is needed here."))
    return map_


def read_system_map(path: Path) -> SystemMap:
    map_ = read_map(path)
    if not isinstance(map_, SystemMap):
        raise in_file(path, msg("This is a galaxy, but a system map is needed here."))
    return map_


def read_drawn_maps(galaxy: Galaxy, folder: Path) -> dict[str, SystemMap]:
    """The system maps that a galaxy in this folder links to, by system id."""
    links = {system.id: system.map for system in galaxy.systems if system.map}
    maps = {link: read_system_map(locate_map(link, folder)) for link in dict.fromkeys(links.values())}
    return {system: maps[link] for system, link in links.items()}
