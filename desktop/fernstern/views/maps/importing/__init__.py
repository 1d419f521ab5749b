"""Importing a map, with a preview."""
