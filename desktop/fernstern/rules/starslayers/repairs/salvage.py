"""What can be brought home from a fight: flotsam, and ships in tow."""

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.repairs.hazards import EXPLODED, has_exploded, why_no_flight
from fernstern.rules.starslayers.ships.cargo import Cargo
from fernstern.rules.starslayers.ships.ship import Ship


def beam_collects(ship: Ship, other: Ship) -> bool:
    """A tractor beam takes in only what is of a smaller class than itself (L831)."""
    beam = ship.outfit.tractor_beam
    return beam is not None and other.size.number < beam.number


def flotsam(rules: Rulebook, cargo: Cargo) -> Cargo:
    return cargo.less(cargo.worth - cargo.worth * rules.whole("aftermath.flotsam_percent") // 100)


def why_no_tow(rules: Rulebook, tug: Ship, other: Ship) -> Message | None:
    if has_exploded(other):
        return EXPLODED
    if why_no_flight(tug):
        return msg("A ship that cannot fly tows nothing.")
    if beam_collects(tug, other):
        return None
    if not rules.flag("aftermath.tow_lines"):
        return msg("That takes a tractor beam of a larger class than {size}.", size=other.size.value)
    if other.size.number > tug.size.number + rules.whole("aftermath.tow_larger"):
        return msg("It is too large for a ship of class {size} to tow.", size=tug.size.value)
    return None
