"""The Logbook tab."""
