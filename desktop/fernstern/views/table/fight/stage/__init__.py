"""Where everything of a board stands on the table, and how it looks there."""
