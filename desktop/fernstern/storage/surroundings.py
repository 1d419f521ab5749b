"""The book's table of obstacles."""

from collections.abc import Mapping
from functools import cache

from fernstern.storage.bundled import RESOURCES
from fernstern.storage.text_files import read_toml


@cache
def obstacle_dice() -> Mapping[str, range]:
    """How many dice each setting may roll."""
    table = read_toml(RESOURCES / "surroundings.toml")
    return {id_: range(fewest, most + 1) for id_, (fewest, most) in table.items()}
