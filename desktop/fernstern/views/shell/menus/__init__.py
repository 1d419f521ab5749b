"""The menu bar, and a module for each of its larger menus."""
