"""Hex maps: their geometry, what is on them, and finding ways across them."""
