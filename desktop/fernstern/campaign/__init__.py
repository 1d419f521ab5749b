"""The state of play, the commands that change it, and what the players may see of it."""
