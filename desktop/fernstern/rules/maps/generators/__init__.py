"""Galaxies and systems made from a seed. All of it is our invention, and none of it a rule of the game."""
