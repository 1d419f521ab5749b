"""Booking time, fuel and credits, and reading the logbook as accounts."""
