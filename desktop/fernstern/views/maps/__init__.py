"""The Galaxy and System tabs."""
