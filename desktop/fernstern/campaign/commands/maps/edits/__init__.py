"""The commands of the map editor. `map` is always the key of a map in the atlas."""
