"""What the GM chooses on the closing sheet of a fight."""

from collections.abc import Mapping
from enum import Enum

from attrs import field, frozen

from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.ships.ship import Ordnance
from fernstern.rules.stored import stored


@stored("Keep")
class Keep(Enum):
    GONE = "gone"
    STAYS = "stays"
    WRECK = "wreck"
    PRIZE = "prize"
    RETURNS = "returns"
    """Hidden on the maps, and able to fly."""


@stored("Goods")
@frozen(kw_only=True)
class Goods:
    """`lots` are numbers in the giver's hold, and `crew` the ids of people aboard it."""

    fuel: int = 0
    ordnance: Mapping[Ordnance, int] = field(factory=dict)
    lots: frozenset[int] = frozenset()
    crew: frozenset[str] = frozenset()


@stored("Keeping")
@frozen
class Keeping:
    """What becomes of one ship. Those of its crew who end up in the party's hands may be `prisoners`."""

    keep: Keep
    goods: Goods = field(factory=Goods)
    prisoners: bool = False
    towed: bool = False


@stored("ChosenKeeping")
@frozen
class Chosen:
    """It holds for as long as the unit has that `fate`."""

    fate: Fate
    keeping: Keeping
