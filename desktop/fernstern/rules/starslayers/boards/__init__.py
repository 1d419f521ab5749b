"""A fight, described as a `Board`."""
