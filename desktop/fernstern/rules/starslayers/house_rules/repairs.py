"""What repairs and replacements cost."""

from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.house_rules.groups import SIZES, Grid, Group, HouseRule
from fernstern.rules.starslayers.house_rules.kinds import PRICE, Choice, Whole
from fernstern.rules.starslayers.prices import REPAIR_RATES
from fernstern.rules.starslayers.repairs.jobs import METHOD_WORDS
from fernstern.rules.starslayers.ships.ship import Stat
from fernstern.rules.starslayers.ships.values import STAT_NAMES

_PERCENT = Whole(0, 9999, Message("{n:number} %"))

REPAIRS = Group(
    msg("Repairs and replacements"),
    (
        Grid(SIZES, tuple(HouseRule(key, name, PRICE) for key, name in REPAIR_RATES.items())),
        HouseRule(
            "replace.steering_percent",
            msg("New steering, share of the formula"),
            _PERCENT,
            reconstructed=True,
            note=msg("The book's formula is lost. Ours is (2 × agility)⁴."),
        ),
        HouseRule(
            "replace.drive_percent",
            msg("New drive, share of the formula"),
            _PERCENT,
            reconstructed=True,
            note=msg("The book's formula is lost. Ours is speed³ × structure / 5."),
        ),
        HouseRule(
            "replace.drive_term",
            msg("New drive: speed³ times a fifth of"),
            Choice({stat.value: STAT_NAMES[stat] for stat in (Stat.STRUCTURE, Stat.SPEED)}),
            reconstructed=True,
        ),
        HouseRule(
            "repair.structure_method",
            msg("Repairing a point of structure"),
            Choice({method.value: words for method, words in METHOD_WORDS.items()}),
            reconstructed=True,
        ),
        HouseRule(
            "repair.workshop_value",
            msg("Mechatronics of a workshop's staff"),
            Whole(1, 40),
            reconstructed=True,
        ),
    ),
)
