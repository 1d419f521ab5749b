"""The side panel for the long-range scanners."""
