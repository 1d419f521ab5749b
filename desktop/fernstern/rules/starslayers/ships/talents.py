"""Who can learn which talent, and how far."""

from collections.abc import Mapping

from attrs import field, frozen

from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.ships.crew import Calling, Character, Score
from fernstern.rules.starslayers.ships.values import SCORE_NAMES
from fernstern.rules.starslayers.ships.words import CALLING_NAMES


@frozen
class Way:
    """Opens a talent up to `rank`. `least` is a trait's score, or else the level in a class or in any."""

    through: Score | Calling | None
    least: int
    rank: int

    def is_open_to(self, who: Character) -> bool:
        if isinstance(self.through, Score):
            return who.score(self.through) >= self.least
        return self.through in (None, who.calling) and who.level >= self.least

    @property
    def description(self) -> Message:
        least, rank = self.least, self.rank
        if self.through is None:
            return msg("Anyone from level {level}: up to rank {rank}", level=least, rank=rank)
        if isinstance(self.through, Score):
            trait = SCORE_NAMES[self.through]
            return msg("With {trait} {score}: up to rank {rank}", trait=trait, score=least, rank=rank)
        calling = CALLING_NAMES[self.through]
        return msg("{calling} from level {level}: up to rank {rank}", calling=calling, level=least, rank=rank)


@frozen
class TalentRow:
    """`names` is by language, and empty for the talents in `values.TALENT_NAMES`."""

    id: str
    ways: tuple[Way, ...]
    names: Mapping[str, str] = field(factory=dict)

    def reach(self, who: Character) -> int:
        return max((way.rank for way in self.ways if way.is_open_to(who)), default=0)

    def warning(self, who: Character) -> Message | None:
        reach = self.reach(who)
        if who.rank(self.id) <= reach:
            return None
        if reach == 0:
            return msg("Out of reach for this class, level and traits.")
        return msg("Only rank {rank} is within reach.", rank=reach)


@frozen
class Training:
    """What a class starts with."""

    trait: Score
    talents: tuple[str, ...]


@frozen
class TalentTable:
    """The book describes the training of the Pilot alone."""

    rows: Mapping[str, TalentRow]
    training: Mapping[Calling, Training]
