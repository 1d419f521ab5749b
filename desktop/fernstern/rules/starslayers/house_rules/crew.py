"""What talents add to checks."""

from fernstern.rules.messages import msg
from fernstern.rules.starslayers.house_rules.groups import Group, HouseRule
from fernstern.rules.starslayers.house_rules.kinds import Whole
from fernstern.rules.starslayers.ships.crew import Talent
from fernstern.rules.starslayers.ships.values import TALENT_NAMES

_IN_THE_BOOK = (
    Talent.FLY_SPACECRAFT,
    Talent.DRIVE_LAND_VEHICLES,
    Talent.STEER_MECHS,
    Talent.STEER_WATERCRAFT,
    Talent.STEER_VEHICLES,
    Talent.COMBAT_PILOT,
    Talent.GUNNERY,
    Talent.STAR_NAVIGATOR,
    Talent.SCAN_TECH,
    Talent.SHIELD_TECH,
)
_ONLY_NAMED = (Talent.MARKSMAN, Talent.MECHATRONICS, Talent.PERCEPTION, Talent.HACKER)


def _bonus(talent: Talent) -> HouseRule:
    label, guessed = msg("{talent}, per rank", talent=TALENT_NAMES[talent]), talent in _ONLY_NAMED
    note = msg("The book only names this talent.") if guessed else None
    return HouseRule(f"talent.{talent}", label, Whole(0, 10), guessed, note)


TALENTS = Group(msg("Talent bonuses"), tuple(map(_bonus, (*_IN_THE_BOOK, *_ONLY_NAMED))))
