"""Commands for orbit, landing and the starport."""
