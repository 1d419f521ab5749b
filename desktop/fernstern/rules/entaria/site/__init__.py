"""The place of a fight: its squares and terrain."""
