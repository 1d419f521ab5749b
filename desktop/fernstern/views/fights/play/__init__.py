"""A fight as the GM plays it, under any rules."""
