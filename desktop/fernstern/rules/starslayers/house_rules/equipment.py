"""What equipment costs, and how much of it a ship can carry."""

from fernstern.rules.messages import msg
from fernstern.rules.starslayers.house_rules.groups import SIZES, Grid, Group, HouseRule
from fernstern.rules.starslayers.house_rules.kinds import PRICE
from fernstern.rules.starslayers.ships.words import ORDNANCE_NAMES, SCANNER_NAMES

EQUIPMENT = Group(
    msg("Equipment, in credits"),
    (
        Grid(
            SIZES,
            (
                HouseRule("equipment.gun", msg("Fixed gun"), PRICE),
                HouseRule("equipment.turret", msg("Turret"), PRICE),
                HouseRule("equipment.bay", msg("Missile bay"), PRICE),
                HouseRule("equipment.psilium_filter", msg("Psilium filter"), PRICE),
                HouseRule("equipment.smugglers_hold", msg("Smuggler's hold"), PRICE),
                HouseRule("equipment.tractor_beam", msg("Tractor beam"), PRICE),
                HouseRule("limit.spares", msg("Room for spares"), PRICE),
            ),
            missing=tuple(
                f"equipment.{ware}.A" for ware in ("turret", "bay", "psilium_filter", "tractor_beam")
            ),
        ),
        *(HouseRule(f"equipment.scanner.{kind.value}", name, PRICE) for kind, name in SCANNER_NAMES.items()),
        HouseRule(
            "equipment.jammer",
            msg("Jammer, per −1"),
            PRICE,
            reconstructed=True,
            note=msg("The book gives one price for all strengths."),
        ),
        HouseRule("equipment.holostreamer", msg("Holostreamer"), PRICE),
    ),
)

ORDNANCE = Group(
    msg("Missiles and countermeasures"),
    tuple(
        HouseRule(f"equipment.ordnance.{kind.value}", name, PRICE) for kind, name in ORDNANCE_NAMES.items()
    ),
)
