"""Ordinary movement, and the manoeuvres."""
