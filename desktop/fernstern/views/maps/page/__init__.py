"""A map's page: the canvas with its tools, and what floats over it."""
