"""Cargo, and what passes between ships."""
