"""Route planning and quotes on the map that the GM is looking at."""
