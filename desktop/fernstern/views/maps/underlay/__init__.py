"""A picture under the map."""
