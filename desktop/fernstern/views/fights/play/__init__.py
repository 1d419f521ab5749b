"""A fight as the GM plays it, under any rules."""

NOTES_KEY = "Ctrl+Shift+N"
