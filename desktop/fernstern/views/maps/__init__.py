"""The Galaxy and System tabs, and what floats over their canvas."""
