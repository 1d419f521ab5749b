"""Editors that build themselves from the entries of `rules.forms`."""
