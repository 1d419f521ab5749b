"""Words for ships and their crews."""

from collections.abc import Mapping
from typing import TypeVar

from fernstern.language.catalogue import current_language
from fernstern.language.sentences import render
from fernstern.rules.messages import Message
from fernstern.rules.starslayers.ships.crew import Talent
from fernstern.rules.starslayers.ships.ship import Design
from fernstern.rules.starslayers.ships.values import TALENT_NAMES
from fernstern.rules.starslayers.ships.words import design_name
from fernstern.storage.talent_table import talent_table

T = TypeVar("T")


def rendered(names: Mapping[T, Message]) -> dict[T, str]:
    return {thing: render(name) for thing, name in names.items()}


def type_name(design: Design) -> str:
    return render(design_name(design))


def talent_name(id_: str) -> str:
    """A talent that the table lacks goes by its id."""
    row = talent_table().rows.get(id_)
    if row is None:
        return id_
    return row.names[current_language()] if row.names else render(TALENT_NAMES[Talent(id_)])
