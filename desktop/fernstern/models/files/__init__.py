"""Which campaign is open, and saving it."""
