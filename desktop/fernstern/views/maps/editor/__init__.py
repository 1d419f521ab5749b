"""The map editor: a mode of the two map tabs."""
