"""How the campaign's ships get into a Starslayers fight, and back out of it."""
