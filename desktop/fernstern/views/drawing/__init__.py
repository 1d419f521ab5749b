"""Painting maps and boards, for the GM's window and the table alike."""
