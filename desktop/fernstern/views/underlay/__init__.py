"""A picture under the map, and the fog over it."""
