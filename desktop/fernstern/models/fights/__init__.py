"""The fight and the encounter that the GM is looking at."""
