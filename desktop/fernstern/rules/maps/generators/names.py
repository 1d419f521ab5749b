"""Names that can be said aloud at the table, in English and in German."""

import re

from fernstern.rules.dice.throws import Chance

_OPENINGS = ("", "", "", *"bdfghklmnprstvz", *"kmstv", "br", "dr", "kr", "tr", "th", "st", "sk", "gl", "pr")
_VOWELS = "aaaeeiioou"
_JOINTS = (*"dklmnrstvz", *"lnr", "ld", "lm", "nd", "nt", "rd", "rn", "rv", "sk", "st", "th", "dr", "ll")
_ENDINGS = (
    *"aaoe",
    "ia",
    "an",
    "ar",
    "as",
    "ax",
    "el",
    "en",
    "eth",
    "in",
    "ion",
    "is",
    "on",
    "or",
    "os",
    "us",
)
_UNFIT = re.compile(
    r"anal|anus|nazi|neger|penis|porn|rape|tit|ass|kot|kak|fot|fuk|fik|dild|hure|urin|r.r[^aeiou]|(..)\1"
)
_SHORT_TRIES = 3


class Namer:
    """A source of invented names that never gives the same one twice."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._given: set[str] = set()

    def name(self) -> str:
        tries = 0
        while True:
            # Names grow longer only as the short ones run out.
            word = self._word(self._chance.pick((1, 1, 2)) if tries < _SHORT_TRIES else 2)
            if len(word) > 3 and word not in self._given and not _UNFIT.search(word):
                self._given.add(word)
                return word.capitalize()
            tries += 1

    def _word(self, syllables: int) -> str:
        pick = self._chance.pick
        middle = "".join(pick(_VOWELS) + pick(_JOINTS) for _ in range(syllables))
        return pick(_OPENINGS) + middle + pick(_ENDINGS)
