"""The book's table of obstacles."""

from collections.abc import Mapping
from functools import cache

from fernstern.storage.bundled import RESOURCES, read_table


@cache
def obstacle_dice() -> Mapping[str, range]:
    """How many dice each setting may roll."""
    table = read_table(RESOURCES / "surroundings.toml")
    return {id_: range(fewest, most + 1) for id_, (fewest, most) in table.items()}
