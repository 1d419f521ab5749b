"""The book has rules for stationary enemies and starships, but no figures. These are our own."""

from fernstern.rules.common.units import HOUR, TE
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.ships.ship import Design, Mount, Size, Stat


def _stats(*points: int) -> dict[Stat, int]:
    return dict(zip(Stat, points, strict=True))


# Each goes by its message, in the GM's language.
EXAMPLE_DESIGNS = (
    (
        msg("Gun post"),
        Design(
            name="",
            size=Size.B,
            stats=_stats(15, 0, 15, 0, 0, 0, 2, 10),
            guns=(Mount.BOW,),
            tank=0,
            cooldown=None,
        ),
    ),
    (
        msg("Space station"),
        Design(
            name="",
            size=Size.D,
            stats=_stats(200, 40, 15, 15, 0, 0, 2, 10),
            guns=(Mount.BOW, Mount.TOP, Mount.BOTTOM),
            bays=2,
            most_bays=4,
            tank=0,
            cooldown=None,
            least_crew=100,
            most_crew=2000,
        ),
    ),
    (
        msg("Starship"),
        Design(
            name="",
            size=Size.D,
            stats=_stats(150, 50, 18, 15, 1, 8, 3, 12),
            guns=(Mount.BOW, Mount.LEFT, Mount.RIGHT, Mount.TOP),
            bays=4,
            most_bays=4,
            typical_pilot=13,
            tank=500 * TE,
            cooldown=10 * HOUR,
            least_crew=300,
            most_crew=1000,
        ),
    ),
)
