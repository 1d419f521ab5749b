"""Stepping through recorded fights."""
