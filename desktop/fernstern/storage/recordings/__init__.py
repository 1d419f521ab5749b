"""Recorded fights as files."""
