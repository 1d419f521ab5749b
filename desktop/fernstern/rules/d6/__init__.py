"""D6 ship damage: Hull, Integrity, classes, and eleven components that fail by degrees."""
