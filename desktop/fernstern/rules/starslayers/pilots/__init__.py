"""Automatic pilots and gunners. They are pure functions of the battle, and roll no dice of their own."""

from fernstern.rules.starslayers.pilots.decisions import decide
from fernstern.rules.starslayers.pilots.turns import suggest

__all__ = ["decide", "suggest"]
