"""Automatic pilots and gunners. They are pure functions of the fight, and roll no dice of their own."""

from fernstern.rules.starslayers.pilots.decisions import decide
from fernstern.rules.starslayers.pilots.turns import suggest

__all__ = ["decide", "suggest"]
