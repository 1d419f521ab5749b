"""The journey on the table: the panel beside the map, and the moments that play over it."""
