"""Time and fuel on the way, and the jump calculation."""

from fernstern.rules.messages import msg
from fernstern.rules.starslayers.house_rules.groups import Grid, Group, HouseRule
from fernstern.rules.starslayers.house_rules.kinds import HOURS, Days, Flag, Tenths, Whole

_FUEL, _SUM = Tenths(0, 999), Whole(1, 999)

TRAVEL = Group(
    msg("Travel"),
    (
        Grid(
            {"hours": msg("Time"), "fuel": msg("Fuel")},
            (
                HouseRule("travel.cluster", msg("A cluster off the paths"), HOURS),
                HouseRule("travel.path", msg("A cluster on a psi path"), HOURS),
                HouseRule("travel.system_jump", msg("An RT by system jump"), HOURS),
                HouseRule("travel.normal_space", msg("An RT in normal space"), HOURS),
            ),
            kinds={"fuel": _FUEL},
        ),
        HouseRule("travel.orbit_fuel", msg("Entering or leaving an orbit"), _FUEL),
        HouseRule(
            "travel.take_off_rounds",
            msg("Rounds to take off"),
            Whole(1, 999),
            note=msg("Less the ship's speed, but at least 1."),
        ),
        HouseRule(
            "travel.filter_days",
            msg("Psilium filter, time for 1 TE"),
            Days(1, 999),
            note=msg("Times a d20."),
        ),
        HouseRule(
            "travel.fast_into_paths",
            msg("The step onto a psi path is fast too"),
            Flag(),
            reconstructed=True,
            note=msg("The book's example takes a full day to reach the path."),
        ),
    ),
)

CALCULATION = Group(
    msg("Jump calculation"),
    (
        HouseRule("calculation.system", msg("Sum for a system jump"), _SUM),
        HouseRule("calculation.interstellar", msg("Sum for an interstellar jump"), _SUM),
        HouseRule("calculation.path", msg("Sum for a jump along a psi path"), _SUM),
        HouseRule("calculation.charts", msg("Taken off with current charts"), Whole(0, 999)),
    ),
)
