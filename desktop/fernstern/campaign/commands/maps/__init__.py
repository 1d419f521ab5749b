"""Commands that change a map, or what the players know of it."""
