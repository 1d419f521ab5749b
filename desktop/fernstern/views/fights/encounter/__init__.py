"""Preparing fights under any rules."""
