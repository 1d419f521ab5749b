"""What a starport can fit to a ship."""

from collections.abc import Callable

from attrs import evolve, frozen

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.common.units import divide_up
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.ships.ship import Mount, Ordnance, Outfit, Scanner, Ship, Size
from fernstern.rules.starslayers.ships.words import MOUNT_NAMES, ORDNANCE_NAMES, SCANNER_NAMES

_FITTED = msg("That is fitted already.")


@frozen
class Ware:
    """`key` is that of its price, with a `*` for the ship's size class. It costs one `share` of that."""

    id: str
    name: Message
    key: str
    held: Callable[[Outfit], int]
    added: Callable[[Outfit], Outfit]
    obstacle: Callable[[Rulebook, Ship], Message | None] | None = None
    """Without one of its own, a ship can have the thing only once."""
    share: int = 1

    def price_key(self, size: Size) -> str:
        return self.key.replace("*", size.value)

    def price(self, prices: Rulebook, size: Size) -> int | None:
        key = self.price_key(size)
        return divide_up(prices.whole(key), self.share) if key in prices else None

    def why_not(self, rules: Rulebook, ship: Ship) -> Message | None:
        if self.price(rules, ship.size) is None:
            return msg("A ship of class {size} cannot have that.", size=ship.size.value)
        if self.obstacle is not None:
            return self.obstacle(rules, ship)
        return _FITTED if self.held(ship.outfit) else None


def _gun(mount: Mount) -> Ware:
    return Ware(
        f"gun.{mount.value}",
        MOUNT_NAMES[mount],
        "equipment.turret.*" if mount.is_turret else "equipment.gun.*",
        lambda outfit: outfit.guns.count(mount),
        lambda outfit: evolve(outfit, guns=tuple(m for m in Mount if m is mount or m in outfit.guns)),
    )


def _ordnance(kind: Ordnance) -> Ware:
    return Ware(
        f"ordnance.{kind.value}",
        ORDNANCE_NAMES[kind],
        f"equipment.ordnance.{kind.value}",
        lambda outfit: outfit.ordnance.get(kind, 0),
        lambda outfit: evolve(outfit, ordnance={**outfit.ordnance, kind: outfit.ordnance.get(kind, 0) + 1}),
        lambda _, ship: None if ship.outfit.bays else msg("That needs a missile bay."),
    )


def _scanner(kind: Scanner) -> Ware:
    return Ware(
        f"scanner.{kind.value}",
        SCANNER_NAMES[kind],
        f"equipment.scanner.{kind.value}",
        lambda outfit: int(kind in outfit.scanners),
        lambda outfit: evolve(outfit, scanners={**outfit.scanners, kind: 0}),
    )


def _scanner_bonus(kind: Scanner) -> Ware:
    return Ware(
        f"bonus.{kind.value}",
        msg("{scanner} +1", scanner=SCANNER_NAMES[kind]),
        f"equipment.scanner.{kind.value}",
        lambda outfit: outfit.scanners.get(kind, 0),
        lambda outfit: evolve(outfit, scanners={**outfit.scanners, kind: outfit.scanners[kind] + 1}),
        lambda _, ship: None if kind in ship.outfit.scanners else msg("Replace the scanner first."),
        share=2,
    )


def _tractor_beam(size: Size) -> Ware:
    def obstacle(_: Rulebook, ship: Ship) -> Message | None:
        fitted = ship.outfit.tractor_beam
        if size.number > ship.size.number:
            return msg("A tractor beam can be no larger than the ship's own class.")
        if fitted is not None and fitted.number > size.number:
            return msg("The ship has a larger one.")
        return _FITTED if fitted is size else None

    return Ware(
        f"tractor_beam.{size.value}",
        msg("Tractor beam, class {size}", size=size.value),
        f"equipment.tractor_beam.{size.value}",
        lambda outfit: int(outfit.tractor_beam is size),
        lambda outfit: evolve(outfit, tractor_beam=size),
        obstacle,
    )


def _no_room_for_bay(_: Rulebook, ship: Ship) -> Message | None:
    full = ship.outfit.bays >= ship.design.most_bays
    return msg("The ship has no room for another missile bay.") if full else None


def _jammer_at_limit(rules: Rulebook, ship: Ship) -> Message | None:
    most = rules.whole("limit.jammer")
    return msg("No jammer is stronger than −{most}.", most=most) if ship.outfit.jammer >= most else None


BAY = Ware(
    "bay",
    msg("Missile bay"),
    "equipment.bay.*",
    lambda outfit: outfit.bays,
    lambda outfit: evolve(outfit, bays=outfit.bays + 1),
    _no_room_for_bay,
)
JAMMER = Ware(
    "jammer",
    msg("Jammer −1"),
    "equipment.jammer",
    lambda outfit: outfit.jammer,
    lambda outfit: evolve(outfit, jammer=outfit.jammer + 1),
    _jammer_at_limit,
)
FILTER = Ware(
    "psilium_filter",
    msg("Psilium filter"),
    "equipment.psilium_filter.*",
    lambda outfit: int(outfit.psilium_filter),
    lambda outfit: evolve(outfit, psilium_filter=True),
)
HOLD = Ware(
    "smugglers_hold",
    msg("Smuggler's hold"),
    "equipment.smugglers_hold.*",
    lambda outfit: outfit.smugglers_holds,
    lambda outfit: evolve(outfit, smugglers_holds=outfit.smugglers_holds + 1),
    lambda _rules, _ship: None,
)
HOLOSTREAMER = Ware(
    "holostreamer",
    msg("Holostreamer"),
    "equipment.holostreamer",
    lambda outfit: int(outfit.holostreamer),
    lambda outfit: evolve(outfit, holostreamer=True),
)

SHELVES: tuple[tuple[Message, tuple[Ware, ...]], ...] = (
    (msg("Missiles and countermeasures"), (BAY, *map(_ordnance, Ordnance))),
    (msg("Guns"), tuple(map(_gun, Mount))),
    (msg("Scanners"), (*map(_scanner, Scanner), *map(_scanner_bonus, Scanner), JAMMER)),
    (msg("Other equipment"), (FILTER, HOLD, *map(_tractor_beam, (Size.B, Size.C, Size.D)), HOLOSTREAMER)),
)
WARES = {ware.id: ware for _, wares in SHELVES for ware in wares}


def room_for_spares(rules: Rulebook, ship: Ship) -> int:
    return max(rules.whole(f"limit.spares.{ship.size.value}") - ship.outfit.spares, 0)
