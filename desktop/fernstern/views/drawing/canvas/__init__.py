"""One canvas for the galaxy and for systems, on the GM's screen and on the table."""
