"""Scanners, what disturbs them, and how long grid scans take."""

from fernstern.rules.common.units import DAY, HOUR, MINUTE, ROUND
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.house_rules.groups import Group, HouseRule
from fernstern.rules.starslayers.house_rules.kinds import Days, Flag, Whole

_PENALTY = Whole(0, 99)
_ROUNDS, _MINUTES = Whole(1, 999, msg("{n} rd"), ROUND), Whole(1, 999, msg("{n} min"), MINUTE)
_HOURS, _DAYS = Whole(1, 999, msg("{n} h"), HOUR), Days(1, 999, scale=DAY)

SCANNING = Group(
    msg("Scans"),
    (
        HouseRule("scan.value", msg("Check value of a scanner"), Whole(0, 99)),
        HouseRule("scan.smugglers_hold", msg("Check value of a smuggler's hold"), Whole(0, 99)),
        HouseRule(
            "scan.firewall",
            msg("Usual firewall of a transmission"),
            Whole(0, 99),
            reconstructed=True,
            note=msg("The book gives no figure."),
        ),
        HouseRule(
            "scan.uncharted",
            msg("Remote worlds take a system scan"),
            Flag(),
            reconstructed=True,
            note=msg("Until then the players see only the star, the main world and worlds with a starport."),
        ),
        HouseRule(
            "scan.stops_clock",
            msg("The clock stops when a passive scan finds a ship"),
            Flag(),
            reconstructed=True,
            note=msg("The players then see their flight stop, even if the ship is hidden."),
        ),
        HouseRule("interference.weather", msg("Penalty for a storm or a nebula"), _PENALTY),
        HouseRule("interference.foliage", msg("Penalty for light foliage"), _PENALTY),
        HouseRule("interference.jungle", msg("Penalty for dense jungle"), _PENALTY),
        HouseRule("interference.rock", msg("Penalty per metre of rock or steel"), _PENALTY),
        HouseRule("limit.jammer", msg("Greatest penalty from a jammer"), _PENALTY),
    ),
)

GRID_SCANS = Group(
    msg("Grid scans"),
    (
        *(
            HouseRule(f"grid_scan.{size}", msg("Scanning an area of class {size}", size=size), kind)
            for size, kind in zip("ABCD", (_ROUNDS, _ROUNDS, _MINUTES, _MINUTES), strict=True)
        ),
        HouseRule("grid_scan.region", msg("Scanning a stretch of land"), _HOURS),
        HouseRule("grid_scan.half_continent", msg("Scanning half a continent"), _DAYS),
        HouseRule("grid_scan.continent", msg("Scanning a continent"), _DAYS),
        HouseRule("grid_scan.world", msg("Scanning a whole world"), _DAYS),
    ),
)
