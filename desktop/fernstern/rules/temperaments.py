"""How an automatic pilot behaves."""

from enum import Enum


class Temperament(Enum):
    AGGRESSIVE = "aggressive"
    CAUTIOUS = "cautious"
    FLEEING = "fleeing"
