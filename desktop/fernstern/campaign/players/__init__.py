"""All that decides what the players know, and the view of it that goes to the table."""
