"""What starports and messages cost."""

from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.house_rules.groups import SIZES, Grid, Group, HouseRule
from fernstern.rules.starslayers.house_rules.kinds import HOURS, PRICE, Whole

_BY_SIZE = msg("Times the size factor.")

PORT = Group(
    msg("Starport"),
    (
        HouseRule("port.fuel", msg("Fuel, per TE"), PRICE),
        HouseRule("port.charts", msg("Current charts"), PRICE),
        HouseRule("port.landing", msg("Landing fee"), PRICE, note=_BY_SIZE),
        HouseRule("port.berth", msg("Berth, per day"), PRICE),
        HouseRule("port.hangar", msg("Hangar, per day"), PRICE, note=_BY_SIZE),
        HouseRule("port.maintenance", msg("Maintenance, per day"), PRICE, note=_BY_SIZE),
        HouseRule("port.paint", msg("Paint, per point of structure"), PRICE),
        HouseRule(
            "port.customs",
            msg("Customs where the region sets none"),
            Whole(0, 100, Message("{n} %")),
            reconstructed=True,
            note=msg("The book only says that they vary."),
        ),
        Grid(
            SIZES,
            (
                HouseRule(
                    "size_factor",
                    msg("Size factor"),
                    Whole(0, 999),
                    reconstructed=True,
                    note=msg("The book gives the classes no numbers. 1, 2, 5, 12 would also fit."),
                ),
            ),
        ),
    ),
)

MESSAGES = Group(
    msg("Messages"),
    (
        HouseRule("message.capsule", msg("Capsule, price per cluster"), PRICE),
        HouseRule("message.capsule_hours", msg("Capsule, time per cluster"), HOURS),
        HouseRule("message.spacecom", msg("Spacecom, price per cluster"), PRICE),
        HouseRule(
            "message.spacecom_hours",
            msg("Spacecom, time for any distance"),
            HOURS,
            reconstructed=True,
            note=msg("The book says a few hours."),
        ),
    ),
)
