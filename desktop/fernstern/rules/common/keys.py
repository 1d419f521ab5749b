"""Enumerations that the rules look things up by."""

from enum import Enum


class Key(Enum):
    """An enum that hashes its members by identity, which is several times as fast as `Enum`'s way."""

    __hash__ = object.__hash__
