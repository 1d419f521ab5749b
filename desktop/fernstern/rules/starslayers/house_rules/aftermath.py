"""The place of a fight, its spoils, and towing."""

from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.house_rules.groups import Group, HouseRule
from fernstern.rules.starslayers.house_rules.kinds import Flag, Whole

_PERCENT = Whole(0, 100, Message("{n:number} %"))

AFTERMATH = Group(
    msg("Before and after a fight"),
    (
        HouseRule(
            "aftermath.belt_obstacles",
            msg("Obstacle dice in an asteroid belt"),
            Whole(0, 20),
            reconstructed=True,
        ),
        HouseRule(
            "aftermath.tank_percent",
            msg("Fuel aboard a ship added by type"),
            _PERCENT,
            reconstructed=True,
        ),
        HouseRule(
            "aftermath.flotsam_percent",
            msg("Cargo left as flotsam by an explosion"),
            _PERCENT,
            reconstructed=True,
        ),
        HouseRule(
            "aftermath.tow_lines",
            msg("Towing without a tractor beam"),
            Flag(),
            reconstructed=True,
            note=msg("A ship in tow uses no fuel, and jumps with the one that tows it."),
        ),
        HouseRule(
            "aftermath.tow_larger",
            msg("Classes by which a towed ship may be larger"),
            Whole(0, 3),
            reconstructed=True,
        ),
    ),
)
