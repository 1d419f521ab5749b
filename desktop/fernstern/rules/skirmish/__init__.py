"""The skirmish kit: turns, orders, secrecy and boards for rule systems, which add their `Mechanics`."""
