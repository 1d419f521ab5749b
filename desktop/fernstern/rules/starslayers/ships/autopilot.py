"""Giving the autopilot new orders (L523)."""

from fernstern.rules.dice.terms import Term, Value
from fernstern.rules.starslayers.ships.crew import Character, Score
from fernstern.rules.starslayers.ships.ship import Ship
from fernstern.rules.starslayers.ships.values import SCORE_NAMES


def ordering_value(who: Character) -> Value:
    return Value(tuple(Term(who.score(score), SCORE_NAMES[score]) for score in (Score.MIND, Score.INTELLECT)))


def who_must_roll(ship: Ship) -> Character | None:
    """The best aboard. None if the ship has voice control, or anyone aboard knows how to steer it."""
    if ship.outfit.voice_control or any(who.can_steer(ship.design.vehicle) for who in ship.crew):
        return None
    return max(ship.crew, key=lambda who: ordering_value(who).total, default=None)
