"""A battle, described as a `Board`."""
