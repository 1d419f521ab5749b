"""Throwing dice, asking for them, and their odds."""
