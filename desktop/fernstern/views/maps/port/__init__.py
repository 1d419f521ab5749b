"""The side panel for orbit, landing and the starport."""
